# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Bourns
schemes:
  CR:
    family: resistor
    code:
      - CR rated_size tolerance:F X|W|/ ohms4 E|G LF?
      - CR rated_size tolerance:J W|X|/ ohms3 E|G LF?
    fields:
      rated_size:
        gives: [size, power_max]
        table: {01005: 01005, 0201: [0201, 50 mW], 0402: [0402, 62.5 mW], 0603: [0603, 100 mW], 0805: [0805, 125 mW],
          1206: [1206, 250 mW], 2010: [2010, 500 mW], 2512: [2512, 1 W]}
    examples: {CR1206-FX-4751ELF: {resistance: 4.75 kohm, tolerance: 1 %}}
  Other chip resistors:
    family: resistor
    code:
      - CRA|CRE|CRF|CRL|CRM|CRS|CRT|CMP|CHP|CHV size A|Q? tolerance:B|C|D|F|G|J V|W|X|Y|Z ohms3or4 E|G LF
      - CR size A tolerance:F|J W|X|/ ohms3or4 E|G LF|AS
    examples: {CRA2512-FZ-R020ELF: {resistance: 20 mohm}}
  CAT and CAY:
    family: resistor
    code: CAT|CAY 10|16 ohms3or4 tolerance:F|J 2|4|8 LF
    examples: {CAY16-220J4LF: {resistance: 22 ohm}}
  Power inductors:
    family: inductor
    code: "SRN|SRP|SRR|SRU|SDR|SDE|SRF ####|##### A|C|F|T|CA|FA|TA|HA|BTA? microhenries tolerance L?"
    fields:
      tolerance: {table: {J: 5 %, K: 10 %, M: 20 %, Y: []}}
    examples: {SRN6045TA-220M: {inductance: 22 uH, tolerance: 20 %}}
  Ferrite beads:
    family: inductor
    code: MG|MH|MU|MZ size bead_ohms Y
    fields:
      size: {table: {1005: 0402, 1608: 0603, 2029: 0805, 3261: 1206}}
    examples: {MH2029-221Y: {impedance: 220 ohm, size: 0805}}
