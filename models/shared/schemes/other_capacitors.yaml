# yaml-language-server: $schema=../../../schemas/schemes.schema.json
# Makers of which only one or two series are common.
schemes:
  Ceramic chips:
    maker: Fenghua
    family: capacitor
    code: size dielectric picofarads capacitor_tolerance volts3 NT|ST
    fields:
      dielectric: {table: {CG: C0G, N: C0G, B: X7R, X: X5R, F: Y5V}}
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
  General chips:
    maker: Johanson
    family: capacitor
    code: volts3 size dielectric picofarads capacitor_tolerance V4 T|E
    fields:
      size: {table: {R05: 0201, R07: 0402, R14: 0603, R15: 0805, R18: 1206, S41: 1210, R29: 1808, S43: 1812}}
      dielectric: {table: {N: C0G, W: X7R, X: X5R}}
    examples: {500R14W104KV4T: {capacitance: 100 nF, voltage_max: 50 V, size: 0603}}
  High-Q:
    maker: Johanson
    family: capacitor
    code: volts3 size L|S picofarads capacitor_tolerance V4 T|E|S|Y
    values: {dielectric: C0G}
    fields:
      size: {table: {R05: 0201, R07: 0402, R14: 0603, R15: 0805}}
    examples: {500R07S1R5BV4T: {capacitance: 1.5 pF, voltage_max: 50 V}}
  Syfer chips:
    maker: Knowles
    family: capacitor
    code:
      - size J|Y voltage 0 picofarads capacitor_tolerance dielectric T|R|B
      - size J|Y voltage small_picofarads capacitor_tolerance dielectric T|R|B
    fields:
      voltage:
        gives: voltage_max
        table: {010: 10 V, 016: 16 V, 025: 25 V, 050: 50 V, 063: 63 V, 100: 100 V, 200: 200 V, 250: 250 V, 500: 500 V,
          630: 630 V, 1K0: 1 kV, 1K5: 1.5 kV, 2K0: 2 kV, 3K0: 3 kV, 4K0: 4 kV, 5K0: 5 kV}
      small_picofarads: {gives: capacitance, unit: pF, lengths: 4, digits: refused, points: {P: 1}}
      dielectric: {table: {A: C0G, C: C0G, E: X7R, X: X7R}}
    examples: {1206J1K00102KXT: {capacitance: 1 nF, voltage_max: 1 kV, dielectric: X7R}}
  NCC and HVC:
    maker: Holy Stone
    family: capacitor
    code: C size dielectric picofarads capacitor_tolerance voltage T X?
    fields:
      dielectric: {table: {N: C0G, X: X7R, B: X5R}}
      voltage:
        gives: voltage_max
        table: {010: 10 V, 016: 16 V, 025: 25 V, 035: 35 V, 050: 50 V, 101: 100 V, 201: 200 V, 251: 250 V, 501: 500 V,
          631: 630 V, 102: 1 kV, 202: 2 kV, 302: 3 kV}
    examples: {C1206X102K202T: {capacitance: 1 nF, voltage_max: 2 kV, size: 1206}}
  Metric chips:
    maker: Darfon
    family: capacitor
    code: C metric_size dielectric ceramic_picofarads capacitor_tolerance voltage T|P S|F?
    fields:
      voltage: {gives: voltage_max, table: {C: 6.3 V, D: 10 V, E: 16 V, F: 25 V, G: 50 V, H: 100 V}}
    examples: {C1005NP0508CGTS: {capacitance: 0.5 pF, voltage_max: 50 V, size: 0402}}
  HGC:
    maker: Chinocera
    family: capacitor
    code: "HGC size dielectric picofarads capacitor_tolerance volts3 N T|S @ J"
    fields:
      dielectric: {table: {G0: C0G, R5: X5R, R7: X7R}}
    examples: {HGC0603R5106M250NTHJ: {capacitance: 10 uF, voltage_max: 25 V}}
  RVT:
    maker: Honor
    family: capacitor
    code: "RVT jis_voltage microfarads M ####"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {RVT1E101M0607: {capacitance: 100 uF, voltage_max: 25 V}}
  VE and RE:
    maker: Lelon
    family: capacitor
    code: "VE|VEJ|VZH|VZS|VZT|REA|RGA|RXW|RZW|OCV|OCVZ microfarads M jis_voltage TR|BK|SA|TA ####"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {VEJ101M1ETR-0607: {capacitance: 100 uF, voltage_max: 25 V}}
  MKS and FKP:
    maker: WIMA
    family: capacitor
    code: "MKS0|MKS2|MKS4|MKP2|MKP4|MKP1|FKP2|FKS2|FKP1 voltage film_value @@ 00 capacitor_tolerance:J|K|M @@@"
    values: {dielectric: film}
    fields:
      voltage: {gives: voltage_max, table: {B0: 50 V, C0: 63 V, D0: 100 V, F0: 250 V, G0: 400 V, J0: 630 V, O1: 1 kV}}
      film_value:
        gives: capacitance
        table: {0100: 100 pF, 0150: 150 pF, 0220: 220 pF, 0330: 330 pF, 0470: 470 pF, 0680: 680 pF, 1100: 1 nF,
          1150: 1.5 nF, 1220: 2.2 nF, 1330: 3.3 nF, 1470: 4.7 nF, 1680: 6.8 nF, 2100: 10 nF, 2150: 15 nF, 2220: 22 nF,
          2330: 33 nF, 2470: 47 nF, 2680: 68 nF, 3100: 100 nF, 3150: 150 nF, 3220: 220 nF, 3330: 330 nF, 3470: 470 nF,
          3680: 680 nF, 4100: 1 uF, 4150: 1.5 uF, 4220: 2.2 uF, 4330: 3.3 uF, 4470: 4.7 uF, 4680: 6.8 uF}
    examples: {MKS2C031001A00KSSD: {capacitance: 100 nF, voltage_max: 63 V}}
