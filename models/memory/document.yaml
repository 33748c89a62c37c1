# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [memory_type, interface, word_width, words, capacity]
  features:
    headings: [options, architectural advantages, performance characteristics]
    gives: [memory_type, interface, word_width, words, capacity, package, vcc_min, vcc_max, temp_min, temp_max, endurance, retention]
  description:
    gives: [memory_type, interface, word_width, words, capacity, endurance, retention]
  summary:
    headings: [product list, performance range, operating frequency]
    gives: [word_width, words, vcc_min, vcc_max, access_time, clock_max, temp_min, temp_max]
  ratings:
    misleads: [vcc_min, vcc_max, temp_min, temp_max]
  operating:
    headings: [operating temperature range|condition]
    gives: [vcc_min, vcc_max, temp_min, temp_max]
  electrical:
    headings: [read cycle, ac operating, ac timing, timing parameters|requirements, reliability characteristics, data retention and endurance]
    gives: [vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max,
      endurance, retention]
  other_modes:
    headings: [data retention characteristic|mode|switching|waveform, low VCC data retention, programming characteristic|mode|specification, programming mode DC|AC,
      power-up characteristic|timing|condition]
    misleads: [vcc_min, vcc_max, temp_min, temp_max, access_time, cycle_time, operating_current_max, standby_current_max]
  ordering:
    gives: [word_width, words, access_time, clock_max, package, vcc_min, vcc_max, temp_min, temp_max]
