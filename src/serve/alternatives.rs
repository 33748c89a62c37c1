//! The alternatives on a part's page.

use std::sync::Arc;

use super::{Site, on_own_thread, page::Answer};
use crate::supply::{
    Part,
    alternatives::{self, Alternative, AlternativesError, Options},
};

const SHOWN: u32 = 8;

/// The best alternatives, or why the part can have none.
pub async fn of(site: Arc<Site>, part_id: i64) -> Answer<Result<Vec<Alternative>, String>> {
    let Some(original) = Part::load(&site.db, &[part_id]).await?.pop() else { return Ok(Ok(Vec::new())) };
    let options = Options { ignore: Vec::new(), allow_worse: 0, limit: SHOWN };
    match on_own_thread(move || async move { alternatives::of(&site.db, &site.models, original, &options).await }).await
    {
        Ok(found) => Ok(Ok(found.alternatives)),
        Err(AlternativesError::Database(error)) => Err(error.into()),
        Err(reason) => Ok(Err(reason.to_string())),
    }
}
