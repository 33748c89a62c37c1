vendor: nexperia
title: Nexperia
home: https://www.nexperia.com/
datasheets: [/documents/data-sheet/]
notes: Reported to refuse crawlers.
