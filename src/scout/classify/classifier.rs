//! Weighs the signals of the four sources into one suggestion.

use std::collections::{BTreeMap, HashMap};

use advisor_core::model::Models;
use serde::Serialize;

use super::{
    address::Folders,
    keywords::{Index, KEYWORDS},
    links, naming,
    queries::{self, Item},
    signal::{Signal, ranked},
};
use crate::db::{Database, DbError};

pub(super) const SOURCES: [&str; 4] = ["address", "links", "meta", "keywords"];
const META_WEIGHT: f64 = 0.7;
/// A lighter signal is not worth reading.
const LEAST_WEIGHT: f64 = 0.03;
/// "None" has this weight before any signal counts, so a family needs more.
const NONE_WEIGHT: f64 = 0.35;
/// A suggestion is sure with this weight, unless its rival has this share of it.
const SURE_WEIGHT: f64 = 0.6;
const RIVAL_SHARE: f64 = 0.5;
/// Words alone cannot tell MOSFETs from seminars on them: a page's family is sure only with such a signal from its
/// folder or its links.
const BACKING_WEIGHT: f64 = 0.4;

#[derive(Debug, Serialize)]
pub struct Suggestion {
    pub family: Option<String>,
    /// Its share of all the weight, of which some is always left to doubt.
    pub confidence: f64,
    /// Whether it is worth a reviewer's time.
    pub unsure: bool,
    pub keywords: Vec<String>,
    /// The weightiest first.
    pub reasons: Vec<Signal>,
}

impl Suggestion {
    /// The family that each source spoke for, if it spoke.
    pub(super) fn votes(&self) -> BTreeMap<&'static str, Option<String>> {
        let vote = |source| ranked(self.reasons.iter().filter(|signal| signal.source == source)).into_iter().next();
        SOURCES.into_iter().filter_map(|source| Some((source, vote(source)?.0))).collect()
    }
}

/// What is known at one moment. An item's own family is always hidden from it.
pub(super) struct Classifier<'a> {
    db: &'a Database,
    models: &'a Models,
    trust: HashMap<String, f64>,
    index: Index,
    folders: Folders,
}

impl<'a> Classifier<'a> {
    pub async fn new(db: &'a Database, models: &'a Models) -> Result<Self, DbError> {
        let index = Index::new(queries::sampled_terms(db).await?, queries::examples(db).await?);
        Ok(Self { db, models, trust: queries::trust(db).await?, index, folders: Folders::default() })
    }

    pub async fn classify(&mut self, ids: &[i64]) -> Result<Vec<(Item, Suggestion)>, DbError> {
        let items = queries::items(self.db, ids).await?;
        self.folders.cover(self.db, &items).await?;
        let suggestions: Vec<_> = items.iter().map(|item| self.suggest(item)).collect();
        Ok(items.into_iter().zip(suggestions).collect())
    }

    fn suggest(&self, item: &Item) -> Suggestion {
        let terms = self.index.weigh(item);
        let signals = [
            self.folders.signals(item),
            links::signals(item, self.models),
            naming::signals(self.models, &item.stated, META_WEIGHT, "its meta tags or \"Keywords:\" line say"),
            self.index.signals(item, &terms, self.models),
        ];
        let mut reasons = Vec::new();
        for (source, signals) in SOURCES.into_iter().zip(signals) {
            let trust = self.trust[source];
            reasons.extend(signals.into_iter().map(|signal| Signal {
                source,
                weight: round(signal.weight * trust),
                ..signal
            }));
        }
        // Decisions outlive their family's model.
        let is_modelled =
            |signal: &Signal| signal.family.as_ref().is_none_or(|name| self.models.family(name).is_some());
        reasons.retain(|signal| signal.weight >= LEAST_WEIGHT && is_modelled(signal));
        reasons.sort_by(|one, other| other.weight.total_cmp(&one.weight));

        let ranking = weigh(&reasons);
        let (family, weight) = ranking[0].clone();
        let is_contested =
            ranking.get(1).is_some_and(|(_, rival)| *rival > NONE_WEIGHT && *rival >= weight * RIVAL_SHARE);
        let backs = |signal: &Signal| {
            signal.family == family && signal.weight >= BACKING_WEIGHT && matches!(signal.source, "address" | "links")
        };
        let is_sure = weight >= SURE_WEIGHT && !is_contested;
        let unsure = match (item.datasheet_id, &family) {
            // A skipped document of a family may hold parts that a model misses.
            (Some(_), Some(_)) => true,
            (None, None) => is_contested,
            (Some(_), None) => !is_sure,
            (None, Some(_)) => !is_sure || !reasons.iter().any(backs),
        };
        let confidence = round(weight / (NONE_WEIGHT + ranking.iter().map(|(_, weight)| weight).sum::<f64>()));
        let keywords = terms.iter().take(KEYWORDS).map(|(term, _)| term.to_string()).collect();
        Suggestion { family, confidence, unsure, keywords, reasons }
    }
}

/// The families by the weight of their signals. "None" is always among them.
pub(super) fn weigh<'a>(signals: impl IntoIterator<Item = &'a Signal>) -> Vec<(Option<String>, f64)> {
    let signals = signals.into_iter().collect::<Vec<_>>();
    ranked([&Signal::new(None, NONE_WEIGHT, String::new())].into_iter().chain(signals))
}

fn round(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
