# yaml-language-server: $schema=../schemas/vendor.schema.json
vendor: vishay
title: Vishay Intertechnology
home: https://www.vishay.com/
families: [mosfet, diode, resistor, capacitor, inductor]
start:
  mosfet: [/en/mosfets/v-ds-gteq-31-v-lteq-80-v/]
synonyms:
  mosfet: [TrenchFET]
datasheets: ["/doc?"]
avoid: [/search]
# Its lists are in the pages as JSON.
browser: never
feeds:
  - url: /en/mosfets/v-ds-gteq-31-v-lteq-80-v/
    family: mosfet
    script: __NEXT_DATA__
    rows: props.pageProps.webtableResults
    # P1000 is the document's number.
    datasheet: /doc?{P1000}
