# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Susumu
fields:
  size: {table: {0306: 0201, 0510: 0402, 0816: 0603, 1220: 0805, 1632: 1206}}
schemes:
  RG:
    family: resistor
    code: "RG metric_size L|N|P|Q|R|V ohms3or4 tolerance T#|T10|T05?"
    fields:
      tolerance: {table: {P: 0.02 %, W: 0.05 %, B: 0.1 %, C: 0.25 %, D: 0.5 %}}
    examples: {RG1608P-472-B-T5: {resistance: 4.7 kohm, tolerance: 0.1 %, size: 0603}}
  RR:
    family: resistor
    code: "RR size P|Q|R ohms3or4 tolerance:B|D|F M|##@? T#?"
    examples: {RR0816P-1002-D-01C: {resistance: 10 kohm, size: 0603}}
  RL:
    family: resistor
    code: RL size R|S|T ohms3or4 tolerance:D|F|G|J
    examples: {RL1220S-R10-F: {resistance: 0.1 ohm, size: 0805}}
  KRL and PRL:
    family: resistor
    code:
      - "KRL #### D|E|T4? C|M ohms4 tolerance:D|F|G|J T1|T5?"
      - "PRL #### ohms4 tolerance:D|F|G|J T1|T5"
    examples: {KRL3216E-C-R010-F-T1: {resistance: 10 mohm}}
