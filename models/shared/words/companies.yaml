# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words by which the name of a company is known, in a datasheet or on a page.
companies:
  legal_forms: [Inc, Incorporated, Corp, Corporation, Co, "Co.,Ltd", Company, Ltd, Limited, LLC, GmbH, AG, BV, NV, SA,
    PLC, KG]
  unambiguous_legal_forms: [Inc, Incorporated, Corp, Corporation, "Co.,Ltd", Ltd, LLC, GmbH]
  rare_legal_forms: [LLP, SpA, AB, Oy, KK, Pte, Pty]
  trades: [semiconductor, semiconductors, microelectronics, electronics]
  optional_endings: [semi, technology, technologies, components, industries, international, group, holdings]
  common_words: [the, discrete, power, RF, automotive, consumer, industrial, optical, oxide, package, current, silicon,
    preliminary]
  after_names: [all, rev, printed, page]
