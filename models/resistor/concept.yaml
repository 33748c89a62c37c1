# yaml-language-server: $schema=../../schemas/concept.schema.json
family: resistor
title: Resistors
terms: [chip resistor, fixed resistor]

characteristics:
  resistance:
    title: Resistance
    better: same
    unit: ohm
    labels: [resistance value]

  tolerance:
    title: Tolerance
    better: lower
    unit: "%"
    labels: [tolerance]

  power_max:
    title: Rated power
    better: higher
    unit: W
    labels: [power rating]

  size:
    title: Size, as the imperial code
    better: same
    text: true
    means: {"0402": ["0402"], "0603": ["0603"], "0805": ["0805"], "1206": ["1206"]}
