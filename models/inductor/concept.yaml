# yaml-language-server: $schema=../../schemas/concept.schema.json
family: inductor
title: Inductors and ferrite beads
include: [tolerance, chip_size]
terms: [inductor, choke, choke|chip|power coil]
categories: [passives, passive components]
unlike: [converter, regulator, common mode]
essential: [inductance, impedance]
needs: [tolerance]

types:
  ferrite_bead:
    title: Ferrite beads
    terms: [ferrite|chip bead, ferrite chip, chip|EMI|suppression|multilayer ferrite bead, EMI suppression ferrite]

characteristics:
  inductance:
    title: Inductance
    better: same
    unit: H
    plausible: 0.1 nH .. 500 mH
    labels: [inductance, ind]
    symbols: [L, L0, Lo, LR, OCL]
    unless: [range, leakage, FLL]
    avoid: [min, rated current, loaded]

  tolerance: {}

  impedance:
    title: Impedance at 100 MHz
    better: same
    unit: ohm
    plausible: 1 ohm .. 10 kohm
    labels: [impedance]
    symbols: [Z]
    when: {f: 100 MHz}
    unless: [range, min, max, maximum]

  dcr_max:
    title: DC resistance
    better: lower
    unit: ohm
    plausible: 0.02 mohm .. 2 kohm
    take: max
    labels: [resistance, D C R, R DC]
    symbols: [DCR, RDC, Rmax]
    unless: [insulation, thermal, AC]

  current_max:
    title: Rated current
    better: higher
    unit: A
    plausible: 1 mA .. 500 A
    take: rating
    labels: [current, rated, rise, rms]
    symbols: [Irms, IR, IDC, Itemp, Irated, Imax, Idc2]
    unless: [saturation, sat, Isat, ΔL, test, measuring, bias, drop, inductance change, L change, superimposition, superposition]
    prefer: [rise, heating, heat, rms, Irms, Itemp, Idc2]

  isat:
    title: Saturation current
    better: higher
    unit: A
    plausible: 1 mA .. 500 A
    take: rating
    labels: [saturation, sat, inductance change, L change, superimposition, superposition]
    symbols: [Isat, ΔL]
    unless: [rise]

  size:
    means: {"0806": ["0806"], "1007": ["1007"], "1806": ["1806"]}
