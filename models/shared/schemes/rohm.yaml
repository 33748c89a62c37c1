# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Rohm
schemes:
  Chip resistors:
    family: resistor
    code:
      - MCR|ESR|KTR|SFR|SDR|UCR|TRR size S? EZP|EZH|EQP|ERT|MZP|MQP|MRT|YZP|YLP|YRT|QLP|JZH|JZP|JRT|EVH|EWP|MVP
        tolerance:D|F|J X|L|S? ohms3or4
      - LTR 10|18|50|100 EZP|EVH|UZP|JZP tolerance:D|F|J L|S? ohms3or4
    fields:
      size: {table: {004: 01005, 006: 0201, 01: 0402, 03: 0603, 10: 0805, 18: 1206, 25: 1210, 50: 2010, 100: 2512}}
    examples: {MCR03EZPFX4701: {resistance: 4.7 kohm, tolerance: 1 %, size: 0603}}
  Shunts:
    family: resistor
    code:
      - PMR size EZP|HZP|ZZP tolerance:F|G|J U|V shunt_ohms
      - PML size EZP|HZP tolerance:G|J V milliohms
      - "GMR 50|100|320 H @@ tolerance:F @ @? shunt_ohms"
    fields:
      size: {table: {01: 0402, 03: 0603, 10: 0805, 18: 1206, 25: 1210, 50: 2010, 100: 2512}}
      milliohms: {gives: resistance, unit: ohm, digits: refused, points: {L: 1e-3}}
    examples: {PMR18EZPFV3L00: {resistance: 3 mohm, size: 1206}}
  MNR:
    family: resistor
    code: MNR 02|04|12|14 M0AP|MRAP|E0AP|ERAP|M0AB|E0AB tolerance:J ohms3
    examples: {MNR14E0APJ103: {resistance: 10 kohm}}
