vendor: vishay
title: Vishay Intertechnology
home: https://www.vishay.com/
datasheets: ["/doc?"]
