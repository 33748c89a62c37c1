vendor: st
title: STMicroelectronics
home: https://www.st.com/
datasheets: [/resource/en/datasheet/]
# The same pages in other languages.
avoid: [/ja/, /ko/, /zh/]
delay: 3
notes: Reported to reset the connections of crawlers.
