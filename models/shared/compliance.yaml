# yaml-language-server: $schema=../../schemas/concept.schema.json
# What a sheet claims for all its parts. A claim for some order codes only is left out.
characteristics:
  aec_q:
    title: Automotive qualification
    choices: [AEC-Q100, AEC-Q101, AEC-Q200]
    given_in: [title, features, description, summary]
    means:
      AEC-Q100: [AEC-Q100]
      AEC-Q101: [AEC-Q101]
      AEC-Q200: [AEC-Q200]
    unless: &some_only [available, option, optional, prefix, suffix, version, variant, request, contact, not, non, only, pending, base P/N,
      ordering code, separate, requiring, designed to]

  rohs:
    title: RoHS
    choices: [compliant]
    given_in: [title, features, description, summary]
    means:
      compliant: [RoHS compliant|compliance|conform, RoHS ... compliant, compliant|complies|compliance|conforms|meets ... RoHS]
    unless: *some_only
