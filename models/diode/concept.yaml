# yaml-language-server: $schema=../../schemas/concept.schema.json
family: diode
title: Diodes
include: [electronics, junction_temperature, storage_temperature, compliance]
terms: [diode, rectifier, Zener, transient voltage suppressor, TVS]
categories: [discretes, discrete semiconductors, small signal, circuit protection]
unlike: [MOSFET, FET, transistor, IGBT, thyristor, controlled rectifier, light emitting, emitting diode, LED, laser, photodiode,
  optocoupler, photocoupler, ideal diode, controller, driver, amplifier, temperature sensor]
# Rectifiers are often named by one digit, their current.
part_numbers: ["?#?", "??#?", "???#?", "#A#"]
not_parts: [I2C, I2S, I2t]
essential: [vr_max, vz_typ, vz_min, vbr_min]

types:
  rectifier:
    title: Rectifiers
    terms: [rectifier]
    needs: [vr_max, if_max]
    types:
      schottky:
        title: Schottky diodes
        terms: [Schottky]
  switching_diode:
    title: Switching diodes
    terms: [switching diode, high-speed diode, small signal diode]
    needs: [vr_max, trr_max]
  zener:
    title: Zener diodes
    terms: [Zener, regulator diode]
    needs: [pd_max]
    characteristics:
      vz_typ:
        title: Zener voltage, nominal
        better: same
        agrees_within: 2 %
        unit: V
        plausible: 0.7 V .. 400 V
        labels: [zener voltage, working voltage]
        symbols: [VZ, VZT]
        take: typ
        unless: [forward, change, tolerance, regulation]
      vz_min:
        title: Zener voltage, minimum
        better: higher
        agrees_within: 6 %
        unit: V
        plausible: 0.7 V .. 400 V
        labels: [zener voltage, working voltage]
        symbols: [VZ, VZT]
        take: low
        at_most: vz_max
        unless: [forward, change, tolerance, regulation]
      vz_max:
        title: Zener voltage, maximum
        better: lower
        agrees_within: 6 %
        unit: V
        plausible: 0.7 V .. 400 V
        labels: [zener voltage, working voltage]
        symbols: [VZ, VZT]
        take: high
        unless: [forward, change, tolerance, regulation]
  tvs:
    title: Transient voltage suppressors
    terms: [transient voltage suppressor|suppression, TVS, ESD protection, ESD protection diode]
    needs: [vr_max, ppp_max, direction]
    characteristics:
      vbr_min:
        title: Breakdown voltage, minimum
        better: same
        agrees_within: 3 %
        unit: V
        plausible: 2 V .. 1 kV
        labels: [breakdown voltage]
        symbols: [VBR, V(BR)]
        take: min
      ppp_max:
        title: Peak pulse power, for a pulse of 10/1000 µs
        better: higher
        unit: W
        plausible: 10 W .. 100 kW
        labels: [peak pulse power, peak power dissipation, peak pulse dissipation]
        symbols: [PPP, PPPM, PPK, PPM]
        take: rating
        unless: [8/20, 8/20µs, 8/20us, 8x20µs]
        pick: first
      direction:
        title: Polarity
        better: same
        choices: [unidirectional, bidirectional]
        means:
          unidirectional: [unidirectional]
          bidirectional: [bidirectional]
        except: [uni|unidirectional and|or bidirectional, uni|unidirectional bidirectional, bidirectional and|or unidirectional]
        sections: [title]
        also:
          # The heading of a column of part numbers.
          - means:
              unidirectional: [uni, unidirectional]
              bidirectional: [bi, bidirectional]
            sections: [electrical]
            unless: [for, type, types, only, suffix, add, with, and]
      vc_max:
        title: Clamping voltage at the peak pulse current, maximum
        better: lower
        unit: V
        plausible: 3 V .. 1.5 kV
        labels: [clamping voltage]
        symbols: [VC, VCL]
        take: max
        pick: highest

