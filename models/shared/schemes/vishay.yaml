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
  jumper: {gives: resistance, table: {"0000": 0 ohm}}
schemes:
  CRCW:
    family: resistor
    code:
      - CRCW rated_size lettered_ohms4 tolerance:D|F|J H|K|N E|T A|B|C|D|E|F|G|H|I|K|L|P C|BC?
      - CRCW size lettered_ohms4 tolerance:D|F|J|K H|K|N E|T A|B|C|D|E|F|G|H|I|K|L|P HP|IF
      # Without its packing letters, a code may also be that of a part of higher power.
      - CRCW size lettered_ohms4 tolerance:D|F|J H|K|N
      - CRCW size jumper Z0|ZS
      - CRCW size jumper Z0|ZS E|T A|B|C|D|E|F|G|H|I|K|L|P C|BC|HP?
    fields:
      # Size 0603 has been rated at both 0.1 W and 0.125 W.
      rated_size:
        gives: [size, power_max]
        table: {01005: [01005, 31 mW], 0201: [0201, 50 mW], 0402: [0402, 63 mW], 0603: 0603, 0805: [0805, 125 mW],
          1206: [1206, 250 mW], 1210: [1210, 500 mW], 1218: [1218, 1 W], 2010: [2010, 750 mW], 2512: [2512, 1 W]}
    examples:
      CRCW12064K70JNEA: {resistance: 4.7 kohm, tolerance: 5 %, size: 1206}
      CRCW06030000Z0EA: {resistance: 0 ohm}
  Other thick film:
    family: resistor
    code:
      - "RCA|RCC|RCG|RCS|RCV size lettered_ohms4 tolerance:D|F|J H|K|N E@ HP|LS?"
      - "RCA|RCC|RCG|RCS size jumper Z0|ZS E@"
      - "RCWE|RCWL size lettered_ohms4 tolerance:D|F|J K|M|N|Q|R|T E@"
      - "RCL 0406|0612|1218|1225 lettered_ohms4 tolerance:F|J K|N E@"
    examples: {RCS080510R0FKEA: {resistance: 10 ohm}}
  TNPW:
    family: resistor
    code: "TNPW|TNPU size lettered_ohms4 tolerance:B|D|F E|H|X|Y|Z E@|T@ 00?"
    examples: {TNPW060310K0BEEA: {resistance: 10 kohm, tolerance: 0.1 %}}
  MC and MM:
    family: resistor
    code: "case 0|M|P B|C|D|E|F|G film_ohms tolerance:B|C|D|F|G|J B|E|M|P @ 00"
    fields:
      case:
        gives: size
        table: {MCS0402: 0402, MCT0603: 0603, MCU0805: 0805, MCA1206: 1206, MMU0102: [], MMA0204: 0204, MMB0207: 0207,
          SMM0204: 0204, SMM0207: 0207}
    examples: {MCU08050C4999FP500: {resistance: 49.9 ohm, size: 0805}}
  WSL:
    family: resistor
    code:
      - "WSL|WSLP|WSLT|WSLF|WSK|WFC size shunt_ohms tolerance:B|D|F|J E@|T@ 18?"
      - "WSL|WSLP|WSK|WSHM|WSHP 0612|1020|2726|2816|2818|3637|3921|4026|5931 shunt_ohms tolerance:D|F|J E@|T@ 18?"
      - "WSR 2|3|5 shunt_ohms tolerance:D|F|J E@|T@"
    fields:
      shunt_ohms: {gives: resistance, unit: ohm, lengths: 5, digits: refused, points: {R: 1, L: 1e-3},
        within: 0.1 mohm .. 1 ohm}
    examples: {WSL25125L000FEA: {resistance: 5 mohm}}
  Leaded film resistors:
    family: resistor
    code:
      - "MRS16000|MRS25000|MBA02040|MBB02070|MBE04140 C|D film_ohms tolerance:B|D|F C|R @ 00"
      - "SFR16S00|SFR25000|SFR25H00|PR010001|PR020002|PR030003 0 film_ohms tolerance:F|J A|R @ 00"
      - "AC01|AC03|AC04|AC05|AC07|AC10 00000 film_ohms tolerance:J A|B @ 00"
    examples: {MRS25000C1002FCT00: {resistance: 10 kohm, tolerance: 1 %}}
  CMF and RN:
    family: resistor
    code:
      - "CMF 50|55|60|65 dale_ohms tolerance:B|C|D|F E|H|K EA|EB|EK|R6|RE|BF"
      - "RN 50|55|60|65 C|D|E ohms4 tolerance:B|C|D|F B14|RE6|R36|BSL|RSL?"
    fields:
      dale_ohms: {gives: resistance, unit: ohm, lengths: 6, digits: refused, points: {R: 1, K: 1e3, M: 1e6}}
    examples: {CMF5510K000FKEB: {resistance: 10 kohm}, RN55D1002FB14: {resistance: 10 kohm}}
  Networks:
    family: resistor
    code:
      - "CRA04S|CRA04P|CRA06S|CRA06P|CRA06E 04|08 3 lettered_ohms4 tolerance:F|J T@|E@"
      - "CSC ## A|B 01|03 lettered_ohms4 tolerance:F|G|J EK|EJ|PA"
    examples: {CRA06S08310K0JTA: {resistance: 10 kohm}}
  K:
    family: capacitor
    code: "K picofarads capacitor_tolerance 10|15|20 dielectric voltage 5 3|T|U H|K|L 2|5"
    fields:
      voltage: {gives: voltage_max, table: {E: 25 V, F: 50 V, H: 100 V, K: 200 V, L: 500 V}}
    examples: {K104K10X7RF5UH5: {capacitance: 100 nF, voltage_max: 50 V, dielectric: X7R}}
  TR3 and T55:
    family: capacitor
    code: "TR3|TH3|TP3|T55 tantalum_case picofarads capacitor_tolerance:K|M tantalum_voltage C|D|E|F ####"
    values: {dielectric: tantalum}
    examples: {TR3B106K016C0500: {capacitance: 10 uF, voltage_max: 16 V}}
  VJ:
    family: capacitor
    code: "VJ size dielectric picofarads capacitor_tolerance X|F voltage @ @? W1BC|@@?"
    fields:
      dielectric: {table: {A: C0G, D: C0G, Y: X7R, G: X5R, H: X8R, V: Y5V}}
      voltage:
        gives: voltage_max
        table: {Y: 6.3 V, Q: 10 V, J: 16 V, X: 25 V, A: 50 V, B: 100 V, C: 200 V, P: 250 V, E: 500 V, L: 630 V, G: 1 kV}
    examples: {VJ0603Y104KXACW1BC: {capacitance: 100 nF, voltage_max: 50 V}}
  293D and its kin:
    family: capacitor
    code:
      - 293D|593D picofarads tolerance tantalum_voltage tantalum_case:A|B|C|D|E 2|8 T|W E3?
      - 298D|595D|594D|592D picofarads tolerance tantalum_voltage A|B|C|D|K|M|N|P|Q|R|S|T 2 T
    values: {dielectric: tantalum}
    fields:
      tolerance: {table: {X0: 20 %, X9: 10 %, X5: 5 %}}
    examples: {293D106X9016A2TE3: {capacitance: 10 uF, voltage_max: 16 V, tolerance: 10 %}}
  Inductors:
    family: inductor
    code:
      - "IHLP|IHLE|IFSC #### @@ ER|EZ|EK|EV microhenries inductor_tolerance:M|N @@"
      - "IMC|ISC|ILSB size ER microhenries inductor_tolerance:J|K|M"
    examples: {IHLP2525CZER3R3M01: {inductance: 3.3 uH}}
  Ferrite beads:
    family: inductor
    code: ILB|ILBB|ILHB size ER bead_ohms V
    examples: {ILHB0805ER601V: {impedance: 600 ohm, size: 0805}}
