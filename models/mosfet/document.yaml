# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [channel, package, vds_max]
  features:
    gives: [channel, package, vds_max, id_max, rds_on_max, rds_on_4v5_max]
  description:
    gives: [channel, package]
  summary:
    gives: [channel, package, vds_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, qg_typ]
  ratings:
    gives: [vds_max, vgs_max, id_max, pd_max, rth_jc_max, rth_ja_max]
  thermal:
    gives: [pd_max, rth_jc_max, rth_ja_max]
  electrical:
    headings: [gate charge characteristics]
    gives: [rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, coss_typ, qrr_typ]
    misleads: [vgs_max, id_max]
  ordering:
    gives: [package]
