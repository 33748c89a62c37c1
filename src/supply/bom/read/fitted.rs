//! The marks of a line that is not to be fitted.

use std::collections::HashSet;

use advisor_core::model::words::BomHeadings;
use regex::Regex;

use super::{headings::keys, layout::Layout, role::Role, shapes};
use crate::{
    supply::code::is_blank,
    tabular::{Row, heading_key},
};

/// A title has at most so many words beside its mark. More make it a remark.
const TITLE_WORDS: usize = 3;

pub(super) struct Marks {
    marks: HashSet<String>,
    /// Finds one among other words. `None` if there are none.
    within: Option<Regex>,
    of_values: Vec<String>,
    /// What says no, and what says that a line is fitted.
    negatives: HashSet<String>,
    fitted: HashSet<String>,
}

impl Marks {
    pub fn new(words: &BomHeadings) -> Self {
        let phrase = |mark: &String| mark.split_whitespace().map(regex::escape).collect::<Vec<_>>().join("[ _-]?");
        let phrases: Vec<_> = words.not_fitted.iter().map(phrase).filter(|phrase| !phrase.is_empty()).collect();
        let within = format!(r"(?i)(?:^|[ _/,;:(\[*-]+)(?:{})(?:$|[ _/,;:.!()\]*-]+)", phrases.join("|"));
        Self {
            marks: keys(&words.not_fitted).collect(),
            within: Regex::new(&within).ok().filter(|_| !phrases.is_empty()),
            of_values: words.not_fitted_values.clone(),
            negatives: keys(&words.negatives).collect(),
            fitted: keys(&words.fit).collect(),
        }
    }

    pub fn is_mark(&self, text: &str) -> bool {
        self.is_in(text) && self.marks.contains(&heading_key(text))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.within.as_ref().is_some_and(|within| within.is_match(text))
    }

    /// What is left of a text that has a mark.
    pub fn without(&self, text: &str) -> Option<String> {
        let found = self.within.as_ref()?.find(text)?;
        let after = &text[found.end()..];
        let after = if found.as_str().ends_with('(') { after.strip_suffix(')').unwrap_or(after) } else { after };
        Some(format!("{} {after}", &text[..found.start()]).trim().to_owned())
    }

    /// The same for a value, which has more marks: `NC`, `NA(10k)`, `10k/NC`.
    pub fn value_without(&self, value: &str) -> Option<String> {
        let of_mark = |mark: &String| {
            let Some(after) = value.strip_prefix(mark.as_str()) else {
                let before =
                    value.trim_end_matches(')').strip_suffix(mark.as_str())?.strip_suffix(['/', '(', '_', ','])?;
                return shapes::is_value(before.trim()).then(|| before.trim().to_owned());
            };
            let bracketed = after.trim_start().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            let beside = after.strip_prefix(['/', '_']).filter(|rest| shapes::is_value(rest));
            bracketed.or(beside).or((after.is_empty() && !is_blank(value)).then_some("")).map(String::from)
        };
        self.without(value).or_else(|| self.of_values.iter().find_map(of_mark))
    }

    /// The marks that some of the values have before a bracket. Alone, `NA` may only say that a part has no value.
    pub fn used_with_brackets<'a>(&self, values: impl Iterator<Item = &'a str>) -> HashSet<&'a str> {
        let marks = values.filter_map(|value| Some(value.split_once('(')?.0.trim()));
        marks.filter(|mark| self.of_values.iter().any(|known| known == mark)).collect()
    }

    /// Whether a row's own column says so, or any cell has a mark as a phrase of its own.
    pub fn are_on(&self, row: &Row, layout: &Layout) -> bool {
        let keys =
            |role| layout.cells(row, role).filter(|cell| !is_blank(&cell.text)).map(|cell| heading_key(&cell.text));
        let has_phrase = |text: &str| {
            self.is_in(text)
                && text.replace(" - ", ",").split([',', ';', '(', ')', '[', ']']).any(|it| self.is_mark(it.trim()))
        };
        // Among references, a mark may be for only one of them.
        let lists: Vec<_> = layout.all(Role::References).map(|column| column.at).collect();
        keys(Role::DoNotFit).any(|key| !self.negatives.contains(&key) && !self.fitted.contains(&key))
            || keys(Role::Fit).any(|key| self.negatives.contains(&key))
            || row.cells.iter().enumerate().any(|(at, cell)| !lists.contains(&at) && has_phrase(&cell.text))
    }

    /// Whether a text that stands alone in its row heads lines that are not fitted.
    pub fn is_title(&self, text: &str) -> bool {
        let is_short = |rest: String| rest.split_whitespace().count() <= TITLE_WORDS;
        !text.contains(|c: char| c == '=' || c.is_ascii_digit()) && self.without(text).is_some_and(is_short)
    }
}
