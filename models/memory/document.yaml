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
    gives: [vcc_min, vcc_max, access_time, clock_max, temp_min, temp_max]
  operating:
    gives: [vcc_min, vcc_max, temp_min, temp_max]
  electrical:
    headings: [read cycle, ac operating, ac timing, timing parameters|requirements, reliability characteristics, data retention and endurance]
    gives: [vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max,
      endurance, retention]
  ordering:
    gives: [package, vcc_min, vcc_max, temp_min, temp_max]
