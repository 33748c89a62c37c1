# yaml-language-server: $schema=../../schemas/concept.schema.json
family: regulator
title: Linear voltage regulators
include: [electronics, junction_temperature, storage_temperature, operating_temperature]
terms: [voltage regulator, regulator, LDO]
categories: [power management, power, linear, analog]
unlike: [switching, switch-mode, switcher, buck, boost, step-down, step-up, DC-DC, charge pump, PWM, controller, shunt, Zener,
  diode, transistor, MOSFET, current regulator, pressure regulator, amplifier, microcontroller]
essential: [vin_max, vio_max, vout_typ, vref_typ]
needs: [output, iout_max]

types:
  ldo:
    title: Low-dropout regulators
    terms: [LDO, low-dropout, low-drop, ultralow-dropout]

characteristics:
  polarity:
    title: Polarity of the output
    better: same
    choices: [positive, negative]
    # Many datasheets leave it unsaid, but none of a negative regulator does.
    assumed: positive
    means:
      positive: [positive]
      negative: [negative]
    except: [positive|negative temperature|feedback|input|transient|edge|going]
    unless: [complement, complementary, companion, see]

  output:
    title: Fixed or adjustable output
    better: same
    choices: [fixed, adjustable]
    if_graded: fixed
    means:
      fixed: [fixed]
      adjustable: [adjustable]
    except: [adjustable|fixed current|soft|delay|limit, obtain adjustable]
    unless: [external components, although, than]
    also:
      - means: {adjustable: [adjustable, variable, ADJ]}
        sections: [ordering]
      - labels: [reference voltage, feedback voltage]
        symbols: [VREF, VFB, VADJ]
        take: typ
        if_positive: adjustable
        sections: [electrical]
        weight: 0.8

  vin_max:
    title: Input voltage, absolute maximum
    better: higher
    unit: V
    plausible: 2 V .. 500 V
    labels: [input voltage, supply voltage]
    symbols: [VIN, VI, VCC, VDD]
    take: rating
    unless: [differential, difference, input-output, output, enable, EN, shutdown, control, bias, transient, peak, surge, reverse]

  vio_max:
    title: Voltage from input to output, absolute maximum
    better: higher
    unit: V
    plausible: 2 V .. 500 V
    labels: [input-output voltage, input-output differential, input-reference differential]
    take: rating

  vout_typ:
    title: Fixed output voltage, typical
    better: same
    unit: V
    plausible: 0.5 V .. 50 V
    makes_grades: true
    labels: [output voltage]
    symbols: &output [VO, VOUT, VO(nom), VOUT(nom), VOUT(E), VOUT(S), VOUT(T), VQ]
    take: typ
    unless: [noise, drift, change, range, differential, accuracy, tolerance, regulation, dropout, low, high]
    also:
      - labels: [voltage, volts, output]
        symbols: *output
        sections: [ordering]
        bare: true
        unless: [input, supply, tolerance, accuracy, current, dropout, reset, threshold, reference, max, min, range]

  vout_min:
    title: Adjustable output voltage, lowest
    better: lower
    unit: V
    plausible: 0.4 V .. 5 V
    at_most: vout_max
    unless_graded: true
    take: low
    phrases: &adjustable [output ... adjustable ... VALUE, adjustable output ... VALUE, output voltage range ... VALUE]
    unless: [input, fixed]

  vout_max:
    title: Adjustable output voltage, highest
    better: higher
    unit: V
    plausible: 3 V .. 450 V
    unless_graded: true
    take: high
    phrases: *adjustable
    unless: [input, fixed]

  iout_max:
    title: Rated output current
    better: higher
    unit: A
    plausible: 5 mA .. 20 A
    phrases: [output current ... VALUE, VALUE output|load current, VALUE of output|load current]
    unless: [dropout, quiescent, peak, short, limit, minimum, ground]
    also:
      - phrases: [VALUE ... regulator|LDO]
        sections: [title]
        except: [VALUE IQ|quiescent]
        weight: 0.9
      - labels: [output current, load current]
        symbols: [IO, IOUT]
        sections: [operating]
        take: max
        only_with: [recommended, operating]
        unless: &no_rating [limit, peak, short, minimum, quiescent, leakage, shutdown, reverse, discharge]
        weight: 0.85
      - labels: [maximum output current]
        sections: [electrical, operating]
        take: min
        unless: *no_rating
        weight: 0.8

  vref_typ:
    title: Reference voltage, typical
    better: same
    agrees_within: 2 %
    unit: V
    plausible: 0.3 V .. 5 V
    unless_graded: true
    labels: [reference voltage, feedback voltage, internal reference]
    symbols: [VREF, VFB, VADJ]
    take: typ
    unless: [change, drift, regulation]

  dropout_typ:
    title: Dropout voltage at the highest current specified, typical
    better: lower
    compared_at: [IOUT|IO|IL|ILOAD]
    unit: V
    plausible: 5 mV .. 5 V
    labels: [dropout voltage]
    symbols: [VDO, VDROP, VD, VDIF, VDR]
    take: typ
    when: {T: 25 degC}
    pick: highest

  iq_typ:
    title: Quiescent current, typical
    better: lower
    unit: A
    plausible: 10 nA .. 100 mA
    labels: [quiescent current, ground current, GND current, bias current]
    symbols: [IQ, IGND, IG, IB, IIB]
    take: typ
    when: {T: 25 degC}
    unless: &not_running [change, shutdown, shut down, standby, stand-by, disabled, off, feedback, enable, adjust]
    pick: first
    also:
      - labels: [supply current, current consumption, circuit current]
        take: typ
        when: {T: 25 degC}
        unless: *not_running
        weight: 0.85

  psrr_typ:
    title: Ripple rejection at the first condition specified, typical
    unit: dB
    plausible: 20 dB .. 130 dB
    labels: [ripple rejection, supply rejection, supply voltage rejection]
    symbols: [PSRR, RR, SVR]
    take: typ
    pick: first

  # Most regulators are specified over a range of junction temperatures.
  # An appended list of order codes may give another range than the specifications do.
  temp_min:
    unless: [op temp]
    also:
      - &junction_in_ratings
        labels: [operating junction temperature]
        sections: [ratings]
        take: low
        unless: [storage]
        weight: 0.7
      - &range_of_tables
        phrases: [operating ... temperature ... VALUE]
        sections: [operating, electrical]
        take: low
        unless: [storage]
        weight: 0.85
      - &range_of_tests
        phrases: [over|TJ|TA VALUE]
        sections: [electrical]
        take: low
        unless: [storage]
        weight: 0.76

  temp_max:
    unless: [op temp]
    also:
      - {<<: *junction_in_ratings, take: high}
      - {<<: *range_of_tables, take: high}
      - {<<: *range_of_tests, take: high}
