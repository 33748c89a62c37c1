//! Datasheets that fit no model are parts of the family `component`, and get in nobody's way.

use advisor_testkit::{
    Pdf,
    site::{Reply, Site},
};

use crate::{mine::command::datasheet, serve::Server, support::TestDatabase};

const RATINGS: &str = "Parameter | Symbol | Value | Unit
    Input current | II | 20 | mA
    Storage temperature | Tstg | -65 to 150 | °C";
const OPERATING: &str = "Parameter | Symbol | Min | Max | Unit
    Supply voltage | VCC | 2 | 6 | V
    Operating temperature | TA | -40 | 85 | °C";

fn logic(part: &str, kind: &str) -> Vec<u8> {
    let front = Pdf::new().title(part).line(kind).heading("Features").bullets(&["Low power", "Balanced delays"]);
    let ratings = front.heading("Absolute Maximum Ratings").table(RATINGS);
    ratings.heading("Recommended Operating Conditions").table(OPERATING).finish()
}

fn html_table(rows: &str) -> String {
    let rows: String = rows.lines().map(|row| format!("<tr><td>{}", row.replace('|', "<td>"))).collect();
    format!("<table border=1>{rows}</table>")
}

fn web_page(part: &str, tables: &[(&str, &str)]) -> String {
    let tables: String =
        tables.iter().map(|(heading, rows)| format!("<h2>{heading}</h2>{}", html_table(rows))).collect();
    format!("<html><h1>{part} Quad NAND gate</h1><h2>Features</h2><ul><li>Low power<li>Balanced delays</ul>{tables}")
}

fn mine(database: &TestDatabase, site: &Site, more: &[&str]) {
    database.run(&[&["mine", "--vendor", "acme", "--url", &site.url, "--delay", "0"], more].concat()).exits(0);
}

#[test]
fn components_are_sought_only_by_name_but_loaded_when_met() {
    let site = Site::start(|request| match &*request.path {
        "/" => Reply::ok(
            "<html><a href=/mosfets>MOSFETs</a>
            <form action=/search><input type=search name=q><button>Search</button></form>",
        ),
        "/mosfets" => Reply::page("MOSFETs", &[("/a.pdf", "XYN6012 datasheet"), ("/b.pdf", "XY74LV00 datasheet")]),
        "/a.pdf" => datasheet("XYN6012", 60),
        "/b.pdf" => Reply::ok(logic("XY74LV00", "Quad NAND gate")),
        path if path.contains("q=logic") => Reply::page("Logic gates", &[("/b.pdf", "XY74LV00 datasheet")]),
        _ => Reply::page("Nothing was found", &[]),
    });
    let has_sought_logic = || site.paths().iter().any(|path| path.contains("q=logic"));
    let database = TestDatabase::new();
    mine(&database, &site, &[]);
    assert_eq!(database.rows("select part, family from parts order by 1"), ["XY74LV00,component", "XYN6012,mosfet"]);
    assert!(!has_sought_logic(), "{:?}", site.paths());

    mine(&TestDatabase::new(), &site, &["--family", "component"]);
    assert!(has_sought_logic(), "{:?}", site.paths());
}

#[tokio::test]
async fn a_crawled_product_page_is_no_datasheet() {
    const SPECIFICATIONS: &str = "Parameter|Min|Max|Unit\nSupply voltage|2|6|V\nOperating temperature|-40|85|°C
        Propagation delay||9|ns\nOutput current||8|mA";
    let product_page = || web_page("XY74LV00", &[("Recommended Operating Conditions", SPECIFICATIONS)]);
    let site = Site::start(move |request| match &*request.path {
        "/" => Reply::page("Logic gates", &[("/xy74lv00", "XY74LV00"), ("/xy74lv03", "XY74LV03")]),
        "/xy74lv00" => Reply::ok(product_page()),
        "/xy74lv03" => Reply::ok(web_page(
            "XY74LV03",
            &[("Absolute Maximum Ratings", RATINGS), ("Recommended Operating Conditions", OPERATING)],
        )),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    mine(&database, &site, &["--family", "component"]);
    database.administer("update store.datasheet set read_by = 'an earlier version'").await;
    database.run(&["reread"]).exits(0).says("0 changed, 2 unchanged");
    assert_eq!(database.rows("select part from logic"), ["XY74LV03"]);

    // Whoever loads a page says that it is a datasheet, but a list of products states nothing.
    database.sandbox.write("page.html", product_page());
    let listing = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/fenwold/mosfets.html");
    database.run(&["load", "--vendor", "saved", "page.html", listing]).exits(0).says("1 part in 1 datasheet");
}

#[tokio::test]
async fn a_component_is_found_and_shown_but_has_no_alternatives() {
    let database = TestDatabase::new();
    database.sandbox.write("in/a.pdf", logic("XY74LV00", "Quad NAND gate"));
    database.sandbox.write("in/b.pdf", logic("XY74LV74", "Dual D-type flip-flop"));
    database.run(&["load", "--vendor", "acme", "in"]).exits(0).says("2 parts");

    let found = database.run(&["search", "logic", "supply_max>=5V", "--format", "csv"]).exits(0).stdout;
    assert!(found.contains("XY74LV00") && found.contains("XY74LV74"), "{found}");
    database.run(&["alternatives", "XY74LV00"]).exits(2).says("do not tell what can replace it");
    database.sandbox.write("bom.csv", "MPN,Quantity\nXY74LV00,1\n");
    let bom = database.run(&["bom", "bom.csv", "--format", "json"]).stdout;
    assert!(bom.contains("component") && !bom.contains("XY74LV74"), "{bom}");

    let server = Server::start(&database, &[]);
    assert!(server.text("/families/logic").await.contains("XY74LV74"));
    assert!(server.text("/parts/1").await.contains("do not tell what can replace it"));
}
