//! Loads one document: who it is, where it came from, and whether its reading is news.

use advisor_core::sha256;
use advisor_crawl::http::Validators;
use advisor_extract::Outcome;
use diesel::{AsChangeset, ExpressionMethods, Insertable, OptionalExtension, QueryDsl, QueryResult, dsl::now};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use url::Url;

use super::{
    Fingerprints, contents, revision,
    run::{self, Run},
    source::{self, SeenAt},
};
use crate::db::{
    Archived, Database, DbError,
    schema::{datasheet, document, record},
    storable,
};

/// A document, and what was read from it.
#[derive(Debug, Clone, Copy)]
pub struct DocumentToLoad<'a> {
    pub vendor: &'a str,
    /// Where it was found; a `file:` URL for a local file.
    pub url: &'a Url,
    pub bytes: &'a [u8],
    pub outcome: &'a Outcome,
    /// The visit that fetched it, if any.
    pub run: Option<Run>,
}

/// What loading a document did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    /// The vendor had no document with this content.
    New,
    /// The content was known, but reads differently now.
    Changed,
    /// At most a new URL was noted.
    Unchanged,
}

/// Every statement of a load looks up a few rows by key. A plan that was cached while the tables were small
/// would go on scanning them as they grow, and make a long run quadratic.
const PLAN_BY_KEY: &str = "set local enable_seqscan = off; set local enable_hashjoin = off;
    set local enable_mergejoin = off; set local jit = off";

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
}

/// Archives a document and stores what was read from it, in one transaction.
pub async fn load(db: &Database, fingerprints: &Fingerprints, to_load: DocumentToLoad<'_>) -> Result<Loaded, DbError> {
    load_fetched(db, fingerprints, to_load, &Validators::default()).await
}

/// As [`load`], and notes how to ask the server whether the document has changed.
pub async fn load_fetched(
    db: &Database,
    fingerprints: &Fingerprints,
    to_load: DocumentToLoad<'_>,
    validators: &Validators,
) -> Result<Loaded, DbError> {
    archive_and_write(db, fingerprints, to_load, Some(validators)).await
}

/// Stores a new reading of an archived document. What is known of its URLs stays as it is.
pub async fn reload(
    db: &Database,
    fingerprints: &Fingerprints,
    to_load: DocumentToLoad<'_>,
) -> Result<Loaded, DbError> {
    archive_and_write(db, fingerprints, to_load, None).await
}

/// Notes where a run met documents that are stored already.
pub async fn note_seen(db: &Database, vendor: &str, run: Run, seen_at: &[SeenAt]) -> Result<(), DbError> {
    db.transaction(async |conn| write_seen(conn, vendor, run, seen_at).await).await
}

async fn archive_and_write(
    db: &Database,
    fingerprints: &Fingerprints,
    to_load: DocumentToLoad<'_>,
    validators: Option<&Validators>,
) -> Result<Loaded, DbError> {
    let file = db.archive().keep(to_load.bytes).await?;
    let loaded = db.transaction(async |conn| write(conn, fingerprints, &to_load, &file, validators).await).await?;
    if loaded != Loaded::Unchanged {
        db.request_vacuum();
    }
    Ok(loaded)
}

/// Must run in a transaction. With no `validators`, the document comes from the archive and not from its URL.
async fn write(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    to_load: &DocumentToLoad<'_>,
    file: &Archived,
    validators: Option<&Validators>,
) -> QueryResult<Loaded> {
    conn.batch_execute(PLAN_BY_KEY).await?;
    let vendor_id = run::lock_vendor(conn, to_load.vendor).await?;
    let document_id = identify(conn, file).await?;
    let url = source::without_credentials(to_load.url);
    let (id, loaded) = note_reading(conn, fingerprints, vendor_id, document_id, &url, to_load).await?;
    let mut touched = match validators {
        Some(validators) => source::note(conn, vendor_id, id, &url, validators, to_load.run).await?,
        None => Vec::new(),
    };
    if loaded != Loaded::Unchanged {
        touched.push(id);
    }
    if touched.is_empty() {
        return Ok(loaded);
    }

    let mut parts = described_by(conn, &touched).await?;
    if loaded == Loaded::Changed {
        contents::clear(conn, id).await?;
    }
    if let (Loaded::New | Loaded::Changed, Outcome::Datasheet(sheet)) = (loaded, to_load.outcome) {
        parts.extend(contents::write(conn, vendor_id, id, sheet).await?);
    }
    revision::update_current_datasheet(conn, &parts).await?;
    Ok(loaded)
}

