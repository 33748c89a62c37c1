vendor: alliance
title: Alliance Memory
home: https://www.alliancememory.com/
datasheets: [/wp-content/uploads/pdf/]
