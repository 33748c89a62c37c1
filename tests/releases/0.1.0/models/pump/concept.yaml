family: pump
title: Pumps
terms: [pump]
unlike: [charge pump, heat pump]
essential: [flow_max, head_max]

types:
  centrifugal:
    terms: [centrifugal]
  submersible:
    terms: [submersible]

characteristics:
  flow_max:
    title: Highest flow
    unit: m3/h
    plausible: 0.1 .. 5000 m3/h
    better: higher
    labels: [flow rate]
    take: max

  head_max:
    title: Highest head
    unit: m
    plausible: 1 .. 1000 m
    better: higher
    labels: [head]
    take: max
    unless: [rated, nominal]

  power:
    title: Motor power
    unit: W
    plausible: 10 W .. 500 kW
    labels: [motor power, rated power]

  casing:
    title: Material of the casing
    choices: [cast iron, stainless steel]
    means:
      cast iron: [cast iron casing, casing ... cast iron]
      stainless steel: [stainless steel casing, casing ... stainless steel]
