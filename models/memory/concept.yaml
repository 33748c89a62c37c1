# yaml-language-server: $schema=../../schemas/concept.schema.json
family: memory
title: Memories
include: [electronics, operating_temperature, compliance]
terms: [memory, RAM, PROM]
categories: [memories, storage, integrated circuits]
unlike: [microcontroller, MCU, processor, FPGA, CPLD, memory|flash|DRAM controller, real-time clock, DIMM, SODIMM, memory module,
  solid state drive, regulator, potentiometer]
not_parts: [DDR, DDR2, DDR3, DDR3L, DDR4, LPDDR, PC, CL, SSTL]
speed_grades: true
essential: [capacity, access_time, endurance, retention]
needs: [memory_type, interface, capacity, vcc_min, vcc_max, temp_min, temp_max]

characteristics:
  memory_type:
    title: Type
    better: same
    choices: [dram, sram, flash, eeprom, eprom, fram]
    means:
      dram: [DRAM, SDRAM, dynamic RAM, dynamic random access, HyperRAM, pseudo SRAM, pseudo static RAM, pseudo static random access, PSRAM]
      sram: [SRAM, nvSRAM, dual-port RAM, static RAM, static random access, static CMOS RAM]
      flash: [flash, PEROM, flash|NAND EEPROM|EPROM|E2PROM, NAND]
      eeprom: [EEPROM, E2PROM, electrically erasable, electrically erasable PROM|programmable]
      eprom: [EPROM, erasable PROM, one-time programmable read-only, UV erasable, OTP ROM, UV EPROM]
      fram: [FRAM, ferroelectric, FeRAM]
    unless: [replacement, replace, compatible with, unlike, than, same way, compared, like a]

  interface:
    title: Interface
    better: same
    choices: [parallel, spi, i2c, microwire]
    means:
      parallel: [parallel, HyperBus, HyperRAM]
      spi: [SPI, serial peripheral interface, QSPI]
      i2c: [I2C, IIC, two-wire, 2-wire]
      microwire: [microwire, three-wire, 3-wire]
    also:
      # A serial part always names its bus; a parallel one seldom does.
      - means:
          parallel: [DRAM, SDRAM, SRAM, static|dynamic RAM, EPROM, access time, NAND]
        unless: [serial]
        weight: 0.75
      - labels: [address access time, address output delay, address valid output valid]
        sections: [electrical]
        printed_in: s
        take: max
        if_positive: parallel
        weight: 0.72

  word_width:
    title: Word width
    better: same
    unit: bit
    one_of: [1 bit, 4 bit, 8 bit, 9 bit, 16 bit, 18 bit, 32 bit, 36 bit, 64 bit, 72 bit]
    phrases: [WORDS x|by VALUE, CAPACITY x VALUE, WORDS word x|by VALUE, NUMBER bank x VALUE]
    bare: true
    in_part_order: true
    except: [VALUE bank]
    unless: &no_organisation [page, sector, block, buffer, register, refresh]
    pick: lowest
    also:
      - phrases: [x VALUE]
        bare: true
        except: [VALUE bank]
        sections: [title]
        weight: 0.75
      - phrases: [VALUE data bus]
        weight: 0.8

  words:
    title: Number of words
    binary: true
    in_part_order: true
    plausible: 64 .. 1e11
    phrases: [VALUE x WORD_WIDTH x VALUE bank, VALUE word x WORD_WIDTH x VALUE bank, VALUE x VALUE bank x WORD_WIDTH,
      VALUE word x VALUE bank x WORD_WIDTH, VALUE bank x VALUE x WORD_WIDTH, VALUE x|by WORD_WIDTH, VALUE word x|by WORD_WIDTH]
    unless: *no_organisation
    pick: highest
    also:
      # As in "128Kb x8", where the b counts words.
      - phrases: [VALUE x WORD_WIDTH]
        printed_in: bit
        convert: value / 1 bit
        sections: [title]
        weight: 0.9

  capacity:
    title: Capacity
    better: same
    unit: bit
    plausible: 128 bit .. 8 Tbit
    in_part_order: true
    derive: words * word_width
    phrases: [VALUE]
    except: [VALUE x, x VALUE]
    unless: [page, sector, block, buffer, register, address space, OTP, security, ID, erase, cache, wrap, burst, prefetch]
    also:
      - phrases: [VALUE]
        bare: true
        except: [VALUE x|word, x VALUE]
        sections: [title]
        weight: 0.8

  vcc_min:
    title: Supply voltage, lowest
    better: lower
    unit: V
    plausible: 0.9 V .. 5 V
    at_most: vcc_max
    labels: &supply [supply voltage, VCC range, voltage range, power supply, operating voltage]
    symbols: &supply_symbols [VCC, VDD]
    take: low
    unless: &no_supply [retention, VPP, programming, program, lock-out, reference, VREF, input, output, I/O, VCCQ, VIO, VSS, inhibit, reset]
    by_grade: true
    pick: lowest
    also:
      - &supply_in_text
        phrases: [VCC|VDD|supply|supplies|operation|operating|voltage|single ... VALUE, VALUE ... supply|operation|VCC|VDD|read]
        sections: [title, features, description, summary, operating, ordering]
        take: low
        unless: [retention, VPP, programming, input, output, VCCQ, VIO, backward, compatible]
        weight: 0.92
      # The conditions over a table may be those of a test, so they count only where the sheet says no more.
      - &supply_in_captions {<<: *supply_in_text, sections: [electrical], weight: 0.72}

  vcc_max:
    title: Supply voltage, highest
    better: higher
    unit: V
    plausible: 1 V .. 6.5 V
    labels: *supply
    symbols: *supply_symbols
    take: high
    unless: *no_supply
    by_grade: true
    pick: highest
    also:
      - {<<: *supply_in_text, take: high}
      - {<<: *supply_in_captions, take: high}

  access_time:
    title: Read access time
    better: lower
    unit: s
    plausible: 5 ns .. 1 us
    labels: [address access time, address output delay, read access time, address valid output valid, address data valid, access time from RAS,
      access time from address]
    symbols: [tAA, tACC, tAVQV, tRAC]
    take: max
    only_if: {interface: [parallel], memory_type: [sram, flash, eeprom, eprom, fram]}
    unless: [page, column, burst, output-enable, busy]
    by_grade: true
    pick: lowest
    also:
      - labels: [access time, speed]
        symbols: [tAA, tACC]
        sections: [summary, ordering]
        take: value
        only_if: {interface: [parallel], memory_type: [sram, flash, eeprom, eprom, fram]}
        unless: [page, output-enable, OE, burst]
        weight: 0.9
      - labels: [access time from RAS, RAS access time]
        symbols: [tRAC]
        take: max
        only_if: {memory_type: [dram]}
      - symbols: [tRAC]
        sections: [summary, features, ordering]
        take: value
        only_if: {memory_type: [dram]}
      - phrases: [access time|times ... VALUE, VALUE ... access time, high-speed ... VALUE]
        sections: [title, features]
        only_if: {interface: [parallel], memory_type: [sram, flash, eeprom, eprom, fram]}
        unless: [page, output-enable, OE, burst]
        weight: 0.8

  cycle_time:
    title: Read cycle time
    better: lower
    unit: s
    plausible: 5 ns .. 1 us
    labels: [read cycle time, address valid next address valid, random read write cycle time]
    take: min
    only_if: {interface: [parallel]}
    unless: [page, modify]
    by_grade: true
    pick: lowest

  clock_max:
    title: Clock frequency, highest
    better: higher
    unit: Hz
    plausible: 50 kHz .. 5 GHz
    labels: [clock frequency, SCL frequency, SCK frequency, clock rate, max frequency]
    unless: [Mbps, MT/s, data rate]
    symbols: [fSCL, fSCK, fCLK, fC, fSK, fCK]
    take: rating
    by_grade: true
    pick: highest
    also:
      - phrases: [clock|frequency|SPI|bus|speed|rate ... VALUE, VALUE ... clock|frequency|bus|SPI|I2C|compatibility|mode]
        sections: [title, features, ordering]
        unless: [data rate, equivalent, current, power, active, transfer]
        weight: 0.88
      # A serial part has no frequency but its clock's.
      - phrases: [VALUE]
        sections: [features]
        only_if: {interface: [spi, i2c, microwire]}
        unless: [data rate, equivalent, effective, current, power, active, transfer, mA, uA]
        weight: 0.72
      - phrases: [DDR|DDR2|DDR3|DDR3L|DDR4 VALUE]
        sections: [title, features, summary, ordering]
        printed_in: MHz
        bare: true
        convert: value / 2
        only_if: {memory_type: [dram]}
      - labels: [clock cycle time, CLK cycle time, clock period]
        symbols: [tCK, tCC, tCK(avg)]
        printed_in: s
        take: min
        convert: 1 / value
        unless: [DLL]
        only_if: {memory_type: [dram]}
        weight: 0.74

  # The sheets of memories have their own words and places for these.
  temp_min:
    replace: [labels, symbols, unless, also]
    labels: &temperature [operating temperature, temperature range, ambient temperature, operation temperature, case temperature]
    symbols: &temperature_symbols [TA, Topr, Toper, TC]
    unless: &no_temperature [storage, bias, power applied, junction, lead, soldering, refresh, retention]
    also:
      - &temperature_in_text
        phrases: [VALUE]
        sections: [title, features, description, summary, operating, electrical, ordering]
        take: low
        unless: *no_temperature
      - &temperature_of_grades
        labels: [temperature, commercial, industrial, extended, automotive, military]
        sections: [operating, summary, ordering]
        take: low
        unless: *no_temperature
        weight: 0.95
      - &temperature_in_ratings
        labels: [operating temperature, operation temperature, ambient temperature]
        symbols: [Topr]
        sections: [ratings]
        take: low
        unless: *no_temperature
        # Anything wider is what the part survives, not where it works.
        within: -45 .. 125 degC
        weight: 0.74

  temp_max:
    replace: [labels, symbols, unless, also]
    plausible: 50 .. 210 degC
    labels: *temperature
    symbols: *temperature_symbols
    unless: *no_temperature
    also:
      - {<<: *temperature_in_text, take: high}
      - {<<: *temperature_of_grades, take: high}
      - {<<: *temperature_in_ratings, take: high}

  operating_current_max:
    title: Supply current while active, highest limit of any mode
    unit: A
    plausible: 50 uA .. 2 A
    labels: [operating current, operating supply current, active current, read current, write current, program current, erase current]
    take: max
    unless: [standby, sleep, retention]
    by_grade: true
    pick: highest

  standby_current_max:
    title: Supply current in standby, highest limit of any mode
    unit: A
    plausible: 50 nA .. 500 mA
    labels: [standby current]
    take: max
    by_grade: true
    pick: highest

