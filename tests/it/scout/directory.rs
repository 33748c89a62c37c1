//! The directory: categories, sites, abstracts, mirrors, and the search of their words.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use advisor_testkit::{
    Pdf,
    site::{Reply, Site},
};
use serde_json::Value;

use super::html;
use crate::{serve::Server, support::TestDatabase};

const SHEET: &[u8] = include_bytes!("../../../samples/fenwold/fwp060n06.pdf");
const FUSE: &str = "family: fuse\ntitle: Fuses\nterms: [fuse, thermal link]\n";
const ON_MOSFETS: &str = "Our trench MOSFET range has an n-channel part for every motor drive.";
const ON_DIODES: &str = "Each Schottky diode that we make is a rectifier with a low loss.";
const FIRM: &str = "The works stand by the river, where three hundred people grow crystals, saw wafers, bond wires, \
    mould cases, print marks and pack reels, by day and by night, in summer as in winter, much as their parents did \
    before them, and they send the lot by rail to the coast, from where ships take it to workshops on five continents.";

/// With a menu that no markup gives away, and a slogan in every title.
fn page(heading: &str, body: &str) -> Reply {
    html(format!(
        "<title>{heading} | Acme, home of the op amp</title><div>Operational amplifiers</div><div>SRAM memory</div>
        <h1>{heading}</h1>{body}"
    ))
}

fn maker(sheets: &Site, is_sold: Arc<AtomicBool>) -> Site {
    let sheet = format!("{}/fwp060n06.pdf", sheets.url);
    Site::start(move |request| match &*request.path {
        "/" => page("Welcome", "<p><a href=/power>Products</a><p><a href=/catalog>Product catalog</a>"),
        "/power" => {
            let link = "<a href=/part>FWP060N06</a>";
            page("MOSFETs and diodes", &format!("<p>{ON_MOSFETS}<p>{FIRM}<p>{ON_DIODES}<p>{link}"))
        }
        "/part" => page("FWP060N06", &format!("<a href={sheet}>Datasheet</a>")),
        "/catalog" if is_sold.load(Ordering::Relaxed) => Reply::status(404),
        "/catalog" => page("Fuses", "<p>A fuse of ours is rated &lt;script&gt;alert(1)&lt;/script&gt; for AC/DC."),
        _ => Reply::status(404),
    })
}

fn scout(database: &TestDatabase, args: &[&str]) -> Value {
    database.run(&[&["scout"], args, &["--format", "json"]].concat()).exits(0).records().remove(0)
}

#[tokio::test]
async fn files_a_site_marks_its_mirror_and_follows_changes() {
    let sheets =
        Site::start(|request| if request.path.ends_with(".pdf") { Reply::ok(SHEET) } else { Reply::status(404) });
    let (database, is_sold) = (TestDatabase::new(), Arc::new(AtomicBool::new(false)));
    let acme = maker(&sheets, is_sold.clone());
    let host = sheets.url.trim_start_matches("http://");
    let mine = ["mine", "-v", "--vendor", "acme", "--url", &acme.url, "--host", host, "--delay", "0"];
    database.run(&mine).exits(0).says("bringing the directory");

    // Neither the menu nor the slogan files anything, and the sheet on another host is with the page that offers it.
    let mut sites = database.rows("select category, url, pages, documents, abstract from web.site order by 1");
    let of_no_family = sites.remove(0);
    assert!(of_no_family.starts_with(&format!("component,{}/catalog,", acme.url)), "{of_no_family}");
    let site = |category, documents, summary| format!("{category},{}/power,1,{documents},{summary}", acme.url);
    assert_eq!(sites[0], site("diode", 0, ON_DIODES));
    assert!(sites[1].starts_with(&site("mosfet", 1, "")), "{sites:?}");
    assert_eq!(sites[2..], [site("rectifier", 0, ON_DIODES)]);
    assert!(!database.run(&mine).exits(0).stderr.contains("bringing the directory"));

    let copy = Site::start(|request| match &*request.path {
        "/copy" => html(format!(
            "<title>Mirror</title><p>Cheap flights today!<h1>MOSFETs and diodes</h1>
            <p>{ON_MOSFETS}<p>{FIRM}<p>{ON_DIODES}<p>Visitor 40213"
        )),
        "/other" => html(format!("<h1>MOSFETs and diodes</h1><p>{ON_MOSFETS} We sell them in small lots to schools.")),
        _ => Reply::status(404),
    });
    let both = format!("select title from web.page where url in ('{0}/copy', '{0}/other')", copy.url);
    database.run(&["sql", "--fetch", "--delay", "0", &both]).exits(0);
    let mirrors = "select url, mirror_of from web.site where category = 'mosfet' and vendor is null order by 1";
    assert_eq!(
        database.rows(mirrors),
        [format!("{}/copy,{}/power", copy.url, acme.url), format!("{}/other,", copy.url)]
    );

    database.sandbox.write("own/fuse/concept.yaml", FUSE);
    let fuses = scout(&database, &["directory", "fuse", "--models", "own"]);
    assert_eq!(fuses[0]["url"], format!("{}/catalog", acme.url));
    let terms = scout(&database, &["directory", "fuse", "--terms", "--models", "own"]);
    assert_eq!((&terms[0]["in_category"], &terms[0]["verdict"]), (&1.into(), &Value::Null));
    assert_eq!((&terms[1]["term"], &terms[1]["verdict"]), (&"thermal link".into(), &"useless".into()));

    let server = Server::start(&database, &[]);
    let found = server.text("/find?q=dc+fuses").await;
    assert!(found.contains("AC/<mark>DC</mark>") && found.contains("&#60;script&#62;alert"), "{found}");
    assert!(server.text("/directory/mosfet").await.contains("tag mirror"));
    drop(server);

    is_sold.store(true, Ordering::Relaxed);
    database.run(&[&mine[..], &["--models", "own"]].concat());
    assert_eq!(database.rows("select sites from web.category where name = 'fuse'"), ["0"]);
    assert_eq!(scout(&database, &["find", "fuse"])["total"], 0);
}

