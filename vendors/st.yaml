# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: st
title: STMicroelectronics
home: https://www.st.com/
families: [mosfet, bjt, memory, diode, opamp, regulator, dcdc, igbt, mcu]
start:
  mosfet: [/en/power-transistors/stpower-n-channel-mosfets-20-v-to-30-v/products.html]
synonyms:
  mosfet: [STripFET, MDmesh]
  mcu: [STM32, STM8]
datasheets: [/resource/en/datasheet/]
# The same pages in other languages.
avoid: [/ja/, /ko/, /zh/]
delay: 3
notes: Reported to reset the connections of crawlers.
