# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  ratings:
    headings: [maximum rated values]
    gives: [vces_max, vge_max, ic_max, pd_max]
  electrical:
    gives: [vce_sat_typ, vge_th_max, eoff_typ, qg_typ]
    misleads: [vge_max, ic_max]
