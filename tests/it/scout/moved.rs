//! `advisor scout moved`, and the nightly run's search for datasheets that have moved.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use advisor_testkit::site::{Reply, Site};

use super::html;
use crate::{
    nightly::{datasheet, mine},
    support::{Run, TestDatabase},
};

#[test]
fn a_page_is_found_by_its_title_from_the_folders_above_it() {
    let site = Site::start(|request| match &*request.path {
        "/people/" => {
            Reply::page("People", &[("/jobs", "Jobs"), ("/cart?add=1", "Buy"), ("/people/archive/", "Earlier")])
        }
        "/people/archive/" => Reply::page("Earlier", &[("lee.html", "Lee"), ("blum.htm", "L. Blum")]),
        "/people/archive/blum.htm" => html("<title>Lena Blum | People</title>Born in 1943."),
        "/was-blum" => Reply::redirect("/people/archive/blum.htm"),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    let moved = |path: &str, more: &[&str]| {
        database.run(&[&["scout", "moved", &format!("{}{path}", site.url), "--delay", "0"], more].concat())
    };
    moved("/people/women/BLUM.HTM", &[]).exits(2).says("give its --title");
    let found = moved("/people/women/BLUM.HTM", &["--title", "lena blum"]).exits(0).stdout.replace(&site.url, "");
    let way = [
        "/people/archive/blum.htm",
        "  /people/ lies above the old address",
        "  its link \"Earlier\" leads to /people/archive/",
        "  its link \"L. Blum\" leads to /people/archive/blum.htm, which has the old file name",
        "  it has the title \"lena blum\"",
    ];
    assert_eq!(found.lines().collect::<Vec<_>>(), way);
    assert!(
        moved("/was-blum", &["--phrase", "born in 1943"]).exits(0).stdout.contains("the old address redirects here")
    );
    moved("/people/x.html", &["--title", "Nobody", "--budget", "2"]).exits(1).says("not found within the budget");
    moved("/people/x.html", &["--title", "Nobody"]).exits(1).says("no lead is left");
    assert!(!site.paths().iter().any(|path| path.contains("cart")));
}

/// From the second night on, three of four sheets are not where they were. The list still links to the first, and a page
/// that no navigator would read links to it and to a revision of the second. The third is gone.
fn changing_site(night: Arc<AtomicUsize>) -> Site {
    Site::start(move |request| {
        let sheet = |number: usize, volts| Reply::ok(datasheet(&format!("XYN60{number}2"), volts));
        let list = |numbers: &[usize]| {
            let items: String =
                numbers.iter().map(|n| format!("<li><a href=/docs/d{n}.pdf>XYN60{n}2 datasheet</a>")).collect();
            html(format!("<h1>MOSFETs</h1><ul>{items}</ul>"))
        };
        match (night.load(Ordering::Relaxed) > 1, &*request.path) {
            (false, "/") => list(&[1, 2, 3, 4]),
            (true, "/") => list(&[1, 4]),
            (false, "/docs/d1.pdf") | (true, "/attic/d1.pdf") => sheet(1, 60),
            (false, "/docs/d2.pdf") => sheet(2, 60),
            (true, "/attic/77.pdf") => sheet(2, 65),
            (false, "/docs/d3.pdf") => sheet(3, 60),
            (_, "/docs/d4.pdf") => sheet(4, 60),
            (true, "/docs/") => Reply::page("Files", &[("/attic/", "These have moved")]),
            (true, "/attic/") => Reply::page("Attic", &[("9.pdf", "Menu"), ("d1.pdf", "One"), ("77.pdf", "XYN6022")]),
            _ => Reply::status(404),
        }
    })
}

#[test]
fn the_next_night_finds_a_datasheet_that_has_moved() {
    let night = Arc::new(AtomicUsize::new(0));
    let (site, database) = (changing_site(night.clone()), TestDatabase::new());
    let next_night = || {
        night.fetch_add(1, Ordering::Relaxed);
        let before = site.paths().len();
        (Run::of(&mut mine(&database, &site)).exits(0), site.paths().split_off(before))
    };
    let parts = || {
        let query = "select part, vds_max, listed, m.datasheet_url from mosfet m join parts using (part) order by part";
        database.rows(query).join(" ").replace(&site.url, "")
    };
    next_night();
    let (run, asked) = next_night();
    run.says("2 moved").says("it is the same file").says("it is a datasheet of XYN6022").says("d3.pdf is gone");
    assert!(!asked.contains(&"/attic/9.pdf".into()), "{asked:?}");
    assert_eq!(asked.iter().filter(|path| *path == "/attic/").count(), 1, "{asked:?}");
    let moved = "XYN6012,60,true,/attic/d1.pdf XYN6022,65,true,/attic/77.pdf";
    assert!(parts().starts_with(moved), "{}", parts());
    let report = database.run(&["report"]).exits(0).stdout;
    assert!(report.contains("2 datasheets moved") && report.contains("/attic/77.pdf"), "{report}");

    next_night();
    let (_, asked) = next_night();
    assert_eq!(parts(), format!("{moved} XYN6032,60,false,/docs/d3.pdf XYN6042,60,true,/docs/d4.pdf"));
    assert!(!asked.contains(&"/attic/".into()), "{asked:?}");
    assert_eq!(database.rows("select count(*) from web.moved"), ["2"]);
    let found = database.run(&["scout", "moved", &format!("{}/docs/d1.pdf", site.url), "--delay", "0"]).exits(0);
    assert!(found.stdout.starts_with(&format!("{}/attic/d1.pdf", site.url)), "{}", found.stdout);
}

#[test]
fn a_datasheet_is_found_though_no_link_leads_to_it() {
    let night = Arc::new(AtomicUsize::new(1));
    let tonight = night.clone();
    let site = Site::start(move |request| match (tonight.load(Ordering::Relaxed), &*request.path) {
        (_, "/") => Reply::page("MOSFETs", &[("/docs/XYN6012.pdf", "XYN6012 datasheet"), ("/more", "More MOSFETs")]),
        (_, "/more") => html("<h1>MOSFETs</h1>No others yet."),
        (1, "/docs/XYN6012.pdf") | (2, "/docs/xyn6012.pdf") | (3, "/v2/1.pdf") => Reply::ok(datasheet("XYN6012", 60)),
        (3, "/docs/xyn6012.pdf") => Reply::redirect("/v2/1.pdf"),
        _ => Reply::status(404),
    });
    let database = TestDatabase::new();
    let next_night = || {
        let before = site.paths().len();
        (Run::of(&mut mine(&database, &site)), site.paths().split_off(before))
    };
    next_night().0.exits(0);
    night.store(2, Ordering::Relaxed);
    next_night().0.says("1 moved").says("the old address in another letter case");
    let found = database.run(&["scout", "moved", &format!("{}/docs/XYN6012.pdf", site.url), "--delay", "0"]).exits(0);
    assert!(found.stdout.contains(&format!("a run has since found the file at {}/docs/xyn6012.pdf", site.url)));

    night.store(3, Ordering::Relaxed);
    next_night().0.says("1 moved").says("the old address redirects here");
    next_night().0.says("1 part in 1 datasheet");

    night.store(4, Ordering::Relaxed);
    let (run, asked) = next_night();
    run.says("/v2/1.pdf is gone");
    assert_eq!(asked.iter().filter(|path| *path == "/more").count(), 1, "a page with no links is read once: {asked:?}");
}
