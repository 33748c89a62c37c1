# yaml-language-server: $schema=../../schemas/concept.schema.json
family: opamp
title: Operational amplifiers
include: [electronics, operating_temperature, compliance]
terms: [operational amplifier, op amp, amplifier]
categories: [amplifiers, analog, linear, signal chain]
unlike: [comparator, instrumentation|difference|isolation|logarithmic amplifier, audio power amplifier, class-d,
  current-sense|current-shunt amplifier|monitor, variable|programmable gain amplifier, transistor, NPN, PNP, regulator]
essential: [gbw_typ, slew_rate_typ, offset_voltage_max, bias_current_typ]
needs: [channels, supply_max, gbw_typ, temp_min, temp_max]

characteristics:
  channels:
    title: Amplifiers in the package
    better: same
    one_of: [1, 2, 3, 4, 6, 8]
    tells_parts_apart: true
    in_part_order: true
    means:
      1: [single]
      2: [dual]
      3: [triple]
      4: [quad, quadruple]
    except: [single|dual supply|supplies|power|ended|rail|voltage|polarity|chip|monolithic, single or|and dual|split supply|supplies|power,
      dual or|and single supply|supplies, dual in-line, single|dual NUMBER, single or|and dual, single gain|package|stage|pole|resistor|capacitor]
    unless: [see, also available, versions of, are available]
    also:
      - means:
          2: [two independent|identical]
          4: [four independent|identical]
        weight: 0.9
      # The names of the pins. A quad has a second output too, so its fourth weighs more.
      - means:
          4: [4OUT, OUT4, OUTD, VOUTD, output4, outputD]
        weight: 0.91
      - means:
          2: [2OUT, OUT2, OUTB, VOUTB, output2, outputB]
        weight: 0.84
      # Sheets of a single amplifier seldom say so.
      - means:
          1: [amplifier, op amp]
        except: [amplifiers, op amps]
        sections: [title]
        weight: 0.68
      # Only a single amplifier has pins to spare for this.
      - means:
          1: [offset null|trim|N1, offset voltage null|nulling]
        weight: 0.74

  gbw_typ:
    title: Gain-bandwidth product, typical
    better: higher
    unit: Hz
    plausible: 500 Hz .. 30 GHz
    labels: [gain bandwidth, gain BW, unity-gain bandwidth, unity-gain frequency, unity gain crossover]
    symbols: [GBW, GBP, GBWP, B1, fT, UGBW]
    take: typ
    when: {T: 25 degC}
    avoid: [full range]
    pick: first
    also:
      - phrases: [VALUE gain-bandwidth|GBW|GBWP, VALUE unity-gain bandwidth, gain-bandwidth|GBW|GBWP ... VALUE, bandwidth unity-gain VALUE]
        sections: [features, description]
        weight: 0.85

  slew_rate_typ:
    title: Slew rate, typical
    better: higher
    unit: V/s
    plausible: 0.1 V/ms .. 30000 V/us
    labels: [slew rate]
    symbols: [SR]
    take: typ
    when: {T: 25 degC}
    avoid: [full range]
    pick: first

  supply_current_typ:
    title: Quiescent current, typical
    better: lower
    unit: A
    plausible: 50 nA .. 200 mA
    labels: [supply current, quiescent current, current consumption, current per amplifier]
    symbols: [IQ, ICC, IS, ISY, IDD, I+]
    take: typ
    when: {T: 25 degC}
    avoid: [full range]
    unless: [GND current, shutdown, disabled, disable, standby, power-down, off]
    pick: first

  supply_min:
    title: Total supply voltage, lowest
    better: lower
    unit: V
    plausible: 0.8 V .. 100 V
    at_most: supply_max
    labels: &supply [supply voltage, operating range, operating voltage, specified voltage, supply range, specified range]
    symbols: &supply_symbols [VS, VCC, VDD, VSY]
    take: low
    span: true
    unless_symbols: &rails [VCC+, VCC-, VDD+, VDD-, VEE]
    unless: &no_supply [rejection, input, output, common-mode]
    pick: lowest
    also:
      - &one_rail
        labels: [supply voltage]
        symbols: [VCC+, VDD+]
        needs_symbol: true
        unless: [single|split|dual supply]
        sections: [operating]
        take: low
        convert: value * 2
      - &supply_in_text
        phrases: [supply|supplies|operation|operates|operating ... VALUE, VALUE supply|supplies|operation, VALUE single|dual|power supply]
        sections: [title, features, description]
        take: low
        span: true
        unless: [input voltage|range, output swing|voltage, common-mode]
        weight: 0.92

  supply_max:
    title: Total supply voltage, highest
    better: higher
    unit: V
    plausible: 1.5 V .. 1 kV
    labels: *supply
    symbols: *supply_symbols
    take: high
    span: true
    unless_symbols: *rails
    unless: *no_supply
    pick: highest
    also:
      - {<<: *one_rail, take: high}
      - {<<: *supply_in_text, take: high}

  # Included, and named here for the order of the columns.
  temp_min:
  temp_max:

  offset_voltage_max:
    title: Input offset voltage at 25 °C, maximum
    better: lower
    unit: V
    plausible: 0.5 uV .. 100 mV
    labels: [input offset voltage, offset voltage, initial offset]
    symbols: [VOS, VIO]
    take: max
    when: {T: 25 degC}
    unless: [full range, over temperature, TMIN, match, matching, drift, adjustment, adjust]
    pick: first

  bias_current_typ:
    title: Input bias current at 25 °C, typical
    better: lower
    unit: A
    plausible: 1 fA .. 200 uA
    labels: [input bias current, bias current]
    symbols: [IB, IIB]
    take: typ
    when: {T: 25 degC}
    unless: [full range, over temperature, TMIN, match, matching, drift]
    pick: first
