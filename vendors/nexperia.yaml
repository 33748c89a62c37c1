# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: nexperia
title: Nexperia
home: https://www.nexperia.com/
families: [mosfet, bjt, diode, igbt]
start:
  mosfet: [/products/mosfets/power-mosfets]
datasheets: [/documents/data-sheet/]
notes: Reported to refuse crawlers.
