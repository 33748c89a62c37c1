//! Orders names by how many texts have them, and tells whether that order is more than chance.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::Serialize;

/// How many standard errors make a difference sure.
const SIGMAS: f64 = 3.0;
/// Two counts are as good as tied within this share of the greater one, or within this share of the sample.
const TIE_OF_COUNT: f64 = 0.25;
const TIE_OF_SAMPLE: f64 = 0.04;

/// A name and the numbers of the texts that have it.
#[derive(Default)]
pub struct NameCount {
    pub name: String,
    pub texts: BTreeSet<usize>,
    pub firm: FirmAliases,
}

/// What else a firm goes by.
#[derive(Default)]
pub struct FirmAliases {
    /// The keys of all its spellings.
    pub keys: BTreeSet<String>,
    /// The web address that its texts print most, of those that spell its name.
    pub host: Option<String>,
}

#[derive(Serialize)]
pub struct RankedName {
    pub name: String,
    pub count: usize,
    /// The Poisson error of the count, to one decimal.
    pub error: f64,
    /// The address of a text that has the name.
    pub example: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<RankedName>,
    #[serde(skip)]
    pub(super) firm: FirmAliases,
}

impl RankedName {
    pub(super) fn new(NameCount { name, texts, firm }: NameCount, sources: &[String]) -> Self {
        let example = texts.first().map(|text| sources[*text].clone()).unwrap_or_default();
        let error = ((texts.len() as f64).sqrt() * 10.0).round() / 10.0;
        Self { name, count: texts.len(), error, example, kinds: Vec::new(), firm }
    }
}

/// The first `limit` names, and whether their order is settled in a sample of that size.
pub fn best(mut name_counts: Vec<NameCount>, limit: usize, sample: usize) -> (Vec<NameCount>, bool) {
    name_counts.sort_by_cached_key(|name_count| (Reverse(name_count.texts.len()), name_count.name.to_lowercase()));
    let counts: Vec<_> = name_counts.iter().map(|name_count| name_count.texts.len()).collect();
    name_counts.truncate(limit);
    (name_counts, is_settled(&counts, limit, sample))
}

/// Whether it is sure, for each listed row, that the next one does not lead it by more than a tie.
/// What was never seen follows with a count of 0, which is itself unsure by 1.
fn is_settled(descending: &[usize], limit: usize, sample: usize) -> bool {
    let count = |rank: usize| descending.get(rank).copied().unwrap_or(0) as f64;
    (0..limit).all(|rank| {
        let (upper, lower) = (count(rank), count(rank + 1));
        let tie = (TIE_OF_COUNT * upper).max(TIE_OF_SAMPLE * sample as f64);
        upper - lower + tie >= SIGMAS * (upper + lower + 1.0).sqrt()
    })
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    use super::*;

    #[test]
    fn a_clear_lead_settles_early_and_a_tie_late() {
        assert!(is_settled(&[45, 12], 2, 50));
        assert!(!is_settled(&[30, 25], 2, 50) && !is_settled(&[100, 100], 1, 200));
        assert!(is_settled(&[300, 300], 2, 600));
        assert!(!is_settled(&[], 10, 50) && is_settled(&[], 10, 75));
    }

    #[test]
    fn simulated_samples_all_stop_and_seldom_in_a_wrong_order() {
        let shares = [0.5, 0.3, 0.3, 0.2, 0.12, 0.07, 0.02, 0.02];
        let chance = |seed| BuildHasherDefault::<DefaultHasher>::new().hash_one(seed) as f64 / u64::MAX as f64;
        let is_wrong = |trial: &usize| {
            let (mut rows, mut size) = (shares.map(|share| (0, share)), 0);
            loop {
                let grown = (size * 3 / 2).max(50);
                for (row, (count, share)) in rows.iter_mut().enumerate() {
                    *count += (size..grown).filter(|text| chance((*trial, row, *text)) < *share).count();
                }
                size = grown;
                rows.sort_by_key(|(count, _)| Reverse(*count));
                if is_settled(&rows.map(|(count, _)| count), 6, size) {
                    return rows[..7].windows(2).any(|pair| pair[0].1 < pair[1].1);
                }
                assert!(size < 3000);
            }
        };
        assert!((0..200).filter(is_wrong).count() <= 2);
    }
}
