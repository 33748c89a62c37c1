# yaml-language-server: $schema=../../schemas/concept.schema.json
# The highest temperature that a semiconductor's junction may reach.
characteristics:
  tj_max:
    title: Junction temperature, highest
    better: higher
    unit: degC
    plausible: 70 .. 250 degC
    given_in: [features, summary, ratings, thermal]
    labels: [junction temperature]
    symbols: [TJ, TJmax, Tvj]
    take: high
    unless: [shutdown, thermal resistance, soldering, hysteresis]
    pick: first
    also:
      - labels: [junction temperature]
        symbols: [TJ, TJmax, Tvj]
        sections: [ratings, thermal]
        take: rating
        unless: [shutdown, thermal resistance, soldering, hysteresis]
        weight: 0.9
