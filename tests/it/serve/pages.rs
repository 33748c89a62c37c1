//! The pages that only read.

use std::time::Duration;

use futures::future::join_all;

use super::*;

#[tokio::test]
async fn a_value_leads_to_its_place_on_the_page() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    let families = server.json("/api/families").await;
    assert_eq!(families.as_array().unwrap().iter().find(|it| it["name"] == "mosfet").unwrap()["parts"], 1);
    let part = server.text("/parts/1").await;
    assert!(part.contains(r#"href="/parts/1/rds_on_max">6.6 mΩ"#) && part.contains("VGS = 10 V"), "{part}");

    let page = server.text("/parts/1/rds_on_max").await;
    let side = |name| select(&page, ".highlight", name)[0].parse::<f64>().unwrap();
    let bounds = server.entry("rds_on_max").await["places"][0]["box"].clone();
    assert!((side("x")..side("x") + side("width")).contains(&bounds[2].as_f64().unwrap()));
    assert!((side("y")..side("y") + side("height")).contains(&bounds[3].as_f64().unwrap()));
    let picture = server.get("/datasheets/1/pages/1").send().await.unwrap().bytes().await.unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    assert_eq!(server.get("/datasheets/1").send().await.unwrap().bytes().await.unwrap(), datasheet("A", &["6.6"]));

    let derived = server.text("/parts/1/figure_of_merit").await;
    assert_eq!(select(&derived, "section a.value", "href"), ["/parts/1/rds_on_max", "/parts/1/qg_typ"]);
    assert_eq!(select(&derived, ".highlight", "y").len(), 2);
    assert!(server.text("/changes?since=yesterday").await.contains("XY60N06"));

    for path in ["/parts/9", "/parts/1/colour", "/datasheets/9", "/datasheets/1/pages/0", "/datasheets/1/pages/9"] {
        assert_eq!(answer(server.get(path)).await.0, 404, "{path}");
    }
    assert_eq!(answer(server.get("/changes?since=soon")).await.0, 400);
}

#[tokio::test]
async fn parts_stand_side_by_side_with_their_offers() {
    let database = with_samples(&["fenwold/fwp060n06.pdf", "fenwold/fwd085n08.pdf"]);
    let offer = "insert into store.offer (supplier, code, price, currency, lead_time)
        select '<b>Depot', name, 0.42, 'EUR', 14 * 86400 from store.part where id = 1";
    database.administer(offer).await;
    let server = Server::start(&database, &[]);
    let page = server.text("/compare?part=1&part=2").await;
    let differing = select(&page, ".differs a.value", "href");
    assert!(differing.contains(&"/parts/2/vds_max".into()) && !differing.contains(&"/parts/2/channel".into()));
    assert!(server.text("/compare").await.contains("Nothing is chosen yet"));
    let many: String = (1..=13).map(|id| format!("part={id}&")).collect();
    assert!(server.text(&format!("/compare?{many}")).await.contains("the first of your 13"));

    let part = server.text("/parts/1").await;
    assert!(part.contains("0.42 EUR") && part.contains("Depot") && !part.contains("<b>Depot"), "{part}");
    assert!(!server.text("/parts/2").await.contains("Depot"));
}

#[tokio::test]
async fn a_part_names_its_alternatives() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    database.sandbox.write("rival", datasheet("A", &["5"]));
    database.run(&["load", "--vendor", "rival", "rival"]).exits(0);
    let rival = database.rows("select part_id from parts where vendor = 'rival'").remove(0);
    let server = Server::start(&database, &[]);
    assert!(server.text("/parts/1").await.contains("6.6 mΩ → 5 mΩ"));
    assert!(server.text(&format!("/parts/{rival}")).await.contains("near miss"));
}

#[tokio::test]
async fn outlasts_crowds_and_visitors_who_leave_and_stops_when_told() {
    let database = with_samples(&["fenwold/fws450p03.html"]);
    let server = Server::start(&database, &[]);
    let paths = ["/", "/parts/1", "/parts/1/vds_max", "/review", "/changes"].repeat(4);
    let patience = (1..).map(Duration::from_millis);
    let leaving = join_all(paths.iter().zip(patience).map(|(path, wait)| server.get(path).timeout(wait * 3).send()));
    let (_, pages) = tokio::join!(leaving, join_all(paths.iter().map(|path| server.text(path))));
    assert!(pages[1].contains("FWS450P03"));
    server.stop(libc::SIGTERM);
    Server::start(&database, &[]).stop(libc::SIGINT);
}
