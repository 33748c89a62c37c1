vendor: infineon
title: Infineon Technologies
home: https://www.infineon.com/
hosts: [cypress.com]
datasheets: [/assets/*datasheet*.pdf, /dgdl/*datasheet*.pdf]
notes: Some datasheets need a login.
