# yaml-language-server: $schema=../../../schemas/words.schema.json
# What a package settles of a part's layout, and which names of pins mean the same.
layouts:
  one_sided: [TO-3P, TO-92, TO-92L, TO-126, SOT-93, TO-220, TO-220F, TO-247, TO-251, TO-252, TO-262, TO-263, TO-264, TO-268,
    SOT-89, SOT-223, SIP, Multiwatt]
  four_sided: [QFN, MLF, TMLF, QFP, LQFP, TQFP]
  chip_carriers: [PLCC, LCC]

  two_terminal_families: [diode, resistor, capacitor, inductor]
  two_pin: [DO-15, DO-34, DO-35, DO-41, DO-201, SMA, SMB, SMC, SOD-80, MELF, SOD-123, SOD-123F, SOD-128, SOD-323, SOD-323F,
    SOD-523, SOD-882, SOD-923]

  several_bodies:
    - packages: [DFN, QFN, MLF, TMLF, QFP, LQFP, TQFP, LGA, BGA, WLCSP, TSOP, SOJ, SSOP, HSOP, PowerSO]
    - {packages: [SO], pins: ["16", "28", "32"]}
    # Memories in SO-8 are 3.9 or 5.3 mm wide.
    - {packages: [SO], families: [memory]}
    - {packages: [DIP, CERDIP], pins: ["22", "24", "28"]}

  pin_names:
    all:
      VCC: [VDD, V+, VCC+, VDD+, VS+, +VS, +V, +VCC]
      GND: [VSS, ground]
      NC: [no connect, no connection, not connected, NIC]
      IN: [input]
      OUT: [output]
      EN: [enable, ~SHDN, ~shutdown, ~SD]
      RESET: [RST]
    mosfet:
      G: [gate]
      D: [drain]
      S: [source]
      G#: [gate#]
      D#: [drain#]
      S#: [source#]
    bjt:
      B: [base]
      C: [collector]
      E: [emitter]
      B#: [base#]
      C#: [collector#]
      E#: [emitter#]
    igbt:
      G: [gate]
      C: [collector]
      E: [emitter]
    diode:
      A: [anode]
      K: [C, cathode]
      A#: [anode#]
      K#: [C#, cathode#]
    opamp:
      # The negative rail is ground where there is one supply.
      GND: [V-, VEE, VCC-, VDD-, VS-, -VS, -V, -VCC]
      OUT: [VOUT, VO]
      IN+: [+IN, VIN+, +input, input+, non-inverting input, noninverting input, non-inv input]
      IN-: [-IN, VIN-, -input, input-, inverting input, inv input]
      "OUT?": ["?OUT", "output?", "?output", "VOUT?", "VO?"]
      "IN?+": ["?IN+", "+IN?", "IN+?", "VIN?+", "+input?", "input?+", "?+input", "non-inverting input?", "noninverting input?"]
      "IN?-": ["?IN-", "-IN?", "IN-?", "VIN?-", "-input?", "input?-", "?-input", "inverting input?"]
    regulator:
      IN: [VIN, VI]
      OUT: [VOUT, VO]
      GND: [common]
      ADJ: [adjust, adjustment]
      FB: [feedback]
      EN: [CE]
      BYP: [BP, bypass, NR]
    dcdc:
      IN: [VIN]
      OUT: [VOUT]
      SW: [LX, switch, PH]
      FB: [feedback, VFB]
      BST: [BS, boot, VBST]
      EN: [CE]
    memory:
      CE: [CS, E, S]
      OE: [G]
      WE: [W]
      SCK: [CLK, SCLK, SK, C]
      SI: [DI, D]
      SO: [DO, Q]
      WP: [WC]
      IO#: [DQ#, D#, O#, Q#, SIO#]
    mcu:
      ~RESET: [~RST, NRST]
