vendor: ti
title: Texas Instruments
home: https://www.ti.com/
datasheets: [/lit/ds/, /lit/gpn/]
# The PDFs again, split into a page per section.
avoid: [/document-viewer/]
notes: Its export of the part list needs JavaScript.
