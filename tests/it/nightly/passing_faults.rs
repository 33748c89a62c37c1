//! Nights on which a site answers with success, and yet not with its pages.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use advisor_testkit::site::{Reply, Site};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use super::{datasheet, mine};
use crate::support::{Run, TestDatabase};

const NIGHTS: usize = 12;
const PAGES: [&str; 12] = [
    "/low",
    "/low?page=2",
    "/high",
    "/part/1",
    "/part/2",
    "/part/3",
    "/sheet/1",
    "/sheet/2",
    "/sheet/3",
    "/sheet/4",
    "/sheet/5",
    "/web/XYN6062",
];
const HELD: &str = "select part, listed, site_lifecycle, vds_max, vgs_max, id_max, ciss_typ
    from mosfet join parts using (part) order by part";

#[derive(Debug, Clone, Copy)]
enum Fault {
    Maintenance,
    Nothing,
    EmptyList,
    /// To this percentage of its bytes.
    Cut(usize),
    ToHome,
}

type Faults = HashMap<&'static str, Fault>;

fn whole(heading: &str, body: &str) -> Vec<u8> {
    let menu = "<header><a href=/>Home</a> <a href=/about>About us</a></header>";
    format!("<!doctype html><html><body>{menu}<h1>{heading}</h1>{body}</body></html>").into()
}

fn healthy(path: &str) -> Option<Vec<u8>> {
    let row = |n: usize, folder: &str| format!("<li><a href=/{folder}/{n}>XYN60{n}2 datasheet</a> <i>NRND</i>");
    let part = |n: usize| format!("<li><a href=/part/{n}>XYN60{n}2</a> <i>Active</i>");
    let table =
        |rows: &str| format!("<table border=1><tr><td>{}</table>", rows.replace(';', "<tr><td>").replace('|', "<td>"));
    Some(match (path, path.rsplit('/').next()?.parse::<usize>()) {
        ("/", _) => whole("Acme", "<a href=/low>Low-voltage MOSFETs</a> <a href=/high>High-voltage MOSFETs</a>"),
        ("/low", _) => whole("MOSFETs", &format!("<ul>{}{}</ul><a href=?page=2>Next</a>", part(1), part(2))),
        ("/low?page=2", _) => whole("MOSFETs", &format!("<ul>{}</ul>", part(3))),
        ("/high", _) => whole(
            "MOSFETs",
            &format!("<ul>{}{}<li><a href=/web/XYN6062>XYN6062</a></ul>", row(4, "sheet"), row(5, "sheet")),
        ),
        ("/web/XYN6062", _) => {
            let ratings = table(
                "Parameter|Symbol|Value|Unit;Drain-source voltage|VDS|60|V;Gate-source voltage|VGS|20|V;Continuous drain current|ID|12|A",
            );
            let dynamic = table("Parameter|Symbol|Min|Typ|Max|Unit;Input capacitance|Ciss||900||pF");
            let sections =
                format!("<h2>Absolute Maximum Ratings</h2>{ratings}<h2>Electrical Characteristics</h2>{dynamic}");
            whole("XYN6062 N-channel power MOSFET", &sections)
        }
        (_, Ok(n)) if path.starts_with("/part/") => {
            whole(&format!("XYN60{n}2"), &format!("<a href=/sheet/{n}>Datasheet</a>"))
        }
        (_, Ok(n)) => datasheet(&format!("XYN60{n}2"), 60),
        _ => return None,
    })
}

fn site(faults: Arc<Mutex<Faults>>) -> Site {
    Site::start(move |request| {
        let Some(body) = healthy(&request.path) else { return Reply::status(404) };
        match faults.lock().unwrap().get(&*request.path) {
            None => Reply::ok(body),
            Some(Fault::Maintenance) => Reply::ok(whole("We will be back soon", "")),
            Some(Fault::Nothing) => Reply::ok(""),
            Some(Fault::EmptyList) => Reply::ok(whole("MOSFETs", "<ul></ul>")),
            Some(Fault::Cut(percent)) => Reply::ok(&body[..body.len() * percent / 100]),
            Some(Fault::ToHome) => Reply::redirect("/"),
        }
    })
}

fn any_faults() -> impl Strategy<Value = Faults> {
    let plain = prop::sample::select(vec![Fault::Maintenance, Fault::Nothing, Fault::EmptyList, Fault::ToHome]);
    let fault = prop_oneof![plain, (40_usize..98).prop_map(Fault::Cut)];
    prop::collection::hash_map(prop::sample::select(PAGES.to_vec()), fault, 1..5)
}

#[test]
fn no_part_is_unlisted_or_loses_a_value() {
    let faults = Arc::<Mutex<Faults>>::default();
    let (site, database) = (site(faults.clone()), TestDatabase::new());
    Run::of(&mut mine(&database, &site)).exits(0).says("6 parts in 6 datasheets");
    let held = database.rows(HELD);
    let mut runner = TestRunner::deterministic();
    for _ in 0..NIGHTS {
        let tonight = any_faults().new_tree(&mut runner).unwrap().current();
        faults.lock().unwrap().clone_from(&tonight);
        let run = Run::of(&mut mine(&database, &site));
        assert_eq!(database.rows(HELD), held, "{tonight:?}\n{}", run.stderr);
    }
}

#[tokio::test]
async fn a_page_that_is_not_believed_is_named_and_after_a_week_believed() {
    let faults = Arc::<Mutex<Faults>>::default();
    let (site, database) = (site(faults.clone()), TestDatabase::new());
    let night = || Run::of(&mut mine(&database, &site)).exits(0);
    let unlisted = || database.rows("select part from parts where not listed");
    night();
    faults.lock().unwrap().insert("/low?page=2", Fault::EmptyList);
    for _ in 0..2 {
        night().says("/low?page=2: it has lost what it showed before");
    }
    let report = database.run(&["report"]).exits(0).stdout;
    assert!(report.contains("1 part not seen") && report.contains("/low?page=2"), "{report}");
    assert_eq!(unlisted(), [""; 0]);

    let a_week_later = r#"update store.site_memory
        set memory = regexp_replace(memory::text, '"doubted_since": \d+', '"doubted_since": 1', 'g')::jsonb"#;
    database.administer(a_week_later).await;
    night();
    assert_eq!(unlisted(), [""; 0], "its datasheet is still served, so one night is too little");
    night();
    assert_eq!(unlisted(), ["XYN6032"]);
}
