# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: ti
title: Texas Instruments
home: https://www.ti.com/
families: [mosfet, opamp, regulator, dcdc, mcu]
start:
  mosfet: [/power-management/mosfets/products.html]
synonyms:
  mosfet: [NexFET]
  dcdc: [SIMPLE SWITCHER]
  mcu: [MSP430]
datasheets: [/lit/ds/, /lit/gpn/]
# The PDFs again, split into a page per section.
avoid: [/document-viewer/]
notes: Its part lists are drawn by scripts, so they need Chromium.
