# yaml-language-server: $schema=../../schemas/concept.schema.json
family: bjt
title: Bipolar transistors
include: [electronics, storage_temperature, compliance]
terms: [bipolar transistor, BJT, digital transistor, NPN, PNP, transistor, Darlington]
categories: [transistors, discretes, discrete semiconductors, small signal]
unlike: [MOSFET, FET, field-effect, MOS transistor, JFET, IGBT, insulated gate, optocoupler, photocoupler, opto-isolator,
  optically coupled, phototransistor, unijunction, thyristor, regulator, operational amplifier, n-channel, p-channel]
essential: [vceo_max, vcbo_max]
needs: [polarity, vceo_max, ic_max]

characteristics:
  polarity:
    title: Polarity
    better: same
    choices: [NPN, PNP]
    tells_parts_apart: true
    means:
      NPN: [NPN]
      PNP: [PNP]
    unless: [complement, complementary to|type|NPN|PNP, NPN|PNP complementary|complements]
    also:
      # Converted pages may put the title after the tables.
      - means:
          NPN: [NPN]
          PNP: [PNP]
        sections: [ratings, thermal, electrical]
        only_with: [transistor, silicon]
        unless: [complement, complementary]
        weight: 0.78
      # Only a PNP part has negative ratings.
      - labels: [collector-emitter voltage]
        symbols: [VCEO]
        sections: [ratings]
        printed_in: V
        take: rating
        if_negative: PNP
        weight: 0.7

  vceo_max:
    title: Collector-emitter voltage, base open
    better: higher
    unit: V
    plausible: 2 V .. 2 kV
    labels: [collector-emitter voltage]
    symbols: [VCEO, VCE0, VCEO(sus)]
    take: rating
    unless_symbols: [VCES, VCER, VCEX, VCEV, VCESM]
    unless: [saturation, peak, short, breakdown]
    also:
      - labels: [collector-emitter breakdown voltage, collector-emitter sustaining voltage]
        symbols: [V(BR)CEO, BVCEO, VCEO(sus)]
        sections: [electrical]
        take: min
        unless_symbols: [V(BR)CES, BVCES, V(BR)CER, BVCER, VCER(sus), V(BR)CEX, BVCEX, V(BR)CEV, BVCEV]
        weight: 0.85

  vcbo_max:
    title: Collector-base voltage, emitter open
    better: higher
    unit: V
    plausible: 2 V .. 2.5 kV
    labels: [collector-base voltage]
    symbols: [VCBO, VCB0, VCB]
    take: rating
    also:
      - labels: [collector-base breakdown voltage]
        symbols: [V(BR)CBO, BVCBO]
        sections: [electrical]
        take: min
        weight: 0.85

  vebo_max:
    title: Emitter-base voltage, collector open
    better: higher
    unit: V
    plausible: 1 V .. 50 V
    labels: [emitter-base voltage]
    symbols: [VEBO, VEB0, VEB]
    take: rating
    also:
      - labels: [emitter-base breakdown voltage]
        symbols: [V(BR)EBO, BVEBO]
        sections: [electrical]
        take: min
        weight: 0.85

  ic_max:
    title: Continuous collector current
    better: higher
    unit: A
    plausible: 1 mA .. 500 A
    labels: [collector current, continuous current]
    symbols: [IC]
    take: rating
    unless: [peak, pulse, pulsed, ICM, ICP, cut-off, surge]
    also:
      # A transistor with built-in resistors is rated as a logic gate is.
      - labels: [output current]
        symbols: [IC(max)]
        sections: [ratings]
        take: rating
        unless: [peak, pulse, pulsed]
        weight: 0.8
      # Converted pages may put the table of ratings under the next heading.
      - labels: [collector current]
        symbols: [IC]
        needs_symbol: true
        sections: [electrical]
        only_with: [collector current]
        take: value
        unless: [peak, pulse, pulsed, cut-off, surge, VCE, VBE, breakdown]
        weight: 0.7

  pd_max:
    title: Power dissipation at 25 °C
    better: higher
    compared_at: [TC|Tcase|Tmb, TA|Tamb]
    unit: W
    plausible: 10 mW .. 1 kW
    labels: [dissipation, total power]
    symbols: [PD, Ptot, PC, PT, PCM]
    take: rating
    when: {T: 25 degC}
    unless: [pulsed, peak]
    pick: first

  # Included, and named here for the order of the columns.
  tstg_min:
  tstg_max:

  hfe_min:
    title: DC current gain, minimum at the current where it is specified best
    better: higher
    compared_at: [IC]
    plausible: 3 .. 100000
    labels: [DC current gain, static forward current transfer ratio]
    symbols: [hFE]
    take: min
    when: {T: 25 degC}
    unless: [small-signal, kHz, MHz, classification]
    pick: highest

  ft_min:
    title: Transition frequency, minimum
    better: higher
    unit: Hz
    plausible: 100 kHz .. 100 GHz
    labels: [transition frequency, gain bandwidth]
    symbols: [fT]
    take: min
    pick: highest

  ft_typ:
    title: Transition frequency, typical
    better: higher
    unit: Hz
    plausible: 100 kHz .. 100 GHz
    labels: [transition frequency, gain bandwidth]
    symbols: [fT]
    take: typ
    pick: highest

  nf_max:
    title: Noise figure, maximum
    better: lower
    unit: dB
    plausible: 0.3 dB .. 20 dB
    labels: [noise figure]
    symbols: [NF]
    take: max
    pick: lowest
