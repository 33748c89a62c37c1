# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: winbond
title: Winbond Electronics
home: https://www.winbond.com/
families: [memory]
start:
  memory: [/hq/product/code-storage-flash-memory/serial-nor-flash/]
synonyms:
  flash: [SpiFlash]
datasheets: [/resource-files/*.pdf]
