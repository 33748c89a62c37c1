# yaml-language-server: $schema=../../schemas/concept.schema.json
family: resistor
title: Resistors
include: [tolerance, chip_size]
terms: [chip|fixed|film|foil|wirewound|power|precision|shunt|SMD|MELF|strip|oxide|composition|leaded|voltage|mount resistor,
  sense|sensing|ohmic|resistance|element|plate|alloy|cement|fusible|surge|purpose resistor, thick|thin|metal|carbon film ... resistor,
  thick|thin film chip, resistor series]
categories: [passives, passive components]
unlike: [transistor, thermistor, varistor, potentiometer, trimmer, resistor array|network, photoresistor]
essential: [resistance]
needs: [resistance, tolerance, power_max]

characteristics:
  resistance:
    title: Resistance
    better: same
    unit: ohm
    plausible: 0 ohm .. 100 Gohm
    labels: [resistance, ohmic value, ohm value]
    unless: [insulation, thermal, range, jumper, min, max, minimum, maximum, critical]

  tolerance: {}

  power_max:
    title: Rated power
    better: higher
    unit: W
    plausible: 10 mW .. 5 kW
    by_part: true
    take: rating
    labels: [power, dissipation, wattage]
    symbols: [P70]
    unless: [overload, pulse, peak]

  size:
    means: {"0204": ["0204"], "0207": ["0207"], "0508": ["0508"], "0612": ["0612"], "1020": ["1020"], "1218": ["1218"],
      "1225": ["1225"], "2010": ["2010"], "2512": ["2512"], "2725": ["2725"], "2728": ["2728"], "2818": ["2818"], "3920": ["3920"],
      "4527": ["4527"], "5930": ["5930"]}
