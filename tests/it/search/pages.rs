//! The filter page and the JSON API.

use super::stocked;
use crate::serve::{Server, select};

#[tokio::test]
async fn the_page_answers_the_flash_question_and_links_to_its_evidence() {
    let database = stocked().await;
    let server = Server::start(&database, &[]);
    let question = "flash?cycle_time.max=120ns&q=lead_time%3C%3D2weeks";
    let sent = server.get(&format!("/families/{question}&stock.min=&x=")).send().await.unwrap();
    assert_eq!(sent.headers()["location"], "/families/flash?cycle_time.max=120+ns&lead_time.max=2+weeks");

    let page = server.text(&format!("/families/{question}&x=capacity&y=cycle_time")).await;
    assert_eq!(
        select(&page, ".range [name='cycle_time.max'], .range [name='lead_time.max']", "value"),
        ["120 ns", "2 weeks"]
    );
    assert_eq!(select(&page, "circle title", ""), ["LKM29F040 -90: 4 Mbit, 90 ns"]);
    let evidence = select(&page, ".results a[href$=cycle_time].value", "href");
    assert!(evidence.len() == 1 && server.text(&evidence[0]).await.contains("90 ns"));

    let csv = server.text(&select(&page, "a[href$=csv]", "href")[0]).await;
    assert!(csv.lines().count() == 2 && csv.contains("larkmere,LKM29F040,-90,"), "{csv}");
    assert!(csv.contains(&format!("{}/datasheets/", server.root)) && csv.contains(",10,"), "{csv}");
    assert_eq!(server.json(&format!("/api/search/{question}")).await["rows"][0]["grade"], "-90");
}

#[tokio::test]
async fn pages_sort_turn_and_name_a_mistake() {
    let database = stocked().await;
    let server = Server::start(&database, &[]);
    let first = server.text("/families/mosfet?channel=N&sort=-vds_max&limit=2").await;
    let second = server.text(&select(&first, "[rel=next]", "href")[0]).await;
    assert_eq!(select(&first, ".value[href$=vds_max]", ""), ["100 V", "80 V"]);
    assert_eq!(select(&second, ".value[href$=vds_max]", ""), ["60 V"]);
    assert_eq!(select(&second, "[name=channel][checked]", "value"), ["N"]);
    assert_eq!(select(&server.text("/parts?number=fwp060n06-tr").await, "td a", ""), ["FWP060N06"]);

    for (path, target) in
        [("/families", "/"), ("/families/mosfet?limit=2&offset=5000", "/families/mosfet?limit=2&offset=2")]
    {
        assert_eq!(server.get(path).send().await.unwrap().headers()["location"], target);
    }

    let refused = server.get("/families/mosfet?vds_max.min=%3Cb%3E5A").send().await.unwrap();
    assert_eq!(refused.status(), 400);
    let page = refused.text().await.unwrap();
    assert!(select(&page, ".alert", "")[0].contains("`vds_max≥<b>5A`") && select(&page, ".results", "").is_empty());
    for (path, status) in [("/api/search/mosfet?weight=1", 400), ("/api/search/kettle", 404), ("/families/kettle", 404)]
    {
        assert_eq!(server.get(path).send().await.unwrap().status(), status, "{path}");
    }
}
