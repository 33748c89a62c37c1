# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Abracon
schemes:
  Power inductors:
    family: inductor
    code:
      - "ASPI|ASPIAIG F|S? #### S|T|FS|LR|HI? microhenries inductor_tolerance:K|M|N T|T#|T##"
      - "AMDLA|AMPLA #### Q|S microhenries inductor_tolerance:M|N T"
    examples: {ASPI-0630LR-4R7M-T15: {inductance: 4.7 uH}}
  Chip inductors:
    family: inductor
    code:
      - AIML size microhenries inductor_tolerance:J|K|M T
      - AIMC|AISC size HP|HQ|F? rf_henries inductor_tolerance:G|J|K|S T
    examples: {AIML-0805-100K-T: {inductance: 10 uH, size: 0805}}
  Ferrite beads:
    family: inductor
    code: ACML size H? bead_ohms T
    examples: {ACML-0603-121-T: {impedance: 120 ohm, size: 0603}}
