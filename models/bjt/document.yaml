# yaml-language-server: $schema=../../schemas/document.schema.json
include: [sections]
sections:
  title:
    gives: [polarity, package]
  features:
    gives: [polarity, package, vceo_max, vcbo_max, ic_max, pd_max]
  description:
    gives: [polarity, package]
  summary:
    gives: [polarity, package, vceo_max, ic_max, pd_max]
  ratings:
    gives: [vceo_max, vcbo_max, vebo_max, ic_max, pd_max]
  thermal:
    gives: [pd_max]
  electrical:
    gives: [hfe_min, ft_min, ft_typ, nf_max]
    misleads: [ic_max]
  ordering:
    gives: [package]
