use advisor_testkit::site::{Reply, Request, Site};
use serde_json::{Value, json};

use super::{SECRET, assert_keeps_no_key, import, json_reply, let_a_day_pass};
use crate::support::TestDatabase;

fn numbers(request: &Request) -> Vec<String> {
    let body: Value = serde_json::from_str(&request.body).unwrap();
    body["SearchByPartRequest"]["mouserPartNumber"].as_str().unwrap().split('|').map(String::from).collect()
}

fn parts(codes: &[String]) -> Reply {
    let part = |code: &String| {
        json!({"MouserPartNumber": format!("9-{code}"), "ManufacturerPartNumber": code, "Manufacturer": "Acme", "Min": "5",
            "Mult": "5", "Availability": "1.250 Auf Lager", "AvailabilityInStock": null, "LeadTime": "140 Tage",
            "LifecycleStatus": "End of Life", "DataSheetUrl": "",
            "PriceBreaks": [{"Quantity": 1, "Price": "2,10 €", "Currency": "EUR"}, {"Quantity": 100, "Price": "1,234 €", "Currency": "EUR"}]})
    };
    json_reply(200, &json!({"Errors": [], "SearchResults": {"Parts": codes.iter().map(part).collect::<Vec<_>>()}}))
}

fn refusal(status: u16, error: &Value) -> Reply {
    json_reply(status, &json!({"Errors": [error], "SearchResults": null}))
}

/// Saves a bill of materials with so many part numbers, from XY100 on.
async fn with_saved(count: u32) -> TestDatabase {
    let database = TestDatabase::new();
    database.sandbox.write("offers.csv", "MPN,Supplier,Price\nXY100,Mouser,€9\nXY100,North,€8");
    database.run(&["import", "offers", "offers.csv"]).exits(0);
    let line = json!({"line": 2, "references": "U1", "quantity": "1", "maker": "", "value": "", "footprint": "",
        "description": "", "skus": [], "second_sources": [], "pieces": 1, "reference_count": 1, "is_fitted": true});
    let sql = format!(
        "insert into store.bom (name, boards) values ('Board', 1);
        insert into store.bom_line (bom_id, position, code, maker, line)
        select id, n, 'XY' || n, '', '{line}'::jsonb || jsonb_build_object('code', 'XY' || n)
        from store.bom, generate_series(100, 99 + {count}) as n"
    );
    database.administer(&sql).await;
    database
}

#[tokio::test]
async fn the_saved_bills_of_materials_are_asked_for_ten_numbers_at_a_time() {
    let api = Site::start(|request| {
        let listed = numbers(request).into_iter().map(|code| if code == "XY100" { "XY100A".into() } else { code });
        parts(&listed.collect::<Vec<_>>())
    });
    let database = with_saved(12).await;
    let run = import(&database, "mouser", &api, &[]).exits(0).says("Mouser does not list XY100.");
    assert!(run.stdout.contains("Imported 22 offers of 11 part numbers; 1 not listed"), "{}", run.stdout);
    assert_eq!(api.requests().iter().map(|request| numbers(request).len()).collect::<Vec<_>>(), [10, 2]);
    assert_eq!(api.paths()[0], "/api/v1/search/partnumber?apiKey=open%2Bsesame%2F1001");
    let columns = "sku, min_quantity, multiple, price, currency, stock, factory_lead_time / 86400, lifecycle";
    assert_eq!(
        database.rows(&format!("select {columns} from offers where code = 'XY111' order by min_quantity")),
        ["9-XY111,5,5,2.1,EUR,1250,140,discontinued", "9-XY111,100,5,1.234,EUR,1250,140,discontinued"]
    );
    assert_eq!(database.rows("select supplier from offers where code like 'XY100%'"), ["North"]);
    assert_keeps_no_key(&database).await;
}

#[tokio::test]
async fn a_number_that_is_refused_costs_no_other_and_keeps_its_offers() {
    let api = Site::start(|request| match numbers(request) {
        codes if codes.contains(&"XY100".into()) => refusal(200, &json!({"Message": format!("Bad: {}", request.path)})),
        codes => parts(&codes),
    });
    let database = with_saved(3).await;
    import(&database, "mouser", &api, &[]).exits(1).says("Mouser, XY100: it answers \"Bad:").says("apiKey=***");
    let offers = "select code, max(price) from offers where supplier = 'Mouser' group by 1 order by 1";
    assert_eq!(database.rows(offers), ["XY100,9", "XY101,2.1", "XY102,2.1"]);
}

#[tokio::test]
async fn the_limits_of_the_minute_and_the_day_hold_across_runs() {
    let api = Site::start(|request| match request.attempt {
        2 => refusal(403, &json!({"Code": "TooManyRequests", "ResourceKey": "MaxCallPerDay"})),
        _ => parts(&numbers(request)),
    });
    let database = with_saved(11).await;
    let busy = "insert into store.api_call (distributor, called_at) select 'Mouser', now() - interval '56 seconds' from generate_series(1, 30)";
    database.administer(busy).await;
    import(&database, "mouser", &api, &[]).exits(1).says("the 1 part number left");
    let in_first_minute = "select count(*) from store.api_call where called_at < (select min(called_at) from store.api_call) + '1 minute'";
    assert_eq!(database.administer(in_first_minute).await, ["30"]);
    import(&database, "mouser", &api, &[]).exits(1);
    assert_eq!(api.paths().len(), 2);
    let_a_day_pass(&database).await;
    import(&database, "mouser", &api, &[]).exits(0);
    assert_eq!(numbers(&api.requests()[2])[0], "XY110");
}

#[tokio::test]
async fn no_failure_shows_the_key_or_sends_it_on() {
    let database = with_saved(1).await;
    let wrong =
        Site::start(|_| refusal(200, &json!({"Code": "Invalid", "PropertyName": "API Key", "Message": SECRET})));
    import(&database, "mouser", &wrong, &[]).exits(2).says("does not accept the keys in MOUSER_API_KEY");
    let broken = Site::start(|_| Reply::ok("{").announcing(100));
    import(&database, "mouser", &broken, &[]).exits(2).says("the transfer broke off");
    let elsewhere = Site::start(|_| Reply::status(404));
    let target = elsewhere.url.clone();
    let moved = Site::start(move |request| Reply::redirect(&format!("{target}{}", request.path)));
    import(&database, "mouser", &moved, &[]).exits(2).says("302");
    assert!(elsewhere.paths().is_empty());
    assert_eq!(database.rows("select price from offers order by 1"), ["8", "9"]);
}
