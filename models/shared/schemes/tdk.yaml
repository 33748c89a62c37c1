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
    code: "CGA|CGJ size @ # dielectric jis_voltage picofarads capacitor_tolerance ###@@|T@@@@?"
    fields:
      size: {table: {1: 0201, 2: 0402, 3: 0603, 4: 0805, 5: 1206, 6: 1210, 7: 1808, 8: 1812, 9: 2220}}
    examples: {CGA3E2X7R1H104K080AA: {capacitance: 100 nF, size: 0603, voltage_max: 50 V}}
  Multilayer inductors:
    family: inductor
    code:
      - "MLF|MLG|MLK|MLP|MHQ metric_size @ microhenries inductor_tolerance T @@@?"
      - "MLZ metric_size @ microhenries D|H|L|P|W T @@@?"
    examples: {MLG1005S3N3ST000: {inductance: 3.3 nH, size: 0402}}
  Power inductors:
    family: inductor
    code:
      - "SPM ####|##### T microhenries inductor_tolerance:M|N ###|LR|HZ|D|CA?"
      - "VLS ####|###### E|ET|EX|CX|HBX|HBU|T microhenries inductor_tolerance:M|N 1|H|CA?"
      - "SLF|VLCF|RLF ####|##### T microhenries inductor_tolerance:M|N #R#|R## 2|PF|2PF|H?"
      - "NLV|NLCV 25|32 T microhenries inductor_tolerance:J|K|M PF|EF|PFR|EFR"
    examples: {VLS6045EX-150M: {inductance: 15 uH, tolerance: 20 %}}
  MMZ and MPZ:
    family: inductor
    code: "MMZ|MPZ metric_size A|B|D|F|H|Q|R|S|Y bead_ohms A|B|C|E|H T @@@?"
    examples: {MMZ1608B121CTAH0: {impedance: 120 ohm, size: 0603}}
