# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Makers of which only one or two series are common.
schemes:
  SWPA:
    maker: Sunlord
    family: inductor
    code: "SWPA|SPH|WPN ####|###### S|H microhenries inductor_tolerance:K|M|N T"
    examples: {SWPA4030S100MT: {inductance: 10 uH}}
  SDCL and SDFL:
    maker: Sunlord
    family: inductor
    code: "SDCL|SDFL metric_size @ microhenries inductor_tolerance T DF|F"
    examples: {SDCL1005C2N2STDF: {inductance: 2.2 nH}}
  GZ and PZ:
    maker: Sunlord
    family: inductor
    code: "GZ|PZ|UPZ metric_size D|E|U bead_ohms #R#|R##? TF"
    examples: {GZ2012D601TF: {impedance: 600 ohm, size: 0805}}
  CDRH:
    maker: Sumida
    family: inductor
    code: "CDRH #D##|###|##|###R|#D##R|##D## /HP|/LD|HP|LD? NP microhenries inductor_tolerance:M|N C|B"
    examples: {CDRH127NP-470MC: {inductance: 47 uH}}
  ASPI:
    maker: Abracon
    family: inductor
    code: "ASPI #### S|T|FS|LR|HI? microhenries inductor_tolerance:K|M|N T|T#|T##"
    examples: {ASPI-0630LR-4R7M-T15: {inductance: 4.7 uH}}
  DR:
    maker: Eaton
    family: inductor
    code: DR|DRQ|DRA 73|74|124|125|127 microhenries R
    examples: {DR127-100-R: {inductance: 10 uH}}
  Ferrite beads:
    maker: Laird
    family: inductor
    code: "HI|HZ|LI|MI size @ bead_ohms R 10"
    examples: {MI0805K601R-10: {impedance: 600 ohm}}
