# yaml-language-server: $schema=../../schemas/concept.schema.json
family: mcu
title: Microcontrollers
include: [electronics, supply_voltage, operating_temperature, compliance]
terms: [microcontroller, MCU, microcomputer, system-on-chip, digital signal controller, Cortex-M0|Cortex-M3|Cortex-M4|Cortex-M7]
categories: [microcontrollers, processors, embedded, integrated circuits]
unlike: [supervisor, supervisory, reset circuit, development board]
essential: [flash_size, ram_size, clock_max]
needs: [core, flash_size, ram_size, temp_min, temp_max]
not_parts: [LQFP, TQFP, QFP, PQFP, HTQFP, VQFN, UQFN, HVQFN, UFQFPN, VFQFPN, LFCSP, WLCSP, UFBGA, LFBGA, MLF, ARM, MCS, RV32, RV64]

characteristics:
  core:
    title: Processor core
    better: same
    choices: [cortex-m0, cortex-m0+, cortex-m3, cortex-m4, cortex-m7, cortex-m23, cortex-m33, cortex-m55, cortex-m85, cortex-r4,
      cortex-r5, arm7, arm9, avr, avr32, "8051", stm8, pic, msp430, mips, risc-v, xtensa, other]
    means:
      cortex-m0: [Cortex-M0, Cortex-TM-M0]
      cortex-m0+: [Cortex-M0\+, Cortex-TM-M0\+, Cortex-M0 plus]
      cortex-m3: [Cortex-M3, Cortex-TM-M3]
      cortex-m4: [Cortex-M4, Cortex-M4F, Cortex-TM-M4]
      cortex-m7: [Cortex-M7, Cortex-M7F]
      cortex-m23: [Cortex-M23]
      cortex-m33: [Cortex-M33, Cortex-M33F]
      cortex-m55: [Cortex-M55]
      cortex-m85: [Cortex-M85]
      cortex-r4: [Cortex-R4, Cortex-R4F]
      cortex-r5: [Cortex-R5, Cortex-R5F]
      arm7: [ARM7, ARM7TDMI, ARM7TDMI-S]
      arm9: [ARM9, ARM926EJ-S, ARM966E-S, ARM968E-S, ARM920T]
      avr: [AVR, megaAVR, tinyAVR]
      avr32: [AVR32, 32-bit AVR]
      "8051": ["8051", "8052", E8051, 80C51, 80C52, MCS-51, MCS-52, CIP-51]
      stm8: [STM8, STM8S, STM8L, STM8A]
      mips: [MIPS32, M4K|M14K|microAptiv core]
      risc-v: [RISC-V, RV32EC|RV32IMC|RV32IMAC|RV32IMAFC]
      xtensa: [Xtensa]
    unless: [coprocessor, migration, upgrade]
    also:
      # These name a maker's whole range, of which some members have one of the cores above.
      - means:
          pic: [PIC, PICmicro, PIC10|PIC12|PIC16|PIC18|PIC24|dsPIC]
          msp430: [MSP430, MSP430X]
        weight: 0.85
      - means:
          other: [C28x, TMS320C28x, RL78, RXv1|RXv2|RXv3, RX CPU, R8C, M16C, H8S, H8 300|300H, 78K0, V850, SH-2, HC08, HCS08, S08,
            HCS12, CPU12, ColdFire, TriCore, C166, Z8, eZ8, Z80, M8C, F2MC, ST7, MAXQ, e200z0, Power Architecture]
        weight: 0.8

  flash_size:
    title: Flash memory
    better: higher
    unit: bit
    plausible: 512 B .. 32 MB
    by_part: true
    in_part_order: true
    labels: &flash [flash, program memory, program ROM, code memory, APROM]
    sections: &tables [summary, ordering]
    prefer: [total]
    unless: &no_flash [data flash|area|memory, EEPROM, boot, bootloader, loader, page, sector, block, row, word, external, cache,
      work, info, information, SRAM, RAM, OTP, mask, instruction]
    also:
      # Tables print `32K` for kilobytes.
      - {labels: *flash, sections: *tables, prefer: [total], unless: *no_flash, bare: true, printed_in: B,
         within: 3.5 KB .. 32 MB, weight: 0.95}
      - {labels: [flash0, flash1], sections: *tables, unless: [total], sum: true, weight: 0.88}
      - phrases:
          - VALUE flash|CodeFlash|APROM
          - VALUE of|on-chip|internal|embedded|program|code|ISP|programmable|reprogrammable flash
          - VALUE of on-chip|internal|embedded|program|code|ISP|programmable|reprogrammable|high-speed|dual-bank|single-cycle flash
          - VALUE in-system|self-programmable|self-programming ... flash
          - VALUE of in-system|self-programmable|self-programming ... flash
          - VALUE on-chip|internal|embedded program|code|ISP flash
          - VALUE program memory
          - VALUE of program memory
          - flash|APROM VALUE
          - flash|program memory VALUE
        except: [data|work|external|serial|boot|SPI flash VALUE, data flash memory VALUE, VALUE flash page|sector|block|cache|loader|information,
          flash VALUE SRAM|RAM|EEPROM|data|sector|page|of|boot, memory VALUE SRAM|RAM|EEPROM|data|sector|page|of|boot]
        unless: [external, address, addressable, word]

  ram_size:
    title: RAM
    better: higher
    unit: bit
    plausible: 16 B .. 16 MB
    by_part: true
    in_part_order: true
    labels: &ram [SRAM, RAM]
    sections: *tables
    prefer: [total]
    unless: &no_ram [backup, retention, cache, message, USB, DMA, DPSRAM, external, ECC, parity, shared, CCM, TCM, auxiliary, LCD, display,
      instruction, flash, SRAM0|SRAM1|SRAM2|SRAM3|RAM0|RAM1|RAM2, word]
    also:
      - {labels: *ram, sections: *tables, prefer: [total], unless: *no_ram, bare: true, printed_in: B,
         within: 700 B .. 16 MB, weight: 0.95}
      # Banks count only where no row gives their total.
      - {labels: [SRAM0, SRAM1, SRAM2, SRAM3, RAM0, RAM1, RAM2], sections: *tables, unless: [total], sum: true, weight: 0.88}
      - phrases:
          - VALUE SRAM|RAM
          - VALUE of|on-chip|internal|embedded|data|static|system|total SRAM|RAM
          - VALUE of on-chip|internal|embedded|data|static|system|total|single-cycle|high-speed SRAM|RAM
          - VALUE on-chip|internal|embedded data|static SRAM|RAM
          - VALUE of on-chip|internal|embedded data|static SRAM|RAM
          - VALUE volatile ... SRAM|RAM
          - SRAM|RAM VALUE
        except: [backup|USB|message|cache|retention|external|LCD SRAM|RAM VALUE, SRAM|RAM VALUE flash|EEPROM|ROM|of|data|boot,
          VALUE SRAM|RAM in RTC]
        unless: [external, backup, retention, address, XRAM, IRAM, auxiliary, expanded, additional, word]
      - {phrases: [VALUE x 8-bit internal|on-chip RAM, VALUE x 8 RAM, VALUE x 8-bit RAM], bare: true, printed_in: B, weight: 0.95}

  clock_max:
    title: CPU clock, highest
    better: higher
    unit: Hz
    plausible: 1 MHz .. 1.5 GHz
    labels: [CPU frequency, CPU speed, CPU clock, core frequency, core clock, system clock frequency, system frequency,
      AHB clock frequency, main frequency]
    symbols: [fCPU, fHCLK, fSYS, fSYSCLK]
    take: rating
    unless: &other_clock [ADC, USB, SPI, I2C, PLL, APB, APB1, APB2, timer, current, crystal, external, input, output]
    by_part: true
    pick: highest
    also:
      - {labels: [speed, operating frequency, max frequency, maximum frequency], sections: *tables, take: rating,
         unless: [ADC, USB, SPI, I2C, PLL, APB, oscillator, timer, crystal, external, input, output, clock, SCL, SCK], weight: 0.87}
      - phrases:
          - CPU|core|processor|MCU|Cortex-M0|Cortex-M3|Cortex-M4|Cortex-M7 ... VALUE
          - VALUE ... CPU|core|processor|Cortex-M0|Cortex-M3|Cortex-M4|Cortex-M7|Cortex-M23|Cortex-M33
          - system|main|operating|operation|maximum|max frequency|frequencies|speed ... VALUE
          - VALUE system|main|operating|maximum|max frequency|clock|speed
          - VALUE system main frequency
          - system clock ... VALUE
          - frequency|frequencies|running|runs|operates|operating ... up to VALUE
          - MIPS|DMIPS ... at VALUE
          - static operation ... VALUE
          - speed grade ... VALUE
          - operating speed ... VALUE
        take: rating
        except: &of_other_clock
          - VALUE oscillator|crystal|RC|IRC|PLL|FLL|DFLL|internal|external|ADC|USB|SPI|I2C|PWM|timer|bus|radio
          - oscillator|crystal|RC|PLL|FLL|ADC|USB|SPI|I2C|PWM|timer|bus|radio ... VALUE
        unless: [consumption, consumes, current, active mode]
      # Each step of a speed grade is a range.
      - {phrases: [VALUE], only_with: [speed grade], take: high, sections: [features]}
      - {phrases: [VALUE], sections: [title], take: rating, except: *of_other_clock, unless: [transceiver, radio, RF, ISM], weight: 0.75}

  supply_min:
    plausible: 0.7 V .. 5 V
    symbols: &main_rails [DVCC, DVDD, VDD3, VDD33, VDD5, VCC3, VCC33, VCC5]
    unless: &other_supply [regulator, PLL, RTC, erase, RAM, detection, detector, brown-out, POR]
    unless_symbols: &other_rails [VCORE, VDDCORE, VDD12, VDD18, VCAP, VDDUSB, VDDIO2, VDDPLL, VBUS]
    also:
      # Where the core has a rail of its own, the pins' supply is the main one.
      - &of_pins
        labels: [supply voltage]
        symbols: [VDDIO, VCCIO, IOVDD]
        only_with: [I/O]
        sections: [operating]
        take: low
        weight: 0.68

  supply_max:
    plausible: 2.1 V .. 60 V
    symbols: *main_rails
    unless: *other_supply
    unless_symbols: *other_rails
    also:
      - {<<: *of_pins, take: high}
