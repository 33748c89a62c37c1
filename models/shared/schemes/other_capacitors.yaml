# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Makers of which only one or two series are common.
schemes:
  Ceramic chips:
    maker: Fenghua
    family: capacitor
    code: size dielectric picofarads capacitor_tolerance volts3 NT
    fields:
      dielectric: {table: {CG: C0G, B: X7R, X: X5R, F: Y5V}}
    examples: {0402CG220J500NT: {capacitance: 22 pF, voltage_max: 50 V, dielectric: C0G}}
  TCC:
    maker: CCTC
    family: capacitor
    code: "TCC size dielectric picofarads capacitor_tolerance volts3 @ T"
    examples: {TCC0603X7R104K500CT: {capacitance: 100 nF, voltage_max: 50 V}}
  CS:
    maker: Samwha
    family: capacitor
    code: "CS metric_size dielectric picofarads capacitor_tolerance volts3 N R|B @?"
    examples: {CS1608X7R104K500NRB: {size: 0603}}
  GMC:
    maker: Cal-Chip
    family: capacitor
    code: GMC size dielectric picofarads capacitor_tolerance plain_volts NT LF?
    fields:
      size: {table: {02: 0201, 04: 0402, 10: 0603, 21: 0805, 31: 1206, 32: 1210}}
      dielectric: {table: {CG: C0G, X5R: X5R, X7R: X7R, Y5V: Y5V}}
    examples: {GMC10X7R104K50NT: {voltage_max: 50 V, size: 0603}}
  NMC:
    maker: NIC Components
    family: capacitor
    code: NMC size dielectric picofarads capacitor_tolerance plain_volts TRP|TRPLP F?
    examples: {NMC0402NPO101J50TRPF: {capacitance: 100 pF, dielectric: C0G}}
  C:
    maker: Venkel
    family: capacitor
    code: C size dielectric volts3 picofarads capacitor_tolerance N E|P
    examples: {C0603X7R500-104KNE: {capacitance: 100 nF, voltage_max: 50 V}}
  High-Q:
    maker: Johanson
    family: capacitor
    code: volts3 size L|S picofarads capacitor_tolerance V4 T|E|S|Y
    values: {dielectric: C0G}
    fields:
      size: {table: {R05: 0201, R07: 0402, R14: 0603, R15: 0805}}
    examples: {500R07S1R5BV4T: {capacitance: 1.5 pF, voltage_max: 50 V}}
  Aluminium:
    maker: Nippon Chemi-Con
    family: capacitor
    code: "E @@ @? volts3 ELL|ETD|ETC|ADA|ARA|VSN microfarads M @@@ S|G|D"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {EKY-250ELL471MJ16S: {capacitance: 470 uF, voltage_max: 25 V}}
