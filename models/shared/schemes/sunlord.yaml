# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Sunlord
schemes:
  Power inductors:
    family: inductor
    code:
      - "SWPA|SPH|WPN ####|###### S|H|U microhenries inductor_tolerance:K|M|N T"
      - "MWSA|SWRB|SWRH #### S|B|C|D? microhenries inductor_tolerance:M|N T"
    examples: {SWPA4030S100MT: {inductance: 10 uH}}
  Chip inductors:
    family: inductor
    code:
      - "SDCL|SDFL metric_size @ microhenries inductor_tolerance T DF|F"
      - "SDWL metric_size C microhenries inductor_tolerance S T F"
      - "MCL|MPH metric_size ##? N|S microhenries inductor_tolerance:M|N T"
    examples: {SDCL1005C2N2STDF: {inductance: 2.2 nH}}
  Ferrite beads:
    family: inductor
    code: "GZ|PZ|UPZ|SZ metric_size D|E|G|U bead_ohms #R#|R##? TF"
    examples: {GZ2012D601TF: {impedance: 600 ohm, size: 0805}}
