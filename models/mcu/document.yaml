# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
part_columns: [MPN, device name, ordering part number, root part number, part type]
sections:
  title:
    gives: &headline [core, flash_size, ram_size, clock_max]
  features:
    gives: *headline
  description:
    gives: *headline
  summary:
    headings: [model|product|family|feature|series comparison, configuration summary, device characteristics|overview|features,
      ordering options, product lineup|line-up|list|selection, family types, features and peripheral, comparison between,
      part selection, memory size summary]
    gives: *headline
  ordering:
    gives: [flash_size, ram_size, clock_max]
  operating:
    gives: [clock_max]
