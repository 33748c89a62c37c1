# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Multicomp
schemes:
  Ceramic chips:
    family: capacitor
    code: MC size dielectric picofarads capacitor_tolerance volts3 CT
    fields:
      dielectric: {table: {N: C0G, B: X7R, X: X5R, F: Y5V}}
    examples: {MC0805B682K500CT: {capacitance: 6.8 nF, voltage_max: 50 V, dielectric: X7R}}
  Thick film:
    family: resistor
    code: MC 00625W|0063W|01W|0125W size tolerance lettered_ohms
    fields:
      tolerance: {table: {1: 1 %, 5: 5 %}}
    examples: {MC01W0805110K: {resistance: 10 kohm, tolerance: 1 %, size: 0805}}
  LRP:
    family: resistor
    code: MC? LRP size tolerance:D|F|J T D|W|E R|S|T shunt_ohms
    fields:
      size: {table: {06: 1206, 12: 2512}}
    examples: {MCLRP12FTWSR008: {resistance: 8 mohm, size: 2512}}
  Aluminium:
    family: capacitor
    code: "MC GPR|RH|MR|NP plain_volts V picofarads M #X##|##X##|#.#X##|#X#|#.#X# RH?"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {MCGPR25V107M6.3X11: {capacitance: 100 uF, voltage_max: 25 V}}
