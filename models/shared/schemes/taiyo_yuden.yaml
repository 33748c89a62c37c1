# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Taiyo Yuden
schemes:
  Ceramic chips:
    family: capacitor
    code: "voltage MK|MJ|MR|MF|VK size A|B|C|D|E? dielectric picofarads capacitor_tolerance @ H|8? T|F|P|R|W E|D?"
    fields:
      voltage:
        gives: voltage_max
        table: {P: 2.5 V, A: 4 V, J: 6.3 V, L: 10 V, E: 16 V, T: 25 V, G: 35 V, U: 50 V, H: 100 V, Q: 250 V, S: 630 V}
      size: {table: {042: 01005, 063: 0201, 105: 0402, 107: 0603, 212: 0805, 316: 1206, 325: 1210, 432: 1812}}
      dielectric: {table: {BJ: X5R, B7: X7R, C6: X6S, C7: X7S, CG: C0G, CH: [], SD: [], F: Y5V}}
    examples: {EMK212ABJ106KG-T: {capacitance: 10 uF, voltage_max: 16 V, size: 0805, dielectric: X5R}}
  NR:
    family: inductor
    code: "NR|NRH|NRS|NRV|NS ####|##### T microhenries inductor_tolerance:M|N @? @? @? @?"
    examples: {NRS4018T2R2MDGJ: {inductance: 2.2 uH}}
  LB, CB and BR:
    family: inductor
    code:
      - "LB|LBC|LBR|LBM|LBMF|CB|CBC|CBL|CBMF|BRL|BRC|BRFL metric_size T microhenries inductor_tolerance:J|K|M R|V|RV?"
      - "LB|LBC|LBR|CB|CBC|BRL|BRC 2518|3218 T microhenries inductor_tolerance:J|K|M R|V|RV?"
    examples: {CBC3225T220MR: {inductance: 22 uH, size: 1210}}
  HK:
    family: inductor
    code: "HK metric_size microhenries inductor_tolerance:J|S T|TV"
    examples: {HK100510NJ-T: {inductance: 10 nH}}
  BK and FB:
    family: inductor
    code: "BK|BKP|BKH|FBMH|FBMJ metric_size HS|HM|HW|HL|HR|LL|LM|TS bead_ohms N? T|TV"
    examples: {FBMH1608HM471-T: {impedance: 470 ohm}}
