# yaml-language-server: $schema=../../schemas/concept.schema.json
# The range of the main supply within which an integrated circuit works.
characteristics:
  supply_min:
    title: Supply voltage, lowest
    better: lower
    unit: V
    plausible: 0.7 V .. 100 V
    at_most: supply_max
    given_in: &sections [operating, electrical]
    misleading_in: [ratings]
    labels: &supply [supply voltage, operating voltage, working voltage, supply range, power supply, operating supply]
    symbols: &symbols [VCC, VDD, VS]
    take: low
    span: true
    unless: &no_supply [rejection, common-mode, analog, reference, I/O, backup, battery, retention, threshold, lockout, reset,
      programming, ripple, output, high-level, low-level, drop]
    unless_symbols: &other_rails [VDDA, AVDD, AVCC, VCCA, VDDIO, VCCIO, IOVDD, VBAT, VREF, VI, VO, VIH, VIL, VEE, VSS]
    pick: lowest
    also:
      - &in_text
        phrases: [supply|supplies|operation|operates|operating|VCC|VDD ... VALUE, VALUE supply|supplies|operation|VCC|VDD,
          VALUE single|dual|power supply, VALUE operating voltage|range, voltage ... within|from VALUE]
        sections: [title, features, description, summary]
        take: low
        span: true
        unless: [input voltage|range, output swing|voltage, common-mode, I/O, analog, battery, transient]
        weight: 0.74
      # A part that is fed through its input has no other supply.
      - &by_input
        labels: [input voltage range, input supply voltage]
        symbols: [VIN]
        sections: [operating, electrical]
        take: low
        unless: *no_supply
        unless_symbols: *other_rails
        weight: 0.72

  supply_max:
    title: Supply voltage, highest
    better: higher
    unit: V
    plausible: 1 V .. 1 kV
    given_in: *sections
    misleading_in: [ratings]
    labels: *supply
    symbols: *symbols
    take: high
    span: true
    unless: *no_supply
    unless_symbols: *other_rails
    pick: highest
    also:
      - {<<: *in_text, take: high}
      - {<<: *by_input, take: high}
