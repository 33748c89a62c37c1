# yaml-language-server: $schema=../../../schemas/words.schema.json
# Which names stand for one maker. A successor is given only where it kept the part numbers: two makers that are joined
# here have their datasheets of one number taken for revisions of one part.
makers:
  vague_words: [www, com, net, org, cn, tw, jp, de, kr, and, of, koninklijke, advanced, general, micro, integrated, power,
    electronic, electric, elektronik, microelectronic, devices, systems, products, manufacturing, mfg, tech, america,
    american, usa, europe, asia, japan, korea, china, taiwan, hong, kong, shenzhen, shanghai, beijing, guangdong, guangzhou,
    dongguan, foshan, jiangsu, nanjing, wuxi, suzhou, changzhou, yangzhou, zhejiang, hangzhou, ningbo, shandong, jinan,
    xiamen, chengdu, chongqing, tianjin, leshan, anhui, hefei, hunan, jilin]
  known:
    # Semiconductors
    ABLIC: {aliases: [Seiko Instruments, SII]}
    Adesto: {successor: Renesas}
    Advanced Monolithic Systems: {aliases: [AMS, advanced-monolithic]}
    Advanced Power Electronics: {aliases: [APEC, A-Power]}
    Advanced Power Technology: {aliases: [APT], successor: Microsemi}
    Allegro: {aliases: [allegromicro]}
    Alliance Memory: {aliases: [Alliance]}
    Alpha and Omega: {aliases: [Alpha & Omega, AOS, aosmd]}
    Altera: {successor: Intel}
    ams OSRAM: {aliases: [ams AG, austriamicrosystems, OSRAM]}
    Analog Devices: {aliases: [ADI, Analog]}
    Atmel: {successor: Microchip}
    Avago: {successor: Broadcom}
    BCD Semiconductor: {aliases: [BCD, bcdsemi], successor: Diodes}
    Broadcom: {}
    Burr-Brown: {successor: Texas Instruments}
    Catalyst: {successor: onsemi}
    Central Semiconductor: {aliases: [Central, centralsemi]}
    Changjiang: {aliases: [Changjing, CJ, JSCJ, JCET, cj-elec]}
    Comchip: {aliases: [comchiptech]}
    Cree: {successor: Wolfspeed}
    Cypress: {successor: Infineon}
    Dallas: {aliases: [dalsemi], successor: Maxim}
    Dialog: {successor: Renesas}
    Diodes: {}
    Diotec: {}
    Elpida: {successor: Micron}
    Espressif: {}
    eupec: {successor: Infineon}
    Exar: {successor: MaxLinear}
    Fairchild: {aliases: [fairchildsemi, FSC], successor: onsemi}
    Freescale: {successor: NXP}
    FTDI: {aliases: [Future Technology Devices, ftdichip]}
    General Semiconductor: {successor: Vishay}
    GigaDevice: {}
    Hittite: {successor: Analog Devices}
    IDT: {aliases: [Integrated Device Technology], successor: Renesas}
    Infineon: {}
    Intel: {}
    International Rectifier: {aliases: [IR, IRF], successor: Infineon}
    Intersil: {successor: Renesas}
    ISSI: {aliases: [Integrated Silicon Solution]}
    IXYS: {successor: Littelfuse}
    Lattice: {aliases: [latticesemi]}
    Linear Integrated Systems: {aliases: [Linear Systems]}
    Linear Technology: {aliases: [Linear, LT, LTC], successor: Analog Devices}
    Littelfuse: {aliases: [Littlefuse]}
    LRC: {aliases: [Leshan Radio]}
    Macronix: {aliases: [MXIC]}
    Maxim: {aliases: [maxim-ic, Maxim Integrated], successor: Analog Devices}
    MaxLinear: {}
    Micrel: {successor: Microchip}
    Micro Commercial Components: {aliases: [Micro Commercial, MCC, mccsemi]}
    Microchip: {aliases: [MCHP]}
    Micron: {}
    Microsemi: {successor: Microchip}
    Monolithic Power Systems: {aliases: [Monolithic Power, MPS]}
    Motorola: {aliases: [MOT], successor: onsemi}
    National Semiconductor: {aliases: [National, NSC, NatSemi], successor: Texas Instruments}
    Nexperia: {}
    Nisshinbo: {aliases: [New Japan Radio, NJR, JRC]}
    Nordic: {aliases: [nordicsemi]}
    Numonyx: {successor: Micron}
    # Nexperia has its discrete and logic parts, and no number is used by both.
    NXP: {successor: Nexperia}
    On-Bright: {}
    onsemi: {aliases: [ON Semiconductor, "ON", Semiconductor Components Industries]}
    Panjit: {aliases: [Pan Jit]}
    Pericom: {successor: Diodes}
    Philips: {successor: NXP}
    Power Integrations: {}
    Ramtron: {successor: Cypress}
    Renesas: {}
    Rohm: {}
    Samsung: {aliases: [SEMCO, samsungsem]}
    SG Micro: {aliases: [SGM]}
    Siemens: {successor: Infineon}
    Silicon Labs: {aliases: [Silicon Laboratories, SiLabs]}
    Siliconix: {successor: Vishay}
    Sipex: {successor: Exar}
    SK hynix: {aliases: [Hynix, Hyundai]}
    SMSC: {aliases: [Standard Microsystems], successor: Microchip}
    Spansion: {successor: Cypress}
    SST: {aliases: [Silicon Storage Technology], successor: Microchip}
    STMicroelectronics: {aliases: [ST, STM, STMicro, SGS-Thomson]}
    Supertex: {successor: Microchip}
    Taiwan Semiconductor: {aliases: [TSC, taiwansemi]}
    Texas Instruments: {aliases: [TI, Texas]}
    Torex: {aliases: [torexsemi]}
    Toshiba: {}
    Unisonic: {aliases: [UTC]}
    Unitrode: {successor: Texas Instruments}
    Vishay: {aliases: [Dale, Vitramon, Sprague, Draloric, Beyschlag]}
    WCH: {aliases: [Qinheng]}
    WeEn: {aliases: [ween-semi]}
    Winbond: {}
    Wolfspeed: {}
    Xilinx: {successor: AMD}
    AMD: {aliases: [Advanced Micro Devices]}
    Zetex: {successor: Diodes}

    # Passive and electromechanical parts
    Bourns: {}
    EPCOS: {successor: TDK}
    KEMET: {}
    KOA: {aliases: [KOA Speer]}
    Kyocera AVX: {aliases: [AVX, Kyocera]}
    Murata: {}
    Nichicon: {}
    Nippon Chemi-Con: {aliases: [United Chemi-Con, Chemi-Con]}
    Panasonic: {aliases: [Matsushita]}
    Phycomp: {successor: Yageo}
    Stackpole: {aliases: [SEI, seielect]}
    Susumu: {}
    Taiyo Yuden: {aliases: [Taiyo]}
    TDK: {}
    TE Connectivity: {aliases: [TE, Tyco, AMP]}
    Uni-Royal: {aliases: [UniOhm, Royal Ohm]}
    Walsin: {}
    Würth: {aliases: [Wurth, Wuerth, we-online]}
    Yageo: {}
