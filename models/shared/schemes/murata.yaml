# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Murata
fields:
  size:
    table: {02: 01005, 03: 0201, 15: 0402, 18: 0603, 21: 0805, 31: 1206, 32: 1210, 41: 1806, 42: 1808, 43: 1812,
      55: 2220}
schemes:
  GRM and its kin:
    family: capacitor
    code:
      - "GRM|GRT|GRJ|GCM|GCJ|GCD|GCG|GCQ|GCE|GCH|GJM|GJ8|GQM|GR3|GC3 size @ dielectric jis_voltage picofarads
        capacitor_tolerance @@@ @?"
      - "GRM|GRT|GRJ|GCM|GCJ size @ dielectric own_voltage picofarads capacitor_tolerance @@@ @?"
      - "GRM|GRT|GCM|GJM size @ dielectric jis_voltage picofarads capacitor_tolerance"
      - "KRM|KCM|KR3 55|31|21 @ dielectric jis_voltage picofarads capacitor_tolerance @@@ @?"
      - "RDE|RCE|RPE|RHE dielectric jis_voltage picofarads capacitor_tolerance @ @@ @@@ A|B"
    fields:
      dielectric:
        table: {5C: C0G, 5G: X8G, 7U: U2J, 2C: CH, 1X: SL, R6: X5R, R7: X7R, R9: X8R, C7: X7S, C8: X6S, D7: X7T,
          D8: X6T, E7: X7U, F5: Y5V, L8: X8L, M8: [], Z7: X7R, B1: [], B3: [], R1: [], C6: X5S}
      own_voltage: {gives: voltage_max, table: {YA: 35 V}}
    examples:
      GRM188R71E474KA12D: {capacitance: 470 nF, voltage_max: 25 V, size: 0603, dielectric: X7R}
      GJM0335C1ER50WB01D: {capacitance: 0.5 pF, dielectric: C0G}
  LQ:
    family: inductor
    code:
      - "LQG|LQM|LQP|LQW|LQH size:02|03|15|18|21|31|32|43|55 @@ microhenries inductor_tolerance @@ @?"
      - "LQM|LQW|LQH 04|2B|2H|2M|2U|3N|44|5B|66 @@ microhenries inductor_tolerance @@ @?"
    examples: {LQW15AN8N2G00D: {inductance: 8.2 nH, tolerance: 2 %, size: 0402}}
  DFE:
    family: inductor
    code:
      - "DFE ###### @ @? microhenries inductor_tolerance:M|N =P2|P2?"
      - "DFE 18|21|2H|2M|32 @@@ microhenries inductor_tolerance:M|N @@ L"
      - "FDSD|FDV|FDVE #### H? microhenries inductor_tolerance:M =P3|P3?"
      - "12##AS H microhenries inductor_tolerance:M|N =P2|=P3|P2|P3?"
    examples: {DFE252012F-1R0M=P2: {inductance: 1 uH}}
  BLM:
    family: inductor
    code: "BLM|BLE size @@ bead_ohms B|S|T|W N|H|Z|J # @?"
    examples: {BLM21PG331SN1D: {impedance: 330 ohm, size: 0805}}
