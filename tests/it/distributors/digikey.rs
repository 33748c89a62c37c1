use advisor_testkit::site::{Reply, Request, Site};
use serde_json::{Value, json};

use super::{CLIENT_ID, SECRET, assert_keeps_no_key, import, json_reply, let_a_day_pass};
use crate::support::{Run, TestDatabase};

const SHEET: &[u8] = include_bytes!("../../../samples/fenwold/fwp060n06.pdf");

fn product(code: &str, maker: &str, datasheet: &str) -> Value {
    let packing = |id: u32, sku: &str, least: u32, stock: u32, prices: &[(u32, f64)]| {
        let prices: Vec<_> =
            prices.iter().map(|(from, price)| json!({"BreakQuantity": from, "UnitPrice": price})).collect();
        json!({"DigiKeyProductNumber": sku, "PackageType": {"Id": id}, "MinimumOrderQuantity": least,
            "QuantityAvailableforPackageType": stock, "StandardPricing": prices})
    };
    json!({
        "ManufacturerProductNumber": code, "Manufacturer": {"Name": maker}, "DatasheetUrl": datasheet,
        "ProductStatus": {"Id": 7, "Status": "Nicht für Neukonstruktionen"}, "ManufacturerLeadWeeks": "16",
        "ProductVariations": [
            packing(2, "1-CT-ND", 1, 300, &[(1, 0.94), (100, 0.6)]),
            packing(1, "1-TR-ND", 2500, 0, &[(2500, 0.31)]),
            packing(243, "1-DKR-ND", 1, 300, &[(1, 0.94)]),
        ],
    })
}

/// Gives tokens, and hands each signed call to `answer` with the number that it asks for, or `keyword`.
fn api(answer: impl Fn(&str, &Request) -> Reply + Send + 'static) -> Site {
    Site::start(move |request| match request.path.as_str() {
        "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /closed"),
        "/sheet.pdf" | "/closed.pdf" | "/other.pdf" => Reply::ok(SHEET),
        "/v1/oauth2/token" if request.body.contains("client_secret=open%2Bsesame%2F1001") => {
            json_reply(200, &json!({"access_token": format!("sesame-token-{}", request.attempt), "expires_in": 600}))
        }
        path if request.headers.contains("authorization: bearer sesame-token-")
            && request.headers.contains(CLIENT_ID) =>
        {
            answer(path.trim_start_matches("/products/v4/search/").trim_end_matches("/productdetails"), request)
        }
        _ => Reply::status(401),
    })
}

fn listed(code: &str) -> Reply {
    json_reply(200, &json!({"Product": product(code, "Acme", "")}))
}

fn asked(api: &Site) -> Vec<String> {
    let number = |path: &String| Some(path.strip_prefix("/products/v4/search/")?.split('/').next()?.to_owned());
    api.paths().iter().filter_map(number).collect()
}

fn with_bom(text: &str) -> TestDatabase {
    let database = TestDatabase::new();
    database.sandbox.write("bom.csv", text);
    database
}

