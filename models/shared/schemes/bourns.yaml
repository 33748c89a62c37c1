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
      - CRE size tolerance:F|J Z ohms4 E 2|3
      - CR size A tolerance:F|J W|X|/ ohms3or4 E|G LF|AS
    examples: {CRA2512-FZ-R020ELF: {resistance: 20 mohm}}
  CAT and CAY:
    family: resistor
    code: CAT|CAY 10|16 ohms3or4 tolerance:F|J 2|4|8 LF
    examples: {CAY16-220J4LF: {resistance: 22 ohm}}
  Power inductors:
    family: inductor
    code:
      - "SRN|SRP|SRR|SRU|SDR|SDE ####|##### A|C|F|T|AA|CA|CC|FA|TA|HA|TC|VA|WA|BTA|HMT|TMA? microhenries tolerance L?"
      # The other SRF parts are common-mode chokes, whose digits are often ohms.
      - SRF 0703|1260|1280 A? microhenries tolerance
      - "RLB #### microhenries tolerance L"
      - 77F|78F|79F microhenries tolerance:J|K|M TR? RC
    fields:
      tolerance: {table: {J: 5 %, K: 10 %, M: 20 %, Y: []}}
    examples: {SRN6045TA-220M: {inductance: 22 uH, tolerance: 20 %}}
    not_codes: [SRF2012-900Y]
  Ferrite beads:
    family: inductor
    code: MG|MH|MU|MZ size bead_ohms Y
    fields:
      size: {table: {1005: 0402, 1608: 0603, 2029: 0805, 3261: 1206, 4516: 1806, 4532: 1812}}
    examples: {MH2029-221Y: {impedance: 220 ohm, size: 0805}}
  Chip inductors:
    family: inductor
    code: CE|CI|CM|CV|CW|CVH size microhenries inductor_tolerance:D|G|J|K|M|S L?
    fields:
      size: {table: {100505: 0402, 160808: 0603, 161009: 0603, 201209: 0805, 201210: 0805, 201212: 0805, 252009: 1008,
        252016: 1008, 322522: 1210, 453232: 1812}}
    examples: {CM322522-100KL: {inductance: 10 uH, size: 1210}}
  CSS:
    family: resistor
    code: CSS2H|CSS4J size C|K|R shunt_ohms tolerance:F|J E?
    fields:
      size: {table: {2512: 2512, 3920: 3920, 4026: [], 5930: 5930}}
    examples: {CSS2H-2512R-L500F: {resistance: 0.5 mohm}}
  PWR:
    family: resistor
    code: PWR163|PWR220T|PWR221T|PWR263 S? 20|25|30|35|50 ohms4 tolerance:F|J E?
    examples: {PWR263S-35-10R0F: {resistance: 10 ohm}}
