# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Panasonic
fields:
  short_voltage: {gives: voltage_max, table: {J: 6.3 V, A: 10 V, C: 16 V, E: 25 V, V: 35 V, H: 50 V}}
schemes:
  ERJ:
    family: resistor
    code:
      - ERJ general tolerance:J ohms3 C|U|V|X|Y
      - ERJ general jumper C|U|V|X|Y
      - ERJ precision tolerance:F ohms4 C|U|V|X|Y
      - ERJ fine tolerance:D ohms4 C|V|X
      - ERJ other tolerance:B|D|F|G|J ohms3or4 C|U|V|X|Y
    fields:
      general:
        gives: [size, power_max]
        table: {XGN: [01005, 31 mW], 1GE: [0201, 50 mW], 1GN: [0201, 50 mW], 2GE: [0402, 100 mW], 3GEY: [0603, 100 mW],
          6GEY: [0805, 125 mW], 8GEY: [1206, 250 mW], 14Y: [1210, 500 mW], 12Y: [1812, 750 mW], 12ZY: [2010, 750 mW],
          1TY: [2512, 1 W]}
      jumper: {gives: resistance, unit: ohm, lengths: 4, digits: refused, points: {R: 1}, unless_zero: power_max, within: 0 .. 0 ohm}
      precision:
        gives: [size, power_max]
        table: {XGN: [01005, 31 mW], 1GE: [0201, 50 mW], 1GN: [0201, 50 mW], 2RK: [0402, 100 mW], 3EK: [0603, 100 mW],
          6EN: [0805, 125 mW], 8EN: [1206, 250 mW], 14N: [1210, 500 mW], 12N: [1812, 750 mW], 12S: [2010, 750 mW],
          1TN: [2512, 1 W]}
      fine:
        gives: [size, power_max]
        table: {1RH: [0201, 50 mW], 2RH: [0402, 63 mW], 2RK: [0402, 63 mW], 3RB: [0603, 100 mW], 3RE: [0603, 100 mW],
          6RB: [0805, 100 mW], 6RE: [0805, 100 mW]}
      other:
        gives: size
        table: {PA2: 0402, PA3: 0603, P03: 0603, P06: 0805, P08: 1206, P14: 1210, PB3: 0603, PB6: 0805, U01: 0201, U02: 0402,
          U03: 0603, U06: 0805, U08: 1206, U14: 1210, S02: 0402, S03: 0603, S06: 0805, S08: 1206, UP3: 0603, UP6: 0805,
          UP8: 1206, H2G: 0402, H2R: 0402, H3G: 0603, H3E: 0603, 2BS: 0402, 2BQ: 0402, 2BW: 0402, 2LW: 0402, 3BS: 0603,
          3BQ: 0603, 3BW: 0603, 3LW: 0603, 3RS: 0603, 3RQ: 0603, 6BS: 0805, 6BQ: 0805, 6BW: 0805, 6CW: 0805, 6DS: 0805,
          6DQ: 0805, 6RS: 0805, 6RQ: 0805, 8BS: 1206, 8BQ: 1206, 8BW: 1206, 8CW: 1206, 8RS: 1206, 8RQ: 1206, 14BS: 1210,
          14BQ: 1210, 14RS: 1210, 14RQ: 1210, 12RS: 1812, 12RQ: 1812, 1TRS: 2512, 1TRQ: 2512}
    examples:
      ERJ-6GEYJ472V: {resistance: 4.7 kohm, tolerance: 5 %, size: 0805}
      ERJ-2GE0R00X: {resistance: 0 ohm}
      ERJ-8ENF49R9V: {resistance: 49.9 ohm, power_max: 0.25 W}
  ERA:
    family: resistor
    code: ERA rated_size R|P|E|H|K tolerance:W|B|C|D ohms3or4 C|V|X|P
    fields:
      rated_size:
        gives: [size, power_max]
        table: {1A: [0201, 50 mW], 2A: [0402, 63 mW], 3A: [0603, 100 mW], 6A: [0805, 125 mW], 8A: [1206, 250 mW], 2V: 0402,
          3V: 0603, 6V: 0805, 8V: 1206, 3K: 0603, 6K: 0805, 3Y: 0603, 6Y: 0805}
    examples: {ERA-8AEB104V: {resistance: 100 kohm, tolerance: 0.1 %}}
  EXB:
    family: resistor
    code: EXB 14V|18V|24V|28V|2HV|34V|38V|N8V|V4V|V8V|S8V ohms3 tolerance:J V|X
    examples: {EXB-38V472JV: {resistance: 4.7 kohm}}
  Aluminium:
    family: capacitor
    code:
      - "EEE|EEV FC|FK|FN|FP|FT|HA|HB|HC|HD|TC|TG|TK|TP|TQ jis_voltage microfarads @? @? P|R|Q|M|V|L"
      - "EEE FK|FN|FP|FT|HA|HB|HD|TK short_voltage microfarads @? @? P|R|Q|M|V|L"
      - "EEE jis_voltage A|S microfarads @? @? P|R"
      - "EEH ZA|ZC|ZE|ZK|ZS|ZT|ZU jis_voltage microfarads @? P|R|V"
      - "EEU FC|FM|FP|FR|FS|EB|ED|EE|HD|TP jis_voltage microfarads @? @?"
      - "ECA jis_voltage M|HG microfarads B|I|BJ?"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples:
      EEE-FK1H100P: {capacitance: 10 uF, voltage_max: 50 V}
      EEU-FR1E471: {capacitance: 470 uF, voltage_max: 25 V}
  ECJ:
    family: capacitor
    code: "ECJ size B|E|F|G|H|M|V|Y dielectric jis_voltage picofarads capacitor_tolerance"
    fields:
      size: {table: {Z: 0201, 0: 0402, 1: 0603, 2: 0805, 3: 1206, 4: 1210}}
      dielectric: {table: {C: C0G, B: [], F: Y5V}}
    examples: {ECJ-1VB1C104K: {capacitance: 100 nF, size: 0603}}
