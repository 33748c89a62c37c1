//! What terms mean, on parts whose values are known.

use std::io::Cursor;

use advisor_core::{
    model::{Kind, Models},
    quantity::{Decimal, Quantity, Typed},
};
use calamine::{Data, Reader, Xlsx};
use component_advisor::{
    db::Database,
    search::{self, Answer, Format, Query, Value},
};
use proptest::prelude::*;

use crate::{
    database::{load, models, record, sheet},
    support::TestDatabase,
};

const PUMP: &str = "
family: pump
terms: [pump]
characteristics:
  current: {title: Rated current, labels: [current], unit: A}
  capacitor: {title: Capacitor, labels: [capacitor], unit: F}
  winding: {title: Winding, labels: [winding], unit: ohm}
  power: {title: Power, labels: [power], unit: W}
  supply_min: {title: Lowest supply, labels: [supply], unit: V, take: min}
  supply_max: {title: Highest supply, labels: [supply], unit: V, take: max}
  seal: {title: Seal, choices: [lip, face], means: {lip: [lip seal], face: [face seal]}}
";

struct Shop {
    db: Database,
    models: Models,
    _database: TestDatabase,
}

impl Shop {
    async fn open() -> Self {
        let (database, models) = (TestDatabase::new(), models(PUMP));
        let db = database.open(&models).await;
        let small = [("current", "500 mA"), ("capacitor", "100 nF"), ("winding", "1800 ohm"), ("power", "13.6 W")];
        let large = [("current", "2 A"), ("winding", "3.16 kohm"), ("power", "100 W"), ("supply_max", "36 V")];
        let parts = [
            record(
                "XY100",
                &[&small[..], &[("supply_min", "2.5 V"), ("supply_max", "40 V"), ("seal", "lip")]].concat(),
            ),
            record("XY1001", &[&large[..], &[("seal", "face")]].concat()),
            record("AXY100", &[("current", "1 mA"), ("winding", "16 kohm"), ("power", "2 W"), ("seal", "lip")]),
            record("=1+1", &[("winding", "1.05 kohm")]),
        ];
        load(&db, "p.pdf", "one", sheet("A", parts)).await;
        Self { db, models, _database: database }
    }

    async fn ask(&self, terms: &str) -> (Query, Answer) {
        let query = Query::parse(&self.models, "pump", terms.split("; ")).unwrap();
        let answer = search::run(&self.db, &query).await.unwrap();
        (query, answer)
    }
}

#[tokio::test]
async fn terms_find_what_engineers_mean() {
    let shop = Shop::open().await;
    for (terms, parts) in [
        ("current < 2 A", "AXY100 XY100"),
        ("capacitor=0.1 uF", "XY100"),
        ("winding=1k8", "XY100"),
        ("winding=16k", "AXY100"),
        ("current=0.001", "AXY100"),
        ("supply_max>=40V", "XY100"),
        ("supply_min<=3V3 supply_max>=3V3", "XY100"),
        ("supply_max=2.5V~39V", "XY1001"),
        ("current=1..500mA", "AXY100 XY100"),
        ("POWER>0; sort=Power", "AXY100 XY100 XY1001"),
        ("Rated Current>=2A", "XY1001"),
        ("sort=-power", "XY1001 XY100 AXY100 =1+1"),
        ("sort=-power; limit=3", "XY1001 XY100 AXY100"),
        ("sort=-power; limit=2; offset=1", "XY100 AXY100"),
        ("seal=LIP; seal=face; power>10", "XY100 XY1001"),
        ("seal!=lip", "XY1001"),
        ("seal!=*", "=1+1"),
        ("capacitor=*", "XY100"),
        ("xy-100", "XY100 AXY100 XY1001"),
        ("XY1001-TR", "XY1001"),
        ("XY100A/NOPB", "XY100"),
        ("vendor=ACME; grade~'\\%", ""),
    ] {
        let (_, answer) = shop.ask(terms).await;
        assert_eq!(answer.rows.iter().map(|row| &*row.part).collect::<Vec<_>>().join(" "), parts, "{terms}");
    }
}

#[tokio::test]
async fn a_pick_list_counts_what_the_other_filters_leave() {
    let (_, answer) = Shop::open().await.ask("seal=face; current>=500mA").await;
    let counts = answer.pick_lists.iter().flat_map(|list| &list.counts).map(|count| (&*count.value, count.rows));
    assert_eq!((answer.total, counts.collect()), (1, vec![("acme", 1), ("not stated", 1), ("face", 1), ("lip", 1)]));
}

#[tokio::test]
async fn exports_keep_text_as_text_and_numbers_as_numbers() {
    let (query, answer) = Shop::open().await.ask("winding=1.05 kΩ").await;
    let file = |format| search::export(&query, &answer, format).unwrap();
    assert!(String::from_utf8(file(Format::Csv)).unwrap().contains("\nacme,'=1+1,,,,1050,"));
    assert!(
        String::from_utf8(file(Format::Json)).unwrap().contains(r#"{"value":1050,"unit":"Ω","display":"1.05 kΩ"}"#)
    );

    let mut workbook = Xlsx::new(Cursor::new(file(Format::Xlsx))).unwrap();
    let cells = workbook.worksheet_range("Sheet1").unwrap();
    assert_eq!([&cells[(1, 1)], &cells[(1, 5)]], [&Data::String("=1+1".into()), &Data::Float(1050.0)]);
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
}

#[test]
fn a_term_that_cannot_be_read_is_named() {
    let models = models(PUMP);
    for (term, cause) in [
        ("winding=470k HV", "not a known unit"),
        ("470k HV", "say what it is a value of"),
        ("16k", "say what it is a value of"),
        ("current>=5V", "not in A"),
        ("current=1,5A", "write a decimal point"),
        ("current=5..2A", "low end is above"),
        ("current", "in a shell, quote"),
        ("curent>1", "did you mean `current`"),
        ("seal=wet", "choose from lip, face"),
        ("seal>lip", "is no number"),
        ("sort=weight", "has no `weight`"),
    ] {
        let message = Query::parse(&models, "pump", [term]).unwrap_err().to_string();
        assert!(message.contains(&format!("`{term}`")) && message.contains(cause), "{message}");
    }
}

#[test]
fn what_is_displayed_filters_as_the_same_amount() {
    let models = advisor_testkit::load_models(None, None).unwrap();
    let queries: Vec<_> =
        models.families.iter().map(|family| Query::parse(&models, &family.name, [""]).unwrap()).collect();
    let config = ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 64, ..Default::default() };
    proptest!(config, |(digits in -999_999_i64..999_999, scale in 0_u32..15)| {
        let value = Decimal::new(digits, scale);
        for query in &queries {
            for field in &query.subject.fields {
                let Kind::Number(dimension) = field.kind else { continue };
                let shown = match &*field.name {
                    "lead_time" => Value::Wait(value * Decimal::from(86_400)),
                    _ => Value::Number(Quantity { value, dimension }),
                };
                let read = Typed { dimension, binary: false }.read(&shown.to_string());
                prop_assert_eq!(read.ok(), shown.number(), "{}", shown);
            }
        }
    });
}
