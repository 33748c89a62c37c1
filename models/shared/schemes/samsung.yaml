# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Samsung
schemes:
  CL:
    family: capacitor
    code: "CL size dielectric picofarads capacitor_tolerance voltage @@@@ @?"
    fields:
      size: {table: {02: 01005, 03: 0201, 05: 0402, 10: 0603, 21: 0805, 31: 1206, 32: 1210, 42: 1808, 43: 1812,
        55: 2220}}
      dielectric: {table: {A: X5R, B: X7R, C: C0G, F: Y5V, X: X6S, Y: X7S, Z: X7T}}
      voltage:
        gives: voltage_max
        table: {S: 2.5 V, R: 4 V, Q: 6.3 V, P: 10 V, O: 16 V, A: 25 V, L: 35 V, B: 50 V, C: 100 V, D: 200 V, E: 250 V,
          G: 500 V, H: 630 V, I: 1 kV, J: 2 kV, K: 3 kV}
    examples: {CL31A226KAHNNNE: {capacitance: 22 uF, voltage_max: 25 V, size: 1206, dielectric: X5R}}
  RC:
    family: resistor
    code: RC metric_size tolerance:D|F|G|J ohms3or4 CS|ES|AS|GS
    examples: {RC1608F4991CS: {resistance: 4.99 kohm, size: 0603}}
  CIG:
    family: inductor
    code:
      - "CIG 10|21|22 @ microhenries inductor_tolerance:M A|N C|E"
      - "CIGT|CIGW metric_size ## @@ microhenries inductor_tolerance:M N|L C|E"
    examples: {CIGT252010LM2R2MNE: {inductance: 2.2 uH, size: 1008}}
  Ferrite beads:
    family: inductor
    code: CIB|CIC|CIM|CIS size J|P|U bead_ohms N C|E
    fields:
      size: {table: {05: 0402, 10: 0603, 21: 0805, 31: 1206}}
    examples: {CIM10U121NC: {impedance: 120 ohm, size: 0603}}
