//! Suggested families, decisions on them, and what the next night makes of these.

use advisor_testkit::{
    Pdf,
    site::{Reply, Request, Site},
};
use serde_json::{Value, json};

use crate::{
    mine::command::datasheet,
    serve::{Server, answer},
    support::TestDatabase,
};

const KITS: [&str; 6] = ["alder", "birch", "cedar", "elm", "fir", "hazel"];

fn html(title: &str, body: &str) -> Reply {
    super::html(format!("<title>{title}</title><h1>{title}</h1>{body}"))
}

fn links(links: impl IntoIterator<Item = (String, String)>) -> String {
    links.into_iter().map(|(to, text)| format!("<p><a href='{to}'>{text}</a>")).collect()
}

/// Besides MOSFETs that are easy to find, it has kits that sound like them, and a series that does not.
fn acme(request: &Request) -> Reply {
    let pieces: Vec<_> = request.path[1..].split('/').collect();
    match pieces[..] {
        [""] => {
            let kits = links(KITS.map(|kit| (format!("/kits/{kit}"), format!("MOSFET kit {kit}"))));
            html(
                "Acme",
                &format!("<p><a href=/list>MOSFETs</a>{kits}<p><a href=/kestrel>Kestrel</a><p><a href=/us>Us</a>"),
            )
        }
        ["list"] => html("MOSFETs", &links((10..14).map(|n| (format!("/p/XYN60{n}"), format!("XYN60{n}"))))),
        ["p", part] => html(part, &format!("<a href=/files/{part}.pdf>Datasheet</a>")),
        ["kits", kit] => html(
            &format!("MOSFET kit {kit}"),
            "<p>An evaluation board with jumpers, cables and a soldering guide. The evaluation board ships in a box.",
        ),
        ["kestrel"] => {
            let misc = links(('a'..'p').map(|n| (format!("/misc{n}/x"), "Misc".into())));
            html(
                "Kestrel <b>&lt;i&gt;</b>",
                &format!("<p>Keywords: MOSFET, trench{misc}<p><a href=/deep/low>Low side</a>"),
            )
        }
        ["deep", "low"] => html("Low side", "<a href=/files/XYN7010.pdf>XYN7010</a>"),
        ["files", file] => datasheet(file.trim_end_matches(".pdf"), 60),
        ["us"] => html("Who we are", "<p>A family firm by the river."),
        _ => html("Miscellany", ""),
    }
}

/// The paths that a night asks for.
fn night(database: &TestDatabase, site: &Site) -> Vec<String> {
    let before = site.paths().len();
    database.run(&["mine", "--vendor", "acme", "--url", &site.url, "--family", "mosfet", "--delay", "0"]).exits(0);
    site.paths().split_off(before)
}

fn classify(database: &TestDatabase, args: &[&str]) -> Value {
    let command = [&["scout", "classify", "--format", "json", "--author", "reviewer"], args].concat();
    database.run(&command).exits(0).records().remove(0)
}

fn families(list: &Value, site: &Site) -> Vec<String> {
    let line = |it: &Value| {
        format!("{} {}", it["url"].as_str().unwrap().replace(&site.url, ""), it["family"].as_str().unwrap_or("none"))
    };
    list.as_array().unwrap().iter().map(line).collect()
}

