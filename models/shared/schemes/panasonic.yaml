# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Panasonic
fields:
  short_voltage: {gives: voltage_max, table: {J: 6.3 V, A: 10 V, C: 16 V, E: 25 V, V: 35 V, H: 50 V}}
  polymer_voltage:
    gives: voltage_max
    table: {2R5: 2.5 V, 4: 4 V, 6: 6.3 V, 10: 10 V, 16: 16 V, 20: 20 V, 25: 25 V, 35: 35 V, 50: 50 V, 63: 63 V,
      80: 80 V, 100: 100 V}
schemes:
  ERJ:
    family: resistor
    code:
      - ERJ general tolerance:J ohms3 C|U|V|X|Y?
      - ERJ general jumper C|U|V|X|Y?
      - ERJ precision tolerance:F ohms4 C|U|V|X|Y?
      - ERJ other jumper C|V|X
      - ERJ A1|B1|B2|B3 A|B|C tolerance:F|G|J ohms3or4 U|V
      - ERJ fine tolerance:D ohms4 C|V|X
      - ERJ other tolerance:B|D|F|G|J ohms3or4 C|U|V|X|Y
    fields:
      general:
        gives: [size, power_max]
        table: {XGN: [01005, 31 mW], 1GE: [0201, 50 mW], 1GN: [0201, 50 mW], 2GE: [0402, 100 mW], 3GEY: [0603, 100 mW],
          6GEY: [0805, 125 mW], 8GEY: [1206, 250 mW], 14Y: [1210, 500 mW], 12Y: [1812, 750 mW], 12ZY: [2010, 750 mW],
          1TY: [2512, 1 W]}
      jumper: {gives: resistance, unit: ohm, lengths: 4, digits: refused, points: {R: 1}, unless_zero: power_max,
        within: 0 .. 0 ohm}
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
        table: {PA2: 0402, PA3: 0603, P03: 0603, P06: 0805, P08: 1206, P14: 1210, PB3: 0603, PB6: 0805, U01: 0201,
          U02: 0402, U03: 0603, U06: 0805, U08: 1206, U14: 1210, S02: 0402, S03: 0603, S06: 0805, S08: 1206, UP3: 0603,
          UP6: 0805, UP8: 1206, H2G: 0402, H2R: 0402, H3G: 0603, H3E: 0603, H3Q: 0603, H6G: 0805, H6E: 0805, P6W: 0805,
          PM8: 1206, PC3: 0603, PC6: 0805, T06: 0805, T08: 1206, T14: 1210, U12: 1812, U1D: 2010, U1T: 2512, S14: 1210,
          S12: 1812, S1D: 2010, S1T: 2512, 2BS: 0402, 2BQ: 0402, 2BW: 0402, 2LW: 0402, 3BS: 0603, 3BQ: 0603, 3BW: 0603,
          3LW: 0603, 3RS: 0603, 3RQ: 0603, 6BS: 0805, 6BQ: 0805, 6BW: 0805, 6CW: 0805, 6DS: 0805, 6DQ: 0805, 6RS: 0805,
          6RQ: 0805, 8BS: 1206, 8BQ: 1206, 8BW: 1206, 8CW: 1206, 8RS: 1206, 8RQ: 1206, 14BS: 1210, 14BQ: 1210,
          14RS: 1210, 14RQ: 1210, 12RS: 1812, 12RQ: 1812, 1TRS: 2512, 1TRQ: 2512}
    examples:
      ERJ-6GEYJ472V: {resistance: 4.7 kohm, tolerance: 5 %, size: 0805}
      ERJ-2GE0R00X: {resistance: 0 ohm}
      ERJ-8ENF49R9V: {resistance: 49.9 ohm, power_max: 0.25 W}
  ERJ-M:
    family: resistor
    code: ERJ M1W|MS4|MP2|MP3|MP4 @ tolerance:F|J milliohms U
    fields:
      milliohms: {gives: resistance, unit: ohm, digits: refused, points: {M: 1e-3}, within: 0.5 mohm .. 50 mohm}
    examples: {ERJ-M1WSF10MU: {resistance: 10 mohm}}
  ERA:
    family: resistor
    code: ERA rated_size R|P|E|H|K tolerance:W|B|C|D ohms3or4 C|V|X|P
    fields:
      rated_size:
        gives: [size, power_max]
        table: {1A: [0201, 50 mW], 2A: [0402, 63 mW], 3A: [0603, 100 mW], 6A: [0805, 125 mW], 8A: [1206, 250 mW],
          2V: 0402, 3V: 0603, 6V: 0805, 8V: 1206, 3K: 0603, 6K: 0805, 8K: 1206, 8P: 1206, 3Y: 0603, 6Y: 0805}
    examples: {ERA-8AEB104V: {resistance: 100 kohm, tolerance: 0.1 %}}
  EXB:
    family: resistor
    code: EXB 14V|18V|24V|28V|2HV|34V|38V|N8V|V4V|V8V|S8V ohms3 tolerance:J V|X
    examples: {EXB-38V472JV: {resistance: 4.7 kohm}}
  Aluminium:
    family: capacitor
    code:
      - "EEE|EEV FC|FK|FN|FP|FT|HA|HB|HC|HD|HP|TC|TG|TK|TP|TQ jis_voltage microfarads @? @? P|R|Q|M|V|L"
      - "EEE FK|FN|FP|FT|HA|HB|HD|TK|TP short_voltage microfarads @? @? P|R|Q|M|V|L"
      - "EEE jis_voltage A|S microfarads @? @? P|R"
      - "EEH ZA|ZC|ZE|ZF|ZK|ZL|ZS|ZT|ZU|ZV jis_voltage microfarads @? P|R|V"
      - "EEH AZ A|C|E|F|K|S|T jis_voltage microfarads @? B?"
      - "EEU FC|FM|FP|FR|FS|EB|ED|EE|HD|TA|TP jis_voltage microfarads @? @? @?"
      - "EEA FC|GA jis_voltage microfarads B|H?"
      - "ECA jis_voltage M|HG|AM microfarads B|I|X|BJ?"
      - "ECE A jis_voltage KA|KS|N microfarads B|I|U|X?"
      - "ECE V jis_voltage A microfarads @? P|R"
      - "EEF CD|CS|CT|CX|GX|GY|HX|LX|SL|SR|SX|UD|UE jis_voltage microfarads R|ER|XR|YR|E4|E7|XE"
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
  OS-CON:
    family: capacitor
    code: polymer_voltage SVP|SEP|SEQP|SVQP|SXV|SXE|SVF|SVT|SEF|SEK A|B|C|D|E|F|G|K|S|T? plain_microfarads M X|W|V?
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {16SVPF180M: {capacitance: 180 uF, voltage_max: 16 V}}
  POSCAP:
    family: capacitor
    code: "polymer_voltage TPB|TPC|TPE|TPF|TPG|TPH|TPU|TQC|TQS|TAE|TCE|TCF|THB|THE plain_microfarads M @? @? @? @?"
    values: {dielectric: tantalum, tolerance: 20 %}
    examples: {6TPE100MAZB: {capacitance: 100 uF, voltage_max: 6.3 V}}
  Film:
    family: capacitor
    code:
      - ECH U film_voltage picofarads capacitor_tolerance:G|J X|B|C 5|9
      - ECP U film_voltage picofarads capacitor_tolerance:K|M A 5
      - ECQ B|V film_voltage picofarads capacitor_tolerance:J|K F|L|M 2|3|4|9|W?
      - ECQ E leaded_voltage picofarads capacitor_tolerance:J|K F|B 2|3|9|B|W?
      - ECW F leaded_voltage picofarads capacitor_tolerance:J B|L
    values: {dielectric: film}
    fields:
      film_voltage: {gives: voltage_max, table: {1C: 16 V, 1H: 50 V, 1J: 63 V}}
      leaded_voltage: {gives: voltage_max, table: {1: 100 V, 2: 250 V, 4: 400 V, 6: 630 V}}
    examples:
      ECH-U1H103JX5: {capacitance: 10 nF, voltage_max: 50 V}
      ECQ-E2104KF: {capacitance: 100 nF, voltage_max: 250 V}
  Inductors:
    family: inductor
    code:
      - "ETQP # M microhenries Y|K @@"
      - "ELL @@@ microhenries inductor_tolerance:M|N"
    examples: {ETQ-P5M4R7YFM: {inductance: 4.7 uH}}
