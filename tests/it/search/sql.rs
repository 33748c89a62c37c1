//! The example queries of docs/database.md, and the function `si()`.

use advisor_core::quantity::Quantity;

use super::{FLASH_QUESTION, stocked};
use crate::{
    database::rows,
    support::{Run, TestDatabase, docs},
};

/// The blocks of SQL that start with this word.
fn examples(start: &str) -> Vec<String> {
    let mut blocks = docs::blocks(&docs::section("database.md", "Example queries"), "sql");
    blocks.retain(|block| block.starts_with(start));
    blocks
}

#[tokio::test]
async fn every_example_finds_something() {
    let database = stocked().await;
    let db = database.open(advisor_testkit::models()).await;
    let mut answers = Vec::new();
    for query in examples("select") {
        answers.push(rows(&db, &query).await);
        assert!(!answers.last().unwrap().is_empty(), "{query}");
    }
    assert_eq!(answers[..2], [["0.01|4700|262144|13000000|1209600"], ["larkmere|LKM29F040|-90|90|10|"]]);
}

#[tokio::test]
async fn si_agrees_with_the_program() {
    let units = "V Vdc volts A amps W ohm Ω S mho F Hz hz s sec C H J N Nm g l Pa bar b bit B bytes iB °C degC ° % ppm \
        dB rpm years cycles min h days weeks cm inch ft psi lb V/us V/√Hz K/W Ω·nC furlongs \
        VA Ah Wh gf cd lm lx Vpk Arms sps bps dBm LSB %RH gauss hp gpm cfm oz lbf in N·m r/min";
    let prefixes = ["", "f", "p", "n", "u", "µ", "μ", "m", "k", "K", "M", "G", "T"];
    let amounts = units.split(' ').flat_map(|unit| prefixes.map(|prefix| format!("-1.25e1 {prefix}{unit}")));
    let in_program = |amount: &str| amount.parse::<Quantity>().ok().map(|it| it.value.to_string());
    let lengths = ["2 mm", "3km", ".5 mm²", "7 um3", "5 m3/h", "1 m/s^2"].map(String::from);
    let amounts: Vec<_> = amounts.chain(lengths).collect();

    let database = TestDatabase::new();
    let query = format!(
        "create function try(amount text) returns numeric language plpgsql as
            'begin return si(amount); exception when invalid_text_representation then return null; end';
        select amount, try(amount) from unnest(array['{}']) amount",
        amounts.join("', '")
    );
    let in_sql = database.administer(&query).await;
    assert_eq!(in_sql.len(), amounts.len());
    let pairs = in_sql.iter().filter_map(|row| row.split_once('|'));
    let differing = pairs.filter(|(amount, number)| in_program(amount).unwrap_or_default() != *number);
    let differing: Vec<_> = differing.map(|(amount, number)| (amount, number, in_program(amount))).collect();
    assert_eq!(differing, []);
    assert_eq!(database.administer("select try('10m'), try('1e1 m'), try('256K'), try('4R7')").await, ["|||4.7"]);
}

#[tokio::test]
#[ignore = "needs a server: run it with .ci/with-postgres"]
async fn the_read_only_role_reads_everything_and_writes_nothing() {
    let database = stocked().await;
    database.administer(&examples("create role")[0].replace("engineer", &database.name)).await;
    let mut url = database.url.clone().unwrap();
    url.set_username(&database.name).unwrap();
    url.set_password(Some("choose one")).unwrap();

    let as_role = |args: &[&str]| Run::of(database.command().env("DATABASE_URL", url.as_str()).args(args)).exits(0);
    assert!(as_role(&FLASH_QUESTION).stdout.contains("10 days"));
    assert!(as_role(&["search", "mosfet", "fwp060", "VSD<5V", "--orderables"]).stdout.contains("FWP060N06"));
    let (client, driver) = tokio_postgres::connect(url.as_str(), tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(driver);
    for query in examples("select") {
        assert!(!client.query(&query, &[]).await.unwrap().is_empty(), "{query}");
    }
    client.query("select * from web.page, web.parse, web.link, web.att limit 1", &[]).await.unwrap();
    for write in ["delete from store.offer", "delete from characteristics", "drop view flash", "create table mine ()"] {
        let refusal = client.batch_execute(write).await.unwrap_err();
        assert_eq!(refusal.code(), Some(&tokio_postgres::error::SqlState::INSUFFICIENT_PRIVILEGE), "{write}");
    }
}
