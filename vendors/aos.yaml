# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: aos
title: Alpha & Omega Semiconductor
home: https://www.aosmd.com/
families: [mosfet, igbt, dcdc]
start:
  mosfet: [/products/mosfets/medium-voltage-mosfets-40v-400v]
datasheets: [/sites/default/files/res/data*sheets/, /pdfs/datasheet/]
notes: Its part lists may need Chromium.
