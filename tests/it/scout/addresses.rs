//! `advisor scout similar` and `advisor scout home`.

use advisor_testkit::site::{Reply, Site};
use serde_json::Value;

use super::{html, searxng};
use crate::support::TestDatabase;

fn firm(name: &'static str) -> Site {
    Site::start(move |request| match &*request.path {
        "/" => html(format!("<title>{name}: home</title><h1>{name}</h1>")),
        "/news/merger.html" => html(format!("<title>News</title>{name} has grown.")),
        _ => Reply::status(404),
    })
}

fn ranked(database: &TestDatabase, args: &[&str]) -> Vec<Value> {
    let run = database.run(&[&["scout"], args, &["--format", "json", "--delay", "0"]].concat()).exits(0);
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn other_peoples_lists_give_similar_vendors_and_home_pages() {
    let firms = ["Acme Devices", "Bolt", "Coil", "Hotel"].map(firm);
    let [acme, bolt, coil, hotel] = firms.each_ref().map(|site| format!("{}/", site.url));
    let card = format!(
        "<h2>Our makers</h2><ul><li><a href={acme}>Acme Devices, Inc.</a><li><a href={bolt}>Bolt</a>
        <li><a href={coil}>Coil</a><li><a href=/about>About us</a></ul>
        <h2>Travel</h2><a href={hotel}>Hotel</a> <a href={acme}news/merger.html>Acme Devices has grown</a>
        <a href={acme}former/>Acme Devices</a>"
    );
    let distributor = Site::start(move |_| html(&card));
    let engine = searxng(["/a", "/b"].map(|path| format!("{}{path}", distributor.url)).into());
    let database = TestDatabase::new();
    assert_eq!(ranked(&database, &["similar", &acme]), [] as [Value; 0]);
    database.run(&["scout", "similar", "nobody"]).exits(2).says("`nobody` is no vendor");

    let similar = ranked(&database, &["similar", &acme, &bolt, "--searxng", &engine.url]);
    let points: Vec<_> =
        similar.iter().map(|it| (it["url"].as_str().unwrap(), it["points"].as_u64().unwrap())).collect();
    assert_eq!(points, [(&*coil, 8), (&*hotel, 2)], "two pages of one site have one vote");
    let reason = similar[0]["reasons"][0]["reason"].as_str().unwrap();
    assert!(reason.contains("in one list with") && reason.ends_with("under \"Our makers\""), "{reason}");

    let stored = ranked(&database, &["home", "acme", "devices"]);
    assert_eq!((&stored[0]["url"], stored.len()), (&acme.as_str().into(), 3));
    assert!(firms[0].paths().is_empty());
    let fetched = ranked(&database, &["home", "Acme Devices Ltd.", "--fetch"]);
    assert_eq!((&fetched[0]["url"], fetched.len()), (&acme.as_str().into(), 2), "the dead address drops out");
    let table = database.run(&["scout", "home", "Acme Devices"]).exits(0).stdout;
    assert!(
        table.contains("+10  the name is in its title") && table.contains("is the name: \"Acme Devices, Inc.\""),
        "{table}"
    );
}

#[test]
fn a_distributors_own_pages_stand_for_its_makers() {
    let site = Site::start(|request| match &*request.path {
        "/" => html("<ul><li><a href=/acme>Acme</a><li><a href=/bolt>Bolt</a><li><a href=/card.pdf>Line card</a></ul>"),
        "/acme" => html("<title>Acme</title>"),
        _ => Reply::status(404),
    });
    let (database, at) = (TestDatabase::new(), |path: &str| format!("{}{path}", site.url));
    let query =
        format!("select url from web.page where url in ('{}', '{}', '{}')", at("/"), at("/acme"), at("/acme#top"));
    database.run(&["sql", "--fetch", "--delay", "0", &query]).exits(0);
    let urls = |args: &[&str]| ranked(&database, args).into_iter().map(|it| it["url"].clone()).collect::<Vec<_>>();
    assert_eq!(urls(&["similar", &at("/acme")]), [at("/bolt")], "a PDF is no vendor");
    assert_eq!(urls(&["home", "Acme"]), [at("/acme")], "a fragment makes no second candidate");
}
