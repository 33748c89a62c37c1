//! Writes what a datasheet says: its values, doubts, order codes, pin-outs, legends and table rows.

use std::collections::HashMap;

use advisor_core::quantity::Decimal;
use advisor_extract::{Datasheet, Finding, Orderable, Record, TableStatement, Value, document::Rect};
use diesel::{ExpressionMethods, QueryDsl, QueryResult};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::{Value as Json, json};

use super::pinouts::StoredPin;
use crate::db::{
    query::{self, prepared},
    schema::{record, statement},
};

/// Removes an earlier reading. The parts, their history and their corrections stay.
pub(super) async fn clear(conn: &mut AsyncPgConnection, datasheet_id: i64) -> QueryResult<()> {
    diesel::delete(record::table.filter(record::datasheet_id.eq(datasheet_id))).execute(conn).await?;
    diesel::delete(statement::table.filter(statement::datasheet_id.eq(datasheet_id))).execute(conn).await?;
    query::execute(conn, "delete from store.legend where datasheet_id = $1", &[&datasheet_id]).await.map(drop)
}

/// `part_ids` has the part or grade of each record.
pub(super) async fn write(
    conn: &mut AsyncPgConnection,
    datasheet_id: i64,
    sheet: &Datasheet,
    part_ids: &[i64],
) -> QueryResult<()> {
    let mut pinouts = Vec::new();
    let (mut records, mut findings, mut doubts, mut candidates) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (record, part_id) in sheet.records.iter().zip(part_ids) {
        let row = |mut columns: Json| {
            (columns["part_id"], columns["datasheet_id"]) = (json!(part_id), json!(datasheet_id));
            columns
        };
        records.push(row(json!({"product_type": record.product_type, "order_codes": record.order_codes})));
        findings.extend(record.values.iter().map(|(name, finding)| row(finding_row(name, finding))));
        pinouts.extend(pinout_rows(record).into_iter().map(row));
        for (name, withheld) in &record.withheld {
            doubts.push(row(json!({"characteristic": name, "reason": withheld.reason})));
            for (candidate, position) in withheld.candidates.iter().zip(1..) {
                let mut candidate = finding_row(name, candidate);
                candidate["position"] = json!(position);
                candidates.push(row(candidate));
            }
        }
    }
    let statements = sheet.statements.iter().zip(1..).map(|(row, position)| statement_row(datasheet_id, position, row));
    let legends = sheet.legends.iter().zip(1..).map(|(legend, position)| {
        json!({"datasheet_id": datasheet_id, "position": position, "page": legend.page, "scheme": legend.scheme})
    });

    insert(conn, "legend", legends.collect()).await?;
    insert(conn, "record", records).await?;
    insert(conn, "finding", findings).await?;
    insert(conn, "doubt", doubts).await?;
    insert(conn, "candidate", candidates).await?;
    insert(conn, "pinout", pinouts).await?;
    insert(conn, "orderable", orderable_rows(datasheet_id, &sheet.records, part_ids)).await?;
    insert(conn, "statement", statements.collect()).await
}

/// Adds any number of rows, each an object by column name, in one statement.
pub(super) async fn insert(conn: &mut AsyncPgConnection, table: &'static str, rows: Vec<Json>) -> QueryResult<()> {
    if rows.is_empty() {
        return Ok(());
    }

    let sql = format!("insert into store.{table} select * from jsonb_populate_recordset(null::store.{table}, $1)");
    query::execute(conn, prepared(&sql), &[&Json::Array(rows)]).await.map(drop)
}

/// A part's record has all of its codes, and each grade's record those of that grade.
fn orderable_rows(datasheet_id: i64, records: &[Record], part_ids: &[i64]) -> Vec<Json> {
    let mut grades_of_code = HashMap::<_, Vec<_>>::new();
    for (record, id) in records.iter().zip(part_ids).filter(|(record, _)| record.grade.is_some()) {
        for code in &record.order_codes {
            grades_of_code.entry((&record.part, code)).or_default().push((&record.grade, *id));
        }
    }
    let mut rows = Vec::new();
    for (record, part_id) in records.iter().zip(part_ids).filter(|(record, _)| record.grade.is_none()) {
        for Orderable { code, package, packing, grade } in &record.orderables {
            let mut grades = grades_of_code.remove(&(&record.part, code)).unwrap_or_default();
            grades.sort_by_key(|(other, _)| *other != grade);
            rows.push(json!({
                "part_id": part_id,
                "datasheet_id": datasheet_id,
                "code": code,
                "grade_ids": grades.iter().map(|(_, id)| id).collect::<Vec<_>>(),
                "package": package,
                "packing": packing,
            }));
        }
    }
    rows
}

fn pinout_rows(record: &Record) -> Vec<Json> {
    let given = record.pinouts.iter().map(|pinout| (pinout, None));
    let withheld = record.withheld_pinouts.iter().map(|withheld| (&withheld.pinout, Some(&withheld.reason)));
    let mut variants = HashMap::<_, u32>::new();
    let mut rows = Vec::new();
    for ((pinout, doubt), position) in given.chain(withheld).zip(1..) {
        let variant = variants.entry(&pinout.package).or_default();
        *variant += 1;
        let pins = pinout.pins.iter().map(|pin| StoredPin {
            number: pin.number.clone(),
            name: pin.name.clone(),
            pin_type: pin.pin_type,
            page: pin.page,
            corners: corners(pin.bounds),
            corrected: false,
        });
        rows.push(json!({
            "position": position,
            "package": pinout.package,
            "variant": variant,
            "pin_count": pinout.pin_count,
            "page": pinout.page,
            "box": corners(pinout.bounds),
            "body_length": pinout.body.map(|body| body.length),
            "body_width": pinout.body.map(|body| body.width),
            "pins": pins.collect::<Vec<_>>(),
            "doubt": doubt,
        }));
    }
    rows
}

fn finding_row(characteristic: &str, finding: &Finding) -> Json {
    let (number, text) = match &finding.value {
        Value::Number(number) => (Some(exact(*number)), None),
        Value::Text(text) => (None, Some(text)),
    };
    json!({
        "characteristic": characteristic,
        "number": number,
        "text": text,
        "unit": finding.unit,
        "page": finding.page,
        "box": corners(finding.bounds),
        "source_text": finding.text,
        "context": finding.context,
        "conditions": finding.conditions,
        "confidence": finding.confidence,
        "ocr": finding.ocr,
    })
}

fn statement_row(datasheet_id: i64, position: i32, statement: &TableStatement) -> Json {
    json!({
        "datasheet_id": datasheet_id,
        "position": position,
        "section": statement.section,
        "label": statement.label,
        "symbol": statement.symbol,
        "conditions": statement.conditions,
        "applies_to": statement.applies_to,
        "min": statement.min.map(exact),
        "typ": statement.typ.map(exact),
        "max": statement.max.map(exact),
        "value": statement.value.map(exact),
        "unit": statement.unit,
        "page": statement.page,
        "box": corners(statement.bounds),
        "parts": statement.parts,
    })
}

/// As text, since a JSON number would pass through a float.
fn exact(number: Decimal) -> String {
    number.normalize().to_string()
}

fn corners(bounds: Rect) -> [f32; 4] {
    [bounds.left, bounds.top, bounds.right, bounds.bottom]
}
