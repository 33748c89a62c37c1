# yaml-language-server: $schema=../../schemas/concept.schema.json
family: mosfet
title: MOSFETs
include: [electronics, junction_temperature, compliance]
terms: [MOSFET, field-effect transistor, FET, MOS transistor, HEXFET, power MOS, n-channel, p-channel]
categories: [transistors, discretes, discrete semiconductors, power semiconductors]
unlike: [IGBT, bipolar, JFET, junction FET, MOSFET|gate|side|bridge driver, controller, regulator,
  operational amplifier, op amp, relay, optocoupler, load|analog switch IC]
essential: [vds_max, rds_on_max]
needs: [channel, vds_max, id_max]

characteristics:
  channel:
    title: Channel
    better: same
    choices: [N, P]
    tells_parts_apart: true
    means:
      N: [n-channel, n-ch, NMOS]
      P: [p-channel, p-ch, PMOS]
    unless: [complement, complementary to]
    also:
      # Only a P-channel part has negative ratings.
      - labels: [drain-source voltage, drain-source breakdown voltage]
        symbols: [VDS, VDSS, V(BR)DSS, BVDSS]
        sections: [ratings, electrical]
        printed_in: V
        take: rating
        if_negative: P
        if_positive: N
        weight: 0.7

  vds_max:
    title: Drain-source voltage
    better: higher
    unit: V
    plausible: 5 V .. 6.5 kV
    labels: [drain-source voltage, drain-source breakdown voltage]
    symbols: [VDS, VDSS]
    take: rating
    when: {T: 25 degC}
    unless: [transient, spike, pulsed, avalanche, Tjmax, gate voltage, VDGR, on-voltage, on-state, diode, forward]
    also:
      - labels: [drain-source breakdown voltage]
        symbols: [V(BR)DSS, BVDSS]
        sections: [electrical, summary]
        take: min
        when: {T: 25 degC}
        unless: [transient]
        weight: 0.93

  vgs_max:
    title: Gate-source voltage
    better: higher
    unit: V
    plausible: 4 V .. 50 V
    labels: [gate-source voltage]
    symbols: [VGS, VGSS]
    take: rating
    prefer: [continuous, static, DC]
    unless: [transient, pulsed, peak, surge, dynamic, AC, threshold, VGSM, non-repetitive, recommended, operational]

  id_max:
    title: Continuous drain current at 25 °C
    better: higher
    compared_at: [TC|Tcase|Tmb, TA|Tamb]
    unit: A
    plausible: 10 mA .. 2 kA
    labels: [drain current, continuous current]
    symbols: [ID, ID25, IDSM]
    take: rating
    when: {T: 25 degC}
    prefer: &at_the_case [TC, Tcase, Tmb, case, ID25]
    avoid: [package limited|limit, limited by package, wire bond, lead limit, 10s, 5s]
    unless: [pulsed, pulse drain, peak, avalanche, reverse, diode, source current, IDM, ID90, ID100, ID110, leakage, zero gate]
    pick: first

  pd_max:
    title: Power dissipation at 25 °C
    better: higher
    compared_at: [TC|Tcase|Tmb, TA|Tamb]
    unit: W
    plausible: 50 mW .. 5 kW
    labels: [dissipation, total power]
    symbols: [PD, Ptot, PDSM]
    take: rating
    when: {T: 25 degC}
    # As for the current, so that both hold for one way of cooling.
    prefer: *at_the_case
    avoid: [10s, 5s]
    unless: [pulsed, peak]
    pick: first

  rds_on_max:
    title: On-resistance at VGS = 10 V, maximum
    better: lower
    compared_at: [VGS]
    unit: ohm
    plausible: 0.1 mohm .. 2 kohm
    labels: [on-resistance, on-state resistance]
    symbols: [RDS(on), RDS]
    take: max
    when: {VGS: 10 V, T: 25 degC}
    pick: first

  rds_on_4v5_max:
    title: On-resistance at VGS = 4.5 V, maximum
    better: lower
    compared_at: [VGS]
    unit: ohm
    plausible: 0.1 mohm .. 2 kohm
    labels: [on-resistance, on-state resistance]
    symbols: [RDS(on), RDS]
    take: max
    when: {VGS: 4.5 V, T: 25 degC}
    pick: first

  vgs_th_max:
    title: Gate threshold voltage, maximum
    better: lower
    unit: V
    plausible: 0.3 V .. 8 V
    labels: [threshold voltage, gate threshold]
    symbols: [VGS(th), Vth, VGS(off)]
    take: max
    when: {T: 25 degC}

  qg_typ:
    title: Total gate charge, typical
    better: lower
    compared_at: [VGS]
    unit: C
    plausible: 0.05 nC .. 5000 nC
    labels: [total gate charge, gate charge total]
    symbols: [Qg, Qg(tot), Qg(on), Qg(10V), Qg(4.5V), QT]
    take: typ
    prefer: [10V]
    unless: [sync, threshold]
    pick: first

  ciss_typ:
    title: Input capacitance, typical
    unit: F
    plausible: 2 pF .. 200 nF
    labels: [input capacitance]
    symbols: [Ciss]
    take: typ
    pick: first

  coss_typ:
    title: Output capacitance, typical
    unit: F
    plausible: 0.5 pF .. 100 nF
    labels: [output capacitance]
    symbols: [Coss]
    take: typ
    unless: [effective, eff, equivalent, energy, time related, er, tr]
    pick: first

  qrr_typ:
    title: Reverse recovery charge of the body diode, typical
    unit: C
    plausible: 0.1 nC .. 100 uC
    labels: [reverse recovery charge, recovered charge]
    symbols: [Qrr, Qr, QRM]
    take: typ
    when: {T: 25 degC}
    pick: first

  rth_jc_max:
    title: Thermal resistance from junction to case, maximum
    unit: degC/W
    plausible: 0.01 .. 200 degC/W
    labels: [junction-case, channel-case, junction mounting base]
    symbols: [RthJC, RθJC, RqJC, Rth(j-c), Rthj-case, Rth(ch-c), Rth(j-mb), θJC]
    take: max
    unless: [top, transient, ambient]

  rth_ja_max:
    title: Thermal resistance from junction to ambient in the steady state, maximum
    unit: degC/W
    plausible: 5 .. 1500 degC/W
    labels: [junction-ambient, channel-ambient]
    symbols: [RthJA, RθJA, RqJA, Rth(j-a), Rthj-amb, Rth(ch-a), θJA]
    take: max
    unless: [transient, 10s, 5s]
    pick: highest

  figure_of_merit:
    title: On-resistance times gate charge
    derive: rds_on_max * qg_typ
