# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Coilcraft
schemes:
  Power inductors:
    family: inductor
    code:
      - "XAL|XFL|XGL|XEL|XPL|LPS|LPD|MSS|MSD|EPL|SER|SLC|SLR|PFL|MLC|MOS #### T|H|V|L|S? nanohenries
        inductor_tolerance:K|M|N E|L|R B|C|D|T|W?"
      - "DO|DS|DT|ME|LPO #### C|P|T|H? nanohenries inductor_tolerance:K|M L B|C|D?"
    examples:
      XAL4030-472MEC: {inductance: 4.7 uH, tolerance: 20 %}
      DO1608C-104MLC: {inductance: 100 uH}
  Chip inductors:
    family: inductor
    code:
      - size:0201|0402|0603|0805 CS|CT|HP|HC|HQ|DC|DS|PA rf_henries X inductor_tolerance:G|H|J|K E|L|R B|C|U|W|Y?
      # Below 10 nH these digits are rounded, so that 0805CS-020 has 2.8 nH.
      - size:0402|0603|0805|1008|1206 CS|HP|LS|AF|DF nanohenries X inductor_tolerance:F|G|J|K E|L|R B|C|U|W|Y?
    fields:
      nanohenries: {gives: inductance, unit: nH, within: 10 nH .. 100 uH}
    examples:
      0402HP-5N6XGLW: {inductance: 5.6 nH, tolerance: 2 %}
      0805CS-101XJLC: {inductance: 100 nH, size: 0805}
    not_codes: [0805CS-020XJLC]