types:
  dram:
    title: DRAM
    terms: [DRAM, SDRAM, dynamic RAM, HyperRAM]
    needs: [word_width]
  sram:
    title: SRAM
    terms: [SRAM, static RAM]
    needs: [word_width, access_time]
  non_volatile:
    title: Non-volatile memory
    terms: [non-volatile memory]
    characteristics:
      endurance:
        title: Write or erase cycles
        better: higher
        plausible: 100 .. 1e17
        phrases: [VALUE ... cycle, VALUE read/writes|writes|rewrites, VALUE data changes, endurance ... VALUE]
        only_with: [endurance, data changes, P/E, E/W, erase, write, program, rewrite, read/writes]
        except: [VALUE word|byte]
        pick: first
        also:
          - labels: [endurance, write cycles, erase cycles, program cycles]
            unless: [time]
            take: min
            weight: 0.85
      retention:
        title: Data retention
        better: higher
        unit: years
        plausible: 1 .. 1000 years
        phrases: [VALUE]
        only_with: [retention, data kept|hold|storage, retain]
        pick: first
        also:
          - labels: [data retention, retention time, data hold]
            take: min
            weight: 0.85
    types:
      flash:
        title: Flash
        terms: [flash memory, flash]
      eeprom:
        title: EEPROM
        terms: [EEPROM, E2PROM]
      eprom:
        title: EPROM
        terms: [EPROM, erasable PROM]
      fram:
        title: FRAM
        terms: [FRAM, ferroelectric RAM, FeRAM]
