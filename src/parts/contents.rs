//! Writes what a datasheet says: its parts, values, doubts and table rows.

use advisor_core::quantity::Decimal;
use advisor_extract::{Datasheet, Finding, TableStatement, Value, document::Rect};
use diesel::{ExpressionMethods, QueryDsl, QueryResult};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::{Value as Json, json};

use crate::db::{
    Params, query,
    schema::{record, statement},
};

/// Removes an earlier reading. The parts, their history and their corrections stay.
pub(super) async fn clear(conn: &mut AsyncPgConnection, datasheet_id: i64) -> QueryResult<()> {
    diesel::delete(record::table.filter(record::datasheet_id.eq(datasheet_id))).execute(conn).await?;
    diesel::delete(statement::table.filter(statement::datasheet_id.eq(datasheet_id))).execute(conn).await?;
    Ok(())
}

/// Returns the ids of the sheet's parts.
pub(super) async fn write(
    conn: &mut AsyncPgConnection,
    vendor_id: i32,
    datasheet_id: i64,
    sheet: &Datasheet,
) -> QueryResult<Vec<i64>> {
    let part_ids = identify_parts(conn, vendor_id, sheet).await?;
    let (mut records, mut findings, mut doubts, mut candidates) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (record, part_id) in sheet.records.iter().zip(&part_ids) {
        let row = |mut columns: Json| {
            (columns["part_id"], columns["datasheet_id"]) = (json!(part_id), json!(datasheet_id));
            columns
        };
        records.push(row(json!({"product_type": record.product_type, "order_codes": record.order_codes})));
        findings.extend(record.values.iter().map(|(name, finding)| row(finding_row(name, finding))));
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

    insert(conn, "record", records).await?;
    insert(conn, "finding", findings).await?;
    insert(conn, "doubt", doubts).await?;
    insert(conn, "candidate", candidates).await?;
    insert(conn, "statement", statements.collect()).await?;
    Ok(part_ids)
}

/// Adds any number of rows, each an object by column name, in one statement.
pub(super) async fn insert(conn: &mut AsyncPgConnection, table: &'static str, rows: Vec<Json>) -> QueryResult<()> {
    if rows.is_empty() {
        return Ok(());
    }

    let sql = format!("insert into store.{table} select * from jsonb_populate_recordset(null::store.{table}, $1)");
    query::execute(conn, &sql, &[&Json::Array(rows)]).await.map(drop)
}

/// Finds or adds a part for each record, in the records' order.
async fn identify_parts(conn: &mut AsyncPgConnection, vendor_id: i32, sheet: &Datasheet) -> QueryResult<Vec<i64>> {
    // With `offset 0`, each is looked up by its key and not sought among all the vendor's parts.
    const WANTED: &str = "unnest($3, $4) with ordinality as w (name, grade, position)
        left join lateral (
            select id from store.part
            where (name, vendor_id, family) = (w.name, $1, $2) and grade is not distinct from w.grade offset 0
        ) p on true";
    let names: Vec<_> = sheet.records.iter().map(|record| record.part.as_str()).collect();
    let grades: Vec<_> = sheet.records.iter().map(|record| record.grade.as_deref()).collect();
    let params: Params = &[&vendor_id, &sheet.family, &names, &grades];
    let add_missing = format!(
        "insert into store.part (vendor_id, family, name, grade)
        select $1, $2, w.name, w.grade from {WANTED} where p.id is null order by w.position"
    );
    query::execute(conn, &add_missing, params).await?;
    query::column(conn, &format!("select p.id from {WANTED} order by w.position"), params).await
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
