vendor: winbond
title: Winbond Electronics
home: https://www.winbond.com/
