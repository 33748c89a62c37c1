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
      Hersteller, fabricant]

  offers:
    supplier: [supplier, supplier name, distributor, distributor name, seller, vendor name, vendor, supplier 1,
      Lieferant, fournisseur]
    price: [unit price, price, price each, price per unit, price per piece, price ea, price/pc, unit cost, cost,
      net price, purchase price, direct unit cost, price list rate, your price, price 1+, supplier unit price 1,
      pricing, resale, standard cost, list price, Preis, Stückpreis, Einzelpreis, Nettopreis, prix, prix unitaire]
    price_unit: [price unit, price per, per, Preiseinheit]
    currency: [currency, currency code, curr, crcy, Währung, devise]
    min_quantity: [MOQ, minimum order quantity, min order qty, minimum quantity, min qty, minimum order, min order,
      price break, break quantity, Mindestmenge, Mindestbestellmenge]
    stock: [stock, in stock, quantity available, qty available, available quantity, available qty, available stock,
      stock quantity, stock qty, stock level, quantity in stock, qty in stock, on hand, quantity on hand, qty on hand,
      on hand qty, QOH, available, availability, inventory, unrestricted, supplier stock 1, Bestand, Lagerbestand,
      verfügbar]
    lead_time: [lead time, delivery time, delivery, supplier lead time, vendor lead time, purchase lead time,
      standard lead time, lead, LT, lead time calculation, Lieferzeit, délai, délai de livraison]
    lead_time_in_days: [planned delivery time, planned deliv time, pl deliv time, Planlieferzeit, delivery lead time]
    factory_lead_time: [factory lead time, manufacturer lead time, manufacturer standard lead time, mfr lead time,
      mfg lead time, mfg std lead time, factory lead]

  bom:
    value: [value, comment, val, designation, cmp name, LibRef, device, Wert]
    references: [reference, references, designator, designators, ref, refs, ref des, reference designator,
      reference designators, reference(s), parts, Referenz]
    quantity: [quantity, qty, qnty, quantity per, qty per, quantity per PCB, count, Menge, Anzahl]
