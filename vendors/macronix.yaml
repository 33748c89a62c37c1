vendor: macronix
title: Macronix International
home: https://www.macronix.com/
hosts: [mxic.com.tw]
datasheets: [/Lists/Datasheet/Attachments/]
