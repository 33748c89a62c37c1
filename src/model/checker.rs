//! Turns written texts into what they mean, noting each mistake at its place.

use std::{fmt::Display, str::FromStr};

use serde_saphyr::Location;

use super::{Mistake, schema::Written, source::Source};
use crate::text::Pattern;

/// PostgreSQL cuts longer names short.
const LONGEST_NAME: usize = 63;

pub(super) struct Checker<'a> {
    pub source: &'a Source,
    pub mistakes: &'a mut Vec<Mistake>,
}

impl Checker<'_> {
    pub fn report(&mut self, place: Location, message: impl Into<String>) {
        let mistake = self.source.mistake(Some(place), message);
        // A shared file is checked once for each family that includes it.
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, written: &Written) -> Option<T> {
        written.value.parse().map_err(|error: T::Err| self.report(written.referenced, error.to_string())).ok()
    }

    /// Phrases of plain words.
    pub fn patterns(&mut self, written: &[Written]) -> Vec<Pattern> {
        written.iter().filter_map(|phrase| self.pattern(phrase, |_| false)).collect()
    }

    pub fn pattern(&mut self, written: &Written, is_slot: impl Fn(&str) -> bool) -> Option<Pattern> {
        let pattern = Pattern::parse(&written.value, is_slot);
        if pattern.is_none() {
            self.report(written.referenced, format!("`{}` must start with a word to find", written.value));
        }
        pattern
    }

    /// The index of a name among those known.
    pub fn known(&mut self, what: &str, name: &str, place: Location, known: &[String]) -> Option<usize> {
        let index = known.iter().position(|candidate| candidate.eq_ignore_ascii_case(name));
        if index.is_none() {
            let nearest = known.iter().min_by_key(|candidate| strsim::damerau_levenshtein(candidate, name));
            let hint = nearest.map(|nearest| format!("; the nearest is `{nearest}`")).unwrap_or_default();
            self.report(place, format!("there is no {what} `{name}`{hint}"));
        }
        index
    }

    /// Families, types and characteristics become views and columns.
    pub fn sql_name(&mut self, name: &str, place: Location) {
        if let Err(message) = check_name(name) {
            self.report(place, message);
        }
    }
}

/// Why SQL cannot take a name.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_plain = name.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'_');
    if is_plain && name.starts_with(|c: char| c.is_ascii_lowercase()) && name.len() <= LONGEST_NAME {
        return Ok(());
    }
    let rule = format!("start with a letter, and use at most {LONGEST_NAME} lower-case letters, digits and `_`");
    Err(format!("`{name}` cannot be a name in SQL: {rule}"))
}
