//! After any loads, decisions and undos, a search, a part's page, the report and SQL give the same values.
//!
//! Two vendors get the same steps, but the files of each load in opposite orders.

use std::collections::BTreeMap;

use advisor_extract::{Datasheet, Outcome};
use component_advisor::{
    db::Database,
    parts::{self, DocumentToLoad},
    report::{Report, changes::Period},
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use super::*;
use crate::database::{FINGERPRINTS, models, record, rows, sheet};

const PUMP: &str = "
family: pump
terms: [pump]
characteristics:
  current: {labels: [current], unit: A, by_grade: true, pick: highest}
  voltage: {labels: [voltage], unit: V}
  power: {derive: current * voltage, by_grade: true, pick: highest}
";
const NAMES: [(&str, &str); 3] = [("current", "A"), ("voltage", "V"), ("power", "W")];
const MAKERS: [&str; 2] = ["Fenwold", "Larkmere"];
const GRADES: [&str; 3] = ["", "-1", "-2"];

/// A datasheet of the part P1. `currents` has one for each grade.
#[derive(Debug, Clone)]
struct File {
    maker: usize,
    revision: u32,
    voltage: u32,
    currents: Vec<u32>,
}

#[derive(Debug, Clone)]
enum Step {
    Load(Vec<File>),
    /// The row counts round those that there are.
    Decide {
        row: usize,
        name: usize,
        action: &'static str,
        number: u32,
    },
}

/// By maker, grade and characteristic.
type Values = BTreeMap<[String; 3], u32>;

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let file = (0..2usize, 1..5u32, 1..3u32, prop::collection::vec(1..4u32, 1..3))
        .prop_map(|(maker, revision, voltage, currents)| File { maker, revision, voltage, currents });
    let load = prop::collection::vec(file, 1..4).prop_map(Step::Load);
    let action = prop::sample::select(&["accept", "correct", "correct", "reject", "withdraw"][..]);
    let decide = (0..6usize, 0..3usize, action, 1..9u32).prop_map(|(row, name, action, number)| {
        let is_derived = name == 2;
        Step::Decide { row, name, action: if is_derived { "accept" } else { action }, number }
    });
    (load.clone(), prop::collection::vec(prop_oneof![1 => load, 3 => decide], 9))
        .prop_map(|(first, rest)| [vec![first], rest].concat())
}

impl File {
    fn datasheet(&self) -> Datasheet {
        let currents = self.currents.iter().max().into_iter().chain(&self.currents);
        let records = GRADES.iter().zip(currents).map(|(grade, current)| {
            let amounts =
                [format!("{current} A"), format!("{} V", self.voltage), format!("{} W", current * self.voltage)];
            let values: Vec<_> = NAMES.iter().zip(&amounts).map(|((name, _), amount)| (*name, &**amount)).collect();
            let mut record = record(format!("P1/{grade}").trim_end_matches('/'), &values);
            record.values["power"].context = "derived from current and voltage".into();
            record
        });
        Datasheet {
            maker: Some(MAKERS[self.maker].into()),
            ..sheet(&self.revision.to_string(), Vec::from_iter(records))
        }
    }
}

struct Shop<'a> {
    db: &'a Database,
    server: &'a Server,
    vendor: String,
    is_reversed: bool,
}

