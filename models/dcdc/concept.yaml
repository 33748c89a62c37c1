# yaml-language-server: $schema=../../schemas/concept.schema.json
family: dcdc
title: DC-DC converters
include: [electronics, junction_temperature, compliance]
terms: [DC-DC converter|regulator|controller, DC-to-DC converter|regulator|controller, switching|switch-mode regulator|converter,
  step-down|step-up|buck|boost|buck-boost|inverting converter|regulator|controller,
  step-down|step-up|buck|boost ... converter|regulator|controller, SMPS controller, switcher, synchronous buck|boost|step-down|step-up,
  charge pump ... converter|inverter|regulator, switched-capacitor ... converter|inverter]
categories: [power management, power, analog]
unlike: [charger, off-line, offline, AC-DC, power factor, PFC, transceiver, isolator, PMIC, power management unit, inductor]
essential: [fsw_typ, vref_typ, vin_max]
needs: [topology, vin_max, vref_typ]

characteristics:
  topology:
    title: Topology
    better: same
    choices: [buck, boost, buck-boost, inverting]
    means:
      buck: [buck, step-down]
      boost: [boost, step-up]
      buck-boost: [buck-boost, step-up step-down|down converter|regulator|controller|DC-DC]
      inverting: [inverting ... converter|regulator|controller, voltage inverter]
    except: [boost capacitor|pin|diode|voltage]

  vin_min:
    title: Input voltage in operation, lowest
    better: lower
    unit: V
    plausible: 0.3 V .. 60 V
    at_most: vin_max
    labels: &input [input voltage, supply voltage, operating voltage, operation voltage, input range, VIN range]
    symbols: &input_symbols [VIN, VCC, VDD]
    take: low
    unless: &no_input [enable, EN, logic, lockout, UVLO, undervoltage, threshold, start-up, startup, feedback, output, high, low,
      regulation, sync, common-mode, shutdown, tracking]
    pick: first
    also:
      - &input_in_text
        phrases: [input|VIN|supply ... VALUE, VALUE ... input|VIN|supply]
        sections: [title, features, description]
        take: low
        except: [output|VOUT ... VALUE]
        weight: 0.95

  vin_max:
    title: Input voltage in operation, highest
    better: higher
    unit: V
    plausible: 1.5 V .. 200 V
    labels: *input
    symbols: *input_symbols
    take: high
    unless: *no_input
    pick: first
    also:
      - {<<: *input_in_text, take: high}
      - labels: *input
        symbols: *input_symbols
        sections: [operating]
        take: rating
        unless: *no_input
        weight: 0.8

  iout_max:
    title: Rated output current
    better: higher
    unit: A
    plausible: 10 mA .. 100 A
    in_part_order: true
    phrases: [VALUE output|load current, VALUE continuous|constant|maximum|peak|guaranteed output|load, VALUE of output|load|continuous,
      output|load current ... VALUE, VALUE load]
    unless: [switch, limit, quiescent, shutdown, efficiency, external]
    also:
      # The title of a step-up converter gives the current of its switch.
      - phrases: [VALUE]
        sections: [title]
        only_if: {topology: [buck]}
        unless: [switch, IQ, quiescent]
        weight: 0.85

  fsw_typ:
    title: Fixed switching frequency, typical
    better: same
    agrees_within: 25 %
    unit: Hz
    plausible: 10 kHz .. 20 MHz
    labels: [switching frequency, oscillator frequency, oscillation frequency, operating frequency]
    symbols: [fSW, fOSC, fS]
    take: typ
    unless: [short, fold-back, foldback, sync, synchronization, range, minimum, maximum, lowest, highest, low, high, RT, RFREQ, ROSC,
      RFSW, CT, programmable, adjustable, VOUT = 0V, VFB = 0V]
    also:
      - phrases: [fixed|constant ... VALUE, VALUE fixed|constant]
        sections: [features]
        only_with: [frequency]
        weight: 0.85

  vref_typ:
    title: Feedback voltage, typical
    better: same
    agrees_within: 2 %
    unit: V
    plausible: 0.05 V .. 5 V
    labels: [feedback voltage, FB voltage, reference voltage, feedback reference, regulated feedback, FB regulation voltage]
    symbols: [VFB, VREF]
    take: typ
    unless: [change, drift, line, load regulation, overvoltage, over-voltage, OVP, power good, short, accuracy, hysteresis]
    pick: first

  iq_typ:
    title: Quiescent current, typical
    better: lower
    unit: A
    plausible: 10 nA .. 50 mA
    labels: [quiescent current, quiescent supply, current quiescent]
    symbols: [IQ]
    take: typ
    unless: &not_running [shutdown, shut down, standby, stand-by, disabled, off, VEN = 0, EN = 0, VEN = 0V, EN = 0V, EN = GND, SHDN = 0V, 
      change, leakage]
    pick: first
    also:
      - labels: [supply current, current consumption, operating current]
        take: typ
        unless: *not_running
        avoid: [PWM mode, active]
        weight: 0.85
