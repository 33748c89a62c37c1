//! What a catalog adds to a site: feeds, form hints, headers and a drop folder.

use advisor_testkit::{
    Pdf,
    site::{Reply, Request, Site},
};

use super::command::datasheet;
use crate::support::{Run, TestDatabase};

const MINE: [&str; 4] = ["mine", "acme", "--vendors", "own"];

/// A site that has `/ds/xynVOLTS12.pdf` and links to none of them.
fn site(lists: impl Fn(&Request) -> Option<Reply> + Send + 'static) -> Site {
    Site::start(move |request| {
        let volts = request.path.strip_prefix("/ds/xyn").and_then(|name| name.strip_suffix("12.pdf")?.parse().ok());
        lists(request).unwrap_or_else(|| match volts {
            Some(volts) => datasheet(&format!("XYN{volts}12"), volts),
            None if request.path == "/" => Reply::page("Acme", &[]),
            None => Reply::status(404),
        })
    })
}

fn with_catalog(site: &Site, lines: &str) -> TestDatabase {
    let database = TestDatabase::new();
    database
        .sandbox
        .write("own/acme.yaml", format!("vendor: acme\nhome: {}\nfamilies: [mosfet]\ndelay: 0\n{lines}", site.url));
    database
}

#[test]
fn feeds_are_read_to_their_ends_and_give_datasheets_and_statuses() {
    let site = site(|request| {
        Some(Reply::ok(match &*request.path {
            "/a?p=0" => r#"{"data": {"hits": [{"pn": "XYN2012", "kind": "FET", "life": {"text": "NRND"}}]}}"#,
            "/a?p=1" | "/a?p=2" => {
                r#"{"data": {"hits": [{"pn": "XYN3012", "kind": "fet", "life": {"text": "Active"}},
                                      {"pn": "XYN9012", "kind": "Diode"}]}}"#
            }
            "/b" => r#"{"rows": [{"docs": ["/ds/xyn4012.pdf"]}, {"docs": null}], "more": "?after=x"}"#,
            "/b?after=x" => r#"{"rows": [{"docs": ["/ds/xyn5012.pdf"]}], "more": null}"#,
            "/c?from=0" => "\u{feff}Parts\r\n\r\nTYPE;Data Sheet\r\nA;/ds/xyn6012.pdf\r\nB;~NA~\r\n",
            "/c?from=2" => "Type;Data sheet\nC;/ds/xyn7012.pdf",
            _ => return None,
        }))
    });
    let feeds = "feeds:
  - url: /a?p={page}
    first_page: 0
    rows: data.hits
    only: {kind: [FET]}
    part: pn
    status: life.text
    datasheet: /ds/{pn|lower}.pdf
  - {url: /b, rows: rows, next: more, datasheet: '{docs}'}
  - {url: '/c?from={offset}', datasheet: '{datasheet}'}
  - {file: export.csv, datasheet: '/ds/{Product|lower}.pdf'}
  - {url: /memories, family: memory, datasheet: '{link}'}";
    let database = with_catalog(&site, feeds);
    database.sandbox.write("own/export.csv", "Product,Package\n\"XYN8012, \",TO-220");
    database.run(&MINE).exits(0);
    assert_eq!(database.rows("select vds_max from mosfet order by 1"), ["20", "30", "40", "50", "60", "70", "80"]);
    let statuses = database.rows("select site_lifecycle from parts where site_lifecycle is not null order by part");
    assert_eq!(statuses, ["not recommended for new designs", "active"]);
    assert!(!site.paths().iter().any(|path| path == "/a?p=3" || path == "/memories"));
}

#[test]
fn a_feed_that_fails_names_the_cause_and_costs_nothing_else() {
    let site = site(|request| {
        Some(match &*request.path {
            "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /closed"),
            "/half?1" => Reply::ok("link\n/ds/xyn6012.pdf"),
            "/half?2" => Reply::status(403),
            "/renamed" => Reply::ok(r#"[{"href": "/x.pdf"}]"#),
            "/guarded" => Reply::ok("<html><title>Just a moment...</title></html>"),
            _ => return None,
        })
    });
    let feeds = ["/half?{page}", "/renamed", "/guarded", "/closed"]
        .map(|url| format!("\n- {{url: '{url}', datasheet: '{{link}}'}}"));
    let run = with_catalog(&site, &format!("feeds:{}", feeds.concat())).run(&MINE).exits(1);
    run.says("1 part in 1 datasheet")
        .says("/half?2: cannot read the part list: the server answers 403 Forbidden: it blocks this program")
        .says("/renamed: cannot read the part list: no row has the field `link`; the first has `href`")
        .says("/guarded: cannot read the part list: the site gives a web page in its place")
        .says("/closed: cannot read the part list: robots.txt forbids it");
    assert!(!site.requests().iter().any(|request| request.path == "/closed" || request.attempt > 1));
}

