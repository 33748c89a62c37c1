# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: alliance
title: Alliance Memory
home: https://www.alliancememory.com/
families: [memory]
start:
  memory: [/product-overviews/, /product/synchronous-drams/]
synonyms:
  dram: [synchronous DRAM]
datasheets: [/wp-content/uploads/pdf/]
