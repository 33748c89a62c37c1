# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: TE Connectivity
schemes:
  CRG:
    family: resistor
    code:
      - CRG|CRGCQ|CRGH|CRGP|CRGS|CRGV size tolerance:D|F|J lettered_ohms /10?
      - CRG size jumper
    fields:
      jumper: {gives: resistance, table: {ZR: 0 ohm}}
    examples: {CRGCQ0603J2K2: {resistance: 2.2 kohm, tolerance: 5 %}}
  CPF:
    family: resistor
    code: CPF|CPFA size tolerance:B|D|F lettered_ohms C|E 1?
    examples: {CPF0603B10KE1: {resistance: 10 kohm}}
  RN73 and RP73:
    family: resistor
    code: RN73C|RP73D|RP73PF|RQ73C size lettered_ohms tolerance:B|F TD|TDF|TG?
    fields:
      size: {table: {1E: 0402, 1J: 0603, 2A: 0805, 2B: 1206}}
    examples: {RN73C2A4K99BTDF: {resistance: 4.99 kohm, size: 0805}}
  Power chips:
    family: resistor
    code: 3520|3521|3522 lettered_ohms tolerance:F|J T
    values: {size: 2512}
    examples: {35202R2JT: {resistance: 2.2 ohm, tolerance: 5 %}}
  RL73 and TLR:
    family: resistor
    code:
      - RL73 H|K|N size lettered_ohms tolerance:F|J TD|TDF|TE?
      - "TLR size:2B|3A ## D|W? shunt_ohms tolerance:F|J TDG|TE"
    fields:
      size: {table: {1E: 0402, 1J: 0603, 2A: 0805, 2B: 1206, 2H: 2010, 3A: 2512}}
    examples: {RL73K3AR10JTDF: {resistance: 0.1 ohm, size: 2512}}
  Leaded:
    family: resistor
    code:
      - LR0204|LR1|LR2 tolerance:F lettered_ohms
      - CFR16|CFR25|CFR50|CFR100|ROX05S|ROX1S|ROX2S|ROX3S|ROX5S tolerance:J lettered_ohms
      - YR1 tolerance:B lettered_ohms CC
    examples: {LR1F10K: {resistance: 10 kohm, tolerance: 1 %}}
