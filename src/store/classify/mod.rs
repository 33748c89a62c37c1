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
    /// The values in a query's one column.
    async fn column<T: serde::de::DeserializeOwned>(&self, sql: &str, texts: &[&str]) -> Result<Vec<T>, StoreError> {
        #[derive(serde::Deserialize)]
        struct Row<T> {
            value: T,
        }
        let rows: Vec<Row<T>> = self.rows(&format!("select * from ({sql}) only_column (value)"), texts).await?;
        Ok(rows.into_iter().map(|row| row.value).collect())
    }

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
