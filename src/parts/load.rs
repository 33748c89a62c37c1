//! Loads documents: who each is, where it came from, and whether its reading is news.

use std::collections::HashSet;

use advisor_crawl::http::Validators;
use advisor_extract::Outcome;
use diesel::{ExpressionMethods, OptionalExtension, QueryDsl, QueryResult};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use url::Url;

use super::{
    FileLoad, Fingerprints, contents, identity,
    reading::{add_reading, earlier_reading, renew_reading},
    revision,
    run::{self, Run},
    source::{self, SeenAt},
};
use crate::db::{
    Archived, Database, DbError,
    schema::{document, record},
};

/// A document, and what was read from it.
#[derive(Debug, Clone, Copy)]
pub struct DocumentToLoad<'a> {
    pub vendor: &'a str,
    /// Where it was found; a `file:` URL for a local file.
    pub url: &'a Url,
    pub file: &'a Archived,
    /// The header that it was read by, as in [`Origin`](crate::worker::Origin).
    pub content_type: &'a str,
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

/// How a document came to be loaded.
#[derive(Clone, Copy)]
enum Arrival<'a> {
    Fetched(&'a Validators),
    File(FileLoad),
    /// From the archive, and not from its URL.
    Reread,
}

/// Every statement of a load looks up a few rows by key. A plan that was cached while the tables were small
/// would go on scanning them as they grow, and make a long run quadratic.
const PLAN_BY_KEY: &str = "set local enable_seqscan = off; set local enable_hashjoin = off;
    set local enable_mergejoin = off; set local plan_cache_mode = force_generic_plan";

/// Stores what was read from a document, in one transaction.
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
    commit_one(db, fingerprints, to_load, Arrival::Fetched(validators)).await
}

