# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: analog
title: Analog Devices
home: https://www.analog.com/
families: [opamp, regulator]
datasheets: [/media/en/technical-documentation/data-sheets/]
avoid: [/en/search.html]
delay: 5
notes: Reported to block bursts of requests.
