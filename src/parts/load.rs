//! Loads documents, each batch in one transaction, and publishes their parts.

use std::collections::HashSet;

use advisor_crawl::http::Validators;
use advisor_extract::Outcome;
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use url::Url;

use super::{
    FileLoad, Fingerprints, revision,
    run::{self, Run},
    source::{self, SeenAt},
    write::{Arrival, Written, described_by, write},
};
use crate::db::{Archived, Database, DbError};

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
