# yaml-language-server: $schema=../../schemas/document.schema.json
# Headings that the datasheets of all families use. A family's document model says what each section gives.
not_datasheets:
  - application note|report|brief|bulletin
  - technical note|article
  - design note|guide|idea
  - selection|selector guide
  - user|users|user's guide|manual
  - white paper
  - reliability|qualification report
  - change notification|notice
  - evaluation board|module|kit
  - cross reference
  - errata
  - application|design tip|hint
  - layout|design guideline
  - programming|reference|instruction|service manual|guide
  - quick start|reference guide
  - getting started
  - designing with
  - how to choose|select|use|design|drive
  - reference design
  - press|news release
  - AT commands
  - material declaration

sections:
  features:
    headings: [features, features and benefits, features benefits, key|main|product|general|special features, highlights,
      distinctive characteristics, benefits, feature list|summary, specification features]
    structure: list
  description:
    headings: [description, general|product|functional|summary|device description, overview, introduction]
    structure: text
  applications:
    headings: [applications, target applications]
    structure: list
  summary:
    headings: [product summary, quick reference, key performance|parameters|specifications|timing,
      selection table|guide, product portfolio|family|selector, device information|comparison|summary,
      primary|main characteristics, package information|types, mechanical data|characteristics, pinning]
  ratings:
    headings: [absolute maximum|max, absolute rating, maximum rating, limiting value, stress rating]
  thermal:
    headings: [thermal characteristics|resistance|data|information|ratings|performance|specifications, dissipation ratings]
  operating:
    headings: [operating condition|range|rating, operation condition|range, recommended operating|operation,
      recommended dc|ac, operating and ac, temperature characteristics|specifications]
  electrical:
    headings: [electrical characteristic|specification|parameter|data, characteristics, characteristic values, specifications,
      technical data|specification|details|parameters, performance data|specification,
      static|dynamic|switching|operating characteristics, dc|ac characteristics|parameters|specifications]
  ordering:
    headings: [ordering, ordering information|guide|code|scheme|table|options|details, order information|codes|number,
      part numbering, package marking and ordering, marking and ordering, package option addendum, packaging information,
      product identification system, valid combinations, available options, device ordering]
    structure: ordering
  figures:
    headings: [typical characteristics|performance|curves, typical electrical|operating|dc|ac characteristics,
      typical electrical and thermal, characteristics|characteristic curves|diagrams, electrical characteristics curves|diagrams,
      rating|ratings and characteristic|characteristics curves, block|logic|schematic|timing diagram, timing|switching waveforms, test circuits]
    structure: ignored
  packaging:
    headings: [package outline|dimensions|drawing|mechanical, outline dimensions|drawing, physical dimensions,
      tape and reel, package materials]
    structure: ignored
  other:
    headings: [revision history, document history, table of contents, contents, important notice, legal information, disclaimer,
      application information|hints, applications information, application and implementation, theory of operation,
      related products|parts|devices, companion products, detailed description, device operation]
    structure: ignored
