# yaml-language-server: $schema=../../schemas/concept.schema.json
characteristics:
  tolerance:
    title: Tolerance
    better: lower
    unit: "%"
    one_of: [0.005 %, 0.01 %, 0.02 %, 0.025 %, 0.05 %, 0.1 %, 0.2 %, 0.25 %, 0.5 %, 1 %, 2 %, 2.5 %, 3 %, 5 %, 10 %, 15 %, 20 %, 25 %,
      30 %, 35 %, 40 %]
    labels: [tolerance, tol]
    unless: [change, drift, DCR, DC resistance, coefficient]
