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
  before_names: [a, all, also, and, any, buyer, by, china, contact, customer, customers, for, from, however, if, in, it,
    its, manufacturer, neither, nor, note, notice, of, or, other, our, please, seller, since, standard, such, supplier,
    that, therefore, these, this, to, unless, user, users, we, which, with]
  disclaimers: [reserves|reserve the right|rights, does not assume, assumes no, makes no warranty|warranties,
    products|components are not authorized|authorised|intended|designed]
  resellers: [alldatasheet, arrow, avnet, chinadz, chipdocs, chipfind, conrad, digchip, digikey, Digi-Key, distrelec,
    dzsc, elcodis, elecfans, element14, farnell, freetradezone, futureelectronics, futurlec, ic-on-line, ic37, icpdf,
    jameco, lcsc, mouser, newark, octopart, partminer, reichelt, rs-online, szlcsc, tme]
