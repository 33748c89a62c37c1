vendor: onsemi
title: onsemi
home: https://www.onsemi.com/
datasheets: [/download/data-sheet/pdf/]
delay: 10
notes: Reported to refuse crawlers.
