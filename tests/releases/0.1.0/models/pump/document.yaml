include: [sections, part_tables]
sections:
  features:
    gives: [casing]
  description:
    gives: [casing]
  electrical:
    headings: [hydraulic data]
    gives: [flow_max, head_max, power]
