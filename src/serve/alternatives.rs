//! The alternatives on a part's page.

use std::sync::Arc;

use super::{App, on_own_thread, page::PageResult};
use crate::supply::{
    Part,
    alternatives::{self, Alternative, AlternativesError, Options},
};

const SHOWN: u32 = 8;

/// The best alternatives, or why the part can have none.
pub async fn of(app: Arc<App>, part_id: i64) -> PageResult<Result<Vec<Alternative>, String>> {
    let Some(original) = Part::load(&app.db, &[part_id]).await?.pop() else { return Ok(Ok(Vec::new())) };
    let options = Options { ignore: Vec::new(), allow_worse: 0, limit: SHOWN };
    match on_own_thread(move || async move { alternatives::of(&app.db, &app.models, original, &options).await }).await {
        Ok(found) => Ok(Ok(found.alternatives)),
        Err(AlternativesError::Database(error)) => Err(error.into()),
        Err(reason) => Ok(Err(reason.to_string())),
    }
}
