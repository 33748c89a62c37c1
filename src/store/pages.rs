//! Keeps the text and links of pages, and the text of documents.

use std::path::PathBuf;

use diesel::{
    QueryResult, QueryableByName, sql_query,
    sql_types::{BigInt, Integer, Jsonb, Nullable, Text},
};
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;

use super::{Store, StoreError, contents::storable, source::without_credentials};
use crate::{
    text::Transcript,
    visit::Response,
    web::{Link, Snapshot},
};

/// A page can be fetched again, so it need not wait for the disk.
const WITHOUT_WAITING: &str = "set local synchronous_commit = off";
const VENDOR_ID: &str = "(select id from store.vendor where lower(name) = lower($2))";
/// Addresses with a session in them are new each night, and would pile up.
const KEPT_FOR: &str = "180 days";

#[derive(QueryableByName)]
struct Id {
    #[diesel(sql_type = BigInt)]
    id: i64,
}

#[derive(QueryableByName)]
struct DocumentRow {
    #[diesel(sql_type = BigInt)]
    id: i64,
    #[diesel(sql_type = Text)]
    file: String,
}

impl Store {
    /// Notes that a page was fetched, if it is stored as it is now; it needs no parsing then.
    pub(crate) async fn confirm_page(&self, page: &Response, vendor: Option<&str>) -> Result<bool, StoreError> {
        let query = sql_query(format!(
            "update store.page set fetched_at = now(), status = 200, vendor_id = coalesce({VENDOR_ID}, vendor_id)
            where url = $1 and sha256 = $3"
        ));
        let query = query.bind::<Text, _>(without_credentials(&page.url)).bind::<Nullable<Text>, _>(vendor);
        let query = query.bind::<Text, _>(hex::encode(Sha256::digest(&page.body)));
        let update = async |db: &mut AsyncPgConnection| {
            db.batch_execute(WITHOUT_WAITING).await?;
            query.execute(db).await
        };
        Ok(self.connected(async |db| db.transaction(update).await).await? > 0)
    }

    /// Stores a page in place of what its URL gave before, and gives its id.
    pub(crate) async fn keep_page(
        &self,
        response: &Response,
        page: &Snapshot,
        vendor: Option<&str>,
    ) -> Result<i64, StoreError> {
        let keep = async |db: &mut AsyncPgConnection| {
            db.batch_execute(WITHOUT_WAITING).await?;
            let id = write_page(db, response, page, vendor).await?;
            replace_links(db, id, &page.links).await.map(|()| id)
        };
        self.connected(async |db| db.transaction(keep).await).await
    }

    /// Notes that a stored page now answers with an error.
    pub(crate) async fn note_page_status(&self, url: &Url, status: u16) -> Result<(), StoreError> {
        let query = sql_query("update store.page set status = $2, fetched_at = now() where url = $1");
        let query = query.bind::<Text, _>(without_credentials(url)).bind::<Integer, _>(i32::from(status));
        self.connected(async |db| query.execute(db).await.map(drop)).await
    }

    /// Deletes a vendor's pages that no run has met for long, and links that have been gone as long.
    pub(crate) async fn forget_old_pages(&self, vendor: &str) -> Result<(), StoreError> {
        let query = sql_query(format!(
            "with links as (delete from store.former_link where removed_at < now() - $1::interval)
            delete from store.page where vendor_id = {VENDOR_ID} and fetched_at < now() - $1::interval"
        ));
        let query = query.bind::<Text, _>(KEPT_FOR).bind::<Text, _>(vendor);
        self.connected(async |db| query.execute(db).await.map(drop)).await
    }

    /// The id and the archived copy of each of a vendor's documents whose text is not stored yet.
    pub(crate) async fn untranscribed(&self, vendor: &str) -> Result<Vec<(i64, PathBuf)>, StoreError> {
        let query = sql_query(
            "select document.id, document.file
            from store.datasheet d join store.document on document.id = d.document_id
            where d.vendor_id = (select id from store.vendor where lower(name) = lower($1))
                and not exists (select from store.page p where p.document_id = document.id)
            order by document.id",
        );
        let rows: Vec<DocumentRow> = self.connected(async |db| query.bind::<Text, _>(vendor).load(db).await).await?;
        Ok(rows.into_iter().map(|row| (row.id, self.0.archive.path(&row.file))).collect())
    }

