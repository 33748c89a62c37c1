# yaml-language-server: $schema=../../../schemas/words.schema.json
# How parts are drawn as symbols for KiCad. Their footprints are in kicad_packages.yaml.
kicad:
  symbols:
    - {family: bjt, reference: Q}
    - {family: bjt, values: {polarity: NPN}, drawing: npn}
    - {family: bjt, values: {polarity: PNP}, drawing: pnp}
    - {family: mosfet, reference: Q}
    - {family: mosfet, values: {channel: N}, drawing: nmos}
    - {family: mosfet, values: {channel: P}, drawing: pmos}
    - {family: igbt, reference: Q, drawing: igbt}
    - {family: diode, reference: D, drawing: diode}
    - {family: diode, type: schottky, drawing: schottky}
    - {family: diode, type: zener, drawing: zener}
    # To draw a cathode that is not there does no harm, but to leave one out does.
    - {family: diode, type: tvs, drawing: suppressor}
    - {family: diode, type: tvs, values: {direction: bidirectional}, drawing: bidirectional_suppressor}
    - {family: resistor, reference: R, drawing: resistor, shows: resistance, filter: R_*}
    - {family: capacitor, reference: C, drawing: capacitor, shows: capacitance, filter: C_*}
    - {family: capacitor, values: {dielectric: [aluminium, tantalum, niobium]}, drawing: polarised_capacitor, filter: CP_*}
    - family: capacitor
      named: [CP*, Capacitor_SMD:CP*, Capacitor_THT:CP*, CAPMP*, CAPAE*, CAPPR*, "*electrolyt*", "*tantal*",
        "*alumin*", polari*, "*elko*"]
      values: {dielectric: []}
      drawing: polarised_capacitor
      filter: CP_*
    - {family: inductor, reference: L, drawing: inductor, shows: inductance, filter: L_*}
    - {family: inductor, type: ferrite_bead, reference: FB, drawing: ferrite_bead, shows: impedance}
    - {family: inductor, values: {impedance: "*", inductance: []}, reference: FB, drawing: ferrite_bead, shows: impedance}
    # Networks and coupled coils have more than two pins.
    - family: resistor
      named: ["*array*", "*network*", "74#X*", "74#C*", CAT1*, CAY1*, "CN#*", CRA0*, "CSC#*", EXB*, "MNR#*", RAVF*, "YC#*", TC12*,
        TC16*, 4D0*, 2D0*]
      reference: RN
      drawing: box
    - {family: inductor, named: ["SRF#*", "*common mode*", "*common-mode*", "*coupled*"], drawing: box}
    - {family: regulator, passes_power: true}
    - {family: dcdc, passes_power: true}
    - {family: component, type: led, reference: D}
    - {family: component, type: thyristor, reference: Q}
    - {family: component, type: relay, reference: K}
    - {family: component, type: connector, reference: J}

  pin_names:
    no_connect: [NC, N/C, DNC, NIC, no connect, no connection, not connected, do not connect]
    normally_open: ["NO", "#NO", "NO?"]
    ground: ["*GND", "GND?", GNDIO, ground, "*VSS", "VSS?", VSSIO, VEE, "?VEE", V-, -V, VS-, -VS, VCC-, -VCC]
    supply: [VCC, "?VCC", "??VCC", "VCC?", VCCIO, VCC+, +VCC, VDD, "?VDD", "??VDD", "VDD?", VDDIO, VDDUSB, V+, +V, VS+, +VS]
    power_input: [VIN, PVIN, AVIN, IN, VI, input]
    power_output: [VOUT, OUT, VO, output]
    bidirectional: ["P?#", "P#", "GPIO#", I/O, "DQ#", SDA, SDIO, SWDIO]
    input: [IN+, IN-, +IN, -IN, "IN#+", "IN#-", "#IN+", "#IN-", "IN?+", "IN?-", "+IN?", "-IN?", input, input+, input-, "input#+",
      "input#-", +input, -input, inverting input, non-inverting input, DIN, SDI, SDIN, "T#IN", "R#IN", EN, enable, output enable,
      SHDN, shutdown]
    output: [OUT, "#OUT", "OUT?", output, "output?", "T#OUT", "R#OUT", CLKOUT]
    left: ["*IN", "IN*", "*input*", "A#", "#A", "#B", "#D", CE, CS, OE, WE, RD, WR, "*CLK", "*clock*", SCK, SCL, "*RST", "*RESET", CLR, MR,
      "XTAL*", "OSC*", "CH#", RXD, anode, gate, base]
    right: ["*OUT", "OUT*", "*output*", VO, Q, "Q?", "#Q", Y, "#Y", "O#", SO, SDO, TXD, SW, LX, FB, ADJ, PG, PGOOD, collector, emitter]
    pad: [EP, EPAD, PAD, TAB, exposed pad, thermal pad, PowerPAD]

  terminals:
    base: [B, base]
    collector: [C, collector]
    emitter: [E, emitter]
    gate: [G, gate]
    drain: [D, drain]
    source: [S, source]
    anode: [A, anode]
    cathode: [K, C, cathode]
