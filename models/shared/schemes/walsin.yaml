# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Walsin
schemes:
  WR:
    family: resistor
    code:
      - MC? WR rated_size X|W ohms3or4 tolerance:F|J T|Q|G|A|H|B L
      - MC? WR rated_size X ohms3 P T|Q|G|A|H|B L
    fields:
      rated_size:
        gives: [size, power_max]
        table: {02: [0201, 50 mW], 04: [0402, 62.5 mW], 06: [0603, 100 mW], 08: [0805, 125 mW], 12: [1206, 250 mW], 10: 1210,
          20: 2010, 25: 2512}
    examples: {WR08X4701FTL: {resistance: 4.7 kohm, size: 0805}}
  Ceramic chips:
    family: capacitor
    code: size dielectric picofarads capacitor_tolerance volts3 C|L T|G|Q
    fields:
      dielectric: {table: {N: C0G, B: X7R, X: X5R, F: Y5V, S: X6S, A: X7S}}
    examples: {0603B224K250CT: {capacitance: 220 nF, voltage_max: 25 V}}
