//! The classes of alternatives, and what is never offered as one.

use advisor_extract::{BodySize, Datasheet, Orderable, Pinout, Record};

use crate::{
    database::{load, pinout, record, sheet},
    serve::{Server, select},
    support::TestDatabase,
};

/// `values` is such as `vr_max=70 V, package=SMC`.
fn part(name: &str, kind: &str, values: &str) -> Record {
    let values: Vec<_> = values.split(", ").filter_map(|value| value.split_once('=')).collect();
    Record { product_type: (!kind.is_empty()).then(|| kind.into()), ..record(name, &values) }
}

/// The first letter of a part's number stands for its maker.
async fn with_parts(family: &str, records: Vec<Record>) -> TestDatabase {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    for record in records {
        let (name, maker) = (record.part.clone(), Some(record.part[..1].repeat(4)));
        load(&db, &name, &name, Datasheet { family: family.into(), maker, ..sheet("A", [record]) }).await;
    }
    db.close().await.unwrap();
    database
}

/// Each as its part, class, verdict and layout.
fn classes(database: &TestDatabase, args: &[&str]) -> Vec<String> {
    let found = database.run(&[&["alternatives", "--format", "json"], args].concat()).exits(0).records().remove(0);
    let words =
        |it: &serde_json::Value| ["part", "class", "verdict", "layout"].map(|key| it[key].as_str().unwrap()).join(" ");
    found["alternatives"].as_array().unwrap().iter().map(words).collect()
}

#[tokio::test]
async fn only_the_same_type_and_nominal_value_is_offered_and_another_package_is_marked() {
    let suppressor = |name, stand_off: u32, rest: &str| {
        let volts = format!("vr_max={stand_off} V, vbr_min={} V", stand_off + 8);
        part(name, "tvs", &format!("{volts}, direction=unidirectional, {rest}"))
    };
    let records = vec![
        suppressor("XT70", 70, "ppp_max=1500 W, package=SMC"),
        suppressor("YT70", 70, "ppp_max=3000 W, package=SMC"),
        suppressor("YT71", 70, "ppp_max=1500 W, package=DO-201"),
        suppressor("YT72", 70, "ppp_max=1500 W"),
        suppressor("YT73", 70, "package=SMC"),
        suppressor("YT100", 100, "ppp_max=1500 W, package=SMC"),
        part("YS4148", "switching_diode", "vr_max=100 V, package=SMC"),
        part("XZ5V1", "zener", "vz_typ=5.1 V, pd_max=0.3 W, package=SOT-23"),
        part("YZ5V1", "zener", "vz_typ=5.1 V, pd_max=0.35 W, package=SOT-23"),
        part("YZ5V6", "zener", "vz_typ=5.6 V, pd_max=0.3 W, package=SOT-23"),
        part("YZ", "zener", "pd_max=1 W, package=SOT-23"),
    ];
    let database = with_parts("diode", records).await;
    let expected = [
        "YT70 drop_in at_least_as_good same",
        "YT72 same_function at_least_as_good unknown",
        "YT71 same_function at_least_as_good other",
    ];
    assert_eq!(classes(&database, &["XT70", "--allow-worse", "5"]), expected);
    assert_eq!(classes(&database, &["XZ5V1", "--allow-worse", "5"]), ["YZ5V1 same_function at_least_as_good unknown"]);
    database.run(&["alternatives", "YZ"]).exits(2).says("has no `vz_typ`");
    assert!(database.run(&["alternatives", "XT70"]).stdout.contains("DO-201 in place of SMC"));
}

