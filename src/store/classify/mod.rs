//! The evidence for suggesting families, the suggestions, and what reviewers decided.

mod decisions;
mod evidence;
mod rows;
mod suggestions;

use diesel::{sql_query, sql_types::Text};
use diesel_async::RunQueryDsl;

pub use self::rows::*;
use super::{Store, StoreError, contents::storable};

impl Store {
    /// Runs a statement whose parameters are texts, and gives the number of rows that it changed.
    async fn change(&self, sql: &str, texts: &[&str]) -> Result<usize, StoreError> {
        let query = texts.iter().fold(sql_query(sql).into_boxed(), |query, text| query.bind::<Text, _>(storable(text)));
        self.connected(async move |db| query.execute(db).await).await
    }
}

/// As PostgreSQL writes an array.
fn array(ids: &[i64]) -> String {
    format!("{{{}}}", ids.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
}
