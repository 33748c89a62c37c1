# yaml-language-server: $schema=../../../schemas/words.schema.json
# KiCad's standard footprints for each package. A package whose name and size leave a doubt has only filters.
kicad:
  packages:
    TO-3:
      filters: ["TO?3"]
    TO-3P:
      filters: ["TO?3P*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-3P-3_Vertical", pins: 3, tab: 2, control: 1, only: [npn, pnp, nmos, pmos, igbt]}
    TO-18:
      filters: ["TO?18*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-18-3", pins: 3, control: 2, only: [npn, pnp]}
    TO-39:
      filters: ["TO?39*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-39-3", pins: 3, control: 2, only: [npn, pnp]}
    # Makers count these leads from either end.
    TO-92:
      filters: ["TO?92*"]
    TO-126:
      filters: ["TO?126*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-126-3_Vertical", pins: 3, tab: 2, control: 3, only: [npn, pnp]}
    # The third pin of a diode may be a lead or the tab.
    TO-220:
      filters: ["TO?220*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-220-3_Vertical", pins: 3, tab: 2, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-220F:
      filters: ["TO?220F*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-220F-3_Vertical", pins: 3, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-247:
      filters: ["TO?247*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-247-3_Vertical", pins: 3, tab: 2, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-251:
      filters: ["TO?251*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-251-3_Vertical", pins: 3, tab: 2, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-262:
      filters: ["TO?262*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-262-3_Vertical", pins: 3, tab: 2, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-264:
      filters: ["TO?264*"]
      footprints:
        - {name: "Package_TO_SOT_THT:TO-264-3_Vertical", pins: 3, tab: 2, control: 1, only: [box, npn, pnp, nmos, pmos, igbt]}
    TO-252:
      filters: ["TO?252*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TO-252-3_TabPin4", pins: 3, tab: 4, only: box}
        - {name: "Package_TO_SOT_SMD:TO-252-3_TabPin2", pins: 3, tab: 2, only: box}
        - {name: "Package_TO_SOT_SMD:TO-252-2", pins: 3, tab: 2, control: 1, only: [npn, pnp, nmos, pmos, igbt]}
        - {name: "Package_TO_SOT_SMD:TO-252-5_TabPin6", pins: 5, tab: 6, only: box}
        - {name: "Package_TO_SOT_SMD:TO-252-5_TabPin3", pins: 5, tab: 3, only: box}
    TO-263:
      filters: ["TO?263*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TO-263-3_TabPin4", pins: 3, tab: 4, only: box}
        - {name: "Package_TO_SOT_SMD:TO-263-3_TabPin2", pins: 3, tab: 2, only: box}
        - {name: "Package_TO_SOT_SMD:TO-263-2", pins: 3, tab: 2, control: 1, only: [npn, pnp, nmos, pmos, igbt]}
        - {name: "Package_TO_SOT_SMD:TO-263-5_TabPin6", pins: 5, tab: 6, only: box}
        - {name: "Package_TO_SOT_SMD:TO-263-5_TabPin3", pins: 5, tab: 3, only: box}
    TO-268:
      filters: ["TO?268*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TO-268-2", pins: 3, tab: 2, control: 1, only: [npn, pnp, nmos, pmos, igbt]}
    TOLL:
      filters: ["*HSOF?8*"]
    SOT-23:
      filters: ["SOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-23", pins: 3, control: 1}
        - {name: "Package_TO_SOT_SMD:SOT-23-5", pins: 5}
        - {name: "Package_TO_SOT_SMD:SOT-23-6", pins: 6}
        - {name: "Package_TO_SOT_SMD:SOT-23-8", pins: 8}
    SOT-23-5:
      filters: ["SOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-23-5", pins: 5}
    SOT-23-6:
      filters: ["SOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-23-6", pins: 6}
    SOT-23-8:
      filters: ["SOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-23-8", pins: 8}
    TSOT-23:
      filters: ["TSOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TSOT-23-5", pins: 5}
        - {name: "Package_TO_SOT_SMD:TSOT-23-6", pins: 6}
        - {name: "Package_TO_SOT_SMD:TSOT-23-8", pins: 8}
    TSOT-23-5:
      filters: ["TSOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TSOT-23-5", pins: 5}
    TSOT-23-6:
      filters: ["TSOT?23*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:TSOT-23-6", pins: 6}
    SOT-89:
      filters: ["SOT?89*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-89-3", pins: 3, tab: 2, control: 1}
    SOT-223:
      filters: ["SOT?223*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-223", pins: 3, tab: 4, control: 1}
        - {name: "Package_TO_SOT_SMD:SOT-223-3_TabPin2", pins: 3, tab: 2, control: 1}
    SOT-323:
      filters: ["*SC?70*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-323_SC-70", pins: 3, control: 1}
        - {name: "Package_TO_SOT_SMD:SOT-353_SC-70-5", pins: 5}
        - {name: "Package_TO_SOT_SMD:SOT-363_SC-70-6", pins: 6}
    SOT-353:
      filters: ["*SC?70*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-353_SC-70-5", pins: 5}
    SOT-363:
      filters: ["*SC?70*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-363_SC-70-6", pins: 6}
    SOT-523:
      filters: ["SOT?523*", "SOT?416*"]
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-523", pins: 3, control: 1}
    SOT-553:
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-553", pins: 5}
    SOT-563:
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-563", pins: 6}
    SOT-723:
      footprints:
        - {name: "Package_TO_SOT_SMD:SOT-723", pins: 3, control: 1}
    LFPAK56:
      footprints:
        - {name: "Package_TO_SOT_SMD:LFPAK56", pins: 4, tab: 5, control: 4, only: [nmos, pmos]}
    TDSON-8:
      footprints:
        - {name: "Package_TO_SOT_SMD:TDSON-8-1", pins: 4, tab: 5, control: 4, only: [nmos, pmos]}
    PowerPAK SO-8:
      filters: ["PowerPAK?SO?8*"]
      footprints:
        - {name: "Package_SO:PowerPAK_SO-8_Single", pins: 4, tab: 5, control: 4, only: [nmos, pmos]}
    PowerPAK 1212-8:
      filters: ["*PowerPAK?1212*"]
      footprints:
        - {name: "Package_SO:Vishay_PowerPAK_1212-8_Single", pins: 4, tab: 5, control: 4, only: [nmos, pmos]}
    DFN 5x6:
      filters: ["*SON?8*", "*SO?8FL*", "PowerPAK?SO?8*"]
    DFN 3x3:
      filters: ["*DFN*3x3*", "*SON*3x3*", "*PowerPAK?1212*"]
    DO-15:
      footprints:
        - {name: "Diode_THT:D_DO-15_P12.70mm_Horizontal", pins: 2, only: diode}
    DO-34:
      footprints:
        - {name: "Diode_THT:D_DO-34_SOD68_P7.62mm_Horizontal", pins: 2, only: diode}
    DO-35:
      footprints:
        - {name: "Diode_THT:D_DO-35_SOD27_P7.62mm_Horizontal", pins: 2, only: diode}
    DO-41:
      footprints:
        - {name: "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal", pins: 2, only: diode}
    DO-201:
      footprints:
        - {name: "Diode_THT:D_DO-201AD_P15.24mm_Horizontal", pins: 2, only: diode}
    SOD-80:
      footprints:
        - {name: "Diode_SMD:D_MiniMELF", pins: 2, only: diode}
    SMA:
      footprints:
        - {name: "Diode_SMD:D_SMA", pins: 2, only: diode}
    SMB:
      footprints:
        - {name: "Diode_SMD:D_SMB", pins: 2, only: diode}
    SMC:
      footprints:
        - {name: "Diode_SMD:D_SMC", pins: 2, only: diode}
    MELF:
      footprints:
        - {name: "Diode_SMD:D_MELF", pins: 2, only: diode}
    SOD-123:
      footprints:
        - {name: "Diode_SMD:D_SOD-123", pins: 2, only: diode}
    SOD-123F:
      footprints:
        - {name: "Diode_SMD:D_SOD-123F", pins: 2, only: diode}
    SOD-128:
      footprints:
        - {name: "Diode_SMD:D_SOD-128", pins: 2, only: diode}
    SOD-323:
      footprints:
        - {name: "Diode_SMD:D_SOD-323", pins: 2, only: diode}
    SOD-323F:
      footprints:
        - {name: "Diode_SMD:D_SOD-323F", pins: 2, only: diode}
    SOD-523:
      footprints:
        - {name: "Diode_SMD:D_SOD-523", pins: 2, only: diode}
    SOD-923:
      footprints:
        - {name: "Diode_SMD:D_SOD-923", pins: 2, only: diode}
    # A second size is the one over the leads, which some sheets state instead.
    SO:
      filters: ["SOIC?#*", "SO?#*", "SOP?#*"]
      footprints:
        - {name: "Package_SO:SOIC-8_3.9x4.9mm_P1.27mm", pins: 8, body: [3.9x4.9, 6x4.9]}
        - {name: "Package_SO:SOIC-8_5.23x5.23mm_P1.27mm", pins: 8, body: 5.25x5.25}
        - {name: "Package_SO:SO-8_5.3x6.2mm_P1.27mm", pins: 8, body: 5.3x6.2}
        - {name: "Package_SO:SOIC-14_3.9x8.7mm_P1.27mm", pins: 14, body: [3.9x8.7, 6x8.7]}
        - {name: "Package_SO:SO-14_5.3x10.2mm_P1.27mm", pins: 14, body: 5.3x10.2}
        - {name: "Package_SO:SOIC-16_3.9x9.9mm_P1.27mm", pins: 16, body: [3.9x9.9, 6x9.9]}
        - {name: "Package_SO:SO-16_5.3x10.2mm_P1.27mm", pins: 16, body: 5.3x10.2}
        - {name: "Package_SO:SOIC-16W_7.5x10.3mm_P1.27mm", pins: 16, body: [7.5x10.3, 10.3x10.3]}
        - {name: "Package_SO:SOIC-18W_7.5x11.6mm_P1.27mm", pins: 18, body: 7.5x11.6}
        - {name: "Package_SO:SO-20_5.3x12.6mm_P1.27mm", pins: 20, body: 5.3x12.6}
        - {name: "Package_SO:SOIC-20W_7.5x12.8mm_P1.27mm", pins: 20, body: [7.5x12.8, 10.3x12.8]}
        - {name: "Package_SO:SOIC-24W_7.5x15.4mm_P1.27mm", pins: 24, body: 7.5x15.4}
        - {name: "Package_SO:SOIC-28W_7.5x17.9mm_P1.27mm", pins: 28, body: 7.5x17.9}
    HSOP:
      filters: ["*SOIC?#?1EP*", "*SOP?#?1EP*"]
    # From 22 to 32 pins there are narrow and wide ones, and optocouplers with 4 or 6 have their leads bent in several ways.
    DIP:
      filters: ["DIP?#_*"]
      footprints:
        - {name: "Package_DIP:DIP-8_W7.62mm", pins: 8}
        - {name: "Package_DIP:DIP-14_W7.62mm", pins: 14}
        - {name: "Package_DIP:DIP-16_W7.62mm", pins: 16}
        - {name: "Package_DIP:DIP-18_W7.62mm", pins: 18}
        - {name: "Package_DIP:DIP-20_W7.62mm", pins: 20}
        - {name: "Package_DIP:DIP-40_W15.24mm", pins: 40}
    CERDIP:
      filters: ["DIP?#_*"]
      footprints:
        - {name: "Package_DIP:DIP-8_W7.62mm", pins: 8}
        - {name: "Package_DIP:DIP-14_W7.62mm", pins: 14}
        - {name: "Package_DIP:DIP-16_W7.62mm", pins: 16}
        - {name: "Package_DIP:DIP-18_W7.62mm", pins: 18}
        - {name: "Package_DIP:DIP-20_W7.62mm", pins: 20}
        - {name: "Package_DIP:DIP-40_W15.24mm", pins: 40}
    MSOP:
      filters: ["MSOP?#*", "VSSOP?#*"]
      footprints:
        - {name: "Package_SO:MSOP-8_3x3mm_P0.65mm", pins: 8, body: [3x3, 4.9x3]}
        - {name: "Package_SO:VSSOP-8_2.3x2mm_P0.5mm", pins: 8, body: 2.3x2}
        - {name: "Package_SO:MSOP-10_3x3mm_P0.5mm", pins: 10, body: [3x3, 4.9x3], usual: true}
    SSOP:
      filters: ["SSOP?#_*"]
      footprints:
        - {name: "Package_SO:SSOP-14_5.3x6.2mm_P0.65mm", pins: 14, body: 5.3x6.2}
        - {name: "Package_SO:SSOP-16_4.4x5.2mm_P0.65mm", pins: 16, body: 4.4x5.2}
        - {name: "Package_SO:SSOP-16_5.3x6.2mm_P0.65mm", pins: 16, body: 5.3x6.2}
        - {name: "Package_SO:SSOP-20_4.4x6.5mm_P0.65mm", pins: 20, body: 4.4x6.5}
        - {name: "Package_SO:SSOP-20_5.3x7.2mm_P0.65mm", pins: 20, body: 5.3x7.2}
        - {name: "Package_SO:SSOP-24_5.3x8.2mm_P0.65mm", pins: 24, body: 5.3x8.2}
        - {name: "Package_SO:SSOP-28_5.3x10.2mm_P0.65mm", pins: 28, body: 5.3x10.2}
    QSOP:
      filters: ["QSOP?#_*", "SSOP?#_3.9*"]
      footprints:
        - {name: "Package_SO:QSOP-16_3.9x4.9mm_P0.635mm", pins: 16, body: 3.9x4.9, usual: true}
        - {name: "Package_SO:QSOP-20_3.9x8.7mm_P0.635mm", pins: 20, body: 3.9x8.7, usual: true}
        - {name: "Package_SO:QSOP-24_3.9x8.7mm_P0.635mm", pins: 24, body: 3.9x8.7, usual: true}
    TSSOP:
      filters: ["TSSOP?#*"]
      footprints:
        - {name: "Package_SO:TSSOP-8_3x3mm_P0.65mm", pins: 8, body: 3x3}
        - {name: "Package_SO:TSSOP-8_4.4x3mm_P0.65mm", pins: 8, body: [4.4x3, 6.4x3]}
        - {name: "Package_SO:TSSOP-14_4.4x5mm_P0.65mm", pins: 14, body: [4.4x5, 6.4x5], usual: true}
        - {name: "Package_SO:TSSOP-16_4.4x5mm_P0.65mm", pins: 16, body: [4.4x5, 6.4x5], usual: true}
        - {name: "Package_SO:TSSOP-20_4.4x6.5mm_P0.65mm", pins: 20, body: [4.4x6.5, 6.4x6.5], usual: true}
        - {name: "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm", pins: 24, body: [4.4x7.8, 6.4x7.8], usual: true}
        - {name: "Package_SO:TSSOP-28_4.4x9.7mm_P0.65mm", pins: 28, body: [4.4x9.7, 6.4x9.7], usual: true}
    HTSSOP:
      filters: ["*TSSOP?#?1EP*"]
    TSOP:
      filters: ["TSOP*?#_*"]
    # The size of an exposed pad follows from neither the name nor the body.
    DFN:
      filters: ["*DFN?#*", "*SON?#*"]
    QFN:
      filters: ["*QFN?#*", "LFCSP*?#*"]
    MLF:
      filters: ["*QFN?#*", "*DFN?#*", "MLF?#*"]
    PLCC:
      filters: ["PLCC?#*"]
      footprints:
        - {name: "Package_LCC:PLCC-20", pins: 20}
        - {name: "Package_LCC:PLCC-28", pins: 28}
        - {name: "Package_LCC:PLCC-32_11.4x14.0mm_P1.27mm", pins: 32}
        - {name: "Package_LCC:PLCC-44", pins: 44}
        - {name: "Package_LCC:PLCC-68", pins: 68}
        - {name: "Package_LCC:PLCC-84", pins: 84}
    LQFP:
      filters: ["?QFP?#*"]
      footprints:
        - {name: "Package_QFP:LQFP-32_5x5mm_P0.5mm", pins: 32, body: 5x5}
        - {name: "Package_QFP:LQFP-32_7x7mm_P0.8mm", pins: 32, body: 7x7}
        - {name: "Package_QFP:LQFP-44_10x10mm_P0.8mm", pins: 44, body: 10x10, usual: true}
        - {name: "Package_QFP:LQFP-48_7x7mm_P0.5mm", pins: 48, body: 7x7, usual: true}
        - {name: "Package_QFP:LQFP-64_7x7mm_P0.4mm", pins: 64, body: 7x7}
        - {name: "Package_QFP:LQFP-64_10x10mm_P0.5mm", pins: 64, body: 10x10}
        - {name: "Package_QFP:LQFP-64_14x14mm_P0.8mm", pins: 64, body: 14x14}
        - {name: "Package_QFP:LQFP-80_12x12mm_P0.5mm", pins: 80, body: 12x12}
        - {name: "Package_QFP:LQFP-80_14x14mm_P0.65mm", pins: 80, body: 14x14}
        - {name: "Package_QFP:LQFP-100_14x14mm_P0.5mm", pins: 100, body: 14x14, usual: true}
        - {name: "Package_QFP:LQFP-144_20x20mm_P0.5mm", pins: 144, body: 20x20, usual: true}
        - {name: "Package_QFP:LQFP-176_24x24mm_P0.5mm", pins: 176, body: 24x24}
        - {name: "Package_QFP:LQFP-208_28x28mm_P0.5mm", pins: 208, body: 28x28, usual: true}
    TQFP:
      filters: ["?QFP?#*"]
      footprints:
        - {name: "Package_QFP:TQFP-32_7x7mm_P0.8mm", pins: 32, body: 7x7}
        - {name: "Package_QFP:TQFP-44_10x10mm_P0.8mm", pins: 44, body: 10x10, usual: true}
        - {name: "Package_QFP:TQFP-48_7x7mm_P0.5mm", pins: 48, body: 7x7}
        - {name: "Package_QFP:TQFP-64_10x10mm_P0.5mm", pins: 64, body: 10x10}
        - {name: "Package_QFP:TQFP-64_14x14mm_P0.8mm", pins: 64, body: 14x14}
        - {name: "Package_QFP:TQFP-80_12x12mm_P0.5mm", pins: 80, body: 12x12}
        - {name: "Package_QFP:TQFP-80_14x14mm_P0.65mm", pins: 80, body: 14x14}
        - {name: "Package_QFP:TQFP-100_12x12mm_P0.4mm", pins: 100, body: 12x12}
        - {name: "Package_QFP:TQFP-100_14x14mm_P0.5mm", pins: 100, body: 14x14}
        - {name: "Package_QFP:TQFP-144_20x20mm_P0.5mm", pins: 144, body: 20x20}
    QFP:
      filters: ["?QFP?#*"]
    BGA:
      filters: ["*BGA?#*"]
    WLCSP:
      filters: ["*CSP?#*", "*BGA?#*", "*WLP?#*"]
    # Chips, by their size.
    "01005":
      footprints:
        - {name: "Resistor_SMD:R_01005_0402Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_01005_0402Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_01005_0402Metric", pins: 2, only: [inductor, ferrite_bead]}
    "0201":
      footprints:
        - {name: "Resistor_SMD:R_0201_0603Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_0201_0603Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_0201_0603Metric", pins: 2, only: [inductor, ferrite_bead]}
    "0402":
      footprints:
        - {name: "Resistor_SMD:R_0402_1005Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_0402_1005Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_0402_1005Metric", pins: 2, only: [inductor, ferrite_bead]}
    "0603":
      footprints:
        - {name: "Resistor_SMD:R_0603_1608Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_0603_1608Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_0603_1608Metric", pins: 2, only: [inductor, ferrite_bead]}
    "0805":
      footprints:
        - {name: "Resistor_SMD:R_0805_2012Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_0805_2012Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_0805_2012Metric", pins: 2, only: [inductor, ferrite_bead]}
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-2012-12_Kemet-R", pins: 2, only: polarised_capacitor}
    "1008":
      footprints:
        - {name: "Inductor_SMD:L_1008_2520Metric", pins: 2, only: [inductor, ferrite_bead]}
    "1206":
      footprints:
        - {name: "Resistor_SMD:R_1206_3216Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_1206_3216Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_1206_3216Metric", pins: 2, only: [inductor, ferrite_bead]}
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-3216-18_Kemet-A", pins: 2, only: polarised_capacitor}
    "1210":
      footprints:
        - {name: "Resistor_SMD:R_1210_3225Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_1210_3225Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_1210_3225Metric", pins: 2, only: [inductor, ferrite_bead]}
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-3528-21_Kemet-B", pins: 2, only: polarised_capacitor}
    "1806":
      footprints:
        - {name: "Inductor_SMD:L_1806_4516Metric", pins: 2, only: [inductor, ferrite_bead]}
    "1812":
      footprints:
        - {name: "Resistor_SMD:R_1812_4532Metric", pins: 2, only: resistor}
        - {name: "Capacitor_SMD:C_1812_4532Metric", pins: 2, only: capacitor}
        - {name: "Inductor_SMD:L_1812_4532Metric", pins: 2, only: [inductor, ferrite_bead]}
    "2010":
      footprints:
        - {name: "Resistor_SMD:R_2010_5025Metric", pins: 2, only: resistor}
        - {name: "Inductor_SMD:L_2010_5025Metric", pins: 2, only: [inductor, ferrite_bead]}
    "2220":
      footprints:
        - {name: "Capacitor_SMD:C_2220_5650Metric", pins: 2, only: capacitor}
    "2312":
      footprints:
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-6032-28_Kemet-C", pins: 2, only: polarised_capacitor}
    "2512":
      footprints:
        - {name: "Resistor_SMD:R_2512_6332Metric", pins: 2, only: resistor}
    "2917":
      footprints:
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-7343-31_Kemet-D", pins: 2, only: polarised_capacitor}
    "2924":
      footprints:
        - {name: "Capacitor_Tantalum_SMD:CP_EIA-7361-38_AVX-V", pins: 2, only: polarised_capacitor}
