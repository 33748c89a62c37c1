# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Uni-Royal
schemes:
  Thick film:
    family: resistor
    code: "size power tolerance:D|F|G|J ohms T @ E"
    fields:
      power:
        gives: power_max
        table: {WH: 31.25 mW, WM: 50 mW, WG: 62.5 mW, WA: 100 mW, W8: 125 mW, W4: 250 mW, W3: 333 mW, W2: 500 mW, 07: 750 mW,
          1W: 1 W, SA: 100 mW, S8: 125 mW, S4: 250 mW, S3: 333 mW}
      ohms:
        gives: resistance
        unit: ohm
        lengths: 4
        multipliers: {J: 0.1, K: 0.01, L: 0.001, M: 0.0001}
        unless_zero: [tolerance, power_max]
        within: 1 mohm .. 100 Mohm
    examples:
      0402WGF330JTCE: {resistance: 33 ohm, power_max: 62.5 mW}
      0603WAJ0472T5E: {resistance: 4.7 kohm, tolerance: 5 %}
