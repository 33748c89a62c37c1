# yaml-language-server: $schema=../../schemas/concept.schema.json
family: component
title: Other components
fallback: true
include: [electronics, supply_voltage, temperatures, compliance]
# Products of none of the kinds below.
terms: [resistor array|network, common mode choke|filter, transformer, varistor, fuse, buzzer, antenna, heat sink, JFET]
not_parts: [RS, EIA, TIA, IEEE, USB, ANSI, DIN, EN, VDE, CSA, IP, SMPTE, ITU, MIL]

types:
  logic:
    title: Logic
    terms: [logic gate, NAND|NOR|AND|OR|XOR|XNOR gate, Schmitt trigger, hex|single|dual|triple|unbuffered inverter, inverter gate,
      hex|octal|quad|inverting|non-inverting|bus|3-state buffer, buffer line driver, octal ... driver|transceiver, bus transceiver,
      flip-flop, transparent|D-type|bistable|addressable|octal|quad latch, shift register, shift ... register, storage register,
      binary|decade|ripple|synchronous|Johnson|BCD|down counter, line decoder, decoder demultiplexer, BCD ... decoder,
      priority|key encoder, data selector, input multiplexer, magnitude|identity|equality comparator, multivibrator, full adder,
      parity generator|checker, CMOS logic, programmable logic, FPGA, CPLD, counter, decoder demultiplexer|driver, bus buffer|register,
      bus ... gate, D-type ... register|latch, Schmitt ... inverter|buffer, inverting ... gate|buffer]
  interface:
    title: Interface circuits
    terms: [transceiver, line driver|receiver, differential driver|receiver, RS-232|RS-485|RS-422 ... driver|receiver, LVDS ... driver|receiver,
      digital|I2C|USB isolator, level shifter|translator, voltage translator, translating transceiver, serializer, deserializer,
      transmitter, receiver, UART, USB ... bridge|hub, bus repeater|extender|expander, I/O|port expander, GPIO expander, PHY,
      Ethernet|CAN controller, physical layer, redriver, retimer, system basis chip, peripheral interface,
      USB ... UART|FIFO|controller|interface, bus interface|controller, modem, NFC|RFID ... reader]
  driver:
    title: Drivers
    terms: [driver, gate|MOSFET|IGBT|motor|LED|relay|solenoid|side|bridge|LCD|display driver, H-bridge, full-bridge,
      motor controller|control, Darlington ... array, pre-driver]
  sensor:
    title: Sensors
    terms: [sensor, accelerometer, gyroscope, magnetometer, inertial measurement unit, thermometer, thermistor, barometer, transducer,
      detector, photodiode, phototransistor, photo-interrupter, Hall-effect, Hall-effect ... switch|latch, Hall switch|latch,
      current|shunt monitor, touch controller|chip|key|IC, touch screen controller,
      motion tracking|processing, compass, IR|infrared ... receiver, photoresistor, photocell, thermocouple, thermopile, load cell,
      temperature monitor, magnetic|angle encoder, ambient light, microphone]
  amplifier:
    title: Amplifiers and comparators
    terms: [instrumentation|difference|differential|isolation|logarithmic|limiting|RF|MMIC|video amplifier,
      current-sense|current-shunt amplifier, variable|programmable gain amplifier, voltage controlled amplifier, gain block, LNA,
      comparator, voltage|differential comparator]
  audio:
    title: Audio circuits
    terms: [audio ... amplifier|processor|codec|DAC|ADC|decoder, headphone|speaker|class-D amplifier, class-D ... amplifier, stereo ... amplifier|codec,
      codec, echo|sound|surround|voice processor, volume|tone control|controller]
  data_converter:
    title: Data converters
    terms: [ADC, DAC, A/D|D/A converter, analog-to-digital|digital-to-analog converter, A-to-D|D-to-A converter, digital potentiometer,
      analog front end, sigma-delta modulator, data acquisition system]
  clock:
    title: Clocks and timers
    terms: [real-time clock, RTC, timer, clock generator|buffer|synthesizer|multiplier|driver, frequency synthesizer, oscillator,
      phase-locked loop, TCXO, VCXO, crystal unit, quartz crystal, resonator]
  reference:
    title: Voltage references
    terms: [voltage reference, shunt ... regulator|reference, precision|programmable|bandgap|series|micropower reference, reference diode]
  power_management:
    title: Power management
    terms: [charger, battery ... management|protection|monitor|protector, charge|charging ... controller, fuel|gas gauge, power management,
      PMIC, load switch, power distribution switch, high-side|low-side ... switch, hot swap, eFuse, ideal diode, supervisor,
      supervisory circuit, reset circuit|IC|generator, voltage detector, watchdog, power factor, PFC controller, off-line ... switcher|controller|converter,
      current-mode PWM controller, power multiplexer|mux, power switch, PWM controller|control,
      power monitor, sequencer, PoE ... controller, power delivery controller, overvoltage protection]
  optocoupler:
    title: Optocouplers
    terms: [optocoupler, photocoupler, opto-isolator, optically coupled, optocoupler|photocoupler|opto-isolator ... driver|output,
      phototransistor|triac|Darlington ... optocoupler|photocoupler|coupler]
  led:
    title: Light-emitting diodes
    terms: [LED, LED lamp, emitting diode, infrared|IR emitter, laser diode, solid state lamp]
  display:
    title: Displays
    terms: [display, LED display, LCD|OLED|TFT module|panel, dot matrix, light bar, bar graph]
  relay:
    title: Relays
    terms: [relay, solid state relay, contactor]
  switch:
    title: Switches
    terms: [tactile|tact|toggle|slide|rocker|rotary|DIP|pushbutton|reed|micro|limit|key switch, analog|bus|SPDT|SPST|DPDT|bilateral|RF ... switch,
      analog multiplexer, analog multiplexer demultiplexer, rotary encoder, switch, keypad]
  thyristor:
    title: Thyristors
    terms: [thyristor, SCR, triac, diac, controlled rectifier]
  connector:
    title: Connectors
    terms: [connector, socket, receptacle, pin|box header, terminal block, jack, card holder]
  module:
    title: Modules
    terms: [Bluetooth|WiFi|wireless|radio|RF|GPS|GNSS|GSM|LoRa|camera|I/O ... module, system on module, single board computer, PLC]

characteristics:
  # Many sheets of integrated circuits give no range but that of the junction.
  temp_min:
    also:
      - &with_storage
        labels: [operating storage temperature]
        sections: [ratings]
        take: low
        unless: [junction]
        weight: 0.72
      - &junction_in_ratings
        labels: [operating junction temperature]
        sections: [ratings, thermal, electrical]
        take: low
        unless: [storage]
        weight: 0.66
  temp_max:
    also:
      - {<<: *with_storage, take: high}
      - {<<: *junction_in_ratings, take: high}
