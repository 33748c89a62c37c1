//! Signals from an item's tf-idf keywords, held against the models' terms and against the keywords of known items.

use std::collections::HashMap;

use advisor_core::model::Models;
use indexmap::IndexMap;

use super::{
    naming,
    queries::{Example, Item, Terms},
    signal::{Signal, counted},
};

/// How many of an item's terms are compared, and how many of these are its keywords.
const COMPARED: usize = 40;
pub(super) const KEYWORDS: usize = 10;
/// So many known items vote, if the cosine between their terms and the item's is at least so much.
const NEAREST: usize = 5;
const LEAST_LIKENESS: f64 = 0.1;
/// From this cosine on, a known item counts in full.
const FULL_LIKENESS: f64 = 0.5;
/// Reviewers decide what the rules got wrong, so one of their examples outvotes a few datasheets.
const DECIDED: f64 = 3.0;
/// A count is raised to this power, so that one word that fills a table is not the whole text.
const DAMPING: f64 = 0.75;
const SHOWN_TERMS: usize = 4;
const TITLE: f64 = 0.6;
const NAMING_KEYWORD: f64 = 0.3;

/// Terms with their tf-idf weights, the heaviest first. The weights' squares add up to 1.
pub(super) type Weighted<'a> = Vec<(&'a str, f64)>;

/// How rare each term is.
struct Rarity {
    texts: usize,
    texts_with: HashMap<String, usize>,
}

impl Rarity {
    fn weigh<'a>(&self, terms: &'a Terms) -> Weighted<'a> {
        let idf = |term| (1.0 + self.texts as f64 / (1 + self.texts_with.get(term).unwrap_or(&0)) as f64).ln();
        let tf_idf = |(term, count): (&'a String, &u32)| (term.as_str(), f64::from(*count).powf(DAMPING) * idf(term));
        let mut weighted: Weighted = terms.iter().map(tf_idf).collect();
        weighted.sort_by(|one, other| other.1.total_cmp(&one.1));
        weighted.truncate(COMPARED);
        let length = weighted.iter().map(|(_, weight)| weight * weight).sum::<f64>().sqrt().max(f64::EPSILON);
        weighted.into_iter().map(|(term, weight)| (term, weight / length)).collect()
    }
}

pub(super) struct Index {
    rarity: Rarity,
    examples: Vec<Example>,
    /// The examples that have a term, and its weight in each.
    postings: HashMap<String, Vec<(usize, f64)>>,
}

impl Index {
    pub fn new(sample: Vec<Terms>, examples: Vec<Example>) -> Self {
        let mut rarity = Rarity { texts: sample.len(), texts_with: HashMap::new() };
        for term in sample.into_iter().flat_map(Terms::into_keys) {
            *rarity.texts_with.entry(term).or_default() += 1;
        }
        let mut postings = HashMap::<_, Vec<_>>::new();
        for (index, example) in examples.iter().enumerate() {
            for (term, weight) in rarity.weigh(&example.terms) {
                postings.entry(term.to_owned()).or_default().push((index, weight));
            }
        }
        Self { rarity, examples, postings }
    }

    pub fn weigh<'a>(&self, item: &'a Item) -> Weighted<'a> {
        self.rarity.weigh(&item.terms)
    }

    pub fn signals(&self, item: &Item, terms: &Weighted, models: &Models) -> Vec<Signal> {
        let nearest = self.nearest(item, terms);
        let mut signals = naming::signals(models, &item.title, TITLE, "its title says");
        let keywords: Vec<_> = terms.iter().take(KEYWORDS).map(|(term, _)| *term).collect();
        signals.extend(naming::signals(models, &keywords.join(naming::APART), NAMING_KEYWORD, "its keywords include"));
        // The terms that misled on an item much like this one count for less.
        for signal in &mut signals {
            let overruling = nearest.iter().find(|(example, _)| example.decided && example.family != signal.family);
            signal.weight *= 1.0 - overruling.map_or(0.0, |(_, likeness)| *likeness);
        }
        signals.extend(likenesses(&nearest, terms));
        signals
    }

    /// The known items that are most like the item, each with its cosine.
    fn nearest(&self, item: &Item, terms: &Weighted) -> Vec<(&Example, f64)> {
        let mut cosines = vec![0.0; self.examples.len()];
        for (term, weight) in terms {
            for (index, other) in self.postings.get(*term).into_iter().flatten() {
                cosines[*index] += weight * other;
            }
        }
        let others = self.examples.iter().zip(cosines);
        let mut near: Vec<_> =
            others.filter(|(example, cosine)| *cosine >= LEAST_LIKENESS && example.url != item.url).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        near.truncate(NEAREST);
        near
    }
}

/// A signal for each family among the nearest items.
fn likenesses(nearest: &[(&Example, f64)], terms: &Weighted) -> Vec<Signal> {
    let say = |(example, cosine): &(&Example, f64)| cosine * cosine * if example.decided { DECIDED } else { 1.0 };
    let mut by_family = IndexMap::<_, Vec<_>>::new();
    nearest.iter().for_each(|near| by_family.entry(&near.0.family).or_default().push(*near));
    let signal = |(family, alike): (&Option<String>, Vec<(&Example, f64)>)| {
        let (best, cosine) = alike[0];
        let share = alike.iter().map(say).sum::<f64>() / nearest.iter().map(say).sum::<f64>();
        let shared = terms.iter().map(|(term, _)| *term).filter(|term| best.terms.contains_key(*term));
        let reason = format!(
            "its keywords are like those of {}; with {} it shares: {}",
            counted(alike.len(), family, "item"),
            best.url,
            shared.take(SHOWN_TERMS).collect::<Vec<_>>().join(", ")
        );
        Signal::new(family.as_deref(), share * (cosine / FULL_LIKENESS).min(1.0), reason)
    };
    by_family.into_iter().map(signal).collect()
}
