# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Kyocera AVX
schemes:
  Ceramic chips:
    family: capacitor
    code: "size voltage dielectric picofarads capacitor_tolerance A|4 T|Z 1|2|3|4|7|9|M A|4"
    fields:
      voltage:
        gives: voltage_max
        table: {4: 4 V, 6: 6.3 V, Z: 10 V, Y: 16 V, 3: 25 V, D: 35 V, 5: 50 V, 1: 100 V, 2: 200 V, V: 250 V, 7: 500 V,
          A: 1 kV, S: 1.5 kV, G: 2 kV, W: 2.5 kV, H: 3 kV}
      dielectric: {table: {A: C0G, U: C0G, C: X7R, D: X5R, E: Z5U, F: X8R, L: X8L, G: Y5V, W: X6S, Z: X7S}}
    examples: {08055C224KAT2A: {capacitance: 220 nF, voltage_max: 50 V, dielectric: X7R, size: 0805}}
  SkyCap:
    family: capacitor
    code: "SR ## voltage dielectric picofarads capacitor_tolerance A A|R TR1|TR2|AP1|AP2?"
    fields:
      voltage: {gives: voltage_max, table: {5: 50 V, 1: 100 V, 2: 200 V, 7: 500 V}}
      dielectric: {table: {A: C0G, C: X7R, E: Z5U}}
    examples: {SR215C104KAA: {capacitance: 100 nF, voltage_max: 50 V, dielectric: X7R}}
  KGM and KAM:
    family: capacitor
    code: "KGM|KAM|KAF|KGF size @ dielectric jis_voltage picofarads capacitor_tolerance @"
    fields:
      size: {table: {02: 01005, 03: 0201, 05: 0402, 15: 0603, 21: 0805, 31: 1206, 32: 1210, 43: 1812, 55: 2220}}
      dielectric: {table: {CG: C0G, R5: X5R, R7: X7R, R8: X8R, S6: X6S, S7: X7S, T7: X7T}}
    examples: {KGM15BR71H104KT: {capacitance: 100 nF, size: 0603}}
  Tantalum:
    family: capacitor
    code:
      - "TAJ tantalum_case picofarads capacitor_tolerance:K|M tantalum_voltage A|B|H|K|R|S|T|U NJ|NJV?"
      - "TPS|TCJ|TCQ|TRJ|TLJ|TPM case picofarads capacitor_tolerance:K|M tantalum_voltage A|B|H|K|R|S|T|U #### E|V?"
      - "TRJ|THJ case picofarads capacitor_tolerance:K|M tantalum_voltage R|S RJ|JN|NJ"
      - "TAC|TLC @ picofarads capacitor_tolerance:K|M tantalum_voltage Q|R|X TA"
      - "TAP picofarads capacitor_tolerance:K|M tantalum_voltage SCS|CCS|SRW|CRW|SRS|CRS|BRW|DTW|HSB"
    fields:
      case:
        gives: size
        table: {A: 1206, B: 1210, C: 2312, D: 2917, E: 2917, G: [], H: [], K: [], N: [], P: 0805, R: 0805, S: 1206,
          T: 1210, U: [], V: [], W: [], X: [], Y: 2917}
    values: {dielectric: tantalum}
    examples: {TAJB226M010RNJ: {capacitance: 22 uF, voltage_max: 10 V, tolerance: 20 %}}
  F92, F93 and F98:
    family: capacitor
    code: "F38|F91|F92|F93|F95|F97|F98 jis_voltage picofarads capacitor_tolerance:K|M @@ AJ6|AH1|AH3|AQ2|LZT?"
    values: {dielectric: tantalum}
    examples: {F931C106MAA: {capacitance: 10 uF, voltage_max: 16 V}}
  NOJ and NOS:
    family: capacitor
    code: "NOJ|NOS tantalum_case picofarads M tantalum_voltage R|S WJ|####"
    values: {dielectric: niobium, tolerance: 20 %}
    examples: {NOJB476M006RWJ: {capacitance: 47 uF, voltage_max: 6.3 V}}
  Accu-P:
    family: capacitor
    code: size:0201|0402|0603|0805 voltage J|K picofarads tolerance B S|W TR
    fields:
      voltage: {gives: voltage_max, table: {Z: 10 V, Y: 16 V, 3: 25 V, 5: 50 V, 1: 100 V}}
      tolerance: {table: {P: [], Q: [], A: [], B: [], C: [], F: 1 %, G: 2 %, J: 5 %}}
    examples: {04023J1R0BBSTR: {capacitance: 1 pF, voltage_max: 25 V}}
  600 series:
    family: capacitor
    code: 600 size picofarads capacitor_tolerance T|W plain_volts X? T
    fields:
      size: {table: {L: 0402, S: 0603, F: 0805}}
    examples: {600S100JT250XT: {capacitance: 10 pF, voltage_max: 250 V, size: 0603}}
