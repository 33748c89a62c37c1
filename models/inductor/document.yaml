# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
series:
  spells: [inductance, impedance]
  tolerance_letters: {G: 2 %, J: 5 %, K: 10 %, M: 20 %}
sections:
  electrical:
    headings: [electrical properties, ratings]
