# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Nichicon
schemes:
  Aluminium:
    family: capacitor
    code:
      - "U|P @@ jis_voltage microfarads M @@ @? @? @? @?"
      - "LG@|LL@|LK@|GY@ jis_voltage microfarads M @@ @ @? @? @?"
      - "RNE|RNL|RNS|RNU|RR7|RL8|RS8 jis_voltage microfarads M @@ @ @? @? @? @?"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples:
      UWT1E101MCL1GS: {capacitance: 100 uF, voltage_max: 25 V}
      UVR1H010MDD: {capacitance: 1 uF}
