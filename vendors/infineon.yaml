# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: infineon
title: Infineon Technologies
home: https://www.infineon.com/
hosts: [cypress.com]
families: [mosfet, memory]
start:
  mosfet: [/design-resources/finder-selection-tools/mosfet-finder]
synonyms:
  mosfet: [OptiMOS, CoolMOS, StrongIRFET, HEXFET]
datasheets: [/assets/*datasheet*.pdf, /dgdl/*datasheet*.pdf]
notes: Some datasheets need a login.
