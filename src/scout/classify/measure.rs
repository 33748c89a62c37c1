//! How often the suggestion is right for known items, each with its own family hidden.

use advisor_core::model::Models;
use serde::Serialize;

use super::{
    BATCH,
    judge::{Judge, SOURCES, weigh},
};
use crate::store::{Store, StoreError};

#[derive(Default, Serialize)]
pub struct Score {
    pub sources: String,
    pub right: usize,
    /// Given a family that is not theirs.
    pub wrong: usize,
    /// Given none, though they have one.
    pub missed: usize,
}

/// Scores all sources together, all but the address, and each alone.
pub async fn measure(store: &Store, models: &Models) -> Result<Vec<Score>, StoreError> {
    let mut panels = vec![("all", &SOURCES[..]), ("all but address", &SOURCES[1..])];
    panels.extend(SOURCES.chunks(1).map(|alone| (alone[0], alone)));
    let mut scores: Vec<_> =
        panels.iter().map(|(name, _)| Score { sources: name.to_string(), ..Score::default() }).collect();
    let mut judge = Judge::new(store, models).await?;
    for batch in store.known_ids().await?.chunks(BATCH) {
        for (item, suggestion) in judge.hear(batch).await? {
            let Some(known) = item.known else { continue };
            for ((_, sources), score) in panels.iter().zip(&mut scores) {
                match &weigh(suggestion.reasons.iter().filter(|sign| sources.contains(&sign.source)))[0].0 {
                    family if *family == known.family => score.right += 1,
                    Some(_) => score.wrong += 1,
                    None => score.missed += 1,
                }
            }
        }
    }
    Ok(scores)
}
