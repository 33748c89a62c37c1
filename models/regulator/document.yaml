# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [polarity, output]
  features:
    gives: [output, vout_min, vout_max, iout_max]
  description:
    gives: [polarity, output, vout_min, vout_max, iout_max]
  ratings:
    gives: [vin_max, vio_max]
    misleads: [vout_typ, vref_typ, iout_max]
  operating:
    misleads: [vin_max, vio_max, vout_typ]
  electrical:
    gives: [vout_typ, vref_typ, dropout_typ, iq_typ, psrr_typ]
    misleads: [vin_max, vio_max]
