# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Makers of which only one or two series are common.
schemes:
  CDRH and CDMC:
    maker: Sumida
    family: inductor
    code:
      - "CDRH #D##|###|##|###R|#D##R|##D## /HP|/LD|HP|LD? NP microhenries inductor_tolerance:M|N C|B"
      - "###|#### CDMC C? DS microhenries inductor_tolerance:M C"
    examples: {CDRH127NP-470MC: {inductance: 47 uH}}
  DR, HCM and MPI:
    maker: Eaton
    family: inductor
    code:
      - DR|DRQ|DRA 73|74|124|125|127|1030|1040|1050 microhenries R
      - "HCM|HCMA|HCM1A|MPI|MPIA #### V2|V3|R1? microhenries R"
    examples: {DR127-100-R: {inductance: 10 uH}}
  TYS:
    maker: Laird
    family: inductor
    code: "TYS #### microhenries inductor_tolerance:M|N 10"
    examples: {TYS5040470M-10: {inductance: 47 uH}}
  Ferrite beads:
    maker: Laird
    family: inductor
    code: "HI|HZ|LI|MI size @ bead_ohms R 10"
    examples: {MI0805K601R-10: {impedance: 600 ohm}}
  PA and PM:
    maker: Pulse
    family: inductor
    code: "PA|PM 433#|434#|454#|500#|543# . nanohenries NL T?"
    examples: {PA4342.682NLT: {inductance: 6.8 uH}}
  FNR and FXL:
    maker: Changjiang
    family: inductor
    code:
      - "FNR|FHD ####|###### S microhenries inductor_tolerance:K|M|N T"
      - "FXL #### microhenries inductor_tolerance:M"
      - "FTC ###### S|D microhenries inductor_tolerance:M BCA"
    examples: {FNR6045S680MT: {inductance: 68 uH, tolerance: 20 %}}
  SMNR and SMMS:
    maker: Shun Xiang Nuo
    family: inductor
    code: "SMNR|SMMS #### microhenries inductor_tolerance:M|N T"
    examples: {SMMS0630-100MT: {inductance: 10 uH}}
  CS:
    maker: Codaca
    family: inductor
    code: "CSAB|CSAG|CSBA|CSBX|CSEB #### A? microhenries inductor_tolerance:M"
    examples: {CSBA0850-100M: {inductance: 10 uH}}
  RF inductors:
    maker: Johanson
    family: inductor
    code: L size C|W rf_henries inductor_tolerance V 4|6 T
    fields:
      size: {table: {05: 0201, 07: 0402, 14: 0603, 15: 0805}}
    examples: {L-07C10NJV6T: {inductance: 10 nH, size: 0402}}
  Inductors and beads:
    maker: Fenghua
    family: inductor
    code:
      - "CMI|CMH size @ microhenries inductor_tolerance:J|K|M T"
      - CBG|CBW|CBM size U bead_ohms T
    fields:
      size: {table: {100505: 0402, 160808: 0603, 201209: 0805, 321609: 1206}}
    examples: {CBG160808U601T: {impedance: 600 ohm, size: 0603}}
  HCB and FCM:
    maker: Tai-Tech
    family: inductor
    code: "HCB|FCM metric_size KF bead_ohms T ##"
    examples: {HCB1608KF-121T30: {impedance: 120 ohm, size: 0603}}
