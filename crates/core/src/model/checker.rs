//! Parses a file's texts into values, and records each mistake with its location.

use std::{collections::HashSet, fmt::Display, str::FromStr};

use super::{
    Mistake, hint,
    source::{Source, Sources},
    yaml::{LocatedText, Location},
};
use crate::{
    quantity::{QuantityError, Range},
    spelling,
    text::Pattern,
};

pub(super) struct Checker<'a> {
    pub sources: &'a Sources,
    pub mistakes: Vec<Mistake>,
    /// The words of input that was skipped for a mistake. They are not reported again as unknown names.
    pub skipped_names: HashSet<String>,
}

impl<'a> Checker<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self { sources, mistakes: Vec::new(), skipped_names: HashSet::new() }
    }

    pub fn source(&self, location: Location) -> Option<&'a Source> {
        self.sources.values().find(|source| source.id == location.file())
    }

    pub fn report(&mut self, location: Location, message: impl Into<String>) {
        if let Some(source) = self.source(location) {
            self.mistakes.push(Mistake::at(&source.path, &source.text, location.position(), message.into()));
        }
    }

    /// Notes that `text` was left out, so that references to the names in it are not reported.
    pub fn skip_names_in(&mut self, text: &str) {
        self.skipped_names.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_lowercase));
    }

    pub fn is_skipped(&self, name: &str) -> bool {
        self.skipped_names.contains(&name.to_lowercase())
    }

    pub fn check<T>(&mut self, written: &LocatedText, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        parse(&written.value).map_err(|why| self.report(written.location, why)).ok()
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, written: &LocatedText) -> Option<T> {
        self.check(written, |text| text.parse().map_err(|error: T::Err| error.to_string()))
    }

    /// An amount or a unit.
    pub fn quantity<T: FromStr<Err = QuantityError>>(&mut self, written: &LocatedText) -> Option<T> {
        self.check(written, |text| text.parse().map_err(|error| hint::quantity(&error)))
    }

    pub fn range(&mut self, written: &LocatedText) -> Option<Range> {
        self.check(written, |text| text.parse().map_err(|error| hint::range(text, &error)))
    }

    /// Phrases of plain words.
    pub fn patterns(&mut self, written: &[LocatedText]) -> Vec<Pattern> {
        written.iter().filter_map(|phrase| self.pattern(phrase, |_| false)).collect()
    }

    pub fn pattern(&mut self, written: &LocatedText, is_slot: impl Fn(&str) -> bool) -> Option<Pattern> {
        let pattern = Pattern::parse(&written.value, is_slot);
        if pattern.is_none() {
            self.report(written.location, format!("`{}` must start with a word to find", written.value));
        }
        pattern
    }

    /// The index of a name among those known. Reports an unknown one.
    pub fn resolve(&mut self, what: &str, name: &LocatedText, known: &[String]) -> Option<usize> {
        let index = known.iter().position(|candidate| candidate.eq_ignore_ascii_case(&name.value));
        if index.is_none() && !self.is_skipped(&name.value) {
            let hint = spelling::hint(&name.value, known.iter().map(String::as_str));
            self.report(name.location, format!("there is no {what} `{}`; {hint}", name.value));
        }
        index
    }

    /// Checks a name for SQL. If it is invalid, references to its corrected spelling are not reported.
    pub fn check_sql_name(&mut self, name: &LocatedText, check: fn(&str) -> Result<(), String>) {
        if self.check(name, check).is_none() {
            self.skipped_names.insert(spelling::snake_case(&name.value));
        }
    }
}
