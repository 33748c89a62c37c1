# yaml-language-server: $schema=../../schemas/concept.schema.json
# What the concept models of all electronic parts have in common.
include: [packages]

# Words that start like this are no part numbers.
not_parts: [AEC-Q, Q100, Q101, Q200, ISO, IEC, JESD, MIL-STD, MIL-PRF, UL, QS, Rev, Revision, Ver, PD, Fig, Page, Case, No, Al2O3]

grades:
  commercial: [commercial, com'l]
  industrial: [industrial]
  extended: [extended]
  automotive: [automotive]
  military: [military]
