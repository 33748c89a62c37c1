vendor: microchip
title: Microchip Technology
home: https://www.microchip.com/
notes: Its main host is reported to refuse crawlers.
