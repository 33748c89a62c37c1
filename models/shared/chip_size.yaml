# yaml-language-server: $schema=../../schemas/concept.schema.json
# 0402 and 0603 are both imperial and metric codes. The other sizes of a list or a table tell which they are.
characteristics:
  size:
    title: Size, as the imperial code
    text: true
    by_part: true
    labels: [size, dimension, case, EIA, inch, LxW]
    means: {"01005": ["01005"], "0201": ["0201"], "0402": ["0402"], "0603": ["0603"], "0805": ["0805"], "1008": ["1008"],
      "1206": ["1206"], "1210": ["1210"], "1812": ["1812"]}
    sections: [title]
    also:
      - means: {"01005": ["0402"], "0201": ["0603"], "0402": ["1005"], "0603": ["1608"], "0805": ["2012"], "0806": ["2016"],
          "1007": ["2518"], "1008": ["2520"], "1206": ["3216"], "1210": ["3225", "3528"], "1806": ["4516"], "1808": ["4520"],
          "1812": ["4532"], "2010": ["5025"], "2220": ["5750"], "2312": ["6032"], "2512": ["6332", "6432"], "2917": ["7343"],
          "2924": ["7361"]}
        sections: [title]
        only_with: [metric]
