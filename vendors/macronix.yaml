# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: macronix
title: Macronix International
home: https://www.macronix.com/
hosts: [mxic.com.tw]
families: [memory]
start:
  memory: [/en-us/products/NOR-Flash/Serial-NOR-Flash/Pages/default.aspx]
datasheets: [/Lists/Datasheet/Attachments/]
