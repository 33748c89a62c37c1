# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: KEMET
fields:
  voltage:
    gives: voltage_max
    table: {7: 4 V, 9: 6.3 V, 8: 10 V, 4: 16 V, 3: 25 V, 6: 35 V, 5: 50 V, 1: 100 V, 2: 200 V, A: 250 V, C: 500 V,
      B: 630 V, D: 1 kV, F: 1.5 kV, G: 2 kV, Z: 2.5 kV, H: 3 kV}
schemes:
  C:
    family: capacitor
    code: "C size C|X|F|J|S|T|V|W|Y ceramic_picofarads capacitor_tolerance voltage dielectric A|B|C|E C|L
      TU|TM|AUTO|AUTO####|####?"
    fields:
      dielectric: {table: {G: C0G, R: X7R, P: X5R, H: X8R, N: X8L, J: U2J, U: Z5U, V: Y5V}}
    examples: {C0402C229C5GACTU: {capacitance: 2.2 pF, voltage_max: 50 V, dielectric: C0G}}
  CBR:
    family: capacitor
    code: "CBR size C ceramic_picofarads capacitor_tolerance voltage G A C AUTO?"
    values: {dielectric: C0G}
    fields:
      size: {table: {02: 0201, 04: 0402, 06: 0603, 08: 0805}}
    examples: {CBR02C508B3GAC: {capacitance: 0.5 pF, size: 0201}}
  Tantalum:
    family: capacitor
    code: "T489|T490|T491|T494|T495|T498|T499|T510|T520|T521|T525|T527|T529|T530|T541|T543|T545|T591|T598|T599 case
      picofarads capacitor_tolerance:K|M tantalum_voltage A|Z T|H|S|G E###|E#K#|####|AUTO? ####?"
    values: {dielectric: tantalum}
    fields:
      case:
        gives: size
        table: {A: 1206, B: [], C: 2312, D: 2917, E: [], H: [], I: [], M: [], P: [], R: 0805, S: 1206, T: [], U: [],
          V: 2917, W: [], X: 2917, Y: 2917}
    examples:
      T491A475K016AT: {capacitance: 4.7 uF, voltage_max: 16 V}
      T510X108M004ATE018: {capacitance: 1000 uF}
  Leaded tantalum:
    family: capacitor
    code: "T350|T351|T352|T353|T354|T355|T356 @ picofarads capacitor_tolerance:K|M tantalum_voltage A S|T ####?"
    values: {dielectric: tantalum}
    examples: {T350E106K016AT: {capacitance: 10 uF, voltage_max: 16 V}}
  Goldmax:
    family: capacitor
    code: "C31#|C32#|C33#|C34#|C35#|C410|C412|C420|C430|C440 C ceramic_picofarads capacitor_tolerance voltage dielectric
      5 T|H A ####|TR?"
    fields:
      dielectric: {table: {G: C0G, R: X7R, U: Z5U}}
    examples: {C320C104K5R5TA: {capacitance: 100 nF, voltage_max: 50 V, dielectric: X7R}}
  Aluminium:
    family: capacitor
    code:
      - "A700|A720 D|V|W|X picofarads M volts A T E###|E#R#"
      - "A750|A755|A758|A759|A765|A767|A768 @@ picofarads M jis_voltage @@ E|S|V ###"
      - "EDK|EDH|EDT|EEV|EXV|ESH|ESK|ESC|ESL|ESW|ESX|ESY|EST picofarads M volts A @@ @@"
    values: {dielectric: aluminium, tolerance: 20 %}
    fields:
      picofarads: {gives: capacitance, unit: pF, within: 0.1 uF .. 9.9 mF}
      volts:
        gives: voltage_max
        table: {002: 2 V, 2R5: 2.5 V, 004: 4 V, 006: 6.3 V, 6R3: 6.3 V, 010: 10 V, 016: 16 V, 025: 25 V, 035: 35 V,
          050: 50 V, 063: 63 V, 100: 100 V, 160: 160 V, 200: 200 V, 250: 250 V, 350: 350 V, 400: 400 V, 450: 450 V}
    examples:
      A750KK227M1EAAE012: {capacitance: 220 uF, voltage_max: 25 V}
      EDK106M035A9BAA: {capacitance: 10 uF, voltage_max: 35 V}
  R82:
    family: capacitor
    code: "R82 voltage C film_value @@ @@ capacitor_tolerance:J|K|M"
    values: {dielectric: film}
    fields:
      voltage: {gives: voltage_max, table: {C: 50 V, D: 63 V, E: 100 V, I: 250 V, M: 400 V}}
      film_value:
        gives: capacitance
        table: {1100: 1 nF, 1150: 1.5 nF, 1220: 2.2 nF, 1330: 3.3 nF, 1470: 4.7 nF, 1680: 6.8 nF, 2100: 10 nF,
          2150: 15 nF, 2220: 22 nF, 2330: 33 nF, 2470: 47 nF, 2680: 68 nF, 3100: 100 nF, 3150: 150 nF, 3220: 220 nF,
          3330: 330 nF, 3470: 470 nF, 3680: 680 nF, 4100: 1 uF}
    examples: {R82DC3100AA50J: {capacitance: 100 nF, voltage_max: 63 V}}
