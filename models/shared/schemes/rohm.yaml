# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Rohm
schemes:
  Chip resistors:
    family: resistor
    code:
      - MCR|ESR|KTR|SFR|SDR|UCR|TRR size EZP|EZH|ERT|MZP|MRT|YZP|YRT|QLP|JZH|JZP|JRT|EVH|EWP|MVP tolerance:D|F|J X|L|S? ohms3or4
      - LTR 10|18|50|100 EZP|EVH|UZP|JZP tolerance:D|F|J L|S? ohms3or4
    fields:
      size: {table: {004: 01005, 006: 0201, 01: 0402, 03: 0603, 10: 0805, 18: 1206, 25: 1210, 50: 2010, 100: 2512}}
    examples: {MCR03EZPFX4701: {resistance: 4.7 kohm, tolerance: 1 %, size: 0603}}