/// As [`load`] for each of several files of one vendor, but at less cost. The files of a `load` count as having come
/// at once. Only an error that is fatal fails them all.
pub async fn load_batch(
    db: &Database,
    fingerprints: &Fingerprints,
    batch: &[DocumentToLoad<'_>],
    load: FileLoad,
) -> Result<Vec<Result<Loaded, DbError>>, DbError> {
    match commit(db, fingerprints, batch, Arrival::File(load)).await {
        Ok(loaded) => return Ok(loaded.into_iter().map(Ok).collect()),
        Err(error) if error.is_fatal() => return Err(error),
        Err(_) => {}
    }
    // One of them was refused, and must not take the others with it.
    let mut results = Vec::new();
    for to_load in batch {
        match commit_one(db, fingerprints, *to_load, Arrival::File(load)).await {
            Err(error) if error.is_fatal() => return Err(error),
            result => results.push(result),
        }
    }
    Ok(results)
}

/// Stores a new reading of an archived document. What is known of its URLs stays as it is.
pub async fn reload(
    db: &Database,
    fingerprints: &Fingerprints,
    to_load: DocumentToLoad<'_>,
) -> Result<Loaded, DbError> {
    commit_one(db, fingerprints, to_load, Arrival::Reread).await
}

/// Notes where a run, or else a load of files, met documents that are stored already.
pub async fn note_seen(db: &Database, vendor: &str, run: Option<Run>, seen_at: &[SeenAt]) -> Result<(), DbError> {
    db.transaction(async |conn| write_seen(conn, vendor, run, seen_at).await).await
}

async fn commit_one(
    db: &Database,
    fingerprints: &Fingerprints,
    to_load: DocumentToLoad<'_>,
    arrival: Arrival<'_>,
) -> Result<Loaded, DbError> {
    Ok(commit(db, fingerprints, &[to_load], arrival).await?[0])
}

async fn commit(
    db: &Database,
    fingerprints: &Fingerprints,
    batch: &[DocumentToLoad<'_>],
    arrival: Arrival<'_>,
) -> Result<Vec<Loaded>, DbError> {
    let loaded = db.transaction(async |conn| write_batch(conn, fingerprints, batch, arrival).await).await?;
    if loaded.iter().any(|loaded| *loaded != Loaded::Unchanged) {
        db.request_vacuum();
    }
    Ok(loaded)
}

/// Publishing costs little more for many parts than for one, so that of a new datasheet waits until one of its parts
/// comes up again. Who that part is, and its history, are then as if each document had been loaded by itself.
async fn write_batch(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    batch: &[DocumentToLoad<'_>],
    arrival: Arrival<'_>,
) -> QueryResult<Vec<Loaded>> {
    let Some(first) = batch.first() else { return Ok(Vec::new()) };
    conn.batch_execute(PLAN_BY_KEY).await?;
    let vendor_id = run::lock_vendor(conn, first.vendor).await?;
    let (mut all_loaded, mut unpublished) = (Vec::new(), Unpublished::default());
    for to_load in batch {
        let names = part_names(to_load.outcome);
        if !unpublished.names.is_disjoint(&names) {
            unpublished.publish(conn).await?;
        }
        let Written { loaded, former_part_ids, part_ids } =
            write(conn, fingerprints, vendor_id, to_load, arrival).await?;
        all_loaded.push(loaded);
        unpublished.names.extend(names);
        unpublished.part_ids.extend(former_part_ids.iter().chain(&part_ids));
        // These may have lost their datasheet, and the next document may name them.
        if !former_part_ids.is_empty() {
            unpublished.publish(conn).await?;
        }
    }
    unpublished.publish(conn).await?;
    Ok(all_loaded)
}

#[derive(Default)]
struct Unpublished<'a> {
    part_ids: Vec<i64>,
    names: HashSet<&'a str>,
}

impl Unpublished<'_> {
    async fn publish(&mut self, conn: &mut AsyncPgConnection) -> QueryResult<()> {
        revision::update_current_datasheet(conn, &std::mem::take(self).part_ids).await
    }
}

fn part_names(outcome: &Outcome) -> HashSet<&str> {
    match outcome {
        Outcome::Datasheet(sheet) => sheet.records.iter().map(|record| record.part.as_str()).collect(),
        Outcome::Skipped(_) => HashSet::new(),
    }
}

struct Written {
    loaded: Loaded,
    /// Those of its earlier reading, and of the datasheets that gained or lost its URL.
    former_part_ids: Vec<i64>,
    /// Those of its reading, if that is news.
    part_ids: Vec<i64>,
}

async fn write(
    conn: &mut AsyncPgConnection,
    fingerprints: &Fingerprints,
    vendor_id: i32,
    to_load: &DocumentToLoad<'_>,
    arrival: Arrival<'_>,
) -> QueryResult<Written> {
    let document_id = identify(conn, to_load.file).await?;
    keep_content_type(conn, document_id, to_load.content_type).await?;
    let url = source::without_credentials(to_load.url);
    let earlier = earlier_reading(conn, vendor_id, document_id).await?;
    let (id, loaded) = match &earlier {
        Some(earlier) => (earlier.id, renew_reading(conn, fingerprints, earlier, to_load).await?),
        None => {
            // Within a run or a load the order of arrival is chance, and must not decide which sheet is the newer.
            let arrived_at = match arrival {
                Arrival::File(load) => Some(load.started_at),
                Arrival::Fetched(_) | Arrival::Reread => to_load.run.map(|run| run.first_tried_at),
            };
            (add_reading(conn, fingerprints, vendor_id, document_id, &url, arrived_at, to_load).await?, Loaded::New)
        }
    };
    let mut touched = match arrival {
        Arrival::Fetched(validators) => source::note(conn, vendor_id, id, &url, validators, to_load.run).await?,
        Arrival::File(_) => source::note(conn, vendor_id, id, &url, &Validators::default(), None).await?,
        Arrival::Reread => Vec::new(),
    };
    match loaded {
        Loaded::New => touched.retain(|touched| *touched != id),
        Loaded::Changed => touched.push(id),
        Loaded::Unchanged => {}
    }

    let former_part_ids = described_by(conn, &touched).await?;
    let part_ids = match loaded {
        Loaded::Unchanged => Vec::new(),
        Loaded::New | Loaded::Changed => replace_contents(conn, id, to_load.outcome, loaded).await?,
    };
    Ok(Written { loaded, former_part_ids, part_ids })
}

/// Returns the ids of the parts and grades that the datasheet now describes.
async fn replace_contents(
    conn: &mut AsyncPgConnection,
    datasheet_id: i64,
    outcome: &Outcome,
    loaded: Loaded,
) -> QueryResult<Vec<i64>> {
    let Outcome::Datasheet(sheet) = outcome else {
        return contents::clear(conn, datasheet_id).await.map(|()| Vec::new());
    };
    let part_ids = identity::part_ids(conn, datasheet_id, sheet).await?;
    if loaded == Loaded::Changed {
        contents::clear(conn, datasheet_id).await?;
    }
    contents::write(conn, datasheet_id, sheet, &part_ids).await?;
    Ok(part_ids)
}

async fn write_seen(
    conn: &mut AsyncPgConnection,
    vendor: &str,
    run: Option<Run>,
    seen_at: &[SeenAt],
) -> QueryResult<()> {
    conn.batch_execute(PLAN_BY_KEY).await?;
    let vendor_id = run::lock_vendor(conn, vendor).await?;
    let touched = source::note_all(conn, vendor_id, run, seen_at).await?;
    let part_ids = described_by(conn, &touched).await?;
    revision::update_current_datasheet(conn, &part_ids).await
}

async fn described_by(conn: &mut AsyncPgConnection, datasheet_ids: &[i64]) -> QueryResult<Vec<i64>> {
    if datasheet_ids.is_empty() {
        return Ok(Vec::new());
    }
    record::table.filter(record::datasheet_id.eq_any(datasheet_ids)).select(record::part_id).load(conn).await
}

async fn keep_content_type(conn: &mut AsyncPgConnection, document_id: i64, content_type: &str) -> QueryResult<()> {
    if !content_type.is_empty() {
        let outdated = document::table.find(document_id).filter(document::content_type.ne(content_type));
        diesel::update(outdated).set(document::content_type.eq(content_type)).execute(conn).await?;
    }
    Ok(())
}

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
