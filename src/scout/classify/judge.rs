//! Weighs the signs of the four sources into one suggestion.

use std::collections::{BTreeMap, HashMap};

use advisor_core::model::Models;
use serde::Serialize;

use super::{
    address::Folders,
    keywords::{Index, KEYWORDS},
    links, naming,
    sign::{Sign, ranked},
};
use crate::store::{Store, StoreError, classify::Item};

pub(super) const SOURCES: [&str; 4] = ["address", "links", "meta", "keywords"];
const META: f64 = 0.7;
/// A lighter sign is not worth reading.
const FAINT: f64 = 0.03;
/// "None" has this weight before any sign is heard, so a family needs more.
const PRESUMPTION: f64 = 0.35;
/// A suggestion is sure with this weight, unless its rival has this share of it.
const SURE: f64 = 0.6;
const RIVALRY: f64 = 0.5;
/// Words alone cannot tell MOSFETs from seminars on them: a page's family is sure only with such a sign from its
/// folder or its links.
const BACKING: f64 = 0.4;

#[derive(Debug, Serialize)]
pub struct Suggestion {
    pub family: Option<String>,
    /// Its share of all the weight, of which some is always left to doubt.
    pub confidence: f64,
    /// Whether it is worth a reviewer's time.
    pub unsure: bool,
    pub keywords: Vec<String>,
    /// The weightiest first.
    pub reasons: Vec<Sign>,
}

impl Suggestion {
    /// The family that each source spoke for, if it spoke.
    pub(super) fn votes(&self) -> BTreeMap<&'static str, Option<String>> {
        let vote = |source| ranked(self.reasons.iter().filter(|sign| sign.source == source)).into_iter().next();
        SOURCES.into_iter().filter_map(|source| Some((source, vote(source)?.0))).collect()
    }
}

/// What is known at one moment. An item's own family is always hidden from it.
pub(super) struct Judge<'a> {
    store: &'a Store,
    models: &'a Models,
    trust: HashMap<String, f64>,
    index: Index,
    folders: Folders,
}

impl<'a> Judge<'a> {
    pub async fn new(store: &'a Store, models: &'a Models) -> Result<Self, StoreError> {
        let index = Index::new(store.sampled_terms().await?, store.examples().await?);
        Ok(Self { store, models, trust: store.trust().await?, index, folders: Folders::default() })
    }

    pub async fn hear(&mut self, ids: &[i64]) -> Result<Vec<(Item, Suggestion)>, StoreError> {
        let items = self.store.items(ids).await?;
        self.folders.cover(self.store, &items).await?;
        let suggestions: Vec<_> = items.iter().map(|item| self.suggest(item)).collect();
        Ok(items.into_iter().zip(suggestions).collect())
    }

    fn suggest(&self, item: &Item) -> Suggestion {
        let terms = self.index.weigh(item);
        let signs = [
            self.folders.signs(item),
            links::signs(item, self.models),
            naming::signs(self.models, &item.stated, META, "its meta tags or \"Keywords:\" line say"),
            self.index.signs(item, &terms, self.models),
        ];
        let mut reasons = Vec::new();
        for (source, signs) in SOURCES.into_iter().zip(signs) {
            let trust = self.trust[source];
            reasons.extend(signs.into_iter().map(|sign| Sign { source, weight: round(sign.weight * trust), ..sign }));
        }
        // Decisions outlive their family's model.
        let is_modelled = |sign: &Sign| sign.family.as_ref().is_none_or(|name| self.models.family(name).is_some());
        reasons.retain(|sign| sign.weight >= FAINT && is_modelled(sign));
        reasons.sort_by(|one, other| other.weight.total_cmp(&one.weight));

        let ranking = weigh(&reasons);
        let (family, weight) = ranking[0].clone();
        let is_contested = ranking.get(1).is_some_and(|(_, rival)| *rival > PRESUMPTION && *rival >= weight * RIVALRY);
        let backs =
            |sign: &Sign| sign.family == family && sign.weight >= BACKING && matches!(sign.source, "address" | "links");
        let is_sure = weight >= SURE && !is_contested;
        let unsure = match (item.datasheet_id, &family) {
            // A skipped document of a family may hold parts that a model misses.
            (Some(_), Some(_)) => true,
            (None, None) => is_contested,
            (Some(_), None) => !is_sure,
            (None, Some(_)) => !is_sure || !reasons.iter().any(backs),
        };
        let confidence = round(weight / (PRESUMPTION + ranking.iter().map(|(_, weight)| weight).sum::<f64>()));
        let keywords = terms.iter().take(KEYWORDS).map(|(term, _)| term.to_string()).collect();
        Suggestion { family, confidence, unsure, keywords, reasons }
    }
}

/// The families by the weight of their signs. "None" is always among them.
pub(super) fn weigh<'a>(signs: impl IntoIterator<Item = &'a Sign>) -> Vec<(Option<String>, f64)> {
    let signs = signs.into_iter().collect::<Vec<_>>();
    ranked([&Sign::new(None, PRESUMPTION, String::new())].into_iter().chain(signs))
}

fn round(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
