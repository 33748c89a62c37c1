# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: KOA
fields:
  size: {table: {1F: 01005, 1H: 0201, 1E: 0402, 1J: 0603, 2A: 0805, 2B: 1206, 2E: 1210, 2H: 2010, W2H: 2010, 3A: 2512,
    W3A: 2512}}
schemes:
  RK73, SG73 and SR73:
    family: resistor
    code: RK73B|RK73G|RK73H|SG73|SG73P|SG73S|SR73|HV73 size R? T|L|G TP|TPL|TD|TDD|TE|TED|TC|TCM|TX|TBL ohms3or4
      tolerance
    examples: {RK73B2ATTD103J: {resistance: 10 kohm, tolerance: 5 %, size: 0805}}
  RK73Z:
    family: resistor
    code: RK73Z size R? T|L TP|TPL|TD|TDD|TE|TED|TC|TCM|TX
    values: {resistance: 0 ohm}
    examples: {RK73Z1JTTD: {size: 0603}}
  RN73:
    family: resistor
    code: RN73|RN73H|RN73R size T|L TP|TD|TDD|TE ohms4 tolerance 05|10|25|50|100
    fields:
      tolerance: {table: {A: 0.05 %, B: 0.1 %, C: 0.25 %, D: 0.5 %, F: 1 %}}
    examples: {RN73H1JTTD2001B25: {resistance: 2 kohm, tolerance: 0.1 %}}
  # Its terminals are on the long sides, so its sizes are not the usual ones.
  WK73:
    family: resistor
    code: WK73R|WK73S 1E|1J|2A|2B|2H|2J|3A T TP|TD|TE ohms3or4 tolerance:D|F|J
    examples: {WK73R2BTTD1000F: {resistance: 100 ohm}}
  UR73 and TLR:
    family: resistor
    code: UR73|UR73D|UR73V|TLR size W? D|T TD|TE|TP shunt_ohms tolerance:F 50|75?
    examples: {UR73D2ATTD10L0F: {resistance: 10 mohm, size: 0805}}
  CN:
    family: resistor
    code: CN 1E|1H|1J|2A|2B 2|4|8 A|K|N? T TD|TE|TP ohms3or4 tolerance:F|J
    examples: {CN1J4TTD103J: {resistance: 10 kohm}}
  MF and CF:
    family: resistor
    code:
      - MF|MFS 1/4|1/2 C|D|L C T26|T52? A|R? ohms4 tolerance:B|D|F
      - CF|CFS 1/4|1/2 C T26|T52? A|R? ohms3 tolerance:G|J
    examples: {MF1/4DCT52R1002F: {resistance: 10 kohm, tolerance: 1 %}}
