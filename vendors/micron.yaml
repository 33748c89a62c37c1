# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: micron
title: Micron Technology
home: https://www.micron.com/
families: [memory]
start:
  memory: [/products/obsolete]
datasheets: ["*/products/data-sheet/"]
# Its catalog pages are reported to be empty without their scripts.
browser: always
notes: Its catalog pages need Chromium, and some of them a login.
