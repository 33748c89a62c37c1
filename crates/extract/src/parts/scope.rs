//! Which parts a statement holds for.

use advisor_core::text::Text;
use indexmap::IndexSet;

use super::{
    Part, Parts,
    name::{self, Name},
    title,
};
use crate::statement::{Origin, Statement};

/// For each part, how particularly something is said of it: not at all, in general, or the higher the more exactly.
#[derive(Debug, Clone, PartialEq)]
pub struct Scope(Vec<usize>);

impl Scope {
    pub const GENERAL: usize = 1;
    /// Closer than any name can be spelt.
    const OWN_ROW: usize = 100;

    pub fn closeness(&self, part: usize) -> Option<usize> {
        Some(self.0[part]).filter(|closeness| *closeness > 0)
    }

    pub fn is_general(&self) -> bool {
        self.0.iter().all(|closeness| *closeness == Self::GENERAL)
    }
}

impl Parts<'_> {
    pub fn general(&self) -> Scope {
        Scope(vec![Scope::GENERAL; self.all.len()])
    }

    /// The scope that the first text to name any of the parts gives.
    pub fn scope<'t>(&self, texts: impl IntoIterator<Item = &'t Text>) -> Scope {
        texts
            .into_iter()
            .find_map(|text| self.scope_of(&name::find_all(text.as_str())).or_else(|| self.by_suffix(text)))
            .unwrap_or_else(|| self.general())
    }

    pub fn scope_of_row(&self, row: &Statement) -> Scope {
        if row.origin == Origin::Roster {
            let closeness = |part: &Part| if part.name == row.listed_for.as_str() { Scope::OWN_ROW } else { 0 };
            return Scope(self.all.iter().map(closeness).collect());
        }
        self.by_last_letter(&row.label).unwrap_or_else(|| self.scope(row.contexts()))
    }

    /// The parts that `C suffix` or `voltage range W` speaks of.
    fn by_suffix(&self, text: &Text) -> Option<Scope> {
        let words: Vec<_> = text.as_str().split([' ', '(', ')', ',', ':']).filter(|word| !word.is_empty()).collect();
        let is_marker = |word: &str| {
            ["suffix", "group", "version", "versions", "grade", "range"]
                .iter()
                .any(|marker| word.eq_ignore_ascii_case(marker))
        };
        let is_suffix = |word: &str| word.len() <= 2 && word.bytes().all(|c| c.is_ascii_uppercase());
        let suffix = words
            .windows(2)
            .find_map(|pair| {
                [(pair[0], pair[1]), (pair[1], pair[0])]
                    .into_iter()
                    .find(|(marker, suffix)| is_marker(marker) && is_suffix(suffix))
            })?
            .1;
        self.with_suffix(suffix)
    }

    /// The parts that a row such as `DC current gain B` is for.
    fn by_last_letter(&self, label: &Text) -> Option<Scope> {
        let mut words = label.as_str().rsplit(' ');
        let (letter, word) = (words.next()?, words.next()?);
        let is_suffix = letter.len() == 1 && word.len() > 3 && word.chars().all(char::is_alphabetic);
        self.with_suffix(is_suffix.then_some(letter)?)
    }

    fn with_suffix(&self, suffix: &str) -> Option<Scope> {
        let names = self.all.iter().filter(|part| part.name[name::stem(&part.name).len()..].ends_with(suffix));
        self.scope_of(
            &names.map(|part| Name { text: part.name.clone(), span: 0..0, is_implied: true }).collect::<Vec<_>>(),
        )
    }

    /// Whom one of a list of `count` values goes to, if the title has as many parts, or as many part numbers.
    pub fn dealt(&self, index: usize, count: usize) -> Option<Scope> {
        let number = |name: &str| name::stem(name).rsplit(char::is_alphabetic).next().unwrap_or_default().to_owned();
        let groupings: [&dyn Fn(&str) -> String; 3] = [&number, &|name| name::stem(name).to_owned(), &str::to_owned];
        groupings.into_iter().find_map(|grouping| {
            let group_of = |part: &Part| grouping(&part.base.map_or(part, |base| &self.all[base]).name);
            let groups: IndexSet<_> = self.all.iter().map(group_of).collect();
            let closeness = |part: &Part| {
                if groups.get_index_of(&group_of(part)) == Some(index) { name::stem(&part.name).len() } else { 0 }
            };
            (count > 1 && groups.len() == count).then(|| Scope(self.all.iter().map(closeness).collect()))
        })
    }

    /// `None` if no name is one of the sheet's.
    pub fn scope_of(&self, names: &[Name]) -> Option<Scope> {
        let mut closeness = vec![0; self.all.len()];
        for (index, own) in names.iter().flat_map(|name| self.meant_by(&self.in_full(&name.text))) {
            closeness[index] = closeness[index].max(own);
        }
        // To name every part in full is to speak of all, unless the sheet has variants to tell from them.
        let is_named = |(part, closeness): (&Part, &usize)| {
            part.base.is_none() && *closeness > Scope::GENERAL && (*closeness >= part.key.len() || self.all.len() == 1)
        };
        if self.all.iter().zip(&closeness).all(is_named) {
            return Some(self.general());
        }
        closeness.iter().any(|closeness| *closeness > 0).then_some(Scope(closeness))
    }

    /// Whether a name is that of another product of the same maker: a complement, a predecessor.
    pub fn is_stranger(&self, name: &Name) -> bool {
        title::is_part(&name.text, self.family)
            && self.all.iter().any(|part| part.name.get(..2) == name.text.get(..2))
            && self.scope_of(std::slice::from_ref(name)).is_none()
    }
}
