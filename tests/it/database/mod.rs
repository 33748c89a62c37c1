//! The database and its commands, on real PostgreSQL.

mod absent;
mod backup;
mod commands;
mod file_loads;
mod identity;
mod loading;
mod own_yaml;
mod pool;
mod queries;
mod refiling;
mod servers;
mod views;

use std::sync::LazyLock;

use advisor_core::{model::Models, quantity::Quantity};
use advisor_extract::{Datasheet, Finding, Outcome, Pin, Pinout, Record, Value, document::Rect};
use component_advisor::{
    db::{Database, DbError},
    parts::{self, DocumentToLoad, Fingerprints, Loaded},
};

use crate::support::Sandbox;

/// Those of a process that has only the shipped models.
pub static FINGERPRINTS: LazyLock<Fingerprints> = LazyLock::new(|| Fingerprints::new(advisor_testkit::models()));

const PUMP: &str = "
family: pump
terms: [pump]
types:
  rotary:
    terms: [rotary pump]
    types:
      gear:
        terms: [gear pump]
        characteristics:
          gap: {title: Gap between the teeth, labels: [gap], unit: m}
  piston:
    terms: [piston pump]
characteristics:
  pressure: {title: Highest pressure, labels: [pressure], unit: Pa}
  power: {title: Motor's power, labels: [power], unit: W}
  seal: {title: Seal, choices: [lip, face], means: {lip: [lip seal], face: [face seal]}}
";

/// The shipped models, and a family of pumps.
pub fn models(concept: &str) -> Models {
    let folder = Sandbox::new();
    folder.write("pump/concept.yaml", concept);
    advisor_testkit::load_models(Some(folder.path()), None).unwrap()
}

/// A quantity, or else a text.
fn finding(text: &str) -> Finding {
    let (value, unit) = match text.parse::<Quantity>() {
        Ok(quantity) => (Value::Number(quantity.value), quantity.dimension.to_string()),
        Err(_) => (Value::Text(text.into()), String::new()),
    };
    Finding {
        value,
        unit,
        page: 2,
        bounds: Rect::new(10.0, 20.5, 30.0, 40.0),
        text: text.into(),
        context: format!("Rated {text}"),
        conditions: "T = 25 °C".into(),
        confidence: 0.98,
        ocr: false,
    }
}

/// `name` is `PART` or `PART/GRADE`.
pub fn record(name: &str, values: &[(&str, &str)]) -> Record {
    let (part, grade) = name.split_once('/').map_or((name, None), |(part, grade)| (part, Some(grade.into())));
    let values = values.iter().map(|(name, text)| ((*name).into(), finding(text))).collect();
    Record { part: part.into(), grade, values, ..Record::default() }
}

/// Its pins are numbered from 1.
pub fn pinout(package: &str, names: &[&str]) -> Pinout {
    let bounds = Rect::new(10.0, 20.0, 90.0, 60.0);
    let pin = |(name, number): (&&str, u32)| Pin {
        number: number.to_string(),
        name: (*name).into(),
        pin_type: None,
        page: 1,
        bounds,
    };
    let pins = names.iter().zip(1..).map(pin).collect();
    Pinout { package: Some(package.into()), pin_count: names.len() as u32, page: 1, bounds, pins, body: None }
}

pub fn sheet(revision: &str, records: impl Into<Vec<Record>>) -> Datasheet {
    let revision = (!revision.is_empty()).then(|| revision.into());
    Datasheet { family: "pump".into(), revision, pages: 3, records: records.into(), ..Datasheet::default() }
}

/// Loads a PDF whose content is `content`, as if found at `path` of the vendor's site.
pub async fn load(db: &Database, path: &str, content: &str, sheet: Datasheet) -> Loaded {
    try_load(db, "acme", path, content, Outcome::Datasheet(sheet.into())).await.unwrap()
}

async fn try_load(db: &Database, vendor: &str, path: &str, content: &str, outcome: Outcome) -> Result<Loaded, DbError> {
    let (url, bytes) = (format!("https://acme.example/{path}").parse().unwrap(), format!("%PDF-{content}"));
    let file = &db.archive().keep(bytes.as_bytes()).await?;
    let document = DocumentToLoad { vendor, url: &url, file, content_type: "", outcome: &outcome, run: None };
    parts::load(db, &FINGERPRINTS, document).await
}

/// Each row as `a|b`.
pub async fn rows(db: &Database, sql: &str) -> Vec<String> {
    let rows = db.run_user_sql(sql).await.unwrap().rows;
    rows.iter().map(|row| row.iter().map(ToString::to_string).collect::<Vec<_>>().join("|")).collect()
}
