//! Which addresses a query has named, and which of them must be fetched.

use std::time::Duration;

use crate::db::{Database, DbError};

/// Gives addresses their rows in `web.parse`.
pub async fn note_named(db: &Database, urls: &[String]) -> Result<(), DbError> {
    let sql = "insert into store.named_url select unnest($1) on conflict do nothing";
    db.execute_unsynced(sql, &[&urls]).await.map(drop)
}

/// Those of `urls` that were not fetched within `age`, or not with their tags if these are needed.
pub async fn stale(db: &Database, urls: &[String], age: Duration, tags: bool) -> Result<Vec<String>, DbError> {
    let sql = "select url from unnest($1) with ordinality asked (url, place)
        where not exists (
            select from web.page p
            where p.url = asked.url and p.fetched_at > now() - make_interval(secs => $2)
                and (p.tagged or p.status <> 200 or not $3)
        )
        order by place";
    db.column(sql, &[&urls, &age.as_secs_f64(), &tags]).await
}
