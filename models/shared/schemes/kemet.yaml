# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: KEMET
fields:
  picofarads: {gives: capacitance, unit: pF, multipliers: {9: 0.1, 8: 0.01}, within: 0.05 pF .. 10 mF}
  voltage:
    gives: voltage_max
    table: {7: 4 V, 9: 6.3 V, 8: 10 V, 4: 16 V, 3: 25 V, 6: 35 V, 5: 50 V, 1: 100 V, 2: 200 V, A: 250 V, C: 500 V, B: 630 V,
      D: 1 kV, F: 1.5 kV, G: 2 kV, Z: 2.5 kV, H: 3 kV}
schemes:
  C:
    family: capacitor
    code: "C size C|X|F|J|S|T|V|W|Y picofarads capacitor_tolerance voltage dielectric A|B|C|E C|L TU|TM|AUTO|AUTO####|####?"
    fields:
      dielectric: {table: {G: C0G, R: X7R, P: X5R, H: X8R, N: X8L, J: U2J, U: Z5U, V: Y5V}}
    examples: {C0402C229C5GACTU: {capacitance: 2.2 pF, voltage_max: 50 V, dielectric: C0G}}
  CBR:
    family: capacitor
    code: "CBR size C picofarads capacitor_tolerance voltage G A C AUTO?"
    values: {dielectric: C0G}
    fields:
      size: {table: {02: 0201, 04: 0402, 06: 0603, 08: 0805}}
    examples: {CBR02C508B3GAC: {capacitance: 0.5 pF, size: 0201}}
  Tantalum:
    family: capacitor
    code: "T489|T490|T491|T494|T495|T498|T499|T510|T520|T521|T525|T530|T591|T598 case picofarads capacitor_tolerance:K|M
      tantalum_voltage A|Z T|H|S|G E###|E#K#|####|AUTO? ####?"
    values: {dielectric: tantalum}
    fields:
      case: {gives: size, table: {A: 1206, B: [], C: 2312, D: 2917, E: [], R: 0805, S: 1206, T: [], U: [], V: 2917, W: [], X: 2917, Y: 2917}}
    examples: {T491A475K016AT: {capacitance: 4.7 uF, voltage_max: 16 V}}
