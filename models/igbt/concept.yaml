# yaml-language-server: $schema=../../schemas/concept.schema.json
family: igbt
title: IGBTs
include: [electronics, junction_temperature, compliance]
terms: [IGBT, insulated gate bipolar transistor, IGBT module, IGBT2|IGBT3|IGBT4|IGBT5|IGBT6|IGBT7]
categories: [transistors, discretes, discrete semiconductors, power semiconductors, power modules]
unlike: [IGBT|gate|side|bridge driver, optocoupler, photocoupler, controller]
essential: [vge_th_max, vge_max]
needs: [vces_max]

characteristics:
  vces_max:
    title: Collector-emitter voltage
    better: higher
    unit: V
    plausible: 200 V .. 7 kV
    labels: [collector-emitter voltage]
    symbols: [VCES]
    take: rating
    when: {T: 25 degC}
    unless: [saturation, transient, surge]
    pick: first
    also:
      - symbols: [VCE]
        sections: [ratings]
        only_with: [collector-emitter voltage]
        take: rating
        unless: [saturation, transient, surge]
      - labels: [collector-emitter breakdown voltage]
        symbols: [V(BR)CES, BVCES]
        sections: [electrical]
        take: min
        weight: 0.85

  vge_max:
    title: Gate-emitter voltage
    better: higher
    unit: V
    plausible: 5 V .. 40 V
    labels: [gate-emitter voltage]
    symbols: [VGES, VGE]
    take: rating
    unless: [transient, threshold, VGEM, pulsed]
    pick: first

  ic_max:
    title: Continuous collector current at 25 °C
    better: higher
    unit: A
    plausible: 0.5 A .. 5 kA
    labels: [collector current]
    symbols: [IC, IC25, ICDC]
    take: rating
    when: {T: 25 degC}
    unless: [pulsed, peak, repetitive, ICM, ICRM, cut-off, IC80, IC90, IC100, IC110, implemented, diode]
    pick: first

  pd_max:
    title: Power dissipation at 25 °C
    better: higher
    unit: W
    plausible: 0.5 W .. 30 kW
    labels: [dissipation, total power]
    symbols: [PD, Ptot, PC]
    take: rating
    when: {T: 25 degC}
    unless: [diode, thermistor, NTC]
    unless_symbols: [P25]
    pick: first

  vce_sat_typ:
    title: Saturation voltage at 25 °C and the nominal current, typical
    better: lower
    compared_at: [IC, VGE]
    unit: V
    plausible: 0.7 V .. 10 V
    labels: [collector-emitter saturation voltage, saturation voltage]
    symbols: [VCE(sat), VCE(on)]
    take: typ
    when: {T: 25 degC}
    pick: first

  vge_th_max:
    title: Gate threshold voltage, maximum
    better: lower
    unit: V
    plausible: 1 V .. 10 V
    labels: [threshold voltage]
    symbols: [VGE(th), VGE(off)]
    take: max
    when: {T: 25 degC}
    pick: first

  eoff_typ:
    title: Turn-off energy at 25 °C, typical
    better: lower
    compared_at: [IC, VCE|VCC]
    unit: J
    plausible: 5 uJ .. 20 J
    labels: [turn-off energy, turn-off switching loss, turn-off loss]
    symbols: [Eoff]
    take: typ
    when: {T: 25 degC}
    pick: first

  qg_typ:
    title: Total gate charge, typical
    better: lower
    compared_at: [VGE]
    unit: C
    plausible: 1 nC .. 100 uC
    labels: [total gate charge, gate charge]
    symbols: [Qg, Qg(on), QGon]
    unless_symbols: [Qge, Qgc]
    take: typ
    unless: [gate-emitter, gate-collector]
    pick: first
