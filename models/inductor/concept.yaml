# yaml-language-server: $schema=../../schemas/concept.schema.json
family: inductor
title: Inductors and ferrite beads
terms: [power inductor, chip inductor, ferrite bead]

characteristics:
  inductance:
    title: Inductance
    better: same
    unit: H
    labels: [inductance]

  tolerance:
    title: Tolerance
    better: lower
    unit: "%"
    labels: [tolerance]

  impedance:
    title: Impedance at 100 MHz
    better: same
    unit: ohm
    labels: [impedance]

  dcr_max:
    title: DC resistance
    better: lower
    unit: ohm
    labels: [DC resistance]

  current_max:
    title: Rated current
    better: higher
    unit: A
    labels: [rated current]

  isat:
    title: Saturation current
    better: higher
    unit: A
    labels: [saturation current]

  size:
    title: Size, as the imperial code
    better: same
    text: true
    means: {"0402": ["0402"], "0603": ["0603"], "0805": ["0805"], "1206": ["1206"]}
