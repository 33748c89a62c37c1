# yaml-language-server: $schema=../../../schemas/schemes.schema.json
maker: Rubycon
fields:
  volts:
    gives: voltage_max
    table: {"6.3": 6.3 V, 10: 10 V, 16: 16 V, 25: 25 V, 35: 35 V, 50: 50 V, 63: 63 V, 80: 80 V, 100: 100 V, 160: 160 V,
      200: 200 V, 250: 250 V, 350: 350 V, 400: 400 V, 420: 420 V, 450: 450 V}
schemes:
  # A code ends in the diameter and the length of the can.
  Aluminium:
    family: capacitor
    code:
      - "volts YXA|YXF|YXG|YXH|YXJ|YXM|YXS|ZL|ZLG|ZLH|ZLJ|ZLQ|ZLS|PK|PX|WXA|ML|MH5|MH7|MS5|MS7|BXA|BXC|BXW|LLE|RX30
        plain_microfarads M EFC? TA|T1|T7|T8|CA|CC|CE|G4|GC? 4|5|6.3|8|10|12.5|16|18 X #|##|#.#|##.#"
      - "volts SGV|SEV|SKV|TZV|TKV|TLV|TXV|THV|TRV|PZA|PZE|PEV|PFV plain_microfarads M 4|5|6.3|8|10|12.5|16|18 X
        #|##|#.#|##.#"
      - "volts MXG|MXH|MXC|USC|USG|VXG|VXH plain_microfarads M EFC? SN 20|22|25|30|35 X ##"
    values: {dielectric: aluminium, tolerance: 20 %}
    examples: {35ZLH220MEFC8X11.5: {capacitance: 220 uF, voltage_max: 35 V}}
