//! The evidence for suggesting families, the suggestions, and what reviewers decided.

mod decisions;
mod evidence;
mod rows;
mod suggestions;

use diesel_async::RunQueryDsl;

pub use self::rows::*;
use super::{
    Store, StoreError,
    select::{array, bound},
};

impl Store {
    /// Runs a statement whose parameters are texts, and gives the number of rows that it changed.
    async fn change(&self, sql: &str, texts: &[&str]) -> Result<usize, StoreError> {
        let query = bound(sql, texts);
        self.connected(async move |db| query.execute(db).await).await
    }
}
