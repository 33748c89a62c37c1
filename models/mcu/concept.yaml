# yaml-language-server: $schema=../../schemas/concept.schema.json
family: mcu
title: Microcontrollers
include: [electronics, supply_voltage, operating_temperature, compliance]
terms: [microcontroller, MCU, microcomputer, system-on-chip, digital signal controller, Cortex-M0|Cortex-M3|Cortex-M4|Cortex-M7]
categories: [microcontrollers, processors, embedded, integrated circuits]
unlike: [supervisor, supervisory, reset circuit, development board]
essential: [flash_size, ram_size, clock_max]

characteristics:
  core:
    title: Processor core
    better: same
    choices: [cortex-m0, cortex-m3, cortex-m4, avr, "8051", stm8, risc-v, xtensa]
    means:
      cortex-m0: [Cortex-M0]
      cortex-m3: [Cortex-M3]
      cortex-m4: [Cortex-M4, Cortex-M4F]
      avr: [AVR]
      "8051": ["8051", 80C51, MCS-51]
      stm8: [STM8]
      risc-v: [RISC-V]
      xtensa: [Xtensa]

  flash_size:
    title: Flash memory
    better: higher
    unit: bit
    plausible: 256 B .. 16 MB
    phrases: [VALUE ... flash]

  ram_size:
    title: RAM
    better: higher
    unit: bit
    plausible: 16 B .. 8 MB
    phrases: [VALUE ... SRAM|RAM]

  clock_max:
    title: CPU clock, highest
    better: higher
    unit: Hz
    plausible: 1 MHz .. 1.5 GHz
    phrases: [up to VALUE]
    pick: highest
