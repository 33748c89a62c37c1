//! How often the suggestion is right for known items, each with its own family hidden.

use advisor_core::model::Models;
use serde::Serialize;

use super::{
    BATCH,
    classifier::{Classifier, SOURCES, weigh},
    queries,
};
use crate::db::{Database, DbError};

#[derive(Default, Serialize)]
pub struct SourceAccuracy {
    pub sources: String,
    pub right: usize,
    /// Given a family that is not theirs.
    pub wrong: usize,
    /// Given none, though they have one.
    pub missed: usize,
}

/// Scores all sources together, all but the address, and each alone.
pub async fn measure(db: &Database, models: &Models) -> Result<Vec<SourceAccuracy>, DbError> {
    let mut panels = vec![("all", &SOURCES[..]), ("all but address", &SOURCES[1..])];
    panels.extend(SOURCES.chunks(1).map(|alone| (alone[0], alone)));
    let mut scores: Vec<_> = panels
        .iter()
        .map(|(name, _)| SourceAccuracy { sources: name.to_string(), ..SourceAccuracy::default() })
        .collect();
    let mut classifier = Classifier::new(db, models).await?;
    for batch in queries::known_ids(db).await?.chunks(BATCH) {
        for (item, suggestion) in classifier.classify(batch).await? {
            let Some(known) = item.known else { continue };
            for ((_, sources), score) in panels.iter().zip(&mut scores) {
                match &weigh(suggestion.reasons.iter().filter(|signal| sources.contains(&signal.source)))[0].0 {
                    family if *family == known.family => score.right += 1,
                    Some(_) => score.wrong += 1,
                    None => score.missed += 1,
                }
            }
        }
    }
    Ok(scores)
}
