//! Turns written texts into what they mean, noting each mistake at its place.

use std::{collections::HashSet, fmt::Display, str::FromStr};

use super::{
    Mistake, hint,
    source::{Source, Sources},
    yaml::{Place, Written},
};
use crate::{
    quantity::{QuantityError, Range},
    spelling,
    text::Pattern,
};

pub(super) struct Checker<'a> {
    pub sources: &'a Sources,
    pub mistakes: Vec<Mistake>,
    /// The words of whatever could not be read. That such a name is unknown is no further mistake.
    pub lost: HashSet<String>,
}

impl<'a> Checker<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self { sources, mistakes: Vec::new(), lost: HashSet::new() }
    }

    pub fn source(&self, place: Place) -> Option<&'a Source> {
        self.sources.values().find(|source| source.id == place.file())
    }

    pub fn report(&mut self, place: Place, message: impl Into<String>) {
        let mistake = |source: &Source| Mistake::at(&source.path, &source.text, place.position(), message.into());
        self.mistakes.extend(self.source(place).map(mistake));
    }

    pub fn lose(&mut self, text: &str) {
        self.lost.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_lowercase));
    }

    pub fn is_lost(&self, name: &str) -> bool {
        self.lost.contains(&name.to_lowercase())
    }

    pub fn check<T>(&mut self, written: &Written, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        parse(&written.value).map_err(|why| self.report(written.place, why)).ok()
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, written: &Written) -> Option<T> {
        self.check(written, |text| text.parse().map_err(|error: T::Err| error.to_string()))
    }

    /// An amount or a unit.
    pub fn quantity<T: FromStr<Err = QuantityError>>(&mut self, written: &Written) -> Option<T> {
        self.check(written, |text| text.parse().map_err(|error| hint::quantity(&error)))
    }

    pub fn range(&mut self, written: &Written) -> Option<Range> {
        self.check(written, |text| text.parse().map_err(|error| hint::range(text, &error)))
    }

    /// Phrases of plain words.
    pub fn patterns(&mut self, written: &[Written]) -> Vec<Pattern> {
        written.iter().filter_map(|phrase| self.pattern(phrase, |_| false)).collect()
    }

    pub fn pattern(&mut self, written: &Written, is_slot: impl Fn(&str) -> bool) -> Option<Pattern> {
        let pattern = Pattern::parse(&written.value, is_slot);
        if pattern.is_none() {
            self.report(written.place, format!("`{}` must start with a word to find", written.value));
        }
        pattern
    }

    /// The index of a name among those known.
    pub fn known(&mut self, what: &str, name: &Written, known: &[String]) -> Option<usize> {
        let index = known.iter().position(|candidate| candidate.eq_ignore_ascii_case(&name.value));
        if index.is_none() && !self.is_lost(&name.value) {
            let hint = spelling::hint(&name.value, known.iter().map(String::as_str));
            self.report(name.place, format!("there is no {what} `{}`; {hint}", name.value));
        }
        index
    }

    /// A name for SQL. Where it is refused, whatever refers to it under its better spelling is not.
    pub fn sql_name(&mut self, name: &Written, check: fn(&str) -> Result<(), String>) {
        if self.check(name, check).is_none() {
            self.lost.insert(spelling::snake_case(&name.value));
        }
    }
}