async fn note_reading(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    vendor_id: i32,
    document_id: i64,
    url: &str,
    to_load: &DocumentToLoad<'_>,
) -> QueryResult<(i64, Loaded)> {
    let reading = reading(fingerprints, to_load);
    let known = datasheet::table
        .filter(datasheet::document_id.eq(document_id))
        .filter(datasheet::vendor_id.eq(vendor_id))
        .select((datasheet::id, datasheet::outcome_digest, datasheet::read_by, datasheet::family));
    let known: Option<(i64, String, String, Option<String>)> = known.get_result(conn).await.optional()?;
    let Some((id, outcome_digest, read_by, family)) = known else {
        // Within a run the order of arrival is chance, and must not decide which sheet is the newer.
        let first_seen_at = match to_load.run {
            Some(run) => run.first_tried_at,
            None => diesel::select(clock_timestamp()).get_result(conn).await?,
        };
        let identity = (
            datasheet::vendor_id.eq(vendor_id),
            datasheet::document_id.eq(document_id),
            datasheet::url.eq(url),
            datasheet::first_seen_at.eq(first_seen_at),
        );
        let insert = diesel::insert_into(datasheet::table).values((identity, &reading));
        return Ok((insert.returning(datasheet::id).get_result(conn).await?, Loaded::New));
    };

    // A process that was not given the sheet's model cannot judge it, and must not take its parts away.
    if reading.family.is_none() && family.is_some_and(|family| !fingerprints.knows(&family)) {
        return Ok((id, Loaded::Unchanged));
    }
    let changed = outcome_digest != reading.outcome_digest;
    if changed || read_by != reading.read_by {
        diesel::update(datasheet::table.find(id)).set((&reading, datasheet::read_at.eq(now))).execute(conn).await?;
    }
    Ok((id, if changed { Loaded::Changed } else { Loaded::Unchanged }))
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
        },
    }
}

async fn write_seen(conn: &mut AsyncPgConnection, vendor: &str, run: Run, seen_at: &[SeenAt]) -> QueryResult<()> {
    conn.batch_execute(PLAN_BY_KEY).await?;
    let vendor_id = run::lock_vendor(conn, vendor).await?;
    let touched = source::note_all(conn, vendor_id, run, seen_at).await?;
    if !touched.is_empty() {
        let parts = described_by(conn, &touched).await?;
        revision::update_current_datasheet(conn, &parts).await?;
    }
    Ok(())
}

async fn described_by(conn: &mut AsyncPgConnection, datasheet_ids: &[i64]) -> QueryResult<Vec<i64>> {
    record::table.filter(record::datasheet_id.eq_any(datasheet_ids)).select(record::part_id).load(conn).await
}

diesel::define_sql_function!(fn clock_timestamp() -> Timestamptz);

async fn identify(conn: &mut AsyncPgConnection, file: &Archived) -> QueryResult<i64> {
    let find = || document::table.filter(document::sha256.eq(&file.sha256)).select(document::id);
    if let Some(id) = find().get_result(conn).await.optional()? {
        return Ok(id);
    }
    let row = (document::sha256.eq(&file.sha256), document::size.eq(file.size), document::file.eq(&file.file));
    // Another vendor's process may be adding the same file.
    diesel::insert_into(document::table).values(row).on_conflict_do_nothing().execute(conn).await?;
    find().get_result(conn).await
}
