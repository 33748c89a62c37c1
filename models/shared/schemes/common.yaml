# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Fields that many makers' codes have. Any file of schemes can use them.
fields:
  size:
    table: {01005: 01005, 0201: 0201, 0402: 0402, 0603: 0603, 0805: 0805, 1008: 1008, 1206: 1206, 1210: 1210,
      1218: 1218, 1808: 1808, 1812: 1812, 1825: 1825, 2010: 2010, 2220: 2220, 2225: 2225, 2512: 2512}
  metric_size:
    gives: size
    table: {0402: 01005, 0603: 0201, 1005: 0402, 1608: 0603, 2012: 0805, 2016: 0806, 2520: 1008, 3216: 1206, 3225: 1210,
      4516: 1806, 4520: 1808, 4532: 1812, 5025: 2010, 5750: 2220, 6432: 2512}

  # Resistors
  tolerance:
    table: {W: 0.05 %, B: 0.1 %, C: 0.25 %, D: 0.5 %, F: 1 %, G: 2 %, J: 5 %, K: 10 %, M: 20 %}
  # 103 and 4R7
  ohms3: {gives: resistance, unit: ohm, points: {R: 1}, unless_zero: [tolerance, power_max], within: 1 mohm .. 1 Gohm}
  # 1002 and 49R9
  ohms4: {gives: resistance, unit: ohm, lengths: 4, points: {R: 1}, unless_zero: [tolerance, power_max],
    within: 1 mohm .. 1 Gohm}
  ohms3or4:
    {gives: resistance, unit: ohm, lengths: [3, 4], points: {R: 1}, unless_zero: [tolerance, power_max],
      within: 1 mohm .. 1 Gohm}
  # 1K, 4K7 and 0R005
  lettered_ohms:
    gives: resistance
    unit: ohm
    lengths: [2, 3, 4, 5, 6]
    digits: refused
    points: {R: 1, K: 1e3, M: 1e6}
    unless_zero: [tolerance, power_max]
    within: 0.1 mohm .. 1 Gohm
  # R010 and 5L00
  shunt_ohms:
    {gives: resistance, unit: ohm, lengths: 4, digits: refused, points: {R: 1, L: 1e-3}, within: 0.1 mohm .. 10 ohm}
  # 10K0 and 5L00
  lettered_ohms4:
    gives: resistance
    unit: ohm
    lengths: 4
    digits: refused
    points: {L: 1e-3, R: 1, K: 1e3, M: 1e6}
    unless_zero: [tolerance, power_max]
    within: 0.1 mohm .. 1 Gohm

  # Capacitors. The letters with no value stand for tolerances in picofarads, or for uneven ones.
  capacitor_tolerance:
    gives: tolerance
    table: {A: [], W: [], B: [], C: [], D: [], F: 1 %, G: 2 %, J: 5 %, K: 10 %, M: 20 %, Z: []}
  picofarads: {gives: capacitance, unit: pF, points: {R: 1}, within: 0.05 pF .. 2.2 mF}
  # 229 is 2.2 pF and 508 is 0.5 pF
  ceramic_picofarads: {gives: capacitance, unit: pF, multipliers: {9: 0.1, 8: 0.01}, within: 0.05 pF .. 470 uF}
  microfarads: {gives: capacitance, unit: uF, points: {R: 1}, within: 0.1 uF .. 1 F}
  # 470 is 470 uF
  plain_microfarads:
    {gives: capacitance, unit: uF, lengths: [1, 2, 3, 4, 5], digits: plain, points: {R: 1, ".": 1},
      within: 0.1 uF .. 0.1 F}
  dielectric:
    table: {C0G: C0G, COG: C0G, NP0: C0G, NPO: C0G, X5R: X5R, X5S: X5S, X6S: X6S, X6T: X6T, X7R: X7R, X7S: X7S,
      X7T: X7T, X8R: X8R, X8L: X8L, Y5V: Y5V, Z5U: Z5U}
  jis_voltage:
    gives: voltage_max
    table: {0D: 2 V, 0E: 2.5 V, 0G: 4 V, 0J: 6.3 V, 1A: 10 V, 1C: 16 V, 1D: 20 V, 1E: 25 V, 1V: 35 V, 1H: 50 V,
      1J: 63 V, 1K: 80 V, 2A: 100 V, 2C: 160 V, 2D: 200 V, 2E: 250 V, 2F: 315 V, 2V: 350 V, 2G: 400 V, 2W: 450 V,
      2H: 500 V, 2J: 630 V, 3A: 1 kV, 3D: 2 kV, 3F: 3 kV}
  # 500 is 50 V
  volts3: {gives: voltage_max, unit: V, points: {R: 1}, within: 2 V .. 10 kV}
  plain_volts: {gives: voltage_max, unit: V, lengths: [2, 3, 4], digits: plain, points: {R: 1, ".": 1},
    within: 2 V .. 6 kV}
  tantalum_voltage:
    gives: voltage_max
    table: {2R5: 2.5 V, 004: 4 V, 006: 6.3 V, 6R3: 6.3 V, 010: 10 V, 016: 16 V, 020: 20 V, 025: 25 V, 035: 35 V,
      050: 50 V, 063: 63 V, 075: 75 V}
  tantalum_case:
    gives: size
    table: {A: 1206, B: 1210, C: 2312, D: 2917, E: 2917, V: [], R: 0805, P: [], S: 1206, T: 1210, U: [], W: [], X: [],
      Y: []}

  # Inductors. B, C, D and S stand for tolerances in nanohenries.
  inductor_tolerance:
    gives: tolerance
    table: {B: [], C: [], D: [], S: [], F: 1 %, G: 2 %, H: 3 %, J: 5 %, K: 10 %, M: 20 %, N: 30 %}
  # 2N2, R10, 4R7 and 100
  microhenries: {gives: inductance, unit: uH, points: {R: 1, N: 1e-3}, within: 0.1 nH .. 1 H}
  # 472 is 4.7 uH
  nanohenries: {gives: inductance, unit: nH, within: 10 nH .. 100 mH}
  # 2N2, 10N and R10
  rf_henries: {gives: inductance, unit: uH, digits: refused, points: {R: 1, N: 1e-3}, within: 0.1 nH .. 10 uH}
  bead_ohms: {gives: impedance, unit: ohm, within: 1 ohm .. 10 kohm}
