//! The steps of a refresh. Each is a transaction, and what remains to be done is stored, so a refresh may stop anywhere.

use diesel_async::SimpleAsyncConnection;
use serde::Serialize;
use serde_json::json;

use crate::db::{Database, DbError, Params, query};

/// The embedded server never gathers statistics by itself, and another does so too late.
const ANALYZE_FROM: usize = 200;

/// Each family that has categories, the digest of their descriptors, and whether the database still has its view.
pub async fn described_families(db: &Database) -> Result<Vec<(String, String, bool)>, DbError> {
    let sql = "select jsonb_build_array(family, digest, family in (select name from store.family))
        from store.category where parent is null";
    db.column(sql, &[]).await
}

/// Each term of any descriptor, after `-` if it speaks against its category and else after `+`, with its spellings.
pub async fn signed_terms(db: &Database) -> Result<Vec<(String, String)>, DbError> {
    let sql =
        "select distinct on (1) case when role = 'unlike' then '-' else '+' end || term as term, query from store.term";
    db.column(&format!("select array[term, query] from ({sql}) signed"), &[]).await
}

/// Replaces the categories of some families. Families compete, so every entry is to be read and filed again.
pub async fn describe(db: &Database, families: &[&str], categories: &impl Serialize) -> Result<(), DbError> {
    apply(
        db,
        &[
            ("delete from store.category where family = any ($1)", &[&families]),
            (include_str!("describe.sql"), &[&json!(categories)]),
            ("update store.entry set awaits = 'reading'", &[]),
            ("update store.host set is_stale = true", &[]),
        ],
    )
    .await
}

/// Notes which items came, went or changed, and gives the hosts that need work.
pub async fn enter_items(db: &Database) -> Result<Vec<String>, DbError> {
    apply(db, &[(include_str!("enter.sql"), &[])]).await?;
    let hosts: Vec<String> = db.column("select name from store.host where is_stale order by name", &[]).await?;
    if !hosts.is_empty() {
        analyze_if_many(db).await?;
    }
    Ok(hosts)
}

/// Gives the entries that have been read their categories and their originals.
pub async fn file_entries(db: &Database, threshold: f32, rival_share: f32, likeness: f32) -> Result<(), DbError> {
    analyze_if_many(db).await?;
    let batches = "select array_agg(page_id)
        from (
            select page_id, row_number() over (order by page_id) / 200 as batch
            from store.entry where awaits = 'filing'
        ) due
        group by batch order by batch";

    for batch in db.column::<Vec<i64>>(batches, &[]).await? {
        apply(
            db,
            &[
                ("delete from store.member where page_id = any($1)", &[&batch]),
                (include_str!("compare.sql"), &[&batch, &likeness]),
                (include_str!("file.sql"), &[&batch, &threshold, &rival_share]),
            ],
        )
        .await?;
    }
    Ok(())
}

/// How many entries are yet to be read or filed.
pub async fn entries_due(db: &Database) -> Result<usize, DbError> {
    Ok(db.column::<usize>("select count(*) from store.entry where awaits is not null", &[]).await?.iter().sum())
}

async fn analyze_if_many(db: &Database) -> Result<(), DbError> {
    if entries_due(db).await? < ANALYZE_FROM {
        return Ok(());
    }
    db.request_vacuum();
    apply(db, &[("analyze store.entry, store.wording (page_id), store.member", &[])]).await
}

/// Runs statements, each with its parameters, in one transaction.
pub(super) async fn apply(db: &Database, statements: &[(&str, Params<'_>)]) -> Result<(), DbError> {
    db.transaction(async |conn| {
        db.skip_sync(conn).await?;
        conn.batch_execute("set local jit = off; set local work_mem = '64MB'").await?;
        for (sql, params) in statements {
            query::execute(conn, sql, params).await?;
        }
        Ok(())
    })
    .await
}
