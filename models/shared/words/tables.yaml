# yaml-language-server: $schema=../../../schemas/words.schema.json
# The headings and marks of the tables in datasheets.
tables:
  label: [parameter, parameter name, characteristic, description, item, descriptor]
  symbol: [symbol, sym, symb, alt, std]
  conditions: [condition, cond, test condition, comment, remark, setup]
  conditions_alone: [test]
  min: [min, minimum]
  typ: [typ, typical, nom, nominal]
  max: [max, maximum]
  value: [value, limit, spec, specification, range]
  rating: [rating]
  unit: [unit]
  notes: [note, fig, figure, "no", param, level]

  ambiguous: [description, item, descriptor, alt, std, nom, nominal, spec, specification, range]
  fillers: [test, testing, or, and, name, absolute]
  blanks: [n/a, na, tbd]
  after_table: [note, notes, table, figure, fig]
  caption_starts: [Fig, FIG, Note, NOTE, Over recommended, over recommended, Over operating, over operating]
  sentence_words: [the, is, are, may, see, See, under, in, listed, than]
