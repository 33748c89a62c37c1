# yaml-language-server: $schema=../../schemas/concept.schema.json
family: capacitor
title: Capacitors
terms: [ceramic capacitor, electrolytic capacitor]

characteristics:
  capacitance:
    title: Capacitance
    better: same
    unit: F
    labels: [nominal capacitance]

  tolerance:
    title: Tolerance
    better: lower
    unit: "%"
    labels: [tolerance]

  voltage_max:
    title: Rated voltage
    better: higher
    unit: V
    labels: [rated voltage]

  size:
    title: Size, as the imperial code
    better: same
    text: true
    means: {"0402": ["0402"], "0603": ["0603"], "0805": ["0805"], "1206": ["1206"]}

  dielectric:
    title: Dielectric
    better: same
    text: true
    means: {C0G: [C0G, NP0], X7R: [X7R], X5R: [X5R], aluminium: [aluminium, aluminum], tantalum: [tantalum]}
