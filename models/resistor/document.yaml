# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
series:
  spells: [resistance]
  follows: {power_max: size}
sections:
  electrical:
    headings: [electrical properties, ratings]
