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
        table: {02: [0201, 50 mW], 04: [0402, 62.5 mW], 06: [0603, 100 mW], 08: [0805, 125 mW], 12: [1206, 250 mW],
          10: 1210, 20: 2010, 25: 2512}
    examples: {WR08X4701FTL: {resistance: 4.7 kohm, size: 0805}}
  MR, WF and WW:
    family: resistor
    code:
      - MC? MR|SR size X|W ohms3or4 tolerance:F|J T|Q|G|A|H|B L
      - MC? MR size X ohms3 P T L
      - MC? WF size H|P|Q|R|T|U|W ohms3or4 tolerance:B|C|D|F|J T L
      - MC? WW size M|N|P|Q|R|X shunt_ohms tolerance:F|J T L
      - WA04|WA06 X|Y ohms3 tolerance:J T L
    fields:
      size: {table: {02: 0201, 04: 0402, 06: 0603, 08: 0805, 12: 1206, 10: 1210, 20: 2010, 25: 2512}}
    examples: {WF08U1243BTL: {resistance: 124 kohm, tolerance: 0.1 %, size: 0805}}
  Ceramic chips:
    family: capacitor
    code:
      - size dielectric picofarads capacitor_tolerance volts3 C|L T|G|Q
      - MC? RF|MT|SH|HH|TT short_size dielectric picofarads capacitor_tolerance volts3 C|L T|G|Q
    fields:
      short_size: {gives: size, table: {03: 0201, 15: 0402, 18: 0603, 21: 0805, 31: 1206, 32: 1210}}
      dielectric: {table: {N: C0G, B: X7R, X: X5R, F: Y5V, S: X6S, A: X7S}}
    examples: {0603B224K250CT: {capacitance: 220 nF, voltage_max: 25 V}}
