//! A site whose list is drawn by a script, with a browser and without one.

use std::fs;

use advisor_testkit::site::{Reply, Site};

use super::command::datasheet;
use crate::support::{Run, TestDatabase};

const SCRIPT: &str = "fetch('/rows').then(reply => reply.json()).then(ids => {
    for (const id of ids) list.innerHTML += `<p><a href=/get/${id}>${id} datasheet</a>` })";

/// Beside its list it has news without end.
fn site() -> Site {
    Site::start(|request| match request.path.split('/').collect::<Vec<_>>()[1..] {
        [""] => Reply::page("Acme", &[("/fets", "MOSFETs"), ("/voices/1", "Voices")]),
        ["voices", n] => Reply::page("Voices", &[(&format!("/voices/{n}1"), "Read on")]),
        ["fets"] => Reply::ok("<!doctype html><h1>MOSFETs</h1><div id=list></div><script src=/app.js></script>"),
        ["app.js"] => Reply::ok(SCRIPT).header("Content-Type", "text/javascript"),
        ["rows"] => Reply::ok(r#"["XYN6012", "XYN6022"]"#),
        ["get", part] => datasheet(part, 60),
        _ => Reply::status(404),
    })
}

fn mine(database: &TestDatabase, site: &Site, browser: &str, environment: &[(&str, &str)]) -> Run {
    let catalog = format!("vendor: acme\nhome: {}/\nfamilies: [mosfet]\ndelay: 0\nbrowser: {browser}\n", site.url);
    database.sandbox.write("own/acme.yaml", catalog);
    Run::of(database.command().args(["mine", "acme", "--vendors", "own"]).envs(environment.iter().copied()))
}

#[test]
fn without_a_browser_the_page_is_named_and_the_search_ends_early() {
    let (site, database) = (site(), TestDatabase::new());
    mine(&database, &site, "auto", &[("ADVISOR_CHROMIUM", "")]).exits(1).says("/fets: it needs a browser");
    mine(&database, &site, "Never", &[]).exits(1).says("`browser: never`");
    assert!(site.paths().len() < 12 && !site.paths().contains(&"/app.js".into()), "{:?}", site.paths());
    mine(&database, &site, "auto", &[("ADVISOR_CHROMIUM", "/no/such/program")])
        .exits(1)
        .says("Chromium cannot be started");
    mine(&database, &site, "sometimes", &[]).exits(2).says("write auto, always or never");
}

#[test]
#[ignore = "needs Chromium"]
fn the_browser_is_used_once_and_leaves_nothing_behind() {
    let (site, database) = (site(), TestDatabase::new());
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().to_str().unwrap();
    mine(&database, &site, "auto", &[("TMPDIR", folder)])
        .exits(0)
        .says("2 parts in 2 datasheets")
        .says("(1 in a browser)");
    let commands =
        fs::read_dir("/proc").unwrap().filter_map(|process| fs::read(process.ok()?.path().join("cmdline")).ok());
    let left: Vec<_> =
        commands.map(|line| String::from_utf8_lossy(&line).into_owned()).filter(|line| line.contains(folder)).collect();
    assert_eq!((left, fs::read_dir(folder).unwrap().count()), (Vec::new(), 0));

    mine(&database, &site, "auto", &[]).exits(0).says("2 parts in 2 datasheets");
    assert_eq!(site.paths().iter().filter(|path| *path == "/app.js").count(), 1);
    mine(&database, &site, "always", &[]).exits(0).says("(1 in a browser)");
}
