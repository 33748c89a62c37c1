//! A datasheet's own row, and whether a new reading of the document takes the place of the stored one.

use advisor_core::sha256;
use advisor_extract::Outcome;
use chrono::{DateTime, Utc};
use diesel::{AsChangeset, ExpressionMethods, Insertable, QueryDsl, QueryResult};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde::Deserialize;

use super::{DocumentToLoad, Fingerprints, Loaded, fingerprint::StoredReading};
use crate::db::{
    query::{self, prepared},
    schema::datasheet,
    storable,
};

diesel::define_sql_function!(fn clock_timestamp() -> Timestamptz);

#[derive(Default, Insertable, AsChangeset)]
#[diesel(table_name = datasheet, treat_none_as_null = true, treat_none_as_default_value = false)]
struct DatasheetColumns {
    read_by: String,
    outcome_digest: String,
    skip_reason: Option<String>,
    family: Option<String>,
    title: Option<String>,
    maker: Option<String>,
    revision: Option<String>,
    date: Option<String>,
    lifecycle: Option<String>,
    pages: Option<i32>,
    awaits_ocr: bool,
}

/// What the vendor has of a document already.
#[derive(Deserialize)]
pub(super) struct EarlierReading {
    pub id: i64,
    outcome_digest: String,
    #[serde(flatten)]
    reading: StoredReading,
    content_type: String,
    has_ocr_values: bool,
}

pub(super) async fn earlier_reading(
    conn: &mut AsyncPgConnection,
    vendor_id: i32,
    document_id: i64,
) -> QueryResult<Option<EarlierReading>> {
    let sql = format!(
        "select d.id, d.outcome_digest, {}, document.content_type,
            exists (
                select from store.record r join store.finding f using (part_id, datasheet_id)
                where r.datasheet_id = d.id and f.ocr
            ) as has_ocr_values
        from store.datasheet d join store.document on document.id = d.document_id
        where (d.document_id, d.vendor_id) = ($1, $2)",
        StoredReading::COLUMNS
    );
    Ok(query::rows(conn, prepared(&sql), &[&document_id, &vendor_id]).await?.pop())
}

impl EarlierReading {
    /// A process that lacks something which this reading had must not take its parts or values away.
    fn is_better_than(&self, new: &DatasheetColumns, content_type: &str, fingerprints: &Fingerprints) -> bool {
        let fits_no_model = new.family.as_deref().is_none_or(|family| fingerprints.is_fallback(family));
        let lacks_model = (fingerprints.lacks_model_of(&self.reading) && fits_no_model)
            || fingerprints.lacks_own_yaml_of(&self.reading);
        let had_ocr = !self.reading.awaits_ocr && (self.has_ocr_values || self.reading.read_by == new.read_by);
        let lacks_charset = content_type.is_empty() && !self.content_type.is_empty();
        lacks_model || (new.awaits_ocr && had_ocr) || lacks_charset
    }
}

pub(super) async fn add_reading(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    vendor_id: i32,
    document_id: i64,
    url: &str,
    arrived_at: Option<DateTime<Utc>>,
    to_load: &DocumentToLoad<'_>,
) -> QueryResult<i64> {
    let first_seen_at = match arrived_at {
        Some(moment) => moment,
        None => diesel::select(clock_timestamp()).get_result(conn).await?,
    };
    let identity = (
        datasheet::vendor_id.eq(vendor_id),
        datasheet::document_id.eq(document_id),
        datasheet::url.eq(url),
        datasheet::first_seen_at.eq(first_seen_at),
    );
    let reading = reading(fingerprints, to_load);
    diesel::insert_into(datasheet::table).values((identity, &reading)).returning(datasheet::id).get_result(conn).await
}

pub(super) async fn renew_reading(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    earlier: &EarlierReading,
    to_load: &DocumentToLoad<'_>,
) -> QueryResult<Loaded> {
    let reading = reading(fingerprints, to_load);
    if earlier.is_better_than(&reading, to_load.content_type, fingerprints) {
        return Ok(Loaded::Unchanged);
    }
    let changed = earlier.outcome_digest != reading.outcome_digest;
    if changed || earlier.reading.read_by != reading.read_by {
        diesel::update(datasheet::table.find(earlier.id)).set(&reading).execute(conn).await?;
        query::execute(conn, "update store.datasheet set read_at = now() where id = $1", &[&earlier.id]).await?;
    }
    Ok(if changed { Loaded::Changed } else { Loaded::Unchanged })
}

fn reading(
    fingerprints: &Fingerprints,
    &DocumentToLoad { vendor, outcome, .. }: &DocumentToLoad<'_>,
) -> DatasheetColumns {
    let json = serde_json::to_vec(outcome).expect("an outcome's keys are all strings");
    let (read_by, outcome_digest) = (fingerprints.of(vendor).to_string(), sha256(&json));
    let text = |text: &Option<String>| text.as_deref().map(storable);
    match outcome {
        Outcome::Skipped(reason) => DatasheetColumns {
            read_by,
            outcome_digest,
            skip_reason: Some(storable(reason)),
            ..DatasheetColumns::default()
        },
        Outcome::Datasheet(sheet) => DatasheetColumns {
            read_by,
            outcome_digest,
            skip_reason: None,
            family: Some(sheet.family.clone()),
            title: text(&sheet.title),
            maker: text(&sheet.maker),
            revision: text(&sheet.revision),
            date: text(&sheet.date),
            lifecycle: text(&sheet.lifecycle),
            pages: sheet.pages.try_into().ok(),
            awaits_ocr: !sheet.pages_awaiting_ocr.is_empty(),
        },
    }
}
