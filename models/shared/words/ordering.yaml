# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words of the tables that say how parts are ordered.
ordering:
  titles: [ordering, order information|info|guide|codes|numbers|table, orderable information, package option addendum,
    packaging information, valid combinations|part, available options, how to order, lineup, product lineup, Bestellinformation,
    订购信息, 订货信息]
  legends: [how to order, ordering, order information|code|number|example, part|parts number|no|code|numbering|designation, numbering,
    catalog|catalogue number|no, type designation|number, product identification|code|designation|number, identification code,
    explanation of part, coding system, nomenclature, Bestellbezeichnung, 订货方式, 型号表示]
  zeros: [zeros, zeroes, number of zero, multiplier, multiplying, significant, exponent, power of ten]
  order_codes: [order|ordering|orderable code|number|no|device|part|type|model|name|P/N|PN,
    order|ordering|orderable part|device|type number|no|code|name, orderable, order, sales type|code, OPN, Bestellnummer, 订购型号]
  part_numbers: [part, part number|no|name|code, P/N, PN, type, type number|no|name, model, model number|no|name, device,
    device number|name|type|no, product, product number|name|code|type|ID|no, packaged devices, order information, ordering,
    item number, catalog|catalogue number|no, 型号, 产品型号]
  finishes: [standard, normal, lead|Pb|halogen free, lead Pb free, lead free finish|plating, lead based finish, SnPb, green,
    RoHS compliant, tape and reel, tape reel, tube, tray, bulk]
  package: [package, pkg, case, housing, outline, Gehäuse, 封装]
  packing: [packing, packaging, shipping, shipment, delivery, transport media, carrier, pack, reel, tube, tray, quantity, qty,
    SPQ, MOQ, 包装]
  pins: [pin, lead, ld, ball, bump]
  marking: [marking, mark, branding, topside, top side, topmark, stamp, 丝印, 印章]
  other_products: [replacement, replaces, replaced, alternative, complement, complementary, equivalent, base part|product, generic]
  boards: [evaluation|eval|demo|demonstration|development|starter|reference board|kit|module|system, EV kit, evalboard]
  board_codes: [EVAL, EVM, EVK, EVB, DEMO, KIT, -EB]
  packings:
    ammo: [ammo, ammopack, ammopak, ammunition, fan fold, tape box, tape and box]
    cut_tape: [cut tape]
    reel: [reel, "T&R", embossed|carrier tape|taping, REEL7, REEL13, 编带, 卷盘]
    tube: [tube, rail, stick, magazine, 管装]
    tray: [tray, waffle, 托盘]
    bulk: [bulk, bag, loose]
