//! Which links and forms are followed, and when a search ends.

use super::*;
use crate::navigate::navigator::MAX_GUESSES_BEFORE_FIND;

#[test]
fn goes_straight_to_the_family_and_leaves_its_neighbours() {
    let log = search(|path| match path {
        "/" => page("Acme", &[("/a", "Careers"), ("/b", "Log in"), ("/c", "Products")]),
        "/c" => page("Products", &[("/d", "Gate drivers"), ("/e", "NPN transistors"), ("/f", "Power MOSFETs")]),
        "/f" => sheets("Overview", 0..3),
        _ => None,
    });
    assert_eq!(log.requests, ["/", "/c", "/f", "/files/0.pdf", "/files/1.pdf", "/files/2.pdf"]);
}

#[test]
fn backs_out_of_a_dead_end_into_links_that_say_nothing() {
    let log = search(|path| match path {
        "/" => page("Acme", &[("/old", "MOSFETs"), ("/voices/0", "Voices"), ("/what", "What we make")]),
        "/old" => page("Retired", &[]),
        "/what" => page("What we make", &[("/what/light", "Light"), ("/what/energy", "Energy")]),
        "/what/energy" => Some(format!("<h1>Energy</h1><h2>MOSFETs</h2>{}", sheets("", 0..4)?.replace("h1", "p"))),
        _ => endless("/voices/", "Read on", path),
    });
    assert_eq!(log.documents.len(), 4);
    assert!(log.requests.len() < 30, "{:?}", log.requests);
}

#[test]
fn an_endless_branch_in_the_familys_own_words_is_given_up() {
    let log = search(|path| match path {
        "/" => page("Acme", &[("/days?n=0", "MOSFET days"), ("/range", "Our range")]),
        "/range" => sheets("MOSFETs", 0..3),
        _ => endless("/days?n=", "MOSFET days", path),
    });
    assert_eq!(log.documents.len(), 3);
    assert!(log.asked_for("/days") < 30, "{:?}", log.requests);
}

#[test]
fn a_site_with_nothing_to_find_is_left_in_the_end() {
    let log = search(|path| endless("/n/", "Read on", if path == "/" { "/n/0" } else { path }));
    assert_eq!(log.requests.len(), 1 + MAX_GUESSES_BEFORE_FIND);
}

#[test]
fn a_long_list_is_paged_to_its_end_but_not_through_its_facets() {
    let log = search(|path| {
        let (list, facet) = path.split_once("&colour=").unwrap_or((path, ""));
        if let Some(n) = number_after("/list?at=", list) {
            let facets: String = (0..9).map(|c| format!("<a href='{list}&colour={c}{facet}'>Hue</a>")).collect();
            let next = if n < 39 { format!("<a href='?at={}'>Further</a>", n + 1) } else { String::new() };
            return Some(parts("MOSFETs", n * 2..n * 2 + 2, |n| format!("/item/{n}"))? + &facets + &next);
        }
        match number_after("/item/", path) {
            Some(n) => page("Details", &[(&format!("/files/{n}.pdf"), "PDF")]),
            None => page("Acme", &[("/list?at=0", "MOSFETs")]).filter(|_| path == "/"),
        }
    });
    assert_eq!(log.documents.len(), 80);
    assert!(log.asked_for("colour") < 30, "{}", log.asked_for("colour"));
}

#[test]
fn parts_that_share_a_datasheet_do_not_end_the_search() {
    let log = search(|path| match number_after("/item/", path) {
        Some(n) => page("Details", &[(&format!("/files/{}.pdf", n / 50), "Datasheet")]),
        None => parts("MOSFETs", 0..101, |n| format!("/item/{n}")).filter(|_| path == "/"),
    });
    assert_eq!(log.documents.len(), 3);
}

#[test]
fn dead_links_in_a_list_do_not_cost_the_rest_of_it() {
    let log = search(|path| match (path, number_after("/item/", path)) {
        ("/", _) => parts("MOSFETs", 0..60, |n| format!("/item/{n}")),
        (_, Some(n @ (0 | 59))) => page("Details", &[(&format!("/files/{n}.pdf"), "Datasheet")]),
        _ => None,
    });
    assert_eq!(log.documents.len(), 2);
}

