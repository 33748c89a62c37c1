# yaml-language-server: $schema=../../schemas/concept.schema.json
# The range of ambient temperatures in which a part works.
characteristics:
  temp_min:
    title: Operating temperature, lowest
    better: lower
    unit: degC
    plausible: -60 .. 0 degC
    at_most: temp_max
    given_in: &sections [features, operating, electrical, ordering]
    misleading_in: [ratings]
    labels: &temperature [operating temperature, temperature range, free-air temperature, ambient temperature, specified temperature,
      specified range, operating range, op temp, operation temperature, working temperature, work temperature]
    symbols: &temperature_symbols [TA, Tamb, Topr, Toper, TOP, Topt, Topg]
    take: low
    unless: &no_temperature [storage, lead, soldering, junction]
    by_grade: true
    pick: lowest
    also:
      - &temperature_in_text
        phrases: [VALUE]
        sections: [features, description, ordering]
        take: low
        unless: [storage, drift, offset, accuracy, trimmed]
        weight: 0.92
      # Ratings say what the part survives; they count only where the sheet says no more.
      - &temperature_in_ratings
        labels: *temperature
        symbols: *temperature_symbols
        sections: [ratings]
        take: low
        unless: *no_temperature
        weight: 0.74
      - &junction_temperature
        labels: [junction temperature]
        sections: [operating]
        take: low
        weight: 0.74

  temp_max:
    title: Operating temperature, highest
    better: higher
    unit: degC
    plausible: 50 .. 230 degC
    given_in: *sections
    misleading_in: [ratings]
    labels: *temperature
    symbols: *temperature_symbols
    take: high
    unless: *no_temperature
    by_grade: true
    pick: highest
    also:
      - {<<: *temperature_in_text, take: high}
      - {<<: *temperature_in_ratings, take: high}
      - {<<: *junction_temperature, take: high}
