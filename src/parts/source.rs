//! Which URL serves which datasheet.

use advisor_crawl::http::Validators;
use chrono::{DateTime, Utc};
use diesel::{ExpressionMethods, QueryDsl, QueryResult, dsl::now};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde::Deserialize;
use url::Url;

use super::Run;
use crate::db::{
    Params,
    query::{self, prepared},
    schema::source,
};

/// That an address served a document which is in the database already.
#[derive(Debug, Clone)]
pub struct SeenAt {
    pub sha256: String,
    pub url: Url,
    pub validators: Validators,
}

/// An address that is news, by its place in the list.
#[derive(Deserialize)]
struct Moved {
    place: i64,
    datasheet_id: i64,
}

/// As [`note`] for each, but with one statement for all that are where they were.
pub(super) async fn note_all(
    conn: &mut AsyncPgConnection,
    vendor_id: i32,
    run: Option<Run>,
    seen_at: &[SeenAt],
) -> QueryResult<Vec<i64>> {
    const SEEN: &str = "with seen as materialized (
        select seen.*, (
            select id from store.datasheet
            where vendor_id = $1 and document_id = (select id from store.document where sha256 = seen.sha256)
        ) as datasheet_id
        from unnest($3, $4, $5, $6) with ordinality as seen (sha256, url, etag, last_modified, place)
    )";
    const IS_SOURCE: &str = "s.datasheet_id = seen.datasheet_id and s.url = seen.url and s.replaced_at is null";
    let digests: Vec<_> = seen_at.iter().map(|seen| &seen.sha256).collect();
    let urls: Vec<_> = seen_at.iter().map(|seen| without_credentials(&seen.url)).collect();
    let etags: Vec<_> = seen_at.iter().map(|seen| &seen.validators.etag).collect();
    let dates: Vec<_> = seen_at.iter().map(|seen| &seen.validators.last_modified).collect();
    let params: Params = &[&vendor_id, &run.map(|run| run.id), &digests, &urls, &etags, &dates];

    let confirm = format!(
        "{SEEN} update store.source s set last_run_id = $2, etag = seen.etag, last_modified = seen.last_modified
        from seen where {IS_SOURCE}"
    );
    if run.is_some() {
        query::execute(conn, &confirm, params).await?;
    }
    let find_moved = format!(
        "{SEEN} select place, datasheet_id from seen
        where datasheet_id is not null and not exists (
            select from store.source s
            where {IS_SOURCE} and s.url = (select url from store.datasheet where id = s.datasheet_id)
        )
        order by place"
    );
    let moved: Vec<Moved> = query::rows(conn, &find_moved, params).await?;

    let mut touched = Vec::new();
    for Moved { place, datasheet_id } in moved {
        let SeenAt { url, validators, .. } = &seen_at[place as usize - 1];
        touched.extend(note(conn, vendor_id, datasheet_id, &without_credentials(url), validators, run).await?);
    }
    Ok(touched)
}

/// Notes that `url` now serves the datasheet `id`. Returns the datasheets that gained or lost the URL.
pub(super) async fn note(
    conn: &mut AsyncPgConnection,
    vendor_id: i32,
    id: i64,
    url: &str,
    validators: &Validators,
    run: Option<Run>,
) -> QueryResult<Vec<i64>> {
    // As a join, it might start from all of the vendor's datasheets.
    let find_known = "select jsonb_build_array(id, datasheet_id, replaced_at is null) from store.source s
        where url = $1 and (select vendor_id from store.datasheet where id = s.datasheet_id) = $2";
    let known: Vec<(i64, i64, bool)> = query::column(conn, prepared(find_known), &[&url, &vendor_id]).await?;
    let Validators { etag, last_modified } = validators;
    let last_run =
        run.map(|run| (source::last_run_id.eq(run.id), source::etag.eq(etag), source::last_modified.eq(last_modified)));

    let mut touched = Vec::new();
    if known.iter().all(|&(_, served, _)| served != id) {
        let row = (source::datasheet_id.eq(id), source::url.eq(url), source::last_run_id.eq(run.map(|run| run.id)));
        diesel::insert_into(source::table)
            .values((row, source::etag.eq(etag), source::last_modified.eq(last_modified)))
            .execute(conn)
            .await?;
        touched.push(id);
    }
    for (source_id, served, in_force) in known {
        let update = diesel::update(source::table.find(source_id));
        if served == id && (!in_force || run.is_some()) {
            update.set((source::replaced_at.eq(None::<DateTime<Utc>>), last_run)).execute(conn).await?;
        } else if served != id && in_force {
            update.set(source::replaced_at.eq(now)).execute(conn).await?;
        }
        if (served == id) != in_force {
            touched.push(served);
        }
    }

    // The best source still serves the sheet, is on the web, and was seen last.
    let choose_url = "update store.datasheet d set url = best.url
        from unnest($1) as sheet (id), lateral (
            select s.url from store.source s where s.datasheet_id = sheet.id
            order by s.replaced_at is not null, s.url like 'file:%', s.last_run_id desc nulls last, s.id limit 1
        ) best
        where d.id = sheet.id and d.url <> best.url";
    query::execute(conn, prepared(choose_url), &[&[&touched[..], &[id]].concat()]).await?;
    Ok(touched)
}

pub fn without_credentials(url: &Url) -> String {
    let mut url = url.clone();
    // These fail only for URLs that can hold no credentials.
    url.set_password(None).and_then(|()| url.set_username("")).ok();
    url.into()
}
