//! Each shipped catalog against a mock of the shape that its site is reported to have.

use std::{fs, path::Path};

use advisor_testkit::site::{Reply, Site};
use regex::Regex;

use super::command::datasheet;
use crate::support::TestDatabase;

/// The vendor, its list of parts, and a link to a datasheet. The home page links to no list.
const SHAPES: [(&str, &str, &str); 15] = [
    ("alliance", "/product/synchronous-drams/", "/wp-content/uploads/pdf/ddr3/4GB-XY1.pdf"),
    ("analog", "/", "/media/en/technical-documentation/data-sheets/1234fb.pdf"),
    ("aos", "/products/mosfets/medium-voltage-mosfets-40v-400v", "/sites/default/files/res/data_sheets/XY1_0.pdf"),
    ("diodes", "/products/discrete-semiconductors", "/assets/Datasheets/ds12345.pdf"),
    ("infineon", "/design-resources/finder-selection-tools/mosfet-finder", "/dgdl/XY1-DataSheet-v02.pdf?fileId=8a"),
    ("issi", "/US/product-dram-SDR.shtml", "/WW/pdf/12-34XY1.pdf"),
    (
        "macronix",
        "/en-us/products/NOR-Flash/Serial-NOR-Flash/Pages/default.aspx",
        "/Lists/Datasheet/Attachments/7/XY1,%203V.pdf",
    ),
    ("microchip", "/", "/downloads/en/DeviceDoc/12345678D.pdf"),
    ("micron", "/products/obsolete", "/content/dam/micron/global/products/data-sheet/dram/xy1.pdf"),
    ("nexperia", "/products/mosfets/power-mosfets", "/documents/data-sheet/XY1.pdf"),
    (
        "onsemi",
        "/products/discrete-power-modules/mosfets/low-medium-voltage-mosfets",
        "/download/data-sheet/pdf/xy1-d.pdf",
    ),
    (
        "st",
        "/en/power-transistors/stpower-n-channel-mosfets-20-v-to-30-v/products.html",
        "/resource/en/datasheet/cd1.pdf",
    ),
    ("ti", "/power-management/mosfets/products.html", "/lit/gpn/XY1"),
    ("vishay", "/en/mosfets/v-ds-gteq-31-v-lteq-80-v/", "/doc?12345"),
    ("winbond", "/hq/product/code-storage-flash-memory/serial-nor-flash/", "/resource-files/xy1%20revg.pdf"),
];

/// Puts a copy of the shipped catalog, with the mock for all its hosts, in its place.
fn redirect(database: &TestDatabase, vendor: &str, site: &Site) {
    let shipped = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("vendors/{vendor}.yaml")));
    let text = Regex::new(r"(?m)^hosts:.*$").unwrap().replace(&shipped.unwrap(), "").into_owned();
    let text = Regex::new(r"https?://[^/\s]+").unwrap().replace_all(&text, &site.url).into_owned();
    database.sandbox.write(&format!("own/{vendor}.yaml"), text);
}

/// Mines the vendors, once it is sure that each has no host but its mock.
fn mine(database: &TestDatabase, vendors: &[&str]) -> crate::support::Run {
    let models = advisor_testkit::load_models(None, Some(&database.sandbox.path().join("own"))).unwrap();
    for vendor in vendors.iter().map(|name| models.vendor(name).unwrap()) {
        assert!(vendor.home.host_str() == Some("127.0.0.1") && vendor.hosts.is_empty(), "{}", vendor.name);
    }
    database.run(&[&["mine", "--vendors", "own", "--delay", "0"], vendors].concat())
}

fn list(vendor: &str, link: &str) -> Reply {
    if vendor == "vishay" {
        let data = r#"{"props": {"pageProps": {"webtableResults": [{"P1000": 12345, "P1001": "XY1"}]}}}"#;
        return Reply::ok(format!(
            r#"<!doctype html><script id="__NEXT_DATA__" type="application/json">{data}</script>"#
        ));
    }
    // A link with no words, so that only its address can speak for it.
    Reply::page("Products", &[(link, "<img src=icon.png>")])
}

#[test]
fn every_catalog_leads_to_a_datasheet_on_a_site_of_its_shape() {
    let database = TestDatabase::new();
    for (volts, (vendor, listing, link)) in (20..).zip(SHAPES) {
        let site = Site::start(move |request| match &*request.path {
            path if path == link => datasheet("XYN6012", volts),
            path if path == listing => list(vendor, link),
            "/" => Reply::page("Welcome", &[]),
            _ => Reply::status(404),
        });
        redirect(&database, vendor, &site);
    }
    let vendors = SHAPES.map(|(vendor, ..)| vendor);
    assert_eq!(advisor_testkit::load_models(None, None).unwrap().vendors.len(), vendors.len(), "a catalog has no mock");
    mine(&database, &vendors).exits(0);
    assert_eq!(database.rows("select vendor from mosfet order by vendor"), vendors);
}

#[test]
fn the_reported_obstacles_are_named_and_left_alone() {
    let refusing = Site::start(|_| Reply::status(403));
    let closed = Site::start(|request| match &*request.path {
        "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /assets/Datasheets/"),
        _ => Reply::page("MOSFETs", &[("/assets/Datasheets/XY1.pdf", "XY100")]),
    });
    let database = TestDatabase::new();
    for (vendor, site) in [("onsemi", &refusing), ("diodes", &closed)] {
        redirect(&database, vendor, site);
    }
    let run = mine(&database, &["onsemi", "diodes"]).exits(1);
    run.says("403 Forbidden: it blocks").says("robots.txt forbids it");
    assert!(!closed.paths().iter().any(|path| path.starts_with("/assets")));
    assert!(refusing.requests().iter().all(|request| request.attempt == 1));
}
