# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Yageo
fields:
  rated_size:
    gives: [size, power_max]
    table: {0100: [01005, 31.25 mW], 0201: [0201, 50 mW], 0402: [0402, 62.5 mW], 0603: [0603, 100 mW],
      0805: [0805, 125 mW], 1206: [1206, 250 mW], 1210: [1210, 500 mW], 1218: [1218, 1 W], 2010: [2010, 750 mW],
      2512: [2512, 1 W]}
  thin_film_tolerance:
    gives: tolerance
    table: {L: 0.01 %, P: 0.02 %, W: 0.05 %, B: 0.1 %, C: 0.25 %, D: 0.5 %, F: 1 %}
  voltage:
    gives: voltage_max
    table: {4: 4 V, 5: 6.3 V, 6: 10 V, 7: 16 V, 8: 25 V, G: 35 V, 9: 50 V, 0: 100 V, A: 200 V, Y: 250 V, B: 500 V,
      Z: 630 V, C: 1 kV, D: 2 kV, E: 3 kV}
schemes:
  RC:
    family: resistor
    code:
      - RC rated_size tolerance:B|D|F|J R|K|S 07|10|13|7D|7N lettered_ohms L|P?
      # These reels hold parts of a higher power.
      - RC size tolerance:B|D|F|J R|K 7W|3W|7T lettered_ohms L
    examples:
      RC0603FR-0722K1L: {resistance: 22.1 kohm, tolerance: 1 %, size: 0603, power_max: 0.1 W}
      RC0805JR-070RL: {resistance: 0 ohm}
    not_codes: [RC0603FR-07, RC0603FR-07103L, RC0604FR-0710KL]
  AC:
    family: resistor
    code:
      - AC rated_size tolerance:D|F|J R|K 07|10|13 lettered_ohms L
      - AC size tolerance:D|F|J R|K 7W|3W lettered_ohms L
    examples: {AC0402FR-07330RL: {resistance: 330 ohm}}
  AA, AF, RL, RV, SR and PT:
    family: resistor
    code: AA|AF|RL|RV|SR|PT size tolerance:D|F|G|J|K|M R|K 07|10|13|7W|7T|47 lettered_ohms L
    examples: {RL1206FR-070R22L: {resistance: 0.22 ohm, size: 1206}}
  RT:
    family: resistor
    code: RT rated_size thin_film_tolerance R|K A|B|C|D|E 07|10|13 lettered_ohms L?
    fields:
      rated_size:
        gives: [size, power_max]
        table: {0201: [0201, 50 mW], 0402: [0402, 62.5 mW], 0603: [0603, 100 mW], 0805: [0805, 125 mW],
          1206: [1206, 250 mW], 1210: [1210, 250 mW], 2010: [2010, 500 mW], 2512: [2512, 750 mW]}
    examples: {RT0402BRD074K99L: {resistance: 4.99 kohm, tolerance: 0.1 %}}
  AT, NT, RE and RP:
    family: resistor
    code: AT|RE|RP|NT size thin_film_tolerance R|K A|B|C|D|E 07|10|13 lettered_ohms L
    examples: {AT0603DRE07100KL: {resistance: 100 kohm, tolerance: 0.5 %}}
  PA, PE and PF:
    family: resistor
    code: PA|PE|PF size tolerance:B|D|F|G|J R|K E|F|G|H|I|L|M 07|7W|7T|47|57 lettered_ohms L|Z
    examples: {PE2512FKE7W0R01L: {resistance: 10 mohm}}
  YC and TC:
    family: resistor
    code: YC102|YC104|YC122|YC124|YC162|YC164|YC248|YC324|TC122|TC124|TC164 tolerance:F|J R|K 07|13 lettered_ohms L
    examples: {YC164-JR-0722RL: {resistance: 22 ohm}}
  Leaded:
    family: resistor
    code: CFR|MFR|MFP|FMP|RSF|KNP 12|25|50|25S|50S|100|200|1WS|2WS tolerance:B|C|D|F|G|J B|T|R C|D|E|F? 26|52|73
      lettered_ohms
    examples: {MFR-25FBF52-4K75: {resistance: 4.75 kohm}}
  CC, AC and CQ:
    family: capacitor
    code: CC|AC|AS|CQ|CS size capacitor_tolerance R|K|P|F|C dielectric voltage B B|N picofarads
    examples: {CC0603KRX7R8BB224: {capacitance: 220 nF, voltage_max: 25 V, dielectric: X7R, tolerance: 10 %}}
  SQP:
    family: resistor
    code: SQP 200|300|500|700|10A tolerance:J B lettered_ohms
    examples: {SQP500JB-10R: {resistance: 10 ohm}}