#[tokio::test]
async fn the_demo_fills_a_directory_that_can_be_browsed_and_searched() {
    let database = TestDatabase::new();
    database.run(&["scout", "directory"]).exits(0).says("the directory is empty");
    let (data_dir, url) = (database.data_dir(), database.url.as_ref().map_or("", url::Url::as_str));
    database.run(&["demo", "--data-dir", data_dir.to_str().unwrap(), "--database-url", url]).exits(0);
    let flash = database.rows("select vendor from web.member where category = 'flash' and is_known order by 1");
    assert_eq!(flash, ["larkmere", "ottervale"]);
    database.run(&["scout", "find", "?"]).exits(2).says("give a word");
    database.run(&["scout", "directory", "valve"]).exits(2).says("there is no category `valve`");

    let server = Server::start(&database, &[]);
    let found = server.json("/api/find?q=%22gate+charge%22+TO-220&category=mosfet").await;
    let hit = &found["hits"][0];
    assert_eq!((&found["total"], &hit["parts"][0]["part"]), (&1.into(), &"FWP060N06".into()), "{found}");
    server.text(&format!("/datasheets/{}/pages/{}", hit["datasheet_id"], hit["page"])).await;

    let within = server.json("/api/find?q=voltage&category=flash&limit=1").await;
    let folders = within["folders"].as_array().unwrap();
    assert!(within["total"] == 2 && folders.iter().any(|folder| folder["name"] == "mosfet"), "{within}");
    let next = server.json("/api/find?q=voltage&category=flash&limit=1&offset=1").await;
    assert!(next["hits"][0]["url"].is_string() && next["hits"][0]["url"] != within["hits"][0]["url"]);

    assert!(server.text("/directory").await.contains("/directory/eeprom"));
    let sites = server.text("/directory/mosfet").await;
    let site = sites.split('"').find(|link| link.contains("/sites/")).unwrap();
    assert!(server.text(site).await.contains("fwp060n06.pdf"));
    assert!(server.text("/directory/flash/terms").await.contains("inherited"));
    for (path, status) in
        [("/api/find?q=-x", 400), ("/api/find?q=a%00%27b%5C:*&offset=99999", 200), ("/directory/x", 404)]
    {
        assert_eq!(server.get(path).send().await.unwrap().status(), status, "{path}");
    }
}

#[test]
fn processes_that_load_at_once_leave_one_whole_directory() {
    let database = TestDatabase::new();
    let load = |vendor: &str| {
        let folder = format!("{}/samples/{vendor}", env!("CARGO_MANIFEST_DIR"));
        let run = database.run(&["load", "--vendor", vendor, &folder]).exits(0);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    };
    match database.url {
        Some(_) => {
            thread::scope(|scope| drop(["larkmere", "ottervale"].map(|vendor| scope.spawn(move || load(vendor)))))
        }
        // The embedded database takes one process at a time.
        None => ["larkmere", "ottervale"].into_iter().for_each(load),
    }
    let sites = database.rows(
        "select s.vendor from web.site s join web.member using (category, site_id)
        where category = 'flash' and is_known order by 1",
    );
    assert_eq!(sites, ["larkmere", "ottervale"]);
}

#[test]
fn a_file_of_two_vendors_is_listed_for_both_and_follows_a_decision() {
    let database = TestDatabase::new();
    for vendor in ["acme", "rival"] {
        database.sandbox.write(&format!("{vendor}.pdf"), SHEET);
        database.run(&["load", "--vendor", vendor, &format!("{vendor}.pdf")]).exits(0);
    }
    let listed = || database.rows("select category, vendor, host from web.site order by 1, 2");
    assert_eq!(listed(), ["mosfet,acme,", "mosfet,rival,"]);
    assert_eq!(scout(&database, &["find", "FWP060"])["total"], 2);
    assert_eq!(database.rows("select count(*) from web.page where words @@ to_tsquery('english', 'charges')"), ["2"]);

    database.run(&["scout", "classify", "rival.pdf", "--decide", "igbt", "--author", "ann"]).exits(0);
    assert_eq!(listed(), ["igbt,acme,", "igbt,rival,"]);
}

#[tokio::test]
async fn a_phrase_is_found_late_in_a_text_and_where_it_wraps_in_a_cell() {
    let database = TestDatabase::new();
    let table = "Parameter | Symbol | Value | Unit\nTotal Gate<br>Charge | Qg | 20 | nC";
    database.sandbox.write("sheet.pdf", Pdf::new().title("Wrapped").table(table).finish());
    database.run(&["load", "--vendor", "acme", "sheet.pdf"]).exits(0);
    let pages = "insert into store.page (url, bytes, sha256, title, headings, contents)
        select 'http://site.test/' || title, 1, title, title, '', repeat('NOR gates and NAND flash up to 3 V. ', 2000) || ending
        from (values ('Late', 'A NOR flash in TO3'), ('None', '')) page (title, ending)";
    database.administer(pages).await;
    for (words, title) in
        [("\"NOR flash\"", "Late"), ("TO-3", "Late"), ("flash -\"nor flash\"", "None"), ("\"gate charge\"", "Wrapped")]
    {
        let found = scout(&database, &["find", words]);
        assert!(
            found["total"] == 1 && found["hits"][0]["title"].as_str().unwrap().starts_with(title),
            "{words}: {found}"
        );
    }
}
