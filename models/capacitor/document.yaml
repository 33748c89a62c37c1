# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
series:
  spells: [capacitance]
  tolerance_letters: {J: 5 %, K: 10 %, M: 20 %}
sections:
  electrical:
    headings: [electrical properties, ratings]
