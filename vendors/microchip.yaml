# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: microchip
title: Microchip Technology
home: https://www.microchip.com/
families: [memory, opamp, regulator, dcdc, mcu]
synonyms:
  flash: [SuperFlash]
datasheets: [/downloads/en/DeviceDoc/, /downloads/aemDocuments/*datasheet]
avoid: [/search/]
notes: Its main host is reported to refuse crawlers.
