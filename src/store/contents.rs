//! Writes what a datasheet says: its parts, values, doubts and table rows.

use advisor_core::quantity::Decimal;
use advisor_extract::{Datasheet, Finding, TableStatement, Value, document::Rect};
use diesel::{
    ExpressionMethods, QueryDsl, QueryResult, QueryableByName, sql_query,
    sql_types::{Array, BigInt, Integer, Jsonb, Nullable, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::{Value as Json, json};

use super::schema::{record, statement};

#[derive(QueryableByName)]
pub(super) struct Id {
    #[diesel(sql_type = BigInt)]
    pub id: i64,
}

/// Removes an earlier reading. The parts, their history and their corrections stay.
pub(super) async fn clear(db: &mut AsyncPgConnection, datasheet_id: i64) -> QueryResult<()> {
    diesel::delete(record::table.filter(record::datasheet_id.eq(datasheet_id))).execute(db).await?;
    diesel::delete(statement::table.filter(statement::datasheet_id.eq(datasheet_id))).execute(db).await?;
    Ok(())
}

/// Returns the ids of the sheet's parts.
pub(super) async fn write(
    db: &mut AsyncPgConnection,
    vendor_id: i32,
    datasheet_id: i64,
    sheet: &Datasheet,
) -> QueryResult<Vec<i64>> {
    let part_ids = identify_parts(db, vendor_id, sheet).await?;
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

    insert(db, "record", records).await?;
    insert(db, "finding", findings).await?;
    insert(db, "doubt", doubts).await?;
    insert(db, "candidate", candidates).await?;
    insert(db, "statement", statements.collect()).await?;
    Ok(part_ids)
}

/// Adds any number of rows, each an object by column name, in one statement.
pub(super) async fn insert(db: &mut AsyncPgConnection, table: &'static str, rows: Vec<Json>) -> QueryResult<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut rows = Json::Array(rows);
    make_storable(&mut rows);
    let sql = format!("insert into store.{table} select * from jsonb_populate_recordset(null::store.{table}, $1)");
    sql_query(sql).bind::<Jsonb, _>(rows).execute(db).await.map(drop)
}

/// PostgreSQL's text cannot hold NUL, which a PDF's can.
pub(super) fn storable(text: &str) -> String {
    text.replace('\0', "\u{FFFD}")
}

pub(super) fn make_storable(json: &mut Json) {
    match json {
        Json::String(text) if text.contains('\0') => *text = storable(text),
        Json::Array(items) => items.iter_mut().for_each(make_storable),
        Json::Object(columns) => columns.values_mut().for_each(make_storable),
        _ => {}
    }
}

/// Finds or adds a part for each record, in the records' order.
async fn identify_parts(db: &mut AsyncPgConnection, vendor_id: i32, sheet: &Datasheet) -> QueryResult<Vec<i64>> {
    let names: Vec<_> = sheet.records.iter().map(|record| storable(&record.part)).collect();
    let grades: Vec<_> = sheet.records.iter().map(|record| record.grade.as_deref().map(storable)).collect();
    let parts: Vec<Id> = sql_query(
        "with wanted as (
            select w.name, w.grade, w.position, p.id
            from unnest($3, $4) with ordinality as w (name, grade, position)
            left join store.part p
                on (p.name, p.vendor_id, p.family) = (w.name, $1, $2) and p.grade is not distinct from w.grade
        ), added as (
            insert into store.part (vendor_id, family, name, grade)
            select $1, $2, name, grade from wanted where id is null order by position
            returning id, name, grade
        )
        select coalesce(w.id, a.id) as id
        from wanted w left join added a on a.name = w.name and a.grade is not distinct from w.grade
        order by w.position",
    )
    .bind::<Integer, _>(vendor_id)
    .bind::<Text, _>(&sheet.family)
    .bind::<Array<Text>, _>(names)
    .bind::<Array<Nullable<Text>>, _>(grades)
    .load(db)
    .await?;
    Ok(parts.into_iter().map(|part| part.id).collect())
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
    })
}

/// As text, since a JSON number would pass through a float.
fn exact(number: Decimal) -> String {
    number.normalize().to_string()
}

fn corners(bounds: Rect) -> [f32; 4] {
    [bounds.left, bounds.top, bounds.right, bounds.bottom]
}
