# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: onsemi
title: onsemi
home: https://www.onsemi.com/
families: [mosfet, bjt, diode, opamp, regulator, dcdc, igbt]
start:
  mosfet: [/products/discrete-power-modules/mosfets/low-medium-voltage-mosfets]
synonyms:
  mosfet: [PowerTrench, SuperFET]
datasheets: [/download/data-sheet/pdf/, /pub/Collateral/*-D.PDF]
delay: 10
notes: Reported to refuse crawlers.
