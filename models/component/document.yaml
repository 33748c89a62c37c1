# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
