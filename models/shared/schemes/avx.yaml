# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Kyocera AVX
schemes:
  Ceramic chips:
    family: capacitor
    code: "size voltage dielectric picofarads capacitor_tolerance A|4 T|Z 1|2|3|4|7|9 A|4"
    fields:
      voltage:
        gives: voltage_max
        table: {4: 4 V, 6: 6.3 V, Z: 10 V, Y: 16 V, 3: 25 V, D: 35 V, 5: 50 V, 1: 100 V, 2: 200 V, V: 250 V, 7: 500 V, A: 1 kV,
          S: 1.5 kV, G: 2 kV, W: 2.5 kV, H: 3 kV}
      dielectric: {table: {A: C0G, U: C0G, C: X7R, D: X5R, F: X8R, G: Y5V, W: X6S, Z: X7S}}
    examples: {08055C224KAT2A: {capacitance: 220 nF, voltage_max: 50 V, dielectric: X7R, size: 0805}}
  KGM and KAM:
    family: capacitor
    code: "KGM|KAM size @ dielectric jis_voltage picofarads capacitor_tolerance @"
    fields:
      size: {table: {02: 01005, 03: 0201, 05: 0402, 15: 0603, 21: 0805, 31: 1206, 32: 1210, 43: 1812, 55: 2220}}
      dielectric: {table: {CG: C0G, R5: X5R, R7: X7R, R8: X8R, S6: X6S, S7: X7S, T7: X7T}}
    examples: {KGM15BR71H104KT: {capacitance: 100 nF, size: 0603}}
  TAJ and TPS:
    family: capacitor
    code:
      - "TAJ tantalum_case picofarads capacitor_tolerance:K|M tantalum_voltage A|B|H|K|R|S|T|U NJ|NJV?"
      - "TPS|TCJ|TRJ|TLJ tantalum_case picofarads capacitor_tolerance:K|M tantalum_voltage A|B|H|K|R|S|T|U #### E|V?"
    values: {dielectric: tantalum}
    examples: {TAJB226M010RNJ: {capacitance: 22 uF, voltage_max: 10 V, tolerance: 20 %}}
