//! What the database already holds of a vendor, which spares downloads and extraction.

use std::path::PathBuf;

use advisor_crawl::http::{CacheEntry, Validators};
use advisor_extract::Outcome;
use serde::Deserialize;

use super::{Fingerprints, fingerprint::StoredReading};
use crate::{
    db::{Database, DbError},
    worker::Origin,
};

/// A document that has been read for a vendor.
#[derive(Debug, Clone)]
pub struct StoredDocument {
    pub datasheet_id: i64,
    pub sha256: String,
    pub url: String,
    /// Its copy in the archive.
    pub path: PathBuf,
    pub origin: Origin,
    pub summary: OutcomeSummary,
    /// Whether it is the current datasheet of some part.
    pub is_current: bool,
    /// Whether this process might read it differently.
    pub is_outdated: bool,
    /// Whether it was read by the very extractor and YAML that this process has.
    pub is_read_alike: bool,
}

/// What a reading came to.
#[derive(Debug, Clone)]
pub enum OutcomeSummary {
    Datasheet { family: String, parts: usize },
    Skipped(String),
}

impl From<&Outcome> for OutcomeSummary {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Datasheet(sheet) => {
                let parts = sheet.records.iter().filter(|record| record.grade.is_none()).count();
                Self::Datasheet { family: sheet.family.clone(), parts }
            }
            Outcome::Skipped(reason) => Self::Skipped(reason.clone()),
        }
    }
}

#[derive(Deserialize)]
struct DocumentRow {
    id: i64,
    sha256: String,
    url: String,
    file: String,
    content_type: String,
    #[serde(flatten)]
    reading: StoredReading,
    skip_reason: Option<String>,
    parts: usize,
    is_current: bool,
}

#[derive(Deserialize)]
struct SourceRow {
    url: String,
    etag: Option<String>,
    last_modified: Option<String>,
    last_run_id: i64,
    sha256: String,
    file: String,
    content_type: String,
}

#[derive(Deserialize)]
struct FingerprintRow {
    vendor: String,
    #[serde(flatten)]
    reading: StoredReading,
}

/// The vendor's documents, in the order in which they came.
pub async fn stored_documents(
    db: &Database,
    fingerprints: &Fingerprints,
    vendor: &str,
) -> Result<Vec<StoredDocument>, DbError> {
    let reading = StoredReading::COLUMNS;
    let sql = format!(
        "select d.id, document.sha256, d.url, document.file, document.content_type, {reading}, d.skip_reason,
            exists (select from store.part where datasheet_id = d.id) as is_current,
            (select count(*) from store.record r
            where r.datasheet_id = d.id and (select grade is null from store.part where id = r.part_id)) as parts
        from store.datasheet d
        join store.document on document.id = d.document_id
        where d.vendor_id = (select id from store.vendor where lower(name) = lower($1))
        order by d.id"
    );
    let rows: Vec<DocumentRow> = db.rows(&sql, &[&vendor]).await?;
    let stored = |row: DocumentRow| StoredDocument {
        is_outdated: fingerprints.outdates(vendor, &row.reading),
        is_read_alike: fingerprints.would_repeat(vendor, &row.reading),
        origin: Origin::new(&row.url, row.content_type),
        is_current: row.is_current,
        datasheet_id: row.id,
        sha256: row.sha256,
        url: row.url,
        path: db.archive().path(&row.file),
        summary: match row.reading.family {
            Some(family) => OutcomeSummary::Datasheet { family, parts: row.parts },
            None => OutcomeSummary::Skipped(row.skip_reason.unwrap_or_default()),
        },
    };
    Ok(rows.into_iter().map(stored).collect())
}

/// The addresses that served each of the vendor's documents in the last two runs that saw it.
/// One run would not do, since it may have been cut short.
pub async fn cache_entries(db: &Database, vendor: &str) -> Result<Vec<CacheEntry>, DbError> {
    let sql = "select s.url, s.etag, s.last_modified, s.last_run_id, document.sha256, document.file,
            document.content_type
        from store.datasheet d
        join store.document on document.id = d.document_id
        cross join lateral (
            select *, dense_rank() over (order by last_run_id desc) as age
            from store.source where datasheet_id = d.id and replaced_at is null and last_run_id is not null
        ) s
        where d.vendor_id = (select id from store.vendor where lower(name) = lower($1)) and s.age <= 2
        order by s.id";
    let rows: Vec<SourceRow> = db.rows(sql, &[&vendor]).await?;
    let kept = |SourceRow { url, etag, last_modified, last_run_id, sha256, file, content_type }| {
        let (validators, path) = (Validators { etag, last_modified }, db.archive().path(&file));
        Some(CacheEntry { url: url.parse().ok()?, validators, sha256, path, content_type, run: last_run_id })
    };
    Ok(rows.into_iter().filter_map(kept).collect())
}

/// The vendors that have a document which this process might read differently.
pub async fn outdated_vendors(db: &Database, fingerprints: &Fingerprints) -> Result<Vec<String>, DbError> {
    let sql = format!(
        "select distinct vendor.name as vendor, {}
        from store.datasheet d join store.vendor on vendor.id = d.vendor_id order by vendor",
        StoredReading::COLUMNS
    );
    let mut rows: Vec<FingerprintRow> = db.rows(&sql, &[]).await?;
    rows.retain(|row| fingerprints.outdates(&row.vendor, &row.reading));
    rows.dedup_by(|a, b| a.vendor == b.vendor);
    Ok(rows.into_iter().map(|row| row.vendor).collect())
}

/// Where the copy of a datasheet is kept, and how it was served.
pub async fn archived_file(db: &Database, datasheet_id: i64) -> Result<Option<(PathBuf, Origin)>, DbError> {
    // The public view lacks the documents that were skipped.
    let sql = "select array[file, url, content_type]
        from store.datasheet d join store.document on document.id = d.document_id where d.id = $1";
    let row: Option<[String; 3]> = db.column(sql, &[&datasheet_id]).await?.pop();
    Ok(row.map(|[file, url, content_type]| (db.archive().path(&file), Origin::new(&url, content_type))))
}
