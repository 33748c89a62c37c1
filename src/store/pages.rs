//! Keeps the text, links and tags of pages.

use std::time::Duration;

use advisor_core::sha256;
use advisor_crawl::{
    http::Response,
    snapshot::{Link, Snapshot, Tag},
};
use diesel::{
    QueryResult, sql_query,
    sql_types::{Array, BigInt, Integer, Jsonb, Nullable, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use serde_json::{Value as Json, json};

use super::{
    Store, StoreError,
    contents::{Id, make_storable, storable},
    source::without_credentials,
};

const VENDOR_ID: &str = "(select id from store.vendor where lower(name) = lower($2))";
/// Addresses with a session in them are new each night, and would pile up.
const KEPT_FOR: &str = "180 days";

/// A page as it was fetched.
#[derive(Clone, Copy)]
pub(crate) struct Fetched<'a> {
    /// The address that was asked for, as a query would write it. By default the one that answered.
    pub asked: Option<&'a str>,
    pub response: &'a Response,
    /// Whose run fetched it.
    pub vendor: Option<&'a str>,
}

impl Fetched<'_> {
    fn url(&self) -> String {
        self.asked.map_or_else(|| without_credentials(&self.response.url), storable)
    }

    fn sha256(&self) -> String {
        sha256(&self.response.body)
    }
}

impl Store {
    /// Notes that a page was fetched, if it is stored as it is now; it needs no parsing then.
    pub(crate) async fn confirm_page(&self, page: Fetched<'_>) -> Result<bool, StoreError> {
        let query = sql_query(format!(
            "update store.page set fetched_at = now(), status = 200, vendor_id = coalesce({VENDOR_ID}, vendor_id)
            where url = $1 and sha256 = $3"
        ));
        let query = query.bind::<Text, _>(page.url()).bind::<Nullable<Text>, _>(page.vendor);
        Ok(self.write_lightly(async |db| query.bind::<Text, _>(page.sha256()).execute(db).await).await? > 0)
    }

    /// Stores a page in place of what its URL gave before.
    pub(crate) async fn keep_page(&self, page: Fetched<'_>, snapshot: &Snapshot) -> Result<(), StoreError> {
        self.write_lightly(async |db| {
            let id = write_page(db, page, snapshot).await?;
            replace_links(db, id, &snapshot.links).await?;
            replace_tags(db, id, snapshot.tags.as_deref().unwrap_or_default()).await
        })
        .await
    }

    /// Notes that an address answers with an error. What it gave before is kept.
    pub(crate) async fn note_page_status(
        &self,
        url: &str,
        vendor: Option<&str>,
        status: u16,
    ) -> Result<(), StoreError> {
        let query = sql_query(format!(
            "insert into store.page (url, vendor_id, status, bytes, sha256, title, headings, contents)
            values ($1, {VENDOR_ID}, $3, 0, '', '', '', '')
            on conflict (md5(url)) do update set status = $3, fetched_at = now()"
        ));
        let query = query.bind::<Text, _>(storable(url)).bind::<Nullable<Text>, _>(vendor);
        self.write_lightly(async |db| query.bind::<Integer, _>(i32::from(status)).execute(db).await.map(drop)).await
    }

    /// Gives addresses their rows in `web.parse`.
    pub(crate) async fn note_named(&self, urls: &[String]) -> Result<(), StoreError> {
        let query = sql_query("insert into store.named_url select unnest($1) on conflict do nothing");
        self.write_lightly(async |db| query.bind::<Array<Text>, _>(urls).execute(db).await.map(drop)).await
    }

    /// Those of `urls` that were not fetched within `age`, or not with their tags if these are needed.
    pub(crate) async fn stale(&self, urls: &[String], age: Duration, tags: bool) -> Result<Vec<String>, StoreError> {
        let sql = "select url from jsonb_array_elements_text($1::jsonb) with ordinality asked (url, place)
            where not exists (
                select from web.page p
                where p.url = asked.url and p.fetched_at > now() - make_interval(secs => $2::float8)
                    and (p.tagged or p.status <> 200 or not $3::boolean)
            )
            order by place";
        let parameters = [&*json!(urls).to_string(), &age.as_secs().to_string(), &tags.to_string()];
        self.column(sql, &parameters).await
    }

    /// Deletes a vendor's pages that no run has met for long, and links that have been gone as long.
    pub(crate) async fn forget_old_pages(&self, vendor: &str) -> Result<(), StoreError> {
        let query = sql_query(format!(
            "with links as (delete from store.former_link where removed_at < now() - $1::interval)
            delete from store.page where vendor_id = {VENDOR_ID} and fetched_at < now() - $1::interval"
        ));
        let query = query.bind::<Text, _>(KEPT_FOR).bind::<Text, _>(vendor);
        self.write_lightly(async |db| query.execute(db).await.map(drop)).await
    }

    /// A transaction that does not wait for the disk, for what can be fetched or worked out again.
    pub(super) async fn write_lightly<T: Send>(
        &self,
        work: impl AsyncFnOnce(&mut AsyncPgConnection) -> QueryResult<T> + Send,
    ) -> Result<T, StoreError> {
        // The embedded server forgets what is not on disk when a query takes over its one connection.
        let must_wait = self.0.session.lock().await.server()?.is_embedded();
        self.transaction(async |db| {
            if !must_wait {
                db.batch_execute("set local synchronous_commit = off").await?;
            }
            work(db).await
        })
        .await
    }
}

fn jsonb(mut value: Json) -> Json {
    make_storable(&mut value);
    value
}

async fn write_page(db: &mut AsyncPgConnection, page: Fetched<'_>, snapshot: &Snapshot) -> QueryResult<i64> {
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
    let query = sql_query(format!(
        "insert into store.page as old (url, vendor_id, {COLUMNS})
        select $1, {VENDOR_ID}, {COLUMNS} from jsonb_populate_record(null::store.page, $3)
        on conflict (md5(url)) do update
        set ({COLUMNS}) = (select {COLUMNS} from (select excluded.*) new),
            vendor_id = coalesce(excluded.vendor_id, old.vendor_id), status = 200, fetched_at = now(),
            changed_at = case when old.contents = excluded.contents then old.changed_at else now() end
        returning id"
    ));
    let query = query.bind::<Text, _>(url).bind::<Nullable<Text>, _>(page.vendor);
    Ok(query.bind::<Jsonb, _>(jsonb(row)).get_result::<Id>(db).await?.id)
}

async fn replace_links(db: &mut AsyncPgConnection, page_id: i64, links: &[Link]) -> QueryResult<()> {
    let row = |(link, position): (&Link, i32)| {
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
    let rows = jsonb(links.iter().zip(1..).map(row).collect());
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

async fn replace_tags(db: &mut AsyncPgConnection, page_id: i64, tags: &[Tag]) -> QueryResult<()> {
    const COLUMNS: &str = "position, last_position, parent_position, name, text, attributes";
    sql_query("delete from store.tag where page_id = $1").bind::<BigInt, _>(page_id).execute(db).await?;
    if !tags.is_empty() {
        let insert = sql_query(format!(
            "insert into store.tag (page_id, {COLUMNS})
            select $1, {COLUMNS} from jsonb_populate_recordset(null::store.tag, $2)"
        ));
        insert.bind::<BigInt, _>(page_id).bind::<Jsonb, _>(jsonb(json!(tags))).execute(db).await?;
    }
    Ok(())
}
