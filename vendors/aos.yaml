vendor: aos
title: Alpha & Omega Semiconductor
home: https://www.aosmd.com/
datasheets: [/sites/default/files/res/data*sheets/, /pdfs/datasheet/]
notes: Its export of the part list needs JavaScript.
