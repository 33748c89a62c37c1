# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Makers of which only one or two series are common.
schemes:
  RC and RS:
    maker: Fenghua
    family: resistor
    code: RC|RS size K|L|W|U? ohms3or4 tolerance:D|F|G|J T
    fields:
      size: {table: {01: 0201, 02: 0402, 03: 0603, 05: 0805, 06: 1206}}
    examples: {RS-03K4701FT: {resistance: 4.7 kohm, size: 0603}}
  FRC:
    maker: Fojan
    family: resistor
    code:
      - FRC|FRL|FRH|FRQ size tolerance:B|D|F ohms4 TS
      - FRC|FRQ size tolerance:J ohms3 TS
      - FRC size P ohms3 TS
    examples: {FRC0603J472 TS: {resistance: 4.7 kohm}}
  RTT:
    maker: Ralec
    family: resistor
    code: RTT size ohms3or4 tolerance:D|F|G|J TP|TH|TE
    fields:
      size: {table: {01: 0201, 02: 0402, 03: 0603, 05: 0805, 06: 1206, 12: 1210, 20: 2010, 25: 2512}}
    examples: {RTT031002FTP: {resistance: 10 kohm, size: 0603}}
  AR:
    maker: Viking
    family: resistor
    code: AR|ARG size tolerance:B|C|D|F T B|C|D|N|S O|P|Q|U|V|W|X|Y? ohms4
    fields:
      size: {table: {02: 0402, 03: 0603, 05: 0805, 06: 1206}}
    examples: {AR03BTCX1002: {resistance: 10 kohm, tolerance: 0.1 %}}
  NRC:
    maker: NIC Components
    family: resistor
    code: NRC size tolerance:D|F|J ohms3or4 TR F?
    fields:
      size: {table: {02: 0201, 04: 0402, 06: 0603, 10: 0805, 12: 1206, 25: 1210, 50: 2010, 100: 2512}}
    examples: {NRC06F1002TRF: {resistance: 10 kohm, size: 0603}}
  CR:
    maker: Venkel
    family: resistor
    code: CR size 20W|16W|10W|8W|4W|2W|1W ohms3or4 tolerance:D|F|J T
    examples: {CR0603-10W-1002FT: {resistance: 10 kohm}}
  PCF, WCR and LR:
    maker: TT Electronics
    family: resistor
    code:
      - "PCF size R|H|P|11|12|13? lettered_ohms tolerance:W|B|C|D|F I|T1"
      - WCR|GWCR|ASC|PWC size lettered_ohms tolerance:D|F|J I|A|T1|T3|T4|T5|T10
      - LR|LRF|LRC size lettered_ohms tolerance:F|G|J W
    examples: {WCR0805-10KFI: {resistance: 10 kohm}}
  KDV:
    maker: Ohmite
    family: resistor
    code: KDV rated_size tolerance:D|F ohms4 ET
    fields:
      rated_size:
        gives: [size, power_max]
        table: {02: [0201, 100 mW], 04: [0402, 125 mW], 06: [0603, 200 mW], 08: [0805, 250 mW], 12: [1206, 500 mW]}
    examples: {KDV08DR330ET: {resistance: 0.33 ohm}}
  LVK and 10 series:
    maker: Ohmite
    family: resistor
    code:
      - LVK 12|20|24|25 shunt_ohms tolerance:C|D|F ER
      - 12|13|15 tolerance:F shunt_ohms E
    examples: {LVK12R010DER: {resistance: 10 mohm, tolerance: 0.5 %}}
  MSMA:
    maker: Eaton
    family: resistor
    code: "MSMA|MFLA|MFHA size ohms tolerance:F|J @@"
    fields:
      ohms: {gives: resistance, unit: ohm, lengths: 5, digits: refused, points: {R: 1}, within: 0.5 mohm .. 1 ohm}
    examples: {MSMA2512R0100FEN: {resistance: 10 mohm}}
  CR and QR:
    maker: Ever Ohms
    family: resistor
    code: CR|CRH|QR size tolerance:D|F|J lettered_ohms P05|Q10|E04 Z?
    examples: {CR0603F10K0P05Z: {resistance: 10 kohm, size: 0603}}
  RM:
    maker: Ta-I
    family: resistor
    code: RM size tolerance:D|F|J TN ohms3or4
    fields:
      size: {table: {02: 0201, 04: 0402, 06: 0603, 10: 0805, 12: 1206}}
    examples: {RM04FTN1002: {resistance: 10 kohm, size: 0402}}
  Networks:
    maker: CTS
    family: resistor
    code: 741X043|741X083|741C083|742C043|742C083|742C163|743C083|744C083 ohms3 tolerance:G|J P
    examples: {742C083103JP: {resistance: 10 kohm}}
