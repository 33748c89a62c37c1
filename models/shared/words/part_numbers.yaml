# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words around part numbers in a datasheet.
part_numbers:
  series: [series, family]
  suffix_markers: [suffix, group, version, versions, grade, range]
