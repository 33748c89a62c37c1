# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: analog
title: Analog Devices
home: https://www.analog.com/
families: [opamp, regulator, dcdc, mcu]
datasheets: [/media/en/technical-documentation/data-sheets/]
avoid: [/en/search.html]
delay: 5
notes: Its parametric tables need Chromium. Reported to block bursts of requests.
