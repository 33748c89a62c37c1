# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
sections:
  electrical:
    headings: [contact|coil|general|environmental data|ratings|specification, optical|sensor|magnetic characteristics]
