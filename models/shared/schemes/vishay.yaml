# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Vishay
fields:
  film_ohms:
    gives: resistance
    unit: ohm
    lengths: 4
    multipliers: {7: 0.001, 8: 0.01, 9: 0.1}
    unless_zero: tolerance
    within: 0.1 ohm .. 100 Mohm
schemes:
  CRCW:
    family: resistor
    code:
      - CRCW rated_size lettered_ohms4 tolerance:D|F|J H|K|N E|T A|B|C|D|E|F|G|H|I|K|L|P C|BC?
      - CRCW size lettered_ohms4 tolerance:D|F|J|K H|K|N E|T A|B|C|D|E|F|G|H|I|K|L|P HP|IF
      - CRCW size jumper Z0|ZS E|T A|B|C|D|E|F|G|H|I|K|L|P C|BC|HP?
    fields:
      rated_size:
        gives: [size, power_max]
        table: {01005: [01005, 31 mW], 0201: [0201, 50 mW], 0402: [0402, 63 mW], 0603: [0603, 100 mW], 0805: [0805, 125 mW],
          1206: [1206, 250 mW], 1210: [1210, 500 mW], 1218: [1218, 1 W], 2010: [2010, 750 mW], 2512: [2512, 1 W]}
      jumper: {gives: resistance, table: {"0000": 0 ohm}}
    examples:
      CRCW12064K70JNEA: {resistance: 4.7 kohm, tolerance: 5 %, size: 1206}
      CRCW06030000Z0EA: {resistance: 0 ohm}
  RCA, RCC, RCG, RCS and RCV:
    family: resistor
    code: "RCA|RCC|RCG|RCS|RCV size lettered_ohms4 tolerance:D|F|J H|K|N E@ HP|LS?"
    examples: {RCS080510R0FKEA: {resistance: 10 ohm}}
  TNPW:
    family: resistor
    code: "TNPW|TNPU size lettered_ohms4 tolerance:B|D|F E|H|X|Y|Z E@|T@ 00?"
    examples: {TNPW060310K0BEEA: {resistance: 10 kohm, tolerance: 0.1 %}}
  MC and MM:
    family: resistor
    code: "case 0|M|P B|C|D|E|F|G film_ohms tolerance:B|C|D|F|G|J B|E|M|P @ 00"
    fields:
      case: {gives: size, table: {MCS0402: 0402, MCT0603: 0603, MCU0805: 0805, MCA1206: 1206, MMU0102: [], MMA0204: [], MMB0207: []}}
    examples: {MCU08050C4999FP500: {resistance: 49.9 ohm, size: 0805}}
  WSL:
    family: resistor
    code: "WSL|WSLP|WSLT|WSK size shunt_ohms tolerance:B|D|F|J E@|T@ 18?"
    fields:
      shunt_ohms: {gives: resistance, unit: ohm, lengths: 5, digits: refused, points: {R: 1, L: 1e-3}, within: 0.1 mohm .. 1 ohm}
    examples: {WSL25125L000FEA: {resistance: 5 mohm}}
  VJ:
    family: capacitor
    code: "VJ size dielectric picofarads capacitor_tolerance X|F voltage @ @? W1BC|@@?"
    fields:
      dielectric: {table: {A: C0G, D: C0G, Y: X7R, G: X5R, H: X8R, V: Y5V}}
      voltage:
        gives: voltage_max
        table: {Y: 6.3 V, Q: 10 V, J: 16 V, X: 25 V, A: 50 V, B: 100 V, C: 200 V, P: 250 V, E: 500 V, L: 630 V, G: 1 kV}
    examples: {VJ0603Y104KXACW1BC: {capacitance: 100 nF, voltage_max: 50 V}}
  293D and 593D:
    family: capacitor
    code: "293D|593D picofarads tolerance tantalum_voltage tantalum_case:A|B|C|D|E 2|8 T|W E3?"
    values: {dielectric: tantalum}
    fields:
      tolerance: {table: {X0: 20 %, X9: 10 %, X5: 5 %}}
    examples: {293D106X9016A2TE3: {capacitance: 10 uF, voltage_max: 16 V, tolerance: 10 %}}
  IHLP:
    family: inductor
    code: "IHLP #### @@ ER|EZ|EV microhenries inductor_tolerance:M|N @@"
    examples: {IHLP2525CZER3R3M01: {inductance: 3.3 uH}}
