# yaml-language-server: $schema=../../../schemas/words.schema.json
# How the names of footprints spell the size of a chip.
footprints:
  sizes: {01005: 0402, 0201: 0603, 0402: 1005, 0603: 1608, 0805: 2012, 1008: 2520, 1206: 3216, 1210: 3225, 1808: 4520,
    1812: 4532, 2010: 5025, 2220: 5750, 2512: 6332}
  metric_marks: [metric, RESC, CAPC, INDC, BEADC, CAPMP, INDM]