#[test]
fn a_list_of_unknown_family_is_sampled_and_read_in_full_only_if_it_has_a_hit() {
    let log = search(|path| match path {
        "/" => page("Acme", &[("/a", "MOSFETs"), ("/b", "Series B"), ("/c", "Series C")]),
        "/a" => sheets("MOSFETs", 0..1),
        "/b" => parts("Series B", 0..61, |n| format!("/b/{}{n}.pdf", if n % 60 == 0 { "" } else { "other" })),
        "/c" => parts("Series C", 0..300, |n| format!("/c/other{n}.pdf")),
        _ => None,
    });
    assert_eq!(log.asked_for("/b/"), 61);
    assert!((1..20).contains(&log.asked_for("/c/")), "{}", log.asked_for("/c/"));
}

#[test]
fn takes_datasheets_and_leaves_other_documents_and_other_sections() {
    let body = "<h1>Power</h1><h2>MOSFETs</h2><table><tr><th>Part<th>Data sheet<th>Application note\
        <tr><td>XY100 with Schottky diode<td><a href=/get?id=1><img></a><td><a href=/2.pdf>PDF</a></table>\
        <a href=/3.pdf>MOSFET brochure</a><a href=/4.zip>XY100</a><h2>NPN transistors</h2><a href=/5.pdf>XY200</a>";
    let log = search(|path| Some(if path == "/" { body } else { "%PDF-1.4" }.into()));
    assert_eq!(log.requests, ["/", "/get?id=1"]);
}

#[test]
fn follows_refreshes_frames_image_maps_and_viewers() {
    let log = search(|path| {
        Some(String::from(match path {
            "/" => "<meta http-equiv=refresh content='1;url=main'>",
            "/main" => "<frameset><frame src=menu></frameset>",
            "/menu" => "<map><area href=a alt=Memories><area href=b alt=MOSFETs></map>",
            "/b" => "<a href=view/XY100.pdf>Open</a>",
            "/view/XY100.pdf" => "<iframe src=/raw/7></iframe>",
            _ => "%PDF-1.4",
        }))
    });
    assert_eq!(log.documents, ["/raw/7"]);
}

#[test]
fn a_page_is_a_datasheet_only_if_it_has_ratings_and_no_pdf_of_them() {
    let ratings = "<h2>Absolute Maximum Ratings</h2><pre>2. ELECTRICAL CHARACTERISTICS\nVDS 60 V</pre>";
    let log = search(|path| match path {
        "/" => parts("MOSFETs", 0..3, |n| format!("/item/{n}")),
        "/item/0" => Some(format!("<h1>XY100</h1>{ratings}")),
        "/item/1" => Some(format!("<h1>XY101</h1>{ratings}<a href=/xy101.pdf>Print</a>")),
        "/item/2" => page("XY102", &[]),
        _ => None,
    });
    assert_eq!(log.documents, ["/item/0", "/xy101.pdf"]);
}

#[test]
fn a_session_id_does_not_make_old_pages_new() {
    let visits = std::cell::Cell::new(0xa000_0000_u32);
    let log = search(|path| {
        visits.set(visits.get() + 1);
        let links = [("/", "Start"), ("/a", "MOSFETs"), ("/b", "Small MOSFETs"), ("/xy100.pdf", "XY100")];
        let links = links.map(|(to, text)| format!("<a href='{to}?besuch={:x}'>{text}</a>", visits.get()));
        (!path.contains(".pdf")).then(|| format!("<h1>Acme</h1>{}", links.concat()))
    });
    assert_eq!(log.requests.len(), 4, "{:?}", log.requests);
}

#[test]
fn finds_what_scripts_would_show_and_leaves_their_other_addresses() {
    let log = search(|path| {
        Some(String::from(match path {
            "/" => "<body><script>location.replace('/start')</script>",
            "/start" => {
                "<h1>MOSFETs</h1><script>track('/beacon'); fetch('/rows.json')</script>\
                 <p data-row='{\"mpn\":\"XY100\",\"datasheet\":\"/get/1\",\"appNote\":\"/n.pdf\"}'></p>\
                 <button onclick=\"open('/show?file=/2.pdf')\">XY200</button>\
                 <a href='https://viewer.example.net/?u=https://example.com/3.pdf'>XY300</a>"
            }
            "/show?file=/2.pdf" => "<div id=canvas></div>",
            "/rows.json" => r#"[{"id":"XY400","docs":[{"kind":"Data sheet","url":"/get/4"}]}]"#,
            _ => "%PDF-1.4",
        }))
    });
    assert_eq!(log.documents, ["/get/1", "/3.pdf", "/2.pdf", "/get/4"]);
    assert_eq!(log.asked_for("beacon") + log.asked_for("/n.pdf"), 0);
}

