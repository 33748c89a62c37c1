//! The words of `models/shared/words/tables.yaml`, arranged for looking up.

use std::rc::Rc;

use advisor_core::{
    model::words::TableWords,
    text::{Text, plural},
};
use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::column_role::{ColumnRole, ValueKind};

/// In bytes; a longer phrase is no column heading.
const LONGEST_HEADING: usize = 40;
/// So many letters tell whether a phrase is worth trying as the start of a header.
const START_LETTERS: usize = 3;

#[derive(Debug)]
pub struct Lexicon {
    pub words: TableWords,
    /// By each heading and its plural.
    roles: FxHashMap<String, ColumnRole>,
    /// The first letters of the headings that show a table of parameters.
    header_starts: FxHashSet<CompactString>,
}

impl Lexicon {
    /// Shared, since each phrase keeps it to tell what kind of text it is.
    pub fn new(words: &TableWords) -> Rc<Self> {
        let lists = [
            (&words.notes, ColumnRole::Notes),
            (&words.label, ColumnRole::Label),
            (&words.conditions, ColumnRole::Conditions),
            (&words.symbol, ColumnRole::Symbol),
            (&words.value, ColumnRole::Number(ValueKind::Value)),
            (&words.rating, ColumnRole::Rating),
            (&words.unit, ColumnRole::Unit),
            (&words.min, ColumnRole::Number(ValueKind::Min)),
            (&words.typ, ColumnRole::Number(ValueKind::Typ)),
            (&words.max, ColumnRole::Number(ValueKind::Max)),
        ];
        let (mut roles, mut header_starts) = (FxHashMap::default(), FxHashSet::default());
        for (list, role) in lists {
            for word in list.iter() {
                roles.extend(plural::forms(word).into_iter().map(|form| (form, role)));
                let is_of_any_table = matches!(role, ColumnRole::Notes | ColumnRole::Label | ColumnRole::Conditions);
                if !is_of_any_table && !words.ambiguous.contains(word) {
                    header_starts.insert(start_of(word));
                }
            }
        }
        Rc::new(Self { words: words.clone(), roles, header_starts })
    }

    /// The role that one word in lower case names.
    pub fn role(&self, word: &str) -> Option<ColumnRole> {
        self.roles.get(word).copied()
    }

    /// Whether a word in lower case says min, typ or max.
    pub fn value_kind(&self, word: &str) -> Option<ValueKind> {
        // `mins` heads a column, but beside a number it is minutes.
        self.role(word)?.value_kind().filter(|kind| *kind != ValueKind::Value && !word.ends_with('s'))
    }

    /// The first of min, typ and max that a text says.
    pub fn value_kind_in(&self, text: &Text) -> Option<ValueKind> {
        text.words().find_map(|word| self.value_kind(word))
    }

    pub fn may_start_header(&self, text: &str) -> bool {
        self.header_starts.contains(&start_of(text))
    }

    /// Whether a whole heading is one that only a table with a row for each parameter has.
    pub fn shows_parameter_table(&self, heading: &Text) -> bool {
        let word = heading.squashed();
        matches!(self.role(word), Some(ColumnRole::Label | ColumnRole::Symbol | ColumnRole::Unit))
            && !self.words.ambiguous.contains(&plural::singular(word))
    }

    /// The role that a heading names, and the words that it has besides: `Max` and `BC1` for `BC1 Max (2)`.
    pub fn parse_heading(&self, heading: &Text) -> (Option<ColumnRole>, String) {
        // Letters are sometimes spaced out.
        if let Some(role) = self.role(heading.squashed()) {
            return (Some(role), String::new());
        }
        if self.words.conditions_alone.contains(heading.squashed()) {
            return (Some(ColumnRole::Conditions), String::new());
        }
        let (mut role, mut others) = (None, Vec::new());
        let mut in_footnote = false;
        for word in heading.as_str().split(' ') {
            in_footnote |= word.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("(note"));
            if !in_footnote && !is_footnote_number(word) {
                let letters = leading_letters(word);
                match self.role(&letters) {
                    Some(found) => role = Some(found.or_stronger(role)),
                    None if self.is_filler(word, &letters) => {}
                    None => others.push(word),
                }
            }
            in_footnote &= !word.ends_with(')');
        }
        (role, others.join(" "))
    }

    /// The role of a heading that names nothing else, but for a remark in brackets.
    pub fn exact_role(&self, heading: &Text) -> Option<ColumnRole> {
        if heading.as_str().len() > LONGEST_HEADING {
            return None;
        }
        let (role, others) = self.parse_heading(heading);
        let is_remark = others.starts_with('(') && others.ends_with(')');
        if others.is_empty() || is_remark { role } else { None }
    }

    fn is_filler(&self, word: &str, letters: &str) -> bool {
        (letters.is_empty() || self.words.fillers.contains(letters))
            && !word.contains(char::is_numeric)
            && !word.starts_with('(')
    }
}

fn start_of(text: &str) -> CompactString {
    text.chars().take(START_LETTERS).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// As `(2)` and `1)` are.
fn is_footnote_number(word: &str) -> bool {
    word.len() <= 4 && word.ends_with(')') && !word.contains(char::is_alphabetic)
}

/// `max` of `Max.(2)`, and `note` of `Note/Test`.
fn leading_letters(word: &str) -> CompactString {
    let start = word.split(['(', '/', '[']).next().unwrap_or(word);
    CompactString::from(start.trim_end_matches(|c: char| !c.is_alphabetic())).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_gives_its_strongest_role_and_its_other_words() {
        let lexicon = Lexicon::new(&advisor_testkit::models().words.tables);
        let max = Some(ColumnRole::Number(ValueKind::Max));
        for (heading, role, others) in [
            ("XY100 Max (2)", max, "XY100"),
            ("Maximum Ratings", max, ""),
            ("Note / Test Condition", Some(ColumnRole::Conditions), ""),
            ("U n i t s", Some(ColumnRole::Unit), ""),
            ("Steady state", None, "Steady state"),
        ] {
            assert_eq!(lexicon.parse_heading(&Text::new(heading)), (role, others.to_owned()), "{heading}");
        }
    }
}