#[tokio::test]
async fn decisions_correct_later_suggestions_and_guide_the_next_night() {
    let (database, site) = (TestDatabase::new(), Site::start(acme));
    let at = |path: &str| format!("{}{path}", site.url);
    let first = night(&database, &site);
    assert!(!first.contains(&"/files/XYN7010.pdf".into()) && first.contains(&"/kits/alder".into()), "{first:?}");

    // Half of the kits stand for all. Product pages and pages about nothing are not asked about.
    let queue = families(&classify(&database, &[]), &site);
    let waiting = |start: &str| queue.iter().filter(|it| it.starts_with(start) && it.ends_with("mosfet")).count();
    assert_eq!(["/kits/", "/kestrel", "/p/", "/us", "/misc"].map(waiting), [3, 1, 0, 0, 0], "{queue:?}");
    assert_eq!(classify(&database, &["--family", "memory"]), json!([]));
    assert_eq!(classify(&database, &[&at("/kits/hazel")])["suggestion"]["family"], "mosfet");

    let filed =
        || database.rows("select url from web.member where category = 'mosfet' and url ~ 'alder|hazel' order by 1");
    assert_eq!(filed(), [at("/kits/alder"), at("/kits/hazel")]);
    for kit in &KITS[..3] {
        classify(&database, &[&at(&format!("/kits/{kit}")), "--decide", "none"]);
    }
    assert_eq!(filed(), [at("/kits/hazel")]);
    let hazel = &classify(&database, &[&at("/kits/hazel")])["suggestion"];
    assert_eq!((&hazel["family"], &hazel["unsure"]), (&Value::Null, &json!(false)), "{hazel}");
    let reasons = hazel["reasons"].to_string();
    assert!(
        reasons.contains("3 items of no family among 3 known, enough") && reasons.contains("keywords are like"),
        "{hazel}"
    );
    let kestrel = classify(&database, &[&at("/kestrel"), "--accept"]);
    assert!(
        kestrel["decision"]["family"] == "mosfet" && kestrel.to_string().contains(r#""source":"meta""#),
        "{kestrel}"
    );
    assert_eq!(database.rows("select source from web.trust where source = 'meta' and trust > 0.75"), ["meta"]);

    let second = night(&database, &site);
    assert!(KITS[..3].iter().all(|kit| !second.contains(&format!("/kits/{kit}"))), "{second:?}");
    assert!(first.iter().filter(|path| path.ends_with(".pdf")).all(|path| second.contains(path)), "{second:?}");
    assert_eq!(database.rows("select part from mosfet where part like 'XYN7%'"), ["XYN7010"]);

    // The pages go, and the decisions stay.
    assert_eq!(database.rows("select count(*) || ' ' || count(family) from web.decided"), ["4 1"]);
    database
        .administer("update store.page set fetched_at = now() - interval '1 year' where url ~ 'alder|birch|cedar'")
        .await;
    assert!(!night(&database, &site).contains(&"/kits/alder".into()));
    assert_eq!(database.rows("select family from web.decided"), ["mosfet"]);
    assert_eq!(classify(&database, &[&at("/kits/hazel")])["suggestion"]["family"], Value::Null);
    assert_eq!(classify(&database, &[&at("/kits/alder"), "--undo"])["decision"], Value::Null);
    assert!(night(&database, &site).contains(&"/kits/alder".into()));
}

#[tokio::test]
async fn a_skipped_document_is_decided_in_the_browser_and_gains_no_parts() {
    let database = TestDatabase::new();
    for part in ["XY100", "XY200"] {
        let brief = Pdf::new().title(&format!("{part} <b>brief</b>")).line("An N-channel MOSFET with a trench gate.");
        database.sandbox.write(&format!("in/{part}.pdf"), brief.line("Keywords: MOSFET").finish());
    }
    database.run(&["load", "--vendor", "acme", "in"]).exits(0).says("2 skipped");
    database
        .run(&["scout", "classify", "in/XY100.pdf", "--decide", "fuse", "--author", "x"])
        .exits(2)
        .says("no family `fuse`");
    database.run(&["scout", "classify", "in/XY300.pdf"]).exits(2).says("no page or document is stored");

    let server = Server::start(&database, &[]);
    let queue = server.json("/api/suggestions?family=mosfet").await;
    let query = |index: usize| {
        let url = queue[index]["url"].as_str().unwrap().as_bytes();
        format!("?url={}&queue=", url::form_urlencoded::byte_serialize(url).collect::<String>())
    };
    let item = |index| format!("/review/item{}", query(index));
    assert!(server.text("/review/items?family=mosfet").await.contains("XY200"));
    assert!(!server.text("/review/items?family=memory").await.contains("XY200"));
    let page = server.text(&item(0)).await;
    assert!(page.contains("Accept mosfet") && page.contains("trench") && !page.contains("<b>"), "{page}");

    let decide = |index, family| server.post(&item(index), &[("author", "reviewer"), ("family", family)]);
    assert_eq!(answer(decide(0, "mosfet").header("Origin", "http://other.example")).await.0, 403);
    assert_eq!(answer(decide(0, "fuse")).await.0, 422);
    assert!(page.contains("XY200.pdf"), "no way to the next item in {page}");
    // Its twin is settled with it, and that empties the queue.
    let next = decide(0, "none").send().await.unwrap().headers()["location"].to_str().unwrap().to_owned();
    assert!(next.starts_with("/review/items?family=&"), "{next}");
    assert!(server.text(&next).await.contains("Stored as none."));
    assert_eq!(server.json("/api/suggestions?state=settled&family=none").await[0]["url"], queue[1]["url"]);
    assert_eq!(answer(server.post(&item(0), &[("author", "reviewer")])).await.0, 303);
    assert_eq!(server.json("/api/suggestions").await.as_array().unwrap().len(), 2);
    assert_eq!(answer(decide(0, "diode")).await.0, 303);
    let unaware = answer(server.post(&item(0), &[("author", "other"), ("family", "bjt")])).await;
    assert!(unaware.0 == 422 && unaware.1.contains("reviewer has decided on diode"), "{unaware:?}");
    let seen = crate::serve::select(&unaware.1, "[name=seen]", "value").concat();
    assert_eq!(answer(server.post(&item(0), &[("author", "other"), ("seen", &seen)])).await.0, 422);
    assert_eq!(answer(server.post(&item(0), &[("author", "other"), ("seen", &seen), ("family", "bjt")])).await.0, 303);
    // Undoing that brings back the decision that it replaced.
    assert_eq!(answer(server.post(&item(0), &[("author", "other")])).await.0, 303);
    assert!(server.text(&item(0)).await.contains("advisor explain --family diode"));
    assert!(server.text("/datasheets/1").await.starts_with("%PDF"));
    let other = server.json(&format!("/api/suggestion{}", query(1))).await;
    assert!(other["suggestion"]["reasons"].to_string().contains("1 diode item"), "{other}");
    drop(server);

    // The decision follows its document to another address.
    database
        .administer("update store.datasheet set url = url || '.moved'; update store.source set url = url || '.moved'")
        .await;
    database.run(&["reread"]).exits(0);
    assert_eq!(database.rows("select family from web.decided"), ["diode"]);
    assert_eq!(database.rows("select left(title, 5) from web.suggestion"), ["XY200"]);
    assert_eq!(database.rows("select count(*) from parts"), ["0"]);
}

#[tokio::test]
async fn a_menu_does_not_spread_a_decision_and_the_queue_agrees_with_each_item() {
    const TOPICS: [&str; 6] = ["amplifiers", "careers", "sram", "dram", "flash", "eeprom"];
    let site = Site::start(|request| {
        let Some(topic) = request.path.strip_prefix('/').filter(|topic| TOPICS.contains(topic)) else {
            return Reply::status(404);
        };
        let menu = links(TOPICS.map(|topic| (format!("/{topic}"), format!("Our precision {topic} range"))));
        let own = if topic == "amplifiers" { "Each operational amplifier has a low offset." } else { topic };
        html(topic, &format!("{menu}<p>Precision op amp selector, op amp samples, op amp tools<p>{own}"))
    });
    let (database, at) = (TestDatabase::new(), |topic: &str| format!("{}/{topic}", site.url));
    let all = format!("select title from web.page where url in ('{}')", TOPICS.map(at).join("', '"));
    database.run(&["sql", "--fetch", "--delay", "0", &all]).exits(0);
    classify(&database, &[]);
    classify(&database, &[&at("amplifiers"), "--decide", "opamp"]);

    let server = Server::start(&database, &[]);
    let mut listed = Vec::new();
    for state in ["waiting", "held", "settled"] {
        listed.extend(server.json(&format!("/api/suggestions?state={state}")).await.as_array().unwrap().clone());
    }
    assert_eq!(listed.len(), TOPICS.len() - 1);
    for row in listed {
        let own = &classify(&database, &[row["url"].as_str().unwrap()])["suggestion"];
        assert!(own["family"] != "opamp" && own["family"] == row["family"], "{row}\n{own}");
    }
}
