# yaml-language-server: $schema=../../../schemas/words.schema.json
# What sites, part lists and datasheets call each status of a part.
lifecycle:
  active: [active, active and preferred, production, in|full|mass|volume production, released, aktiv, 量产, 量産中]
  preliminary: [preliminary, preview, proposal, sampling, pre-release, pre-production, in|under development,
    advance|advanced information, advance|advanced technical information]
  not_for_new_designs: [NRND, NRFND, not recommended, not recommended for new design, not for new design]
  last_time_buy: [LTB, last|life time buy, last shipment|order, EOL announced]
  discontinued: [discontinued, EOL, end of life, no longer manufactured, abgekündigt, 停产, 生産終了]
  obsolete: [obsolete]

  labels: [status, product, part, life cycle, product|part status, life cycle status]
  only_in_lists: [preview, proposal, sampling, not recommended, LTB, EOL]
  before_stamp: [part|product|device, part|product|device is, part|product|device has been,
    this part|product|device, this part|product|device is, this part|product|device has been]
  after_stamp: [product, products, part, device, technical, data, sheet, datasheet, information, specification]
