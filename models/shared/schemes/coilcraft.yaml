# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Coilcraft
schemes:
  Power inductors:
    family: inductor
    code: "XAL|XFL|XGL|XEL|XPL|LPS|MSS|MSD|EPL|SER ####|####T|####H nanohenries inductor_tolerance:K|M|N E|L|R B|C|D?"
    fields:
      nanohenries: {gives: inductance, unit: nH, within: 10 nH .. 100 mH}
    examples: {XAL4030-472MEC: {inductance: 4.7 uH, tolerance: 20 %}}
  Chip inductors:
    family: inductor
    code: "size:0201|0402|0603 CS|HP|DC|DS rf_henries X inductor_tolerance:G|H|J|K E|L|R U|W|Y?"
    fields:
      rf_henries: {gives: inductance, unit: uH, digits: refused, points: {R: 1, N: 1e-3}, within: 0.1 nH .. 10 uH}
    examples: {0402HP-5N6XGLW: {inductance: 5.6 nH, tolerance: 2 %}}
