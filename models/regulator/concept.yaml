# yaml-language-server: $schema=../../schemas/concept.schema.json
family: regulator
title: Linear voltage regulators
include: [electronics, junction_temperature, storage_temperature]
terms: [voltage regulator, regulator, LDO]
categories: [power management, power, linear, analog]
unlike: [switching, switch-mode, switcher, buck, boost, step-down, step-up, DC-DC, charge pump, PWM, controller, shunt, Zener,
  diode, transistor, MOSFET, current regulator, pressure regulator, amplifier, microcontroller]
essential: [vin_max, vio_max, vout_typ, vref_typ]

types:
  ldo:
    title: Low-dropout regulators
    terms: [LDO, low-dropout, low-drop, ultralow-dropout]

characteristics:
  polarity:
    title: Polarity of the output
    better: same
    choices: [positive, negative]
    means:
      positive: [positive]
      negative: [negative]
    except: [positive|negative temperature|feedback|input|transient|edge|going]
    unless: [complement, complementary, companion, see]

  output:
    title: Fixed or adjustable output
    better: same
    choices: [fixed, adjustable]
    means:
      fixed: [fixed]
      adjustable: [adjustable]
    except: [adjustable|fixed current|soft|delay|limit, obtain adjustable]
    unless: [external components, although, than]

  vin_max:
    title: Input voltage, absolute maximum
    better: higher
    unit: V
    plausible: 2 V .. 500 V
    labels: [input voltage, supply voltage]
    symbols: [VIN, VI]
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
    labels: [output voltage]
    symbols: [VO, VOUT]
    take: typ
    unless: [noise, drift, change, range, differential, accuracy, tolerance, regulation, dropout, low, high]

  vout_min:
    title: Adjustable output voltage, lowest
    better: lower
    unit: V
    plausible: 0.4 V .. 5 V
    at_most: vout_max
    take: low
    phrases: &adjustable [output ... adjustable ... VALUE, adjustable output ... VALUE, output voltage range ... VALUE]
    unless: [input, fixed]

  vout_max:
    title: Adjustable output voltage, highest
    better: higher
    unit: V
    plausible: 3 V .. 450 V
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
        unless: [IQ, quiescent]
        weight: 0.9

  vref_typ:
    title: Reference voltage, typical
    unit: V
    plausible: 0.3 V .. 5 V
    labels: [reference voltage, feedback voltage]
    symbols: [VREF, VFB]
    take: typ
    unless: [change, drift, regulation]

  dropout_typ:
    title: Dropout voltage at the highest current specified, typical
    better: lower
    unit: V
    plausible: 5 mV .. 5 V
    labels: [dropout voltage]
    symbols: [VDO, VDROP]
    take: typ
    when: {T: 25 degC}
    pick: highest

  iq_typ:
    title: Quiescent current, typical
    better: lower
    unit: A
    plausible: 10 nA .. 100 mA
    labels: [quiescent current, ground current, bias current]
    symbols: [IQ, IGND]
    take: typ
    when: {T: 25 degC}
    unless: [change, shutdown, standby, disabled, off, feedback, enable, adjust]
    pick: first

  psrr_typ:
    title: Ripple rejection at the first condition specified, typical
    unit: dB
    plausible: 20 dB .. 130 dB
    labels: [ripple rejection, supply rejection, supply voltage rejection]
    symbols: [PSRR, RR, SVR]
    take: typ
    pick: first
