//! The alternatives on a part's page.

use std::sync::Arc;

use serde::Deserialize;

use super::{App, on_own_thread, page::PageResult};
use crate::supply::{
    Part,
    alternatives::{self, Alternative, AlternativesError, Options},
};

const SHOWN: u32 = 8;

#[derive(Clone, Deserialize)]
pub struct AlternativesParams {
    /// The order code that they are to stand in for. Without one, any of the part's packages counts.
    #[serde(default)]
    pub code: String,
    #[serde(default)]
    pub second_source: bool,
}

/// The best alternatives, or why the part can have none.
pub async fn of(
    app: Arc<App>,
    part_id: i64,
    AlternativesParams { code, second_source }: AlternativesParams,
) -> PageResult<Result<Vec<Alternative>, String>> {
    let Some(part) = Part::load(&app.db, &[part_id]).await?.pop() else { return Ok(Ok(Vec::new())) };
    let options = Options { second_source, limit: SHOWN, ..Options::default() };
    let found = on_own_thread(move || async move {
        let code = Some(code.as_str()).filter(|code| !code.is_empty());
        alternatives::of(&app.db, &app.models, (&part, code), &options).await
    });
    match found.await {
        Ok(found) => Ok(Ok(found.alternatives)),
        Err(AlternativesError::Database(error)) => Err(error.into()),
        Err(reason) => Ok(Err(reason.to_string())),
    }
}
