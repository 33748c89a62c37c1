# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: diodes
title: Diodes Incorporated
home: https://www.diodes.com/
families: [mosfet, bjt, diode, regulator, dcdc, opamp]
start:
  mosfet: [/products/discrete-semiconductors]
  bjt: [/products/discrete-semiconductors]
datasheets: [/assets/Datasheets/]
notes: Reported to refuse crawlers, and to close its datasheet folder in robots.txt.