#[tokio::test]
async fn a_bill_of_materials_gets_its_offers_and_datasheets() {
    let elsewhere = Site::start(|_| Reply::ok(SHEET));
    let private = format!("{}/sheet.pdf", elsewhere.url);
    let api = api(move |number, request| {
        let host = request.headers.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
        let at = |code, maker, file: &str| product(code, maker, &format!("http://{host}/{file}.pdf"));
        let answer = match number {
            "FWP060N06" => return json_reply(404, &json!({"title": "Not Found", "detail": "Duplicate products"})),
            "keyword" if request.body.contains("FWP060N06") => {
                json!({"Products": [], "ExactMatches": [at("FWP060N06", "Fenwold", "sheet"), at("FWP060N06", "Zenith", "other")]})
            }
            "XY1%2FSN" => json!({"Product": at("XY1/SN", "Acme", "closed"), "SearchLocaleUsed": {"Currency": "EUR"}}),
            "XY2" => json!({"Product": product("XY2", "Acme", &private)}),
            "keyword" => json!({"Products": [at("XY300A", "Acme", "other")], "ExactMatches": []}),
            _ => json!({"Product": at("XY300A", "Acme", "other")}),
        };
        json_reply(200, &answer)
    });
    let database = with_bom(
        "Ref,Value,Mfr,MPN,Alt MPN,DNP\nQ1,,Fenwold,FWP060N06,,\nU1,,,XY1/SN,XY2,\nU2,,,XY300,,\nU3,,,XY400,,x\nR1,10k,,,,",
    );
    let run = import(&database, "digikey", &api, &["bom.csv"])
        .exits(0)
        .says("Digi-Key does not list XY300.")
        .says("closed.pdf: robots.txt forbids it")
        .says("has a private address");
    assert!(run.stdout.contains("Loaded 1 datasheet; 2 could not be."), "{}", run.stdout);
    assert_eq!(asked(&api), ["FWP060N06", "keyword", "XY1%2FSN", "XY300", "keyword", "XY2"]);
    assert!(elsewhere.paths().is_empty() && !api.paths().contains(&"/other.pdf".into()));

    let columns = "sku, min_quantity, multiple, price, stock, o.lead_time / 86400, factory_lead_time / 86400";
    assert_eq!(
        database.rows(&format!("select {columns} from offers o join parts using (part_id) order by min_quantity")),
        ["1-CT-ND,1,,0.94,300,0,112", "1-CT-ND,100,,0.6,300,0,112", "1-TR-ND,2500,2500,0.31,0,112,112"]
    );
    let kinds = "select distinct code, currency from offers where lifecycle like 'not recommended%' order by 1";
    assert_eq!(database.rows(kinds), ["FWP060N06,USD", "XY1/SN,EUR", "XY2,USD"]);
    assert_eq!(database.rows("select vendor, part from parts"), ["Fenwold,FWP060N06"]);
    assert_keeps_no_key(&database).await;

    let requests = api.paths().len();
    assert!(import(&database, "digikey", &api, &["bom.csv"]).exits(0).stdout.contains("4 up to date"));
    assert_eq!(api.paths().len(), requests);
}

#[tokio::test]
async fn a_run_stops_at_the_days_limit_and_the_next_day_goes_on() {
    let (api, database) = (api(|number, _| listed(number)), with_bom("MPN\nXY100\nXY200\nXY300"));
    let run = || import(&database, "digikey", &api, &["bom.csv", "--daily-limit", "2"]);
    run().exits(1).says("its limit of calls is reached until").says("the 1 part number left");
    run().exits(1);
    assert_eq!(asked(&api), ["XY100", "XY200"]);
    let_a_day_pass(&database).await;
    run().exits(1);
    assert_eq!(asked(&api)[2..], ["XY300", "XY100"]);
    assert_eq!(database.rows("select count(distinct code), count(*) from offers"), ["3,9"]);
}

#[tokio::test]
async fn the_apis_own_word_on_limits_and_tokens_is_heeded() {
    let api = api(|number, request| match (number, request.attempt) {
        ("XY100", 1) => Reply::status(429).header("Retry-After", "1").header("X-BurstLimit-Limit", "120"),
        ("XY200", 1) => json_reply(401, &json!({"ErrorMessage": "Bearer token expired"})),
        ("XY200", _) => listed(number).header("X-RateLimit-Remaining", "0"),
        _ => listed(number),
    });
    let database = with_bom("MPN\nXY100\nXY200\nXY300");
    import(&database, "digikey", &api, &["bom.csv"]).exits(1).says("its limit of calls is reached");
    assert_eq!(asked(&api), ["XY100", "XY100", "XY200", "XY200"]);
    assert!(api.requests().last().unwrap().headers.contains("sesame-token-2"));
}

#[test]
fn keys_that_are_missing_or_refused_are_named_but_not_shown() {
    let database = with_bom("MPN\nXY100");
    let api = Site::start(|_| json_reply(401, &json!({"ErrorMessage": format!("Unknown: {CLIENT_ID} {SECRET}")})));
    import(&database, "digikey", &api, &["bom.csv"]).exits(2).says("DIGIKEY_CLIENT_SECRET").says("Unknown: *** ***");
    let mut keyless = database.command();
    keyless.args(["import", "digikey", "bom.csv", "--api-url", &api.url]).env_remove("DIGIKEY_CLIENT_ID");
    Run::of(&mut keyless).exits(2).says("set the environment variable DIGIKEY_CLIENT_ID");
}
