# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [topology]
  features:
    gives: [iout_max]
  description:
    gives: [topology, iout_max]
  ratings:
    misleads: [vin_min, vin_max, vref_typ, fsw_typ]
  operating:
    gives: [vin_min, vin_max]
  electrical:
    gives: [vin_min, vin_max, fsw_typ, vref_typ, iq_typ]
