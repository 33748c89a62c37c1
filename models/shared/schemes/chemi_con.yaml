# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Nippon Chemi-Con
schemes:
  Aluminium:
    family: capacitor
    code: "E@@|E@@@|AP@@|HH@@ volts3 ELL|ETD|ETC|ETS|EC3|EC5|ADA|ARA|GRA|VSN microfarads M @@@ S|G|D"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples:
      EKY-250ELL471MJ16S: {capacitance: 470 uF, voltage_max: 25 V}
      APXG160ARA561MHA0G: {capacitance: 560 uF, voltage_max: 16 V}
