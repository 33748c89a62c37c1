# yaml-language-server: $schema=../../schemas/concept.schema.json
# The range of temperatures at which a part may be stored.
characteristics:
  tstg_min:
    title: Storage temperature, lowest
    unit: degC
    plausible: -75 .. -20 degC
    given_in: [features, ratings, thermal]
    labels: [storage temperature, storage]
    symbols: [Tstg, Ts]
    take: low

  tstg_max:
    title: Storage temperature, highest
    unit: degC
    plausible: 85 .. 250 degC
    given_in: [features, ratings, thermal]
    labels: [storage temperature, storage]
    symbols: [Tstg, Ts]
    take: high
