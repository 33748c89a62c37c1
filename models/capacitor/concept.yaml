# yaml-language-server: $schema=../../schemas/concept.schema.json
family: capacitor
title: Capacitors
include: [tolerance, chip_size]
terms: [ceramic|electrolytic|tantalum|film|chip|polymer|aluminum|aluminium|multilayer|solid|mica|disc|suppression capacitor,
  polypropylene|polyester|hybrid|mount|SMD|purpose|safety|oxide|layer capacitor, MLCC, tantalum, supercapacitor, capacitor series]
categories: [passives, passive components]
unlike: [regulator, converter, charger, amplifier, varistor, trimmer]
essential: [capacitance]
needs: [capacitance, tolerance, voltage_max]

characteristics:
  capacitance:
    title: Capacitance
    better: same
    unit: F
    plausible: 0.05 pF .. 5000 F
    labels: [capacitance, cap]
    symbols: [C, CR, CN]
    unless: [range, change]

  tolerance: {}

  voltage_max:
    title: Rated voltage
    better: higher
    unit: V
    plausible: 1 V .. 50 kV
    tells_parts_apart: true
    take: rating
    labels: [voltage, volt]
    symbols: [UR, VR, WV, RV, WVDC, VDC]
    unless: [surge, category, test, ripple, withstand, withstanding, reverse, derated, proof, breakdown, VAC]

  size:
    means: {"0204": ["0204"], "0306": ["0306"], "0505": ["0505"], "0508": ["0508"], "0612": ["0612"], "1111": ["1111"],
      "1808": ["1808"], "1825": ["1825"], "2211": ["2211"], "2220": ["2220"], "2225": ["2225"], "2312": ["2312"], "2917": ["2917"],
      "2924": ["2924"]}

  dielectric:
    title: Dielectric
    better: same
    text: true
    means: {C0G: [C0G, COG, NP0, NPO], C0H: [C0H], CH: [CH], U2J: [U2J], P2H: [P2H], R2H: [R2H], S2H: [S2H], T2H: [T2H], X8G: [X8G],
      JB: [JB], X5R: [X5R], X5S: [X5S], X6S: [X6S], X6T: [X6T], X7R: [X7R], X7S: [X7S], X7T: [X7T], X7U: [X7U], X8L: [X8L],
      X8R: [X8R], Y5V: [Y5V], Y5U: [Y5U], Y5P: [Y5P], Z5U: [Z5U], aluminium: [aluminium, aluminum], tantalum: [tantalum],
      niobium: [niobium], mica: [mica], film: [film, polypropylene, polyester]}
