# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: TDK
fields:
  japanese_dielectric: {gives: dielectric, table: {CH: CH, JB: JB}}
schemes:
  C:
    family: capacitor
    code:
      - "C metric_size dielectric jis_voltage picofarads capacitor_tolerance ###@@|T|T@@@@?"
      - "C metric_size japanese_dielectric jis_voltage picofarads capacitor_tolerance ###@@|T|T@@@@?"
    examples: {C0603X5R1A104K030BC: {capacitance: 100 nF, size: 0201, voltage_max: 10 V}}
  CGA and CGJ:
    family: capacitor
    code: "CGA|CGJ|CNA|CNC size @ # dielectric jis_voltage picofarads capacitor_tolerance ###@@|T|T@@@@?"
    fields:
      size: {table: {1: 0201, 2: 0402, 3: 0603, 4: 0805, 5: 1206, 6: 1210, 7: 1808, 8: 1812, 9: 2220}}
    examples: {CGA3E2X7R1H104K080AA: {capacitance: 100 nF, size: 0603, voltage_max: 50 V}}
  Leaded and stacked:
    family: capacitor
    code:
      - "FA|FG|FK ## dielectric jis_voltage picofarads capacitor_tolerance N|R? T|U? 00|06|000|006|020?"
      - "CKG 32|45|57 K|N dielectric jis_voltage picofarads capacitor_tolerance ###@@?"
      - "CAA 572|573 dielectric jis_voltage picofarads capacitor_tolerance ###@@?"
    examples: {FG28X5R1E225KRT06: {capacitance: 2.2 uF, voltage_max: 25 V, dielectric: X5R}}
  Multilayer inductors:
    family: inductor
    code:
      - "MLF|MLG|MLK|MLP|MHQ metric_size @ microhenries inductor_tolerance T @@@?"
      - "MLZ metric_size @ microhenries D|H|L|P|W T|T@@@?"
    examples: {MLG1005S3N3ST000: {inductance: 3.3 nH, size: 0402}}
  Power inductors:
    family: inductor
    code:
      - "SPM ####|##### T microhenries inductor_tolerance:M|N ###|LR|HZ|D|CA?"
      - "VLS ####|###### E|AF|ET|EX|CX|HBX|HBU|MNT|T microhenries inductor_tolerance:M|N 1|H|CA?"
      - "SLF|VLCF|RLF ####|##### T microhenries inductor_tolerance:M|N #R#|R## 2|PF|2PF|H?"
      - "TFM ###### ALM|ALC|ALD|GHM A? microhenries inductor_tolerance:M TAA"
      - "CLF ####|##### NIT|T microhenries inductor_tolerance:M|N D|CA|H?"
      - "VLF ####|###### AT|MT|ST microhenries inductor_tolerance:M|N #R#|R##?"
      - "NLV|NLCV|NLFV 25|32 T microhenries inductor_tolerance:J|K|M PF|EF|PFR|EFR"
    examples: {VLS6045EX-150M: {inductance: 15 uH, tolerance: 20 %}}
  MMZ and MPZ:
    family: inductor
    code: "MMZ|MPZ|KMZ|KPZ metric_size A|B|D|F|H|Q|R|S|Y bead_ohms A|B|C|E|H T|T@@@?"
    examples: {MMZ1608B121CTAH0: {impedance: 120 ohm, size: 0603}}
  B32 film:
    family: capacitor
    code: "B3252# A|C|D|N|Q|R voltage picofarads capacitor_tolerance:J|K|M ###?"
    values: {dielectric: film}
    fields:
      voltage: {gives: voltage_max, table: {0: 63 V, 1: 100 V, 3: 250 V, 6: 400 V, 8: 630 V}}
    examples: {B32529C0104J000: {capacitance: 100 nF, voltage_max: 63 V}}
  B82 inductors:
    family: inductor
    code: "B82462|B82464|B82472|B82477|B82479 A|G|H|P|T|Z # nanohenries inductor_tolerance:J|K|M ###?"
    examples: {B82464G4103M000: {inductance: 10 uH, tolerance: 20 %}}
