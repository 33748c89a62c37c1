# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words of pin tables, pin diagrams and their captions.
pins:
  titles: [pinout, pinning, pin|terminal|ball|lead|pad configuration|assignment|description|function|definition|connection|diagram|arrangement|designation|layout|list|identification|map|allocation|information,
    pin|terminal name, ballout, connection diagram, package type|diagram, signal description, logic|DIP|SOIC connection,
    Anschlussbelegung, 引脚, 管脚]
  views: [top|bottom|front view, top side view, top through view]
  other_figures: [application circuit|diagram|schematic|example, typical application|circuit|connection, typical operating circuit, test circuit|setup,
    logic|IEC symbol, logic|functional|timing diagram, truth|function table, marking diagram, evaluation board, burn-in, connector, header, jumper,
    land pattern, alternate function, register, multiplexing]
  figures: [figure, fig]
  after_table: [table, figure, fig, note, notes, legend]
  pins: [pin, pins, terminal, terminals, ball, balls, lead, pad, bump, pinning, 引脚, 管脚]
  numbers: ["no", nos, number, numbers, num, nr, "#", n°, 序号, 编号, 引脚号, 管脚号]
  names: [name, names, symbol, mnemonic, signal, designation, label, identifier, sym, 名称, 符号, 引脚名称, 管脚名称, 引脚名]
  descriptions: [description, descriptions, function, functions, connection, assignment, configuration, 描述, 功能]
  type_headings: [type, I/O, IO, I/O/P, I/O/Z, direction, dir, in/out, input/output]
  types:
    input: [I, in, input, DI, AI, digital input, analog input, logic input, I PU, I PD]
    output: [O, out, output, DO, AO, digital output, analog output, logic output, O/Z]
    bidirectional: [I/O, DIO, AIO, in/out, input/output, bidirectional, digital I/O, analog I/O, I/O/Z, B]
    open_drain: [OD, open drain, open collector, OC, open drain output]
    power: [P, PWR, power, S, supply, power supply, PI, power input]
    ground: [G, GND, ground]
    passive: [passive]
    no_connect: [NC, no connect]
  pads: [EP, EPAD, PAD, DAP, tab, mb, case, flange, exposed pad, thermal pad, PowerPAD, exposed thermal pad, exposed paddle, die pad,
    exposed die pad, center pad, paddle, heatsink, exposed pad EP, GND pad, ground pad, backside, ExP, mounting base]
  ranges: [to, through, thru]
  synonyms:
    - [BASE, B]
    - [COLLECTOR, C]
    - [EMITTER, E]
    - [GATE, G]
    - [DRAIN, D]
    - [SOURCE, S]
    - [ANODE, A]
    - [CATHODE, K, C]
    - [GND, GROUND, VSS, COMMON, COM, V-, VEE, VCC-, VS-, -VS, VDD-]
    - [VCC, VDD, V+, VS, VCC+, VS+, +VS, VDD+]
    - [IN, INPUT, VIN, VI]
    - [OUT, OUTPUT, VOUT, VO]
    - [ADJ, ADJUST, ADJUSTMENT]
    - [REF, REFERENCE, VREF, R]
    - [EN, ENABLE]
    - [FB, FEEDBACK]
    - [ON/OFF]
    - [T1, MT1, A1, MAINTERMINAL1]
    - [T2, MT2, A2, MAINTERMINAL2]
  unconnected: [NC, NIC, DNC, NU, NOCONNECT, NOCONNECTION, NOTCONNECTED, NOINTERNALCONNECTION]
  devices: [[GATE, DRAIN, SOURCE], [BASE, COLLECTOR, EMITTER], [GATE, COLLECTOR, EMITTER], [ANODE, CATHODE]]
  outputs: [OUT]
  styles: [style]
  packages: [package, packages, pkg, suffix]
  outer_sizes: [package size]
  shapes:
    - {names: [TO-92, TO-92L], pin_counts: [2, 3], one_row: true}
    - {names: [TO-126], pin_counts: [3], one_row: true, tab: true}
    - {names: [TO-3P, SOT-93, TO-251, TO-262, TO-264, TO-268], pin_counts: [2, 3], one_row: true, tab: true,
      usual_orders: &power [[GATE, DRAIN, SOURCE], [GATE, COLLECTOR, EMITTER], [BASE, COLLECTOR, EMITTER]]}
    - {names: [TO-220, TO-220F, TO-252, TO-263, TO-247], pin_counts: [2, 3, 5, 7, 9, 11, 15], one_row: true, tab: true,
      usual_orders: *power}
    - {names: [SOT-89], pin_counts: [3, 5], one_row: true, tab: true}
    - {names: [SOT-223], pin_counts: [3, 4, 5, 6], one_row: true, usual_orders: *power}
    - {names: [TO-3], pin_counts: [2, 3]}
    - {names: [TO-18, TO-39], pin_counts: [2, 3, 4]}
    - {names: [SOT-23, SOT-323, SOT-523, SOT-723], pin_counts: [3], usual_orders: [[GATE, SOURCE, DRAIN], [BASE, EMITTER, COLLECTOR]]}
    - {names: [TO-277], pin_counts: [3]}
    - {names: [TSOT-23], pin_counts: [3, 8]}
    - {names: [SOT-143, SOT-227], pin_counts: [4]}
    - {names: [SOT-23-5, TSOT-23-5, SOT-353, SOT-553], pin_counts: [5]}
    - {names: [SOT-23-6, TSOT-23-6, SOT-363, SOT-563], pin_counts: [6]}
    - {names: [SOT-23-8, TO-99, PowerPAK SO-8, PowerPAK 1212-8, TDSON-8, PMPAK 5x6, TOLL], pin_counts: [8], exposed_pad: true}
    - {names: [LFPAK56], pin_counts: [4], tab: true}
    - {names: [TO-100], pin_counts: [10]}
    - {names: [DO-15, DO-34, DO-35, DO-41, DO-201, SMA, SMB, SMC, SOD-80, MELF, SOD-123, SOD-123F, SOD-128, SOD-323, SOD-323F, SOD-523,
        SOD-882, SOD-923], pin_counts: [2]}
    - {names: [SIP], one_row: true}
    - {names: [DIP, CERDIP, SOJ, TSOP, QSOP, PLCC, LCC], even: true}
    - {names: [SO, SSOP, TSSOP, HSOP, HTSSOP, MSOP, QFP, LQFP, TQFP, QFN, MLF, TMLF, DFN 5x6, DFN 3x3], even: true, exposed_pad: true}
    - {names: [DFN], exposed_pad: true}
    - {names: [BGA, WLCSP, LGA], balls: true}
