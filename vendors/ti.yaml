# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: ti
title: Texas Instruments
home: https://www.ti.com/
families: [mosfet, opamp, regulator]
start:
  mosfet: [/power-management/mosfets/products.html]
synonyms:
  mosfet: [NexFET]
datasheets: [/lit/ds/, /lit/gpn/]
# The PDFs again, split into a page per section.
avoid: [/document-viewer/]
notes: Its export of the part list needs JavaScript.
