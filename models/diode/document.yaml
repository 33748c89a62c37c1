# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections, part_tables]
sections:
  summary:
    gives: [vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max]
  ratings:
    # Sheets of rectifiers often have one table for ratings and characteristics.
    gives: [vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, ppp_max]
  thermal:
    gives: [pd_max]
  electrical:
    gives: [vf_max, ir_max, trr_max, cd_typ, cd_max, vz_typ, vz_min, vz_max, vbr_min, vc_max]
