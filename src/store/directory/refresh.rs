//! The steps of a refresh. Each is a transaction, and what remains to be done is stored, so a refresh may stop anywhere.

use std::sync::atomic::Ordering;

use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use serde::Serialize;
use serde_json::json;

use crate::store::{Store, StoreError, select::bound};

/// The advisory lock under which one process refreshes.
const LOCK: i64 = i64::from_be_bytes(*b"advisord");
/// The embedded server never gathers statistics by itself, and another does so too late.
const ANALYZE_FROM: usize = 200;

impl Store {
    /// Gives whether it got the lock, which another process's refresh may hold. The server frees the lock if the connection ends.
    pub(crate) async fn lock_directory(&self, wait: bool) -> Result<bool, StoreError> {
        let lock = if wait { "true from pg_advisory_lock" } else { "pg_try_advisory_lock" };
        Ok(self.column::<bool>(&format!("select {lock}({LOCK})"), &[]).await? == [true])
    }

    pub(crate) async fn unlock_directory(&self) -> Result<(), StoreError> {
        self.column::<bool>(&format!("select pg_advisory_unlock({LOCK})"), &[]).await.map(drop)
    }

    /// Each family that has categories, the digest of their descriptors, and whether the database still has its view.
    pub(crate) async fn described_families(&self) -> Result<Vec<(String, String, bool)>, StoreError> {
        let sql = "select jsonb_build_array(family, digest, family in (select name from store.family))
            from store.category where parent is null";
        self.column(sql, &[]).await
    }

    /// Replaces the categories of some families. Families compete, so every entry is to be filed again.
    pub(crate) async fn describe(&self, families: &[&str], categories: &impl Serialize) -> Result<(), StoreError> {
        let (families, categories) = (json!(families).to_string(), json!(categories).to_string());
        self.apply(&[
            ("delete from store.category where $1::jsonb ? family", &[&families]),
            (include_str!("describe.sql"), &[&categories]),
            ("update store.entry set awaits = 'filing' where awaits is null", &[]),
            ("update store.host set is_stale = true", &[]),
        ])
        .await
    }

    /// Notes which items came, went or changed, and gives the hosts that need work.
    pub(crate) async fn enter_items(&self) -> Result<Vec<String>, StoreError> {
        self.apply(&[(include_str!("enter.sql"), &[])]).await?;
        self.analyze_if_many().await?;
        self.column("select name from store.host where is_stale order by name", &[]).await
    }

    /// Gives the entries that have been read their categories and their originals.
    pub(crate) async fn file_entries(&self, threshold: f32, rival_share: f32, likeness: f32) -> Result<(), StoreError> {
        self.analyze_if_many().await?;
        let batches = "select array_agg(page_id)::text
            from (
                select page_id, row_number() over (order by page_id) / 200 as batch
                from store.entry where awaits = 'filing'
            ) due
            group by batch order by batch";
        let [threshold, rival_share, likeness] = [threshold, rival_share, likeness].map(|number| number.to_string());
        for batch in self.column::<String>(batches, &[]).await? {
            self.apply(&[
                ("delete from store.member where page_id = any($1::bigint[])", &[&batch]),
                (include_str!("compare.sql"), &[&batch, &likeness]),
                (include_str!("file.sql"), &[&batch, &threshold, &rival_share]),
            ])
            .await?;
        }
        Ok(())
    }

    /// How many entries are yet to be read or filed.
    pub(crate) async fn entries_due(&self) -> Result<usize, StoreError> {
        Ok(self.column::<usize>("select count(*) from store.entry where awaits is not null", &[]).await?.iter().sum())
    }

    async fn analyze_if_many(&self) -> Result<(), StoreError> {
        if self.entries_due().await? < ANALYZE_FROM {
            return Ok(());
        }
        self.0.has_written.store(true, Ordering::Relaxed);
        self.apply(&[("analyze store.entry, store.wording (page_id), store.member", &[])]).await
    }

    /// Runs statements, each with its parameters, in one transaction.
    pub(super) async fn apply(&self, statements: &[(&str, &[&str])]) -> Result<(), StoreError> {
        self.write_lightly(async |db| {
            db.batch_execute("set local jit = off; set local work_mem = '64MB'").await?;
            for (sql, parameters) in statements {
                bound(sql, parameters).execute(db).await?;
            }
            Ok(())
        })
        .await
    }
}