    pub(crate) async fn keep_transcript(&self, document_id: i64, text: &Transcript) -> Result<(), StoreError> {
        let query = sql_query(
            "insert into store.page (document_id, content_type, bytes, sha256, title, headings, contents)
            select id, case when file like '%.pdf' then 'application/pdf' else 'text/html' end, size, sha256, $2, $3, $4
            from store.document where id = $1
            on conflict do nothing",
        );
        let query = query.bind::<BigInt, _>(document_id).bind::<Text, _>(storable(&text.title));
        let query = query.bind::<Text, _>(storable(&text.headings)).bind::<Text, _>(storable(&text.contents));
        let insert = async |db: &mut AsyncPgConnection| {
            db.batch_execute(WITHOUT_WAITING).await?;
            query.execute(db).await.map(drop)
        };
        self.connected(async |db| db.transaction(insert).await).await
    }
}

async fn write_page(
    db: &mut AsyncPgConnection,
    response: &Response,
    page: &Snapshot,
    vendor: Option<&str>,
) -> QueryResult<i64> {
    const COLUMNS: &str = "content_type, bytes, sha256, title, description, keywords, language, headings, contents";
    let row = json!({
        "content_type": storable(&response.content_type),
        "bytes": response.body.len(),
        "sha256": hex::encode(Sha256::digest(&response.body)),
        "title": storable(&page.text.title),
        "description": storable(&page.description),
        "keywords": storable(&page.keywords),
        "language": storable(&page.language),
        "headings": storable(&page.text.headings),
        "contents": storable(&page.text.contents),
    });
    let query = sql_query(format!(
        "insert into store.page as old (url, vendor_id, {COLUMNS})
        select $1, {VENDOR_ID}, {COLUMNS} from jsonb_populate_record(null::store.page, $3)
        on conflict (md5(url)) do update
        set ({COLUMNS}) = (select {COLUMNS} from (select excluded.*) new),
            vendor_id = coalesce(excluded.vendor_id, old.vendor_id), status = 200, fetched_at = now(),
            changed_at = case when old.contents = excluded.contents then old.changed_at else now() end
        returning id"
    ));
    let query = query.bind::<Text, _>(without_credentials(&response.url)).bind::<Nullable<Text>, _>(vendor);
    Ok(query.bind::<Jsonb, _>(row).get_result::<Id>(db).await?.id)
}

async fn replace_links(db: &mut AsyncPgConnection, page_id: i64, links: &[Link]) -> QueryResult<()> {
    let row = |(link, position): (&Link, i32)| {
        json!({
            "page_id": page_id,
            "position": position,
            "destination_url": without_credentials(&link.url),
            "anchor": storable(&link.anchor),
            "heading": storable(&link.heading),
            "hstruct": Some(&link.hstruct).filter(|path| !path.is_empty()),
            "lstruct": Some(&link.lstruct).filter(|path| !path.is_empty()),
            "in_margin": link.in_margin,
        })
    };
    let rows: serde_json::Value = links.iter().zip(1..).map(row).collect();
    let retire = sql_query(
        "with old as (delete from store.link where page_id = $1 returning *)
        insert into store.former_link (page_id, destination_url, anchor, heading)
        select distinct on (destination_url) page_id, destination_url, anchor, heading from old
        where destination_url not in (select link ->> 'destination_url' from jsonb_array_elements($2) link)",
    );
    retire.bind::<BigInt, _>(page_id).bind::<Jsonb, _>(&rows).execute(db).await?;
    let insert = sql_query("insert into store.link select * from jsonb_populate_recordset(null::store.link, $1)");
    insert.bind::<Jsonb, _>(&rows).execute(db).await.map(drop)
}
