# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words by which a datasheet says what it describes.
titles:
  datasheet: [data sheet, product|preliminary|objective|technical|device specification, technical data|information, data manual,
    advance information, Datenblatt, 规格书, 数据手册]
  asides: [for, with, w, featuring, including, includes, using, utilizing, in, designed, intended, suitable, suited, ideal,
    optimized, that, which, replaces, mit]
  uses: [application, applications, use, uses]
  verbs: [is|are a|an|the, are, consist of, comprise, contain, integrate]
  subjects: [this|these|the device|product|series|family|IC|chip|module|part|circuit, this|these ... circuit|IC]
