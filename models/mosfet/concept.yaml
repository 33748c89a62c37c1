family: mosfet