characteristics:
  vr_max:
    title: Repetitive peak reverse voltage, or stand-off voltage
    better: higher
    unit: V
    plausible: 1 V .. 30 kV
    labels: [repetitive reverse voltage, recurrent peak reverse voltage, repetitive peak reverse]
    symbols: [VRRM]
    take: rating
    unless_symbols: [VRSM, VRMS, VR(RMS)]
    unless: [non-repetitive, RMS]
    also:
      - labels: [reverse voltage, blocking voltage, stand-off voltage, standoff voltage]
        symbols: [VR, VRWM, VWM, VDC]
        take: rating
        unless_symbols: [VRSM, VRM, VRMS, VR(RMS), VBR, V(BR), V(BR)R, VZ, VC]
        unless: [non-repetitive, RMS, breakdown, surge, clamping, current, leakage, measured, applied]
        weight: 0.85

  if_max:
    title: Average forward current
    better: higher
    unit: A
    plausible: 1 mA .. 10 kA
    labels: [average forward current, average rectified current, average forward rectified, average output current]
    symbols: [IF(AV), IFAV, IO, I(AV)]
    take: rating
    unless: [peak, surge, RMS, reverse]
    pick: first
    also:
      - labels: [continuous forward current, forward continuous current, DC forward current]
        symbols: [IF]
        sections: [ratings, summary]
        take: rating
        unless: [peak, surge, RMS, reverse]
        weight: 0.85

  ifsm_max:
    title: Surge current, for one half-wave of the mains
    better: higher
    unit: A
    plausible: 10 mA .. 100 kA
    labels: [forward surge current, surge forward current, non-repetitive peak forward current, non-repetitive peak surge current]
    symbols: [IFSM]
    take: rating
    only_with: [8.3 ms, 10 ms, half sine|sinewave|wave|cycle, 60 Hz, 50 Hz]
    pick: lowest

  pd_max:
    title: Power dissipation at 25 °C
    better: higher
    unit: W
    plausible: 10 mW .. 1 kW
    labels: [dissipation]
    symbols: [PD, Ptot]
    take: rating
    when: {T: 25 degC}
    unless: [pulse, peak, surge, non-repetitive]
    pick: first

  vf_max:
    title: Forward voltage at 25 °C and the highest current specified, maximum
    better: lower
    compared_at: [IF]
    unit: V
    plausible: 0.1 V .. 40 V
    labels: [forward voltage]
    symbols: [VF, VFM]
    take: max
    when: {T: 25 degC}
    unless_symbols: [VFR, VFRM, VFP, VF0, VT0]
    unless: [recovery, threshold]
    pick: highest
    also:
      # The caption of a series' table gives it once for all.
      - phrases: [VF VALUE max]
        sections: [ratings, electrical]
        weight: 0.85

  ir_max:
    title: Reverse current at 25 °C and the highest voltage specified, maximum
    better: lower
    unit: A
    plausible: 1 pA .. 100 mA
    labels: [reverse current, leakage current, reverse leakage]
    symbols: [IR]
    take: max
    when: {T: 25 degC}
    unless_symbols: [IRR, IRRM, IRSM, IR(AV), IZT, IZM]
    unless: [recovery, full load, surge]
    pick: highest

  trr_max:
    title: Reverse recovery time, maximum
    better: lower
    compared_at: [IF]
    unit: s
    plausible: 100 ps .. 100 us
    labels: [reverse recovery time]
    symbols: [trr]
    take: max
    when: {T: 25 degC}
    pick: first

  cd_typ:
    title: Capacitance, typical
    unit: F
    plausible: 0.05 pF .. 100 nF
    labels: [capacitance]
    symbols: [Cd, CJ, CT, Ctot]
    take: typ
    pick: first

  cd_max:
    title: Capacitance, maximum
    better: lower
    compared_at: [VR]
    unit: F
    plausible: 0.05 pF .. 100 nF
    labels: [capacitance]
    symbols: [Cd, CJ, CT, Ctot]
    take: max
    pick: first
