# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: TE Connectivity
schemes:
  CRG:
    family: resistor
    code: [CRG|CRGCQ|CRGH|CRGP|CRGS|CRGV size tolerance:D|F|J lettered_ohms /10?, CRG size jumper]
    fields:
      jumper: {gives: resistance, table: {ZR: 0 ohm}}
    examples: {CRGCQ0603J2K2: {resistance: 2.2 kohm, tolerance: 5 %}}
  CPF:
    family: resistor
    code: CPF|CPFA size tolerance:B|D|F lettered_ohms C|E 1?
    examples: {CPF0603B10KE1: {resistance: 10 kohm}}
  RN73 and RP73:
    family: resistor
    code: RN73C|RP73D|RP73PF|RQ73C size lettered_ohms tolerance:B|F TD|TDF|TG
    fields:
      size: {table: {1E: 0402, 1J: 0603, 2A: 0805, 2B: 1206}}
    examples: {RN73C2A4K99BTDF: {resistance: 4.99 kohm, size: 0805}}
