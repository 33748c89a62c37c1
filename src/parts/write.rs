//! Writes one document: who it is, where it came from, and whether its reading is news.

use advisor_crawl::http::Validators;
use advisor_extract::Outcome;
use diesel::{ExpressionMethods, OptionalExtension, QueryDsl, QueryResult};
use diesel_async::{AsyncPgConnection, RunQueryDsl};

use super::{
    DocumentToLoad, FileLoad, Fingerprints, Loaded, contents, identity,
    reading::{add_reading, earlier_reading, renew_reading},
    source,
};
use crate::db::{
    Archived,
    schema::{document, record},
};

/// How a document came to be loaded.
#[derive(Clone, Copy)]
pub(super) enum Arrival<'a> {
    Fetched(&'a Validators),
    File(FileLoad),
    /// From the archive, and not from its URL.
    Reread,
}

pub(super) struct Written {
    pub loaded: Loaded,
    /// Those of its earlier reading, and of the datasheets that gained or lost its URL.
    pub former_part_ids: Vec<i64>,
    /// Those of its reading, if that is news.
    pub part_ids: Vec<i64>,
}

/// Must run in a transaction that has locked the vendor. The parts are yet to be published.
pub(super) async fn write(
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

pub(super) async fn described_by(conn: &mut AsyncPgConnection, datasheet_ids: &[i64]) -> QueryResult<Vec<i64>> {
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