#[tokio::test]
async fn a_drop_in_has_the_package_body_and_pins_of_the_very_code() {
    let amplifier =
        |name: &str, pinouts: Vec<Pinout>| {
            let orderables = Vec::from_iter(pinouts.iter().flat_map(|it| it.package.clone()).map(|package| {
                Orderable { code: format!("{name}{package}"), package: Some(package), ..Orderable::default() }
            }));
            let order_codes = orderables.iter().map(|it| it.code.clone()).collect();
            Record {
                pinouts,
                orderables,
                order_codes,
                ..part(name, "", "channels=2, gbw_typ=1 MHz, supply_max=32 V, temp_min=0 degC, temp_max=70 degC")
            }
        };
    let numbered = ["1OUT", "1IN-", "1IN+", "GND", "2IN+", "2IN-", "2OUT", "VCC"];
    let lettered = ["OUT A", "-IN A", "+IN A", "V-", "+IN B", "-IN B", "OUT B", "V+"];
    let mut swapped = lettered;
    swapped.swap(1, 2);
    let square = |side| Pinout { body: Some(BodySize { length: side, width: side }), ..pinout("DFN", &numbered) };
    let records = vec![
        amplifier("XA1", vec![pinout("SO", &numbered), square(2.0)]),
        amplifier("XA2", vec![pinout("SO", &numbered), square(2.0)]),
        amplifier("YA3", vec![pinout("DIP", &lettered), pinout("SO", &lettered), pinout("DFN", &lettered)]),
        amplifier("YA4", vec![pinout("SO", &swapped), square(3.0)]),
    ];
    let database = with_parts("opamp", records).await;
    let [same, other] = ["drop_in at_least_as_good same", "same_function at_least_as_good other"];
    assert_eq!(classes(&database, &["XA1SO"]), [format!("XA2 {same}"), format!("YA3 {same}"), format!("YA4 {other}")]);
    assert_eq!(classes(&database, &["XA1SO", "--second-source", "--limit", "1"]), [format!("YA3 {same}")]);
    let unknown = "YA3 same_function at_least_as_good unknown".to_owned();
    assert_eq!(classes(&database, &["XA1DFN"]), [format!("XA2 {same}"), unknown, format!("YA4 {other}")]);

    database.sandbox.write("bom.csv", "MPN,Quantity\nXA1SO,1\nXA1DFN,1\n");
    let lines = database.run(&["bom", "bom.csv", "--format", "json"]).exits(0).records().remove(0);
    assert_eq!([0, 1].map(|line| lines[line]["alternatives"][0]["order_code"].clone()), ["YA3SO", "XA2DFN"]);
    let page = Server::start(&database, &[]).text("/parts/1?code=XA1SO").await;
    assert!(page.contains("pin 2 is +IN A in place of 1IN-"), "{page}");
}

#[tokio::test]
async fn two_parts_of_one_datasheet_that_seem_alike_differ_in_something_unknown() {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let resistor =
        |name, watts| part(name, "", &format!("resistance=1 kohm, tolerance=1 %, power_max={watts} W, size=chip"));
    let records = [resistor("XR1", "0.1"), resistor("XR1A", "0.1"), resistor("XR1H", "0.2")];
    load(&db, "xr", "xr", Datasheet { family: "resistor".into(), ..sheet("A", records) }).await;
    db.close().await.unwrap();
    assert_eq!(classes(&database, &["XR1"]), ["XR1H drop_in at_least_as_good same", "XR1A near_miss unconfirmed same"]);
}

#[tokio::test]
async fn near_misses_end_a_dead_end_and_unlike_conditions_get_no_verdict() {
    let mosfet = |name, values: &str, gate: &str| {
        let mut mosfet = part(name, "", &format!("channel=N, id_max=5 A, {values}"));
        mosfet.values["qg_typ"].conditions = format!("VDS = 15 V, VGS = {gate}");
        mosfet
    };
    let records = vec![
        mosfet("XM1", "vds_max=30 V, rds_on_max=28 mohm, qg_typ=12 nC", "10 V"),
        mosfet("YM2", "vds_max=30 V, rds_on_max=28 mohm, qg_typ=8 nC", "6.5 V"),
        mosfet("YM3", "vds_max=30 V, rds_on_max=35 mohm, qg_typ=11 nC", "10V"),
        mosfet("YM4", "vds_max=12 V, rds_on_max=28 mohm, qg_typ=12 nC", "10 V"),
    ];
    let database = with_parts("mosfet", records).await;
    assert_eq!(classes(&database, &["XM1"]), ["YM2 near_miss unconfirmed unknown", "YM3 near_miss worse unknown"]);
    assert_eq!(classes(&database, &["XM1", "--allow-worse", "0"]).len(), 1);
    let csv = database.run(&["alternatives", "XM1", "--format", "csv"]).exits(0).stdout;
    assert!(csv.contains("12 nC → 8 nC (incomparable) [VDS = 15 V, VGS = 10 V → VDS = 15 V, VGS = 6.5 V]"), "{csv}");
    assert!(csv.contains("12 nC → 11 nC (better)"), "{csv}");
    assert_eq!(select(&Server::start(&database, &[]).text("/parts/1").await, ".class", ""), ["near miss"; 2]);
}
