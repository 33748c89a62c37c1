//! Loads one document: who it is, where it came from, and whether its reading is news.

use advisor_core::{model::Models, sha256};
use advisor_crawl::http::Validators;
use advisor_extract::Outcome;
use diesel::{AsChangeset, ExpressionMethods, Insertable, OptionalExtension, QueryDsl, QueryResult, dsl::now};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use url::Url;

use super::{
    archive::Archived,
    contents::{self, storable},
    edition::Edition,
    revision,
    run::{self, Run},
    schema::{datasheet, document, record},
    source::{self, Sighting},
};

/// A document, and what was read from it.
#[derive(Debug, Clone, Copy)]
pub struct Delivery<'a> {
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
struct Reading {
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

pub(super) struct Loader {
    pub edition: Edition,
}

impl Loader {
    pub fn new(models: &Models) -> Self {
        Self { edition: Edition::new(models) }
    }

    /// Must run in a transaction. With no `validators`, the document comes from the archive and not from its URL.
    pub async fn load(
        &self,
        db: &mut AsyncPgConnection,
        delivery: &Delivery<'_>,
        file: &Archived,
        validators: Option<&Validators>,
    ) -> QueryResult<Loaded> {
        db.batch_execute(PLAN_BY_KEY).await?;
        let vendor_id = run::lock_vendor(db, delivery.vendor).await?;
        let document_id = identify(db, file).await?;
        let url = source::without_credentials(delivery.url);
        let (id, loaded) = self.note_reading(db, vendor_id, document_id, &url, delivery).await?;
        let mut touched = match validators {
            Some(validators) => source::note(db, vendor_id, id, &url, validators, delivery.run).await?,
            None => Vec::new(),
        };
        if loaded != Loaded::Unchanged {
            touched.push(id);
        }
        if touched.is_empty() {
            return Ok(loaded);
        }

        let mut parts = described_by(db, &touched).await?;
        if loaded == Loaded::Changed {
            contents::clear(db, id).await?;
        }
        if let (Loaded::New | Loaded::Changed, Outcome::Datasheet(sheet)) = (loaded, delivery.outcome) {
            parts.extend(contents::write(db, vendor_id, id, sheet).await?);
        }
        revision::settle(db, &parts).await?;
        Ok(loaded)
    }

    async fn note_reading(
        &self,
        db: &mut AsyncPgConnection,
        vendor_id: i32,
        document_id: i64,
        url: &str,
        delivery: &Delivery<'_>,
    ) -> QueryResult<(i64, Loaded)> {
        let reading = self.reading(delivery);
        let known = datasheet::table
            .filter(datasheet::document_id.eq(document_id))
            .filter(datasheet::vendor_id.eq(vendor_id))
            .select((datasheet::id, datasheet::outcome_digest, datasheet::read_by, datasheet::family));
        let known: Option<(i64, String, String, Option<String>)> = known.get_result(db).await.optional()?;
        let Some((id, outcome_digest, read_by, family)) = known else {
            // Within a run the order of arrival is chance, and must not decide which sheet is the newer.
            let first_seen_at = match delivery.run {
                Some(run) => run.first_tried_at,
                None => diesel::select(clock_timestamp()).get_result(db).await?,
            };
            let identity = (
                datasheet::vendor_id.eq(vendor_id),
                datasheet::document_id.eq(document_id),
                datasheet::url.eq(url),
                datasheet::first_seen_at.eq(first_seen_at),
            );
            let insert = diesel::insert_into(datasheet::table).values((identity, &reading));
            return Ok((insert.returning(datasheet::id).get_result(db).await?, Loaded::New));
        };

        // A process that was not given the sheet's model cannot judge it, and must not take its parts away.
        if reading.family.is_none() && family.is_some_and(|family| !self.edition.knows(&family)) {
            return Ok((id, Loaded::Unchanged));
        }
        let changed = outcome_digest != reading.outcome_digest;
        if changed || read_by != reading.read_by {
            diesel::update(datasheet::table.find(id)).set((&reading, datasheet::read_at.eq(now))).execute(db).await?;
        }
        Ok((id, if changed { Loaded::Changed } else { Loaded::Unchanged }))
    }

    fn reading(&self, &Delivery { vendor, outcome, .. }: &Delivery<'_>) -> Reading {
        let json = serde_json::to_vec(outcome).expect("an outcome's keys are all strings");
        let (read_by, outcome_digest) = (self.edition.name(vendor).to_owned(), sha256(&json));
        let text = |text: &Option<String>| text.as_deref().map(storable);
        match outcome {
            Outcome::Skipped(reason) => {
                Reading { read_by, outcome_digest, skip_reason: Some(storable(reason)), ..Reading::default() }
            }
            Outcome::Datasheet(sheet) => Reading {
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
}

/// Notes where a run met documents that need no reading. Must run in a transaction.
pub(super) async fn note_sightings(
    db: &mut AsyncPgConnection,
    vendor: &str,
    run: Run,
    sightings: &[Sighting],
) -> QueryResult<()> {
    db.batch_execute(PLAN_BY_KEY).await?;
    let vendor_id = run::lock_vendor(db, vendor).await?;
    let touched = source::note_all(db, vendor_id, run, sightings).await?;
    if !touched.is_empty() {
        let parts = described_by(db, &touched).await?;
        revision::settle(db, &parts).await?;
    }
    Ok(())
}

async fn described_by(db: &mut AsyncPgConnection, datasheet_ids: &[i64]) -> QueryResult<Vec<i64>> {
    record::table.filter(record::datasheet_id.eq_any(datasheet_ids)).select(record::part_id).load(db).await
}

diesel::define_sql_function!(fn clock_timestamp() -> Timestamptz);

async fn identify(db: &mut AsyncPgConnection, file: &Archived) -> QueryResult<i64> {
    let find = || document::table.filter(document::sha256.eq(&file.sha256)).select(document::id);
    if let Some(id) = find().get_result(db).await.optional()? {
        return Ok(id);
    }
    let row = (document::sha256.eq(&file.sha256), document::size.eq(file.size), document::file.eq(&file.file));
    // Another vendor's process may be adding the same file.
    diesel::insert_into(document::table).values(row).on_conflict_do_nothing().execute(db).await?;
    find().get_result(db).await
}
