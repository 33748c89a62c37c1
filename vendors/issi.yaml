# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: issi
title: Integrated Silicon Solution
home: https://www.issi.com/
families: [memory]
start:
  memory: [/US/product-dram-SDR.shtml, /US/product-asynchronous-sram.shtml]
datasheets: [/WW/pdf/]
notes: Reported to answer some requests for datasheets with a challenge page.
