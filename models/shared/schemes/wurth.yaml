# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Most of this maker's numbers are serial ones. In these series the last digits spell the inductance.
maker: Würth Elektronik
fields:
  below_one:
    gives: inductance
    table: {0010: 0.1 uH, 0022: 0.22 uH, 0033: 0.33 uH, 0047: 0.47 uH, 0056: 0.56 uH, 0068: 0.68 uH, 0082: 0.82 uH}
  below_ten:
    gives: inductance
    table: {010: 1 uH, 012: 1.2 uH, 015: 1.5 uH, 018: 1.8 uH, 022: 2.2 uH, 033: 3.3 uH, 047: 4.7 uH, 056: 5.6 uH,
      068: 6.8 uH, 082: 8.2 uH}
  from_ten:
    gives: inductance
    table: {100: 10 uH, 150: 15 uH, 220: 22 uH, 330: 33 uH, 470: 47 uH, 680: 68 uH, 101: 100 uH, 151: 150 uH,
      221: 220 uH, 331: 330 uH, 471: 470 uH, 681: 680 uH, 102: 1 mH}
schemes:
  WE-LHMI, WE-MAPI and WE-XHMI:
    family: inductor
    code:
      - "744373|744383|744393 ## below_one"
      - "744373|744383|744393 ## below_ten"
      - "744373|744383|744393 ## from_ten"
    examples: {"74437349220": {inductance: 22 uH}, "74438356010": {inductance: 1 uH}}
  WE-LQS:
    family: inductor
    code: ["744040 ## below_ten", "744040 ## from_ten"]
    examples: {"74404042100": {inductance: 10 uH}}
  WE-PD and WE-TPC:
    family: inductor
    code:
      - 7447709|7447714 from_ten
      - 7447714 below_ten
      - 744025|744031|744042|744043|744052|744053|744062|744065|744066|744071 from_ten
    examples: {"7447709221": {inductance: 220 uH}}
