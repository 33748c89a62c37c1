# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words around part numbers in a datasheet.
part_numbers:
  series: [series, family]
  labels: [model, model number|no, part number|no, P/N, type, type number|no]
  others: [complement, complementary, replaces, replacement, equivalent, similar to, compatible with, alternative to]
  limits: [only, applies|applicable|valid to|for]
  one_of_several: [up to, max, maximum, as much as, or, from, between, depending]
  suffix_markers: [suffix, group, version, versions, grade, range]
  industry_prefixes: [1N, 2N, 3N, 4N, 6N, 1S, 2S, "54", "74"]
