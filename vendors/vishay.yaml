vendor: vishay
title: Vishay Intertechnology
home: https://www.vishay.com/
families: [mosfet]
start:
  mosfet: [/en/mosfets/v-ds-gteq-31-v-lteq-80-v/]
synonyms:
  mosfet: [TrenchFET]
datasheets: ["/doc?"]
