# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [core, flash_size, ram_size, clock_max]
  features:
    gives: [core, flash_size, ram_size, clock_max]
  description:
    gives: [core, flash_size, ram_size, clock_max]
