//! Which parts a name means, and how exactly.

use super::{Part, Parts, Specificity};
use crate::part_names;

/// The most wildcards that may stand for nothing, which bounds the search.
const MOST_EMPTY_WILDCARDS: usize = 4;

/// A part's index, and how particularly it is meant.
type Meant = (usize, Specificity);

/// The length of the start of `whole` that `start` spells, where an x stands for any character or none.
fn wildcard_prefix_len(start: &[u8], whole: &[u8]) -> Option<usize> {
    let Some((first, rest)) = start.split_first() else { return Some(0) };
    let is_wild = first.eq_ignore_ascii_case(&b'x');
    let stepped =
        whole.first().filter(|own| *own == first || is_wild).and_then(|_| wildcard_prefix_len(rest, &whole[1..]));
    let may_be_empty = || *first == b'x' && rest.iter().filter(|c| **c == b'x').count() < MOST_EMPTY_WILDCARDS;
    stepped.map(|length| length + 1).or_else(|| may_be_empty().then(|| wildcard_prefix_len(rest, whole))?)
}

impl Part {
    /// How much of its name a mention spells: all, a start that ends at a suffix, or its number and its last letters.
    fn is_called(&self, mention: &str) -> Option<Specificity> {
        // Most mentions are of something else, which their first letter shows.
        wildcard_prefix_len(&mention.as_bytes()[..mention.len().min(1)], self.key.as_bytes())?;
        let stem = part_names::key(part_names::stem(&self.name)).len();
        let by_start = wildcard_prefix_len(mention.as_bytes(), self.key.as_bytes()).filter(|length| *length >= stem);
        let by_end = || {
            let (number, suffix) = mention.split_at_checked(stem)?;
            let is_letters = suffix.bytes().all(|c| c.is_ascii_uppercase()) && self.base.is_some();
            (is_letters
                && self.key[stem..].replace(char::is_numeric, "").ends_with(suffix)
                && !suffix.is_empty()
                && wildcard_prefix_len(number.as_bytes(), self.key.as_bytes()) == Some(stem))
            .then_some(mention.len())
        };
        // A capital X is a wildcard only where the name has another character.
        let is_wild = |(at, letter): &(usize, u8)| {
            *letter == b'x' || *letter == b'X' && self.key.as_bytes().get(*at) != Some(letter)
        };
        let length = by_start.or_else(by_end)?;
        Some(Specificity::Named(length.saturating_sub(mention.bytes().enumerate().filter(is_wild).count()).max(2)))
    }

    /// Whether a name, whose key is `mention`, has its number, or has an x that can stand for the difference.
    fn shares_stem(&self, name: &str, mention: &str) -> bool {
        let stem = part_names::stem(&self.name);
        let spells_key =
            |start: &str| wildcard_prefix_len(start.as_bytes(), self.key.as_bytes()) == Some(self.key.len());
        stem == part_names::stem(name)
            || name.contains(['x', 'X'])
                && wildcard_prefix_len(part_names::key(stem).as_bytes(), mention.as_bytes()).is_some()
            || mention.contains('x') && mention.get(..self.key.len()).is_some_and(spells_key)
    }
}

impl Parts<'_> {
    /// A name with the maker's letters put back, if the tables leave them out and only one set of them fits.
    pub(super) fn with_prefix(&self, name: &str) -> String {
        let mut fitting = self.all.iter().filter_map(|part| {
            let number = part_names::stem(&part.name).trim_start_matches(char::is_alphabetic);
            name.starts_with(number).then(|| &part.name[..part_names::stem(&part.name).len() - number.len()])
        });
        let letters = fitting.next().filter(|first| fitting.all(|other| other == *first));
        format!("{}{name}", letters.unwrap_or_default())
    }

    /// A part may come more than once.
    pub(super) fn meant_by(&self, name: &str) -> Vec<Meant> {
        let mention = self.with_open_digits(part_names::key(name));
        if let Some(&owner) = self.listed_codes.get(&mention).filter(|owner| self.all[**owner].key != mention) {
            let part = &self.all[owner];
            let base = part.base.map(|base| (base, Specificity::General));
            return base.into_iter().chain([(owner, Specificity::Named(part.key.len()))]).collect();
        }
        let parts = || self.all.iter().enumerate();
        let mut called: Vec<_> = parts().filter_map(|(index, part)| Some((index, part.is_called(&mention)?))).collect();
        // What is said of a part holds for its variants, even those that drop its suffix.
        let through_base = |(index, part): (usize, &Part)| {
            let (_, specificity) = called.iter().find(|(other, _)| part.base == Some(*other))?;
            Some((index, Specificity::Named(part_names::stem(&part.name).len()).min(*specificity)))
        };
        let variants: Vec<_> = parts().filter_map(through_base).collect();
        called.extend(variants);
        // What is said of a variant, a grade or an order code bears on its part too.
        if called.iter().all(|(index, _)| self.all[*index].base.is_some()) {
            let is_exact = called.iter().any(|(index, _)| self.all[*index].key == mention);
            called.extend(self.extended_by(name, &mention, is_exact));
        }
        called
    }

    /// The parts that a longer name starts with, or else those with its number. `is_exact` if it is a variant's own.
    fn extended_by(&self, name: &str, mention: &str, is_exact: bool) -> Vec<Meant> {
        let (parts, owner) = (|| self.all.iter().enumerate(), self.owner(name, |part| part.base.is_none()));
        let extended = parts()
            .filter(|(index, part)| mention.starts_with(&part.key) && (part.base.is_some() || owner == Some(*index)));
        let specificity = |part: &Part| {
            if part.base.is_some() && !is_exact { Specificity::Named(part.key.len()) } else { Specificity::General }
        };
        let extended: Vec<_> = extended.map(|(index, part)| (index, specificity(part))).collect();
        if !extended.is_empty() {
            return extended;
        }
        let related = parts()
            .filter(|(index, part)| owner == Some(*index) || part.base.is_none() && part.shares_stem(name, mention));
        related.map(|(index, _)| (index, Specificity::General)).collect()
    }
}
