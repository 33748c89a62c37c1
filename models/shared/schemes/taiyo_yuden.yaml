# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Taiyo Yuden
fields:
  voltage:
    gives: voltage_max
    table: {P: 2.5 V, A: 4 V, J: 6.3 V, L: 10 V, E: 16 V, T: 25 V, G: 35 V, U: 50 V, H: 100 V, Q: 250 V, S: 630 V}
  # F is 1 pF here, not 1 %.
  tolerance: {table: {A: [], B: [], C: [], D: [], F: [], G: 2 %, J: 5 %, K: 10 %, M: 20 %, Z: []}}
schemes:
  Ceramic chips:
    family: capacitor
    code: "voltage MK|MJ|MR|MF|VK size A|B|C|D|E|K? dielectric picofarads tolerance @ H|8? T|F|P|R|W|TE|PE|TD|FE?"
    fields:
      size: {table: {042: 01005, 063: 0201, 105: 0402, 107: 0603, 212: 0805, 316: 1206, 325: 1210, 432: 1812}}
      # BJ is X5R, B or X7R, depending on the part.
      dielectric: {table: {BJ: [], B7: X7R, C6: X6S, C7: X7S, D7: X7T, CG: C0G, CH: [], CJ: [], CK: [], SD: [], F: Y5V}}
    examples: {EMK212ABJ106KG-T: {capacitance: 10 uF, voltage_max: 16 V, size: 0805}}
  MSAS and its kin:
    family: capacitor
    code: "MSAS|MSAR|MAAS|MAJC|MBAS|MBJC|MCAS|MCJC|MLAS|MMAS voltage size @ dielectric picofarads tolerance @@@ ##"
    fields:
      size: {table: {042: 01005, 063: 0201, 105: 0402, 168: 0603, 219: 0805, 21G: 0805, 319: 1206, 31L: 1206,
        32M: 1210, 32N: 1210}}
      dielectric: {table: {B5: X5R, B7: X7R, C6: X6S, C7: X7S, CG: C0G, CH: [], CJ: [], CK: []}}
    examples: {MSASU105SB7473KFNB25: {capacitance: 47 nF, voltage_max: 50 V, size: 0402, dielectric: X7R}}
  NR:
    family: inductor
    code: "NR|NRH|NRS|NRV|NS ####|##### T microhenries inductor_tolerance:K|M|N @? @? @? @? @?"
    examples: {NRS4018T2R2MDGJ: {inductance: 2.2 uH}}
  LB, CB and BR:
    family: inductor
    code:
      - "LB|LBC|LBR|LBM|LBMF|CB|CBC|CBL|CBMF|BRL|BRC|BRFL metric_size T microhenries inductor_tolerance:J|K|M R|V|RV?"
      - "LB|LBC|LBR|CB|CBC|BRL|BRC 2518|3218 T microhenries inductor_tolerance:J|K|M R|V|RV?"
    examples: {CBC3225T220MR: {inductance: 22 uH, size: 1210}}
  HK, LK and CK:
    family: inductor
    code:
      - HK|LK|CK|CKP metric_size microhenries inductor_tolerance:J|K|M|S T|TV
      - HK|LK|CK 2125 microhenries inductor_tolerance:J|K|M|S T
    examples: {HK100510NJ-T: {inductance: 10 nH}}
  BK and FB:
    family: inductor
    code: "BK|BKP|BKH|FBMH|FBMJ size HS|HM|HW|HL|HR|LL|LM|TS bead_ohms N? T|TV"
    fields:
      size: {table: {0603: 0201, 1005: 0402, 1608: 0603, 2012: 0805, 2125: 0805, 3216: 1206, 3225: 1210, 4516: 1806,
        4525: [], 4532: 1812}}
    examples: {FBMH1608HM471-T: {impedance: 470 ohm}}
  MCOIL:
    family: inductor
    code: "MA|MB|MC|MD|ME @K #### H? T microhenries inductor_tolerance:M|N @? @?"
    examples: {MAKK2016T2R2M: {inductance: 2.2 uH}}
