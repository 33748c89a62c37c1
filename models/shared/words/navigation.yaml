# yaml-language-server: $schema=../../../schemas/words.schema.json
# The words by which the crawler finds its way on any site. A family's own terms are in its model.
navigation:
  links:
    catalog: [product, catalog, catalogue, portfolio, component, device, part, semiconductor, range, selector,
      selection, parametric, finder, browse, document, documentation, literature, library, technical, resource,
      category, line card, site map, shop, produkte, produits, productos, prodotti, 产品, 產品, 製品, 제품]
    datasheet: [data sheet, spec sheet, specification, datenblatt, datenblätter, fiche technique, fiches techniques,
      hoja de datos, hojas de datos, ficha técnica, fichas técnicas, scheda tecnica, schede tecniche,
      folha de dados, datablad, 数据手册, 数据表, 规格书, 規格書, データシート, 데이터시트]
    file: [pdf, acrobat, download, herunterladen, télécharger, descargar, scarica, 下载, ダウンロード]
    other_documents: [application note, app note, white paper, brochure, flyer, leaflet, errata, pcn, change notice,
      change notification, product change, certificate, declaration, report, user guide, user manual, spice, ibis,
      package drawing, presentation, cross reference, applikationsschrift, applikationsschriften,
      anwendungshinweise, broschüre, broschüren, note d'application, notes d'application, notas de aplicación, 应用笔记]
    off_topic: [news, newsroom, news flash, press release, press room, blog, story, article, career, job, vacancy,
      investor, event, seminar, webinar, workshop, conference, trade show, exhibition, calendar, training, video,
      podcast, forum, community, about us, company, history, leadership, sustainability, privacy, legal, cookie,
      imprint, terms of, terms and conditions, contact, distributor, sales office, faq, glossary, award, compare,
      aktuelles, karriere, presse, unternehmen, impressum, datenschutz, kontakt, veranstaltungen, actualités,
      carrières, noticias, empleo, contacto, 新闻, 招聘, ニュース, 採用]
    actions: [log in, log out, log on, sign in, sign out, sign up, my account, create account, cart, basket,
      checkout, wish list, subscribe, unsubscribe, newsletter, buy now, order now, order sample, request sample,
      request a quote, add to, delete, anmelden, abmelden, warenkorb, connexion, panier, carrito, 登录, 购物车, ログイン]
    next_page: [next, more, older, page, results, load, show, weiter, suivant, suivante, nächste, seite, mehr,
      siguiente, página, pagina, successiva, avanti, próxima, volgende, далее, 下一页, 下一頁, 次へ, 다음]
    more: [more, show all, view all, load all, next, mehr, weitere, alle anzeigen, weiter, plus, suivant*, más, siguiente,
      altri, 更多, 下一页, もっと, 次へ, 더 보기]
    retired: [obsolete, discontinued, legacy, archive*, end of life, eol, nrnd, not recommended, inactive, all]
    onward: [click here, here, continue, proceed, direct link, hier, ici, aquí, 这里, こちら]
    archives: [archive, archives, archived, moved, new, legacy, obsolete, discontinued, library, resources, literature,
      documents, documentation, docs, downloads, files, datasheet, datasheets, sheets, products, sitemap]

  # In the lists below, a * at either end stands for more letters of the same word.
  addresses:
    session_keys: [phpsessid, jsessionid, sessionid, session_id, cfid, cftoken, gclid, fbclid, utm_*]
    view_keys: ['*sort*', order*, dir, direction, view, layout, print, lang, language, locale, currency]
    page_keys: [page, pg, pageno, pagenum, paged, start, offset, skip, seite, pagina]
    skipped_extensions: [png, jpg, jpeg, gif, svg, webp, ico, bmp, tif, tiff, css, js, json, xml, rss, zip, gz, tgz,
      tar, 7z, rar, exe, msi, dmg, bin, mp3, mp4, avi, mov, wmv, webm, doc, docx, xls, xlsx, csv, ppt, pptx, stp,
      step, igs, dxf, dwg, lib, ibs, ics, woff, woff2]

  forms:
    search: [search*, find*, look up, filter*, query, keyword*, q, kw, browse, part number, part no, selector, show,
      list, display, '*suche*', suchb*, stichwort, anzeigen, recherch*, cherch*, trouver, filtr*, mot clé, afficher,
      busca*, búsqueda, mostrar, cerca*, ricerca, pesquis*, zoek*, sök*, søg*, søk*, haku, hae, szukaj, wyszuk*,
      hled*, vyhled*, keres*, ara, поиск, найти, искать, 搜索, 搜尋, 查询, 查詢, 查找, 筛选, 検索, 絞り込, 검색, 찾기]
    side_effects: [login, log in, log on, logout, log out, signin, sign in, signup, sign up, regist*, account,
      '*cart', cartform, basket, checkout, buy, order, purchase, quot*, rfq, sample*, contact*, enquir*, inquir*,
      feedback, comment*, '*subscri*', newsletter*, notify, alert*, request, vote, poll, survey, delete, remove,
      save, add, join, agree, accept, anmeld*, einloggen, warenkorb, '*bestell*', kaufen, kontakt*, anfrage*,
      anfordern, muster*, abonn*, connexion, panier, command*, devis, inscri*, échantillon*, demande*, acceder,
      sesión, carrito, cesta, comprar, suscri*, solicit*, accedi, carrello, contatt*, iscri*, carrinho, contato,
      winkelwagen, inloggen, koszyk*, войти, корзин*, подпис*, 登录, 登入, 注册, 购物车, 購物車, 订阅, 联系, 询价, 申请, ログイン, カート,
      問い合わせ, 問合せ, 購読, 登録, 로그인, 장바구니, 문의, 구독]
    opinions: [helpful, useful, rate this, your rating, your opinion, hilfreich, nützlich, utile, útil, 有帮助, 役に立]
    personal: ['*mail', mailaddr*, '*phone', tel, your name, first name, last name, full name, surname, user,
      username, login, passw*, company, message, comment*, captcha, qty, quantity, zip, postcode, vorname, nachname,
      firma, telefon*, nachricht, menge, anzahl, benutzer*, courriel, prénom, société, quantité, correo, apellido*,
      empresa, cantidad, cognome, quantità, 邮箱, 姓名, 电话, 数量, メール, 氏名, 電話, 이메일]
    all: [all, any, alle, beliebig, tous, toutes, tout, todos, todas, tutti, tutte, все, 全部, 所有, すべて, 전체]
    view: [sort*, order*, dir, view, lang*, locale, country, region, currency, per page, page size, limit, month,
      year, sprache, land, tri, pays, idioma, lingua]
    keyword: [keyword*, q, kw, query, term*, text, description, stichwort, mot clé, palabra*]
    token_fields: ['*token*', '*csrf*', '*xsrf*', '*nonce*', '*viewstate*', '*validation*', '*form_key*',
      '*formkey*']
    command_fields: [action, do, cmd, op, task]
    quantity_fields: [qty, quantity]

  block_pages:
    expired: [expir*, timed out, no longer valid, invalid token, stale, abgelaufen, caducad*, scadut*, verlopen,
      wygas*, истек*, 过期, 失效, 期限切れ, 有効期限, 만료]
    challenge_addresses: ['*captcha*', challenge, challenges, '*incapsula*', turnstile, datadome, perimeterx]
    challenge: [captcha, access denied, just a moment, checking your browser, are you a robot, not a robot,
      you are human, you are a human, unusual traffic, been blocked, request blocked, request unsuccessful,
      attention required, enable javascript and cookies, zugriff verweigert, accès refusé, acceso denegado, 验证码, 访问被拒绝]
