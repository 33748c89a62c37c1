vendor: microchip
title: Microchip Technology
home: https://www.microchip.com/
families: [memory]
synonyms:
  flash: [SuperFlash]
notes: Its main host is reported to refuse crawlers.