impl Shop<'_> {
    /// The id, maker and grade of each row.
    async fn parts(&self) -> Vec<[String; 3]> {
        let sql = "select array[part_id::text, maker, coalesce(grade, '')] from parts where vendor = $1
            order by maker, grade nulls first";
        self.db.column(sql, &[&self.vendor]).await.unwrap()
    }

    async fn take(&self, step: &Step) {
        match step {
            Step::Load(files) => {
                let load = parts::begin_load(self.db, &self.vendor).await.unwrap();
                let mut files = files.clone();
                if self.is_reversed {
                    files.reverse();
                }
                let mut read_files = Vec::new();
                for file in files {
                    let archived = self.db.archive().keep(format!("%PDF-{file:?}").as_bytes()).await.unwrap();
                    let url = format!("file:///{}", archived.sha256).parse().unwrap();
                    read_files.push((url, archived, Outcome::Datasheet(file.datasheet().into())));
                }
                let vendor = &self.vendor;
                let documents = read_files.iter().map(|(url, file, outcome)| DocumentToLoad {
                    vendor,
                    url,
                    file,
                    content_type: "",
                    outcome,
                    run: None,
                });
                // In a batch or one by one, the result must be the same.
                let batch_size = if self.is_reversed { 1 } else { usize::MAX };
                for batch in documents.collect::<Vec<_>>().chunks(batch_size) {
                    let results = parts::load_batch(self.db, &FINGERPRINTS, batch, load).await.unwrap();
                    assert!(results.iter().all(Result::is_ok), "{results:?}");
                }
                parts::finish_load(self.db, load, &[], &[]).await.unwrap();
            }
            Step::Decide { row, name, action, number } => {
                let (parts, (name, unit)) = (self.parts().await, NAMES[*name]);
                let id = &parts[row % parts.len()][0];
                // The files are no real PDFs, so the page itself is not opened.
                let datasheet = self.server.json(&format!("/api/parts/{id}")).await["datasheet_id"].to_string();
                let form =
                    Form { path: format!("/parts/{id}/{name}"), fields: vec![("datasheet_id".into(), datasheet)] };
                let typed = if *action == "correct" { format!("{number} {unit}") } else { String::new() };
                let outcome = self.server.send(&form, "ann", action, &typed).await;
                assert!(outcome.is_ok() || ["withdraw", "accept"].contains(action), "{outcome:?}");
            }
        }
    }

    /// As SQL gives them, once the search and the pages are found to agree.
    async fn values(&self) -> Values {
        let found = self.server.json(&format!("/api/search/pump?grades=all&vendor={}", self.vendor)).await;
        let mut values = Values::new();
        for [id, maker, grade] in self.parts().await {
            let in_sql: Vec<[Option<u32>; 3]> = self
                .db
                .column(&format!("select array[current, voltage, power] from pump where part_id = {id}"), &[])
                .await
                .unwrap();
            let page = self.server.json(&format!("/api/parts/{id}")).await;
            let row = found["rows"].as_array().unwrap().iter().find(|row| row["part_id"] == page["id"]).unwrap();
            for ((name, _), value) in NAMES.into_iter().zip(in_sql[0]) {
                let entry = page["entries"].as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap();
                assert_eq!(
                    entry["present"]["number"].as_str().map(|it| it.parse().unwrap()),
                    value,
                    "page {id} {name}"
                );
                assert_eq!(row["values"][name]["value"].as_u64(), value.map(u64::from), "search {id} {name}");
                values.extend(value.map(|value| ([maker.clone(), grade.clone(), name.into()], value)));
            }
        }
        values
    }

    /// Takes a step, and checks that the report tells just what it changed of the rows that stayed.
    async fn take_and_compare(&self, step: &Step, before: &Values) -> Values {
        let since = self.db.column("select clock_timestamp()", &[]).await.unwrap()[0];
        let earlier = self.parts().await;
        self.take(step).await;
        let (after, mut stayed) = (self.values().await, self.parts().await);
        let report = Report::of(self.db, Period::Since(since)).await.unwrap();
        let mut makers: Vec<_> = stayed.iter().filter(|row| row[2].is_empty() && !earlier.contains(row)).collect();
        makers.dedup();
        let new_parts = report.new_parts.iter().filter(|it| it.name.vendor == self.vendor && it.name.grade.is_none());
        assert_eq!(new_parts.count(), makers.len());

        stayed.retain(|row| earlier.contains(row));
        let mut expected = Vec::new();
        for ([id, maker, grade], (name, unit)) in stayed.iter().flat_map(|row| NAMES.map(|name| (row, name))) {
            let key = [maker.clone(), grade.clone(), name.into()];
            let [old, new] = [before, &after].map(|values| values.get(&key).map(|value| format!("{value} {unit}")));
            expected.extend((old != new).then(|| (id.clone(), name.to_owned(), old, new)));
        }
        let changes = report.changed_values.into_iter().filter(|change| change.name.vendor == self.vendor);
        let mut told: Vec<_> =
            changes.map(|it| (it.name.part_id.to_string(), it.characteristic, it.old, it.new)).collect();
        expected.sort();
        told.sort();
        assert_eq!(told, expected);
        after
    }

    async fn assert_consistent(&self, values: &Values) {
        let parts = self.parts().await;
        for [_, maker, grade] in &parts {
            let of = |grade: &str, name: &str| values.get(&[maker, grade, name].map(String::from)).copied();
            assert_eq!(of(grade, "voltage"), of("", "voltage"), "{maker} {grade}");
            assert_eq!(of(grade, "power"), of(grade, "current").zip(of(grade, "voltage")).map(|(a, v)| a * v));
            assert_eq!(of("", "current"), GRADES[1..].iter().filter_map(|grade| of(grade, "current")).max(), "{maker}");
        }
        let hidden = format!(
            "select count(*) from corrections c
            join evidence e on (e.part_id, e.characteristic) = (c.part_id, c.characteristic)
            join store.finding seen on (seen.part_id, seen.datasheet_id, seen.characteristic)
                = (c.part_id, c.datasheet_id, c.characteristic)
            where c.vendor = '{}' and c.in_force and c.characteristic <> 'power' and e.number <> seen.number
                and e.number is distinct from c.number",
            self.vendor
        );
        assert_eq!(self.db.column::<u32>(&hidden, &[]).await.unwrap(), [0], "a decision hides the maker's change");
    }
}

#[tokio::test]
async fn every_way_of_asking_agrees_whatever_the_order_of_files() {
    let database = TestDatabase::new();
    database.sandbox.write("own/pump/concept.yaml", PUMP);
    let db = database.open(&models(PUMP)).await;
    let server = Server::start(&database, &["--models", "own"]);
    let mut runner = TestRunner::deterministic();
    for case in 0..6 {
        let steps = steps().new_tree(&mut runner).unwrap().current();
        let shops = [false, true].map(|is_reversed| Shop {
            db: &db,
            server: &server,
            vendor: format!("v{case}{is_reversed}"),
            is_reversed,
        });
        let mut values = Values::new();
        for step in &steps {
            // Shown only if the test fails.
            eprintln!("case {case}: {step:?}");
            let after = shops[0].take_and_compare(step, &values).await;
            assert_eq!(shops[1].take_and_compare(step, &values).await, after);
            shops[0].assert_consistent(&after).await;
            values = after;
        }
    }
    let variety = "select count(*) filter (where in_force) > 0, count(*) filter (where withdrawn_at is not null) > 0,
        (select count(*) > 0 from review where kind = 'revised') from corrections";
    assert_eq!(rows(&db, variety).await, ["true|true|true"]);
}
