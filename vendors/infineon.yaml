# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: infineon
title: Infineon Technologies
home: https://www.infineon.com/
hosts: [cypress.com]
families: [mosfet, memory, igbt, mcu, regulator, dcdc]
start:
  mosfet: [/design-resources/finder-selection-tools/mosfet-finder]
synonyms:
  mosfet: [OptiMOS, CoolMOS, StrongIRFET, HEXFET]
  igbt: [TRENCHSTOP]
  mcu: [PSoC, AURIX]
datasheets: [/assets/*datasheet*.pdf, /dgdl/*datasheet*.pdf]
notes: Its finders need Chromium, and some datasheets need a login.
