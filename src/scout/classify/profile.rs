//! Reduces a text to its frequent words and phrases, and to what it states of itself.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use advisor_core::text::plural;
use regex::Regex;

use super::{
    BATCH,
    queries::{self, Profile, Terms, Unprofiled},
};
use crate::db::{Database, DbError};

/// What a word counts for in a title and in a heading, beside 1 in the text.
const TITLE: u32 = 5;
const HEADING: u32 = 2;
const MOST_KEYWORD_LINES: usize = 3;
const SHORTEST_KEYWORD: usize = 3;
const KEPT_WORDS: usize = 50;
const KEPT_PHRASES: usize = 20;
const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 2..=30;

static KEYWORD_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?im)^\W*(?:key ?words?|index terms) ?[:—–-]\s*(.{1,300})").unwrap());

/// Profiles those of the items that are new or have changed.
pub(super) async fn update(db: &Database, ids: &[i64]) -> Result<(), DbError> {
    for batch in ids.chunks(BATCH) {
        let texts = queries::unprofiled(db, batch).await?;
        if texts.is_empty() {
            continue;
        }
        let pieces = texts.iter().flat_map(|text| [&text.title, &text.headings, &text.opening]);
        let words = pieces.flat_map(|piece| clauses(piece).flatten()).collect();
        let stop_words = queries::stop_words(db, &words).await?;
        queries::keep_profiles(db, &texts.into_iter().map(|text| profile(text, &stop_words)).collect::<Vec<_>>())
            .await?;
    }
    Ok(())
}

fn profile(text: Unprofiled, stop_words: &HashSet<String>) -> Profile {
    let lines = KEYWORD_LINE.captures_iter(&text.opening).map(|line| line.extract::<1>().1[0]).take(MOST_KEYWORD_LINES);
    let stated: Vec<_> = [text.meta.as_str()].into_iter().chain(lines).filter(|piece| !piece.is_empty()).collect();
    let terms = terms(&[(&text.title, TITLE), (&text.headings, HEADING), (&text.opening, 1)], stop_words);
    Profile { page_id: text.id, sha256: text.sha256, stated: stated.join("; "), terms }
}

/// The words of each stretch between marks, in lower case.
fn clauses(text: &str) -> impl Iterator<Item = impl Iterator<Item = String>> {
    let clauses = text.split(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-');
    clauses.map(|clause| clause.split(' ').map(|word| word.trim_matches('-').to_lowercase()))
}

/// A phrase is two words that stand together more than once, of which one is frequent and neither is a stop word.
fn terms(pieces: &[(&str, u32)], stop_words: &HashSet<String>) -> Terms {
    let (mut words, mut pairs) = (HashMap::<String, u32>::new(), HashMap::<String, u32>::new());
    let is_telling = |word: &String| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        WORD_LENGTHS.contains(&word.chars().count()) && letters * 2 > word.chars().count() && !stop_words.contains(word)
    };
    for &(text, weight) in pieces {
        for clause in clauses(text) {
            let mut previous = None;
            for word in clause.map(|word| Some(word).filter(is_telling).map(|word| plural::singular(&word))) {
                if let Some(word) = &word {
                    *words.entry(word.clone()).or_default() += weight;
                    if let Some(previous) = &previous {
                        *pairs.entry(format!("{previous} {word}")).or_default() += weight;
                    }
                }
                previous = word;
            }
        }
    }
    // Most of the shortest words are symbols and units, but "op amp" is a phrase.
    words.retain(|word, _| word.chars().count() >= SHORTEST_KEYWORD);
    let mut terms = most_frequent(words, KEPT_WORDS);
    pairs.retain(|pair, count| *count > 1 && pair.split(' ').any(|word| terms.contains_key(word)));
    terms.extend(most_frequent(pairs, KEPT_PHRASES));
    terms
}

fn most_frequent(counts: HashMap<String, u32>, most: usize) -> Terms {
    let mut counts: Vec<_> = counts.into_iter().map(|(term, count)| (Reverse(count), term)).collect();
    counts.sort();
    counts.into_iter().take(most).map(|(Reverse(count), term)| (term, count)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_weigh_most_and_phrases_skip_no_stop_word() {
        let text = Unprofiled {
            id: 1,
            sha256: String::new(),
            title: "Gate drivers".into(),
            meta: "bridges".into(),
            headings: "Charge of the gate".into(),
            opening: "A gate driver, at 12 V.\nKey words: half bridge\n".into(),
        };
        let Profile { terms, stated, .. } = profile(text, &["the".to_owned()].into());
        assert_eq!((terms["gate"], terms["gate driver"], terms["charge"]), (8, 6, 2));
        assert!(["charge gate", "half bridge", "the", "12"].iter().all(|term| !terms.contains_key(*term)));
        assert_eq!(stated, "bridges; half bridge");
    }
}
