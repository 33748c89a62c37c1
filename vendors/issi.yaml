vendor: issi
title: Integrated Silicon Solution
home: https://www.issi.com/
datasheets: [/WW/pdf/]
notes: Reported to answer some requests for datasheets with a challenge page.
