# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [channels]
  features:
    gives: [channels, package, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max]
  description:
    gives: [channels, package]
  summary:
    gives: [channels, package]
  ratings:
    misleads: [supply_min, supply_max, supply_current_typ]
  operating:
    gives: [gbw_typ, slew_rate_typ, supply_min, supply_max]
  electrical:
    gives: [gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, offset_voltage_max,
      bias_current_typ]
  ordering:
    gives: [channels, package]
