//! Keeps the text, links and tags of pages.

use advisor_core::sha256;
use advisor_crawl::{
    http::Response,
    page::{Snapshot, SnapshotLink, Tag},
};
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use serde_json::{Value as Json, json};

use crate::{
    db::{Database, DbError, query},
    parts::without_credentials,
};

const VENDOR_ID: &str = "(select id from store.vendor where lower(name) = lower($2))";
/// Addresses with a session in them are new each night, and would pile up.
const KEPT_FOR: &str = "180 days";

/// A page as it was fetched.
#[derive(Clone, Copy)]
pub struct Fetched<'a> {
    /// The address that was asked for, as a query would write it. By default the one that answered.
    pub asked: Option<&'a str>,
    pub response: &'a Response,
    /// Whose run fetched it.
    pub vendor: Option<&'a str>,
}

impl Fetched<'_> {
    fn url(&self) -> String {
        self.asked.map_or_else(|| without_credentials(&self.response.url), str::to_owned)
    }

    fn sha256(&self) -> String {
        sha256(&self.response.body)
    }
}

/// Notes that a page was fetched, if it is stored as it is now; it needs no parsing then.
pub async fn confirm_page(db: &Database, page: Fetched<'_>) -> Result<bool, DbError> {
    let sql = format!(
        "update store.page set fetched_at = now(), status = 200, vendor_id = coalesce({VENDOR_ID}, vendor_id)
        where url = $1 and sha256 = $3"
    );
    let (url, sha256) = (page.url(), page.sha256());
    let confirmed = db.execute_unsynced(&sql, &[&url, &page.vendor, &sha256]).await?;
    Ok(confirmed > 0)
}

/// Stores a page in place of what its URL gave before.
pub async fn keep_page(db: &Database, page: Fetched<'_>, snapshot: &Snapshot) -> Result<(), DbError> {
    db.transaction(async |conn| {
        db.skip_sync(conn).await?;
        let id = write_page(conn, page, snapshot).await?;
        replace_links(conn, id, &snapshot.links).await?;
        replace_tags(conn, id, snapshot.tags.as_deref().unwrap_or_default()).await
    })
    .await
}

/// Notes that an address answers with an error. What it gave before is kept.
pub async fn note_page_status(db: &Database, url: &str, vendor: Option<&str>, status: u16) -> Result<(), DbError> {
    let sql = format!(
        "insert into store.page (url, vendor_id, status, bytes, sha256, title, headings, contents)
        values ($1, {VENDOR_ID}, $3, 0, '', '', '', '')
        on conflict (md5(url)) do update set status = $3, fetched_at = now()"
    );
    db.execute_unsynced(&sql, &[&url, &vendor, &i32::from(status)]).await.map(drop)
}

/// Deletes a vendor's pages that no run has met for long, and links that have been gone as long.
pub async fn forget_old_pages(db: &Database, vendor: &str) -> Result<(), DbError> {
    let sql = format!(
        "with links as (delete from store.former_link where removed_at < now() - $1::interval)
        delete from store.page where vendor_id = {VENDOR_ID} and fetched_at < now() - $1::interval"
    );
    db.execute_unsynced(&sql, &[&KEPT_FOR, &vendor]).await.map(drop)
}

async fn write_page(conn: &mut AsyncPgConnection, page: Fetched<'_>, snapshot: &Snapshot) -> QueryResult<i64> {
    const COLUMNS: &str =
        "final_url, content_type, bytes, sha256, title, description, keywords, language, headings, contents, tagged";
    let url = page.url();
    let row = json!({
        "final_url": Some(without_credentials(&page.response.url)).filter(|last| *last != url),
        "content_type": page.response.content_type,
        "bytes": page.response.body.len(),
        "sha256": page.sha256(),
        "title": snapshot.text.title,
        "description": snapshot.description,
        "keywords": snapshot.keywords,
        "language": snapshot.language,
        "headings": snapshot.text.headings,
        "contents": snapshot.text.contents,
        "tagged": snapshot.tags.is_some(),
    });
    let sql = format!(
        "insert into store.page as old (url, vendor_id, {COLUMNS})
        select $1, {VENDOR_ID}, {COLUMNS} from jsonb_populate_record(null::store.page, $3)
        on conflict (md5(url)) do update
        set ({COLUMNS}) = (select {COLUMNS} from (select excluded.*) new),
            vendor_id = coalesce(excluded.vendor_id, old.vendor_id), status = 200, fetched_at = now(),
            changed_at = case when old.contents = excluded.contents then old.changed_at else now() end
        returning id"
    );
    query::value(conn, &sql, &[&url, &page.vendor, &row]).await
}

async fn replace_links(conn: &mut AsyncPgConnection, page_id: i64, links: &[SnapshotLink]) -> QueryResult<()> {
    let row = |(link, position): (&SnapshotLink, i32)| {
        json!({
            "page_id": page_id,
            "position": position,
            "destination_url": without_credentials(&link.url),
            "anchor": link.anchor,
            "heading": link.heading,
            "hstruct": Some(&link.hstruct).filter(|path| !path.is_empty()),
            "lstruct": Some(&link.lstruct).filter(|path| !path.is_empty()),
            "in_margin": link.in_margin,
        })
    };
    let rows: Json = links.iter().zip(1..).map(row).collect();
    let retire = "with old as (delete from store.link where page_id = $1 returning *)
        insert into store.former_link (page_id, destination_url, anchor, heading)
        select distinct on (destination_url) page_id, destination_url, anchor, heading from old
        where destination_url not in (select link ->> 'destination_url' from jsonb_array_elements($2) link)";
    query::execute(conn, retire, &[&page_id, &rows]).await?;
    let insert = "insert into store.link select * from jsonb_populate_recordset(null::store.link, $1)";
    query::execute(conn, insert, &[&rows]).await.map(drop)
}

async fn replace_tags(conn: &mut AsyncPgConnection, page_id: i64, tags: &[Tag]) -> QueryResult<()> {
    const COLUMNS: &str = "position, last_position, parent_position, name, text, attributes";
    query::execute(conn, "delete from store.tag where page_id = $1", &[&page_id]).await?;
    if !tags.is_empty() {
        let insert = format!(
            "insert into store.tag (page_id, {COLUMNS})
            select $1, {COLUMNS} from jsonb_populate_recordset(null::store.tag, $2)"
        );
        query::execute(conn, &insert, &[&page_id, &json!(tags)]).await?;
    }
    Ok(())
}