#[test]
fn backs_out_of_a_search_that_pages_on_without_results() {
    let log = search(|path| match path {
        "/" => Some("<form action=/s><select name=c><option>MOSFETs</select></form><a href=/r>Range</a>".into()),
        "/r" => sheets("MOSFETs", 0..2),
        _ if path.starts_with("/s") => page("MOSFETs", &[(&format!("{path}0"), "Next")]),
        _ => None,
    });
    assert_eq!((log.asked_for("/s?"), log.documents.len()), (1, 2));
}

#[test]
fn a_catalogs_hints_steer_the_search() {
    let mut vendor = vendor();
    vendor.synonyms.insert("mosfet".into(), vec!["QuickSwitch".into()]);
    vendor.start.push(("mosfet".into(), vendor.home.join("/unlinked").unwrap()));
    vendor.start.push(("memory".into(), vendor.home.join("/not-sought").unwrap()));
    vendor.avoid.push("/archive/".parse().unwrap());
    vendor.datasheets.push("/blob/*.bin".parse().unwrap());
    let log = search_as(&vendor, |path| match path {
        "/" => page("Acme", &[("/x", "Lamps"), ("/archive/1", "MOSFETs"), ("/q", "QuickSwitch")]),
        "/unlinked" => page("Overview", &[("/blob/1.bin", "Here")]),
        "/blob/1.bin" => Some("%PDF-1.4".into()),
        _ => None,
    });
    assert_eq!(log.requests, ["/unlinked", "/", "/blob/1.bin", "/q", "/x"]);
}

#[test]
fn a_users_words_add_to_the_shipped_ones() {
    let folder = tempfile::tempdir().unwrap();
    let words = folder.path().join("shared/words");
    std::fs::create_dir_all(&words).unwrap();
    let finnish = "navigation:\n  links:\n    actions: [ostoskori]\n  addresses:\n    skipped_extensions: [kuva]\n";
    std::fs::write(words.join("finnish.yaml"), finnish).unwrap();
    let models = advisor_testkit::load_models(Some(folder.path()), None).unwrap();
    let site = |path: &str| match path {
        "/" => page("Acme", &[("/a", "Ostoskori"), ("/b.kuva", "Tehdas"), ("/c", "Basket"), ("/d", "Tuotteet")]),
        _ => None,
    };
    assert_eq!(search(site).requests, ["/", "/a", "/b.kuva", "/d"]);
    assert_eq!(
        search_with_models(&models, &vendor(), SiteHistory::default(), SiteMemory::default(), site).requests,
        ["/", "/d"]
    );
}

#[test]
fn a_page_on_the_way_to_a_datasheet_is_passed() {
    let log = search(|path| {
        Some(String::from(match path {
            "/" => return sheets("MOSFETs", 0..3),
            "/files/0.pdf" => "<noscript><a href=/store/0>Go</a></noscript>",
            "/files/1.pdf" => "<body onload=\"location.href='/store/1'\">",
            "/files/2.pdf" => "<p>If nothing happens, <a href=/store/2>click here</a>.",
            _ => "%PDF-1.4",
        }))
    });
    assert_eq!(log.documents.len(), 3, "{:?}", log.requests);
}

#[test]
fn the_pages_of_an_asp_net_grid_are_each_posted_back_once() {
    let log = search(|path| {
        let posted = path.split_once("Page%24").map_or(1, |(_, number)| number.parse().unwrap());
        let press = |target: &str, argument: &str, text: &str| {
            format!("<a href=\"javascript:__doPostBack('{target}','{argument}')\">{text}</a>")
        };
        let near = (1..=12).filter(|n: &usize| *n != posted && n.abs_diff(posted) < 4);
        let pager: String = near.map(|n| press("grid", &format!("Page${n}"), &n.to_string())).collect();
        let fields =
            format!("<input type=hidden name=__VIEWSTATE value=v{posted}><input type=hidden name=__EVENTTARGET>");
        let others =
            format!("<input type=email name=mail>{}{}", press("news", "", "Subscribe"), press("vote", "", "Yes"));
        let rows = sheets("MOSFETs", posted * 2..posted * 2 + 2)?;
        (!path.contains(".pdf")).then(|| format!("<form method=post>{fields}{rows}{pager}{others}</form>"))
    });
    assert_eq!((log.documents.len(), log.asked_for("__VIEWSTATE"), log.asked_for("TARGET=grid")), (24, 11, 11));
}

#[test]
fn the_buttons_of_a_vote_are_not_pressed() {
    let vote = "<form method=post action=/list>Was this page helpful? <button name=a>Yes</button><button name=b>2</button></form>";
    let log = search(|path| Some(sheets("MOSFETs", 0..1)? + vote).filter(|_| path == "/"));
    assert_eq!(log.requests, ["/", "/files/0.pdf"]);
}
