# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Uni-Royal
fields:
  ohms:
    gives: resistance
    unit: ohm
    lengths: 4
    multipliers: {J: 0.1, K: 0.01, L: 0.001, M: 0.0001}
    unless_zero: [tolerance, power_max]
    within: 1 mohm .. 100 Mohm
schemes:
  Thick film:
    family: resistor
    code: "size power tolerance:D|F|G|J ohms T @ E"
    fields:
      power:
        gives: power_max
        table: {WH: 31.25 mW, WM: 50 mW, WG: 62.5 mW, WA: 100 mW, W8: 125 mW, W4: 250 mW, W3: 333 mW, W2: 500 mW,
          07: 750 mW, 1W: 1 W, SA: 100 mW, S8: 125 mW, S4: 250 mW, S3: 333 mW, S2: 500 mW}
    examples:
      0402WGF330JTCE: {resistance: 33 ohm, power_max: 62.5 mW}
      0603WAJ0472T5E: {resistance: 4.7 kohm, tolerance: 5 %}
  Other chips:
    family: resistor
    code:
      - "CQ|NQ|HP|HQ|AS|PS size W@|S@|1W|2W|07 tolerance:D|F|J ohms T @ E"
      - "MC? TC size 05|10|15|25|50 tolerance:B|C|D|F ohms T @ E|G"
      - "4D02|4D03|2D02 W@ tolerance:F|J ohms T @ E"
    fields:
      size: {table: {01: 0201, 02: 0402, 03: 0603, 05: 0805, 06: 1206, 07: 1210, 10: 2010, 12: 2512}}
    examples:
      TC0525B7501T5E: {resistance: 7.5 kohm, tolerance: 0.1 %, size: 0805}
      4D03WGJ0103T5E: {resistance: 10 kohm}
  Leaded:
    family: resistor
    code: "MFR0|CFR0|MOR0 W@|S@|1W|2W|1S|2S tolerance:F|G|J ohms A ##"
    examples: {MFR0W4F1002A50: {resistance: 10 kohm, tolerance: 1 %}}
