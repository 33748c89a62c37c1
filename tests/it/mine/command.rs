//! `advisor mine`: what it loads, what it says and how it exits.

use std::net::TcpListener;

use advisor_testkit::{
    Pdf,
    site::{Reply, Site},
};

use crate::support::{Run, Sandbox, TestDatabase};

pub fn datasheet(part: &str, volts: u32) -> Reply {
    let ratings = format!(
        "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | {volts} | V
         Gate-source voltage | VGS | 20 | V
         Continuous drain current | ID | 12 | A"
    );
    let sheet = Pdf::new().title(part).line("N-channel power MOSFET").heading("Absolute Maximum Ratings");
    Reply::ok(sheet.table(&ratings).finish())
}

pub(super) fn mine(database: &TestDatabase, url: &str, more: &[&str]) -> Run {
    database.run(&mine_args(url, more))
}

fn mine_args<'a>(url: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["mine", "--vendor", "acme", "--url", url, "--family", "MOSFET", "--delay", "0"], more].concat()
}

#[test]
fn loads_a_sites_parts_and_counts_each_skip_by_its_reason() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/robots.txt", _) => Reply::ok("User-agent: *\nDisallow: /private/"),
        ("/", _) => Reply::page("Acme", &[("/jobs", "Careers"), ("/list", "MOSFETs")]),
        ("/list", _) => {
            let links = ["/get?1", "/b.pdf", "/copy.pdf", "/private/c.pdf", "/gone.pdf", "/menu.pdf"];
            Reply::page("MOSFETs", &links.map(|to| (to, "XY100 datasheet")))
        }
        ("/get?1", _) => Reply::redirect("/blob"),
        ("/blob" | "/copy.pdf", _) => datasheet("XYN6012", 60).header("Content-Type", "text/html"),
        ("/b.pdf", 1) => Reply::page("Please try again", &[]),
        ("/b.pdf", _) => datasheet("XYN3012", 30),
        ("/menu.pdf", _) => Reply::ok(Pdf::new().title("Canteen menu").line("Soup of the day").finish()),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    let run = mine(&database, &site.url, &[]).exits(0).says("2 parts in 2 datasheets (2 new)").says("/gone.pdf");
    let run = run.says("(1 forbidden by robots.txt, 1 not found, 1 not a datasheet, 1 seen under another address)");
    assert_eq!(run.stdout, "");
    assert!(!site.paths().iter().any(|path| path == "/jobs" || path.starts_with("/private")));

    mine(&database, &site.url, &[]).exits(0).says("(0 new)");
    let parts = database.rows("select vendor, part, vds_max from mosfet order by part");
    assert_eq!(parts, ["acme,XYN3012,30", "acme,XYN6012,60"]);
}

#[test]
fn a_bad_file_is_named_and_costs_nothing_else() {
    let site = Site::start(|request| match &*request.path {
        "/" => Reply::page("MOSFETs", &[("/torn.pdf", "XY100"), ("/shut.pdf", "XY200"), ("/good.pdf", "XY300")]),
        "/torn.pdf" => Reply::ok("%PDF-1.7 and no more"),
        "/good.pdf" => datasheet("XYN6012", 60),
        _ => Reply::status(403),
    });
    let database = TestDatabase::new();
    let run = mine(&database, &site.url, &[]).exits(1).says("1 part in 1 datasheet");
    run.says("/torn.pdf: the PDF is damaged").says("/shut.pdf: the server answers 403");
    assert_eq!(database.rows("select cardinality(failures) from runs"), ["2"]);
}

#[test]
fn the_extractors_verdicts_lead_through_a_branch_whose_words_say_nothing() {
    let site = Site::start(|request| match request.path[1..].split_once('.') {
        None => Reply::page("Acme", &[("XYN099.pdf", "MOSFET XYN099"), ("more.html", "Series B")]),
        Some(("more", _)) => {
            Reply::ok((100..120).map(|n| format!("<p><a href=XYN{n}.html>XYN{n}</a>")).collect::<String>())
        }
        Some((part, "html")) => Reply::page(part, &[(&format!("{part}.pdf"), "Datasheet")]),
        Some((part, "pdf")) => datasheet(part, 60),
        Some(_) => Reply::status(404),
    });
    mine(&TestDatabase::new(), &site.url, &[]).exits(0).says("21 parts in 21 datasheets");
}

#[test]
fn a_site_that_cannot_be_started_on_is_reported_with_the_cause() {
    let database = TestDatabase::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    mine(&database, &silent, &[]).exits(2).says(&format!("cannot start at {silent}: the transfer broke off"));

    let closed = Site::start(|_| Reply::ok("User-agent: *\nDisallow: /"));
    mine(&database, &closed.url, &[]).exits(2).says("robots.txt forbids it");
    assert_eq!(closed.paths(), ["/robots.txt"]);
}

#[test]
fn an_empty_or_unfinished_search_is_no_success() {
    let site = Site::start(|request| match &*request.path {
        "/" => Reply::page("Acme", &[("/a", "Products")]),
        _ => Reply::page("Products", &[]),
    });
    let database = TestDatabase::new();
    mine(&database, &site.url, &[]).exits(1).says("no datasheet was found");
    mine(&database, &site.url, &["--max-pages", "1"]).exits(1).says("stopped at the page limit of 1");
}

#[test]
fn catalogued_vendors_are_mined_even_if_one_is_down() {
    let down = Site::start(|_| Reply::status(403));
    let up = Site::start(|request| match &*request.path {
        "/hidden" => Reply::page("Overview", &[("/a.pdf", "Open")]),
        "/a.pdf" => datasheet("XYN6012", 60),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    database
        .sandbox
        .write("mine/a.yaml", format!("vendor: down\nhome: {}\ndelay: 0\nnotes: Ask for a login.", down.url));
    database
        .sandbox
        .write("mine/b.yaml", format!("vendor: up\nhome: {}\ndelay: 0\nstart: {{mosfet: [/hidden]}}", up.url));
    let run = database.run(&["mine", "DOWN", "up", "--vendors", "mine"]).exits(1);
    run.says("403 Forbidden").says("Ask for a login.").says("up: 1 part in 1 datasheet");
}

#[test]
fn wrong_arguments_are_refused_before_anything_is_contacted_or_made() {
    let site = Site::start(|_| Reply::status(404));
    let sandbox = Sandbox::new();
    sandbox.run(&["mine", "nobody"]).exits(2).says("`nobody` has no catalog");
    sandbox.run(&mine_args(&site.url, &["--family", "kettle"])).exits(2).says("no family is called `kettle`");
    sandbox.run(&mine_args(site.url.trim_start_matches("http://"), &[])).exits(2).says("is no web address");
    sandbox.run(&["mine", "--vendor", "a", "--url", &site.url, "--delay", "-1"]).exits(2).says("no number of seconds");
    assert!(site.paths().is_empty());
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
}
