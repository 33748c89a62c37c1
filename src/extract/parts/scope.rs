//! Which parts a statement holds for.

use indexmap::IndexSet;

use super::{
    Part, Parts,
    name::{self, Name},
    title,
};
use crate::{
    extract::statement::{Origin, Statement},
    text::Text,
};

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

/// The length of the start of `whole` that `start` spells, where an x stands for any character or none.
pub(super) fn spelt(start: &[u8], whole: &[u8]) -> Option<usize> {
    let Some((first, rest)) = start.split_first() else { return Some(0) };
    let is_wild = first.eq_ignore_ascii_case(&b'x');
    let stepped = whole.first().filter(|own| *own == first || is_wild).and_then(|_| spelt(rest, &whole[1..]));
    stepped
        .map(|length| length + 1)
        .or_else(|| spelt(rest, whole).filter(|_| *first == b'x' && rest.iter().filter(|c| **c == b'x').count() < 4))
}

impl Part {
    /// How much of its name a mention spells: all, a start that ends at a suffix, or its number and its last letters.
    fn is_called(&self, mention: &str) -> Option<usize> {
        let stem = name::key(name::stem(&self.name)).len();
        let by_start = spelt(mention.as_bytes(), self.key.as_bytes()).filter(|length| *length >= stem);
        let by_end = || {
            let (number, suffix) = mention.split_at_checked(stem)?;
            let is_letters = suffix.bytes().all(|c| c.is_ascii_uppercase()) && self.base.is_some();
            (is_letters
                && self.key[stem..].replace(char::is_numeric, "").ends_with(suffix)
                && !suffix.is_empty()
                && spelt(number.as_bytes(), self.key.as_bytes()) == Some(stem))
            .then_some(mention.len())
        };
        by_start
            .or_else(by_end)
            .map(|length| length.saturating_sub(mention.matches('x').count()).max(Scope::GENERAL + 1))
    }
}

impl Parts<'_> {
    /// A name with the maker's letters put back, if the tables leave them out and only one set of them fits.
    pub(super) fn in_full(&self, name: &str) -> String {
        let mut fitting = self.all.iter().filter_map(|part| {
            let number = name::stem(&part.name).trim_start_matches(char::is_alphabetic);
            name.starts_with(number).then(|| &part.name[..name::stem(&part.name).len() - number.len()])
        });
        let letters = fitting.next().filter(|first| fitting.all(|other| other == *first));
        format!("{}{name}", letters.unwrap_or_default())
    }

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
        for name in names {
            let name = self.in_full(&name.text);
            let mention = name::key(&name);
            let mut called: Vec<_> = self
                .all
                .iter()
                .enumerate()
                .filter_map(|(index, part)| Some((index, part.is_called(&mention)?)))
                .collect();
            // What is said of a part holds for its variants, even those that drop its suffix.
            let of_base = |part: &Part| {
                called
                    .iter()
                    .find(|(index, _)| part.base == Some(*index))
                    .map(|(_, length)| (*length).min(name::stem(&part.name).len()))
            };
            let variants: Vec<_> =
                self.all.iter().enumerate().filter_map(|(index, part)| Some((index, of_base(part)?))).collect();
            called.extend(variants);
            // What is said of a variant, a grade or an order code bears on its part too.
            if !called.iter().any(|(index, _)| self.all[*index].base.is_none()) {
                let owner = self.owner(&name, |part| part.base.is_none());
                let extended = self.all.iter().enumerate().filter(|(index, part)| {
                    mention.starts_with(&part.key) && (part.base.is_some() || owner == Some(*index))
                });
                let mut owners: Vec<_> = extended
                    .map(|(index, part)| {
                        (
                            index,
                            if part.base.is_some() && !called.iter().any(|(other, _)| self.all[*other].key == mention) {
                                part.key.len()
                            } else {
                                Scope::GENERAL
                            },
                        )
                    })
                    .collect();
                if owners.is_empty() {
                    let shares_stem = |part: &Part| {
                        part.base.is_none()
                            && (name::stem(&part.name) == name::stem(&name)
                                || spelt(name::key(name::stem(&part.name)).as_bytes(), mention.as_bytes()).is_some()
                                    && name.contains(['x', 'X'])
                                || mention.contains('x')
                                    && mention.get(..part.key.len()).is_some_and(|start| {
                                        spelt(start.as_bytes(), part.key.as_bytes()) == Some(part.key.len())
                                    }))
                    };
                    owners.extend(
                        (0..self.all.len())
                            .filter(|index| shares_stem(&self.all[*index]) || owner == Some(*index))
                            .map(|index| (index, Scope::GENERAL)),
                    );
                }
                called.extend(owners);
            }
            for (index, length) in called {
                closeness[index] = closeness[index].max(length);
            }
        }
        let names_all =
            self.all.iter().zip(&closeness).all(|(part, closeness)| part.base.is_some() || *closeness > Scope::GENERAL);
        let names_variant = self
            .all
            .iter()
            .zip(&closeness)
            .any(|(part, closeness)| part.base.is_some() && *closeness >= part.key.len());
        let is_even = self
            .all
            .iter()
            .zip(&closeness)
            .all(|(part, closeness)| part.base.is_some() || *closeness >= part.key.len())
            || self.in_title() == 1;
        if names_all && is_even && !names_variant && self.all.iter().all(|part| part.base.is_none()) {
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