#[test]
fn a_header_reaches_its_vendor_alone_and_a_missing_variable_stops_no_other() {
    let other =
        site(|request| (request.path == "/").then(|| Reply::page("MOSFETs", &[("/ds/xyn3012.pdf", "XYN3012")])));
    let away = format!("{}/away.pdf", other.url);
    let own = site(move |request| match &*request.path {
        _ if !request.headers.contains("authorization: bearer sesame") => Some(Reply::status(401)),
        "/" => Some(Reply::page("MOSFETs", &[("/ds/xyn6012.pdf", "XYN6012"), ("/moved.pdf", "XYN7012")])),
        "/moved.pdf" => Some(Reply::redirect(&away)),
        _ => None,
    });
    let database = with_catalog(&own, "headers:\n  Authorization: Bearer ${ACME_TOKEN}");
    database.sandbox.write("own/other.yaml", format!("vendor: other\nhome: {}\ndelay: 0", other.url));
    let run = Run::of(database.command().args(MINE).arg("other").env_remove("ACME_TOKEN")).exits(1);
    run.says("header `authorization` needs the environment variable ACME_TOKEN").says("other: 1 part");
    assert!(own.paths().is_empty());

    let run = Run::of(database.command().args(MINE).args(["other", "--verbose"]).env("ACME_TOKEN", "sesame"));
    assert!(!run.says("acme: 1 part").stderr.contains("sesame"));
    assert!(!other.requests().iter().any(|request| request.headers.contains("sesame")));
}

#[test]
fn a_hint_fills_a_search_form_but_never_a_login() {
    let site = site(|request| match &*request.path {
        "/finder" => Some(Reply::ok(
            "<!doctype html><form action=/hits><input name=line>\
             <select name=kind><option value=1>Red<option value=2>Blue</select></form>\
             <form action=/enter><input name=line><input name=kind><input type=password name=word></form>",
        )),
        "/hits?line=QS1&kind=2" => Some(Reply::page("Results", &[("/ds/xyn3012.pdf", "XYN3012")])),
        "/hits?line=007&kind=2" => Some(Reply::page("Results", &[("/ds/xyn6012.pdf", "XYN6012")])),
        _ => None,
    });
    let database = with_catalog(&site, "forms: [{page: /finder, fields: {line: [QS1, 007], kind: [blue]}}]");
    database.run(&MINE).exits(0).says("2 parts in 2 datasheets");
    assert!(!site.paths().iter().any(|path| path.starts_with("/enter")));
}

#[test]
fn a_drop_folder_is_read_with_no_request() {
    let site = site(|_| None);
    let database =
        with_catalog(&site, "drop_folder: saved\nfeeds: [{file: saved/list.csv, part: Type, status: Status}]");
    database.run(&MINE).says("cannot read the drop folder");

    let ratings = "Parameter | Symbol | Value | Unit
                   Drain-source voltage | VDS | 60 | V
                   Gate-source voltage | VGS | 20 | V
                   Continuous drain current | ID | 12 | A";
    let sheet = Pdf::new().title("XYN6012").line("N-channel power MOSFET").heading("Absolute Maximum Ratings");
    let sheet = sheet.table(ratings).finish();
    database.sandbox.write("own/saved/May/sheet.PDF", &sheet);
    database.sandbox.write("own/saved/sheet (1).pdf", &sheet);
    database.sandbox.write("own/saved/list.csv", "Type\tStatus\nXYN6012\tObsolete");
    database.run(&MINE).exits(0).says("1 seen under another address");
    assert_eq!(database.rows("select vendor, part, site_lifecycle from parts"), ["acme,XYN6012,obsolete"]);
    assert!(site.paths().is_empty());
}

#[test]
fn mistakes_in_feeds_and_headers_are_named_with_their_places() {
    let catalog = [
        "feeds:",
        "- {url: 'https://example.org/list', datasheet: '{a}'}",
        "- {url: '/list?{pgae}', datasheet: /fixed.pdf}",
        "- {file: a.csv, status: State}",
        "- {datasheet: '{a'}",
        "headers:",
        "  User-Agent: Browser",
        "  X-Key: $KEY",
    ];
    let run = with_catalog(&site(|_| None), &catalog.join("\n")).run(&MINE).exits(2);
    run.says("acme.yaml:6:9: `https://example.org/list` is on another host")
        .says("acme.yaml:7:9: a feed's address can count {page} or {offset}, but not {pgae}")
        .says("acme.yaml:7:36: `/fixed.pdf` names no column")
        .says("acme.yaml:8:25: a status needs `part`")
        .says("acme.yaml:9:3: a feed needs either `url` or `file`")
        .says("acme.yaml:9:15: the braces in `{a` do not pair")
        .says("acme.yaml:11:3: the program always gives its own name")
        .says("acme.yaml:12:10: write an environment variable as in");
}
