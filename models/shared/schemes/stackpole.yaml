# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Stackpole
fields:
  jumper: {gives: resistance, table: {0R00: 0 ohm}}
schemes:
  RMCF:
    family: resistor
    code: [RMCF rated_size tolerance:D|F|J T|G|J lettered_ohms4, RMCF size Z T|G|J jumper]
    fields:
      # Size 1210 has been rated at both 1/3 W and 1/2 W.
      rated_size:
        gives: [size, power_max]
        table: {01005: [01005, 30 mW], 0201: [0201, 50 mW], 0402: [0402, 63 mW], 0603: [0603, 100 mW],
          0805: [0805, 125 mW], 1206: [1206, 250 mW], 1210: 1210, 2010: [2010, 750 mW], 2512: [2512, 1 W]}
    examples: {RMCF1206FT2K20: {resistance: 2.2 kohm, tolerance: 1 %, power_max: 0.25 W}}
  Other thick film:
    family: resistor
    code:
      - RMCP|RMCS|RMCA|RMCG|RMEF|RPC|RVC|RHC size tolerance:D|F|G|J|K|M T|G lettered_ohms4
      - RMCP|RMCS|RMCA|RMEF|HCJ size Z T|G jumper
    examples: {RPC2512JT100R: {resistance: 100 ohm}}
  RNCF, RNCP and RNCS:
    family: resistor
    code: RNCF|RNCP|RNCS|RNCA|RTAN size tolerance T|K C|D|E|S|T|Y lettered_ohms4
    fields:
      tolerance: {table: {T: 0.01 %, A: 0.05 %, B: 0.1 %, C: 0.25 %, D: 0.5 %, F: 1 %, J: 5 %}}
    examples: {RNCF0603BTE49K9: {resistance: 49.9 kohm, tolerance: 0.1 %}}
  CSR and CSS:
    family: resistor
    code: CSR|CSRN|CSRF|CSRT|CSS|CSSH|CSNL|HCS size tolerance:D|F|G|J T|K lettered_ohms4
    fields:
      size: {table: {0201: 0201, 0402: 0402, 0603: 0603, 0805: 0805, 1206: 1206, 1210: 1210, 1225: 1225, 2010: 2010,
        2512: 2512, 2725: 2725, 2728: 2728, 3920: 3920, 4527: 4527, 5930: 5930}}
    examples: {CSRN2512FKR050: {resistance: 50 mohm}}
  RAVF:
    family: resistor
    code: RAVF 102D|104D|162D|164D tolerance:F|J T lettered_ohms4
    examples: {RAVF164DJT10K0: {resistance: 10 kohm}}
  Leaded:
    family: resistor
    code:
      - CF|CFM|RSF|RSMF 18|14|12|1|2|3|5 tolerance:F|G|J T|A|B lettered_ohms4
      - RNF|RNMF 18|14|12 tolerance:B|C|D|F T|A|B C|D|E lettered_ohms4
    examples: {CF14JT4K70: {resistance: 4.7 kohm}}
  CML:
    family: capacitor
    code: CML size dielectric picofarads capacitor_tolerance T plain_volts V
    examples: {CML0603X7R104KT25V: {capacitance: 100 nF, voltage_max: 25 V}}
