# yaml-language-server: $schema=../../../schemas/words.schema.json
# The column headings of lists of offers and bills of materials. Where a file has several of one list, the first counts.
supply:
  parts:
    part: [MPN, manufacturer part number, mfr part number, mfr part no, 'mfr part #', 'mfr #', mfr no, mfr PN,
      mfr part, mfg part number, mfg part no, 'mfg part #', mfg PN, mfg part, manufacturer part no,
      'manufacturer part #', manufacturer part, manufacturer PN, manufacturers part number,
      manufacturer product number, manufacturer number, manufacturer part number 1, MPN 1, 'manf#',
      Herstellerteilenummer, Herstellerartikelnummer, Hersteller-Nr, part, part number, part no, 'part #', part num,
      PN, order code, ordering code, orderable part number, part name, Teilenummer, référence fabricant]
    item: [item code, product code, material, material number, article, article number, product, SKU, Artikelnummer,
      Artikel]
    vague_item: [item number, item no, item]
    order_code: [order code, ordering code, orderable part number, Bestellnummer]
    maker: [manufacturer, manufacturer name, manufacturer 1, mfr, mfr name, mfg, mfg name, manf, maker, brand,
      Hersteller, fabricant, manufacturers, MF, man, manu, manuf, mfgr, mfctr, manufacture, manufactured by, make, producer,
      fabricante, produttore, 制造商, 厂家, 品牌, メーカー, производитель]
    number: [part number, part no, 'part #', part num, part nr, PN, part, number, 'no', nr, num, '#', product number,
      part code, code, order code, order number, order no, stock code, stock number, stock no, SKU, ref, reference,
      part ID, item number, article number, catalog number, 'cat #', model, Artikelnummer, Teilenummer]
    distributors: [Digi-Key, DK, Mouser, LCSC, JLCPCB, JLC, Farnell, Newark, element14, RS, RS Components, RS Online,
      Arrow, Avnet, TME, Reichelt, Conrad, Distrelec, Future, Jameco, Allied, Rapid, Tayda, Seeed, Segor, Akizuki]
    sku: [SPN, DPN, VPN, DKPN, dist PN, OC Farnell, OC Newark, OC Mouser, OC Digi-Key, OC LCSC, SKU]

  offers:
    supplier: [supplier, supplier name, distributor, distributor name, seller, vendor name, vendor, supplier 1,
      Lieferant, fournisseur]
    price: [unit price, price, price each, price per unit, price per piece, price ea, price/pc, unit cost, cost,
      net price, purchase price, direct unit cost, price list rate, your price, supplier unit price 1,
      resale, standard cost, list price, Preis, Stückpreis, Einzelpreis, Nettopreis, prix, prix unitaire]
    price_unit: [price unit, price per, per, Preiseinheit]
    currency: [currency, currency code, curr, crcy, Währung, devise]
    min_quantity: [MOQ, minimum order quantity, min order qty, minimum quantity, min qty, minimum order, min order,
      Mindestmenge, Mindestbestellmenge, min order quantity, minimum order qty]
    price_break: [price break, break quantity, break qty, quantity break, qty break, break, price break quantity,
      from quantity, from qty, quantity from, qty from, scale quantity, tier quantity, Staffel, Staffelmenge, ab Menge]
    quantity: [pack quantity, quantity, qty, order quantity, order qty, quoted quantity, Menge, quantité]
    price_breaks: [price breaks, pricing, prices, price tiers, tier prices, Staffelpreise]
    multiple: [order multiple, multiple, multiples, mult, order multiples, multiple quantity, order increment, increment,
      sold in multiples of, rounding value, Bestellvielfaches, Vielfaches]
    min_and_multiple: [min/mult, minimum/multiple, MOQ/multiple, MOQ/mult]
    lifecycle: [lifecycle, lifecycle status, part status, product status, status, Lebenszyklus]
    date: [seen at, price date, quote date, quoted on, last updated, updated, updated at, as of, date, Stand, Datum]
    stock: [stock, in stock, quantity available, qty available, available quantity, available qty, available stock,
      stock quantity, stock qty, stock level, quantity in stock, qty in stock, on hand, quantity on hand, qty on hand,
      on hand qty, QOH, available, availability, inventory, unrestricted, supplier stock 1, Bestand, Lagerbestand,
      verfügbar]
    lead_time: [lead time, delivery time, delivery, supplier lead time, vendor lead time, purchase lead time,
      standard lead time, lead, LT, lead time calculation, Lieferzeit, délai, délai de livraison]
    lead_time_in_days: [planned delivery time, planned deliv time, pl deliv time, Planlieferzeit, delivery lead time]
    factory_lead_time: [factory lead time, manufacturer lead time, manufacturer standard lead time, mfr lead time,
      mfg lead time, mfg std lead time, factory lead]
    in_stock: [in stock, stock, available, on hand, can ship immediately, ships now, auf Lager, ab Lager, lagernd,
      verfügbar, en stock, disponible, disponibles, disponibili, a magazzino, en existencias, op voorraad, 有库存, 库存, 在庫]
    not_in_stock: ['no', none, out of stock, no stock, not in stock, non-stock, non-stocked, not available, unavailable,
      on order, backorder, on backorder, backordered, expected, due, incoming, factory stock, nicht auf Lager,
      nicht verfügbar, auf Bestellung, bestellt, en commande, sur commande, en rupture, in ordine, bajo pedido, 无库存]

  bom:
    value: [value, comment, val, values, part value, component value, designation, name, cmp name, LibRef, device,
      design item ID, library ref, Wert, valeur, valor, valore, 值, 参数, 规格, 定数, 値, номинал, значение]
    references: [reference, references, designator, designators, ref, refs, ref des, reference designator,
      reference designators, reference(s), parts, Referenz, designator(s), ref designator, part reference,
      part references, schematic reference, schematic ref, PCB reference, board reference, ref name, location,
      locations, Referenzen, Bauteile, repère, repères, referencia, 位号, 部品番号, обозначение]
    quantity: [quantity per PCB, quantity per board, qty per board, qty per PCB, qty/board, qty/PCB, per board,
      qty per unit, quantity per unit, quantity per, qty per, quantity, qty, qnty, count, Menge, Anzahl, quant, quan, qnt,
      Q'ty, amount, pcs, pieces, qty required, quantity required, qty needed, needed, requested quantity, order quantity,
      order qty, Stück, Stückzahl, quantité, qté, cantidad, quantità, quantidade, 数量, 用量, 個数, количество, кол-во]
    footprint: [footprint, PCB footprint, footprints, footprint name, package, package/case, case/package,
      package/footprint, footprint/package, package reference, pattern, case, decal, PCB decal, pkg, size, Gehäuse, Bauform,
      boîtier, empreinte, encapsulado, 封装, корпус]
    description: [description, desc, descr, part description, item description, component description,
      product description, detailed description, description/value, specification, details, Beschreibung, Bezeichnung,
      descripción, descrizione, 描述, 名称, 品名, описание]
    vague_part: [part number, part no, 'part #', part num, PN, order code, ordering code, Teilenummer, MFN, MFP, MNP, MP,
      product number, part code, model number, model, type, part, part name, component, components, Typ, Bauteil, 型号,
      型番, наименование]
    second_source: [alternative, alternatives, alternate, alternates, alt, second source, 2nd source, substitute,
      substitutes, substitution, equivalent, replacement, secondary, or, Ersatz, Alternativ]
    fit: [populate, populated, fitted, fit, place, placed, mount, mounted, install, installed, stuff, assemble,
      assembly, load, in BOM, config, bestückt, bestücken]
    do_not_fit: [exclude from BOM, excluded from BOM, exclude, excluded, omit, NP, NC]
    other: [datasheet, link, URL, note, notes, remark, remarks, comments, library, lib, LibPart, symbol, footprint lib,
      sheet, sheet path, price, unit price, cost, total, date, rev, revision, layer, side, rotation, pins, ID, index,
      line, line number, row, '#', 'no', internal part number, IPN, house part number, customer part number, UUID,
      prod ID, tolerance, voltage, power, stock]
    not_fitted: [DNP, DNF, DNI, DNM, DNL, DNS, do not populate, do not place, do not fit, do not install, do not mount,
      do not stuff, do not load, don't populate, don't place, don't fit, don't install, not populated, not placed,
      not fitted, not installed, not mounted, not assembled, no pop, no load, no stuff, no fit, no mount, no place,
      unpopulated, not used, nicht bestückt, nicht bestücken, unbestückt, non monté, 不贴, 不焊, 未実装]
    not_fitted_values: [NC, N.C., NA, NM, N.M., NU, NF, NI, n.b.]
    negatives: ['no', 'n', 'false', '0', nein, non, 否]
    placeholders: [any, generic, various, none, multiple, standard, custom, 'no', x, value, no part, not applicable]
