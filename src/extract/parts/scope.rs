//! Which parts a statement holds for.

use super::{
    Part, Parts,
    name::{self, Name},
    title,
};
use crate::text::Text;

/// For each part, how particularly something is said of it: not at all, in general, or the higher the more exactly.
#[derive(Debug, Clone, PartialEq)]
pub struct Scope(Vec<usize>);

impl Scope {
    pub const GENERAL: usize = 1;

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
    /// Its key, without the maker's letters if the mention has none either.
    pub(super) fn key_like(&self, mention: &str) -> &str {
        match mention.starts_with(|c: char| c.is_ascii_digit()) {
            true => self.key.trim_start_matches(|c: char| c.is_ascii_alphabetic()),
            false => &self.key,
        }
    }

    /// How much of its name a mention spells, if that is all or a start that ends at a suffix.
    fn is_called(&self, mention: &str) -> Option<usize> {
        let key = self.key_like(mention);
        let length = spelt(mention.as_bytes(), key.as_bytes())?;
        let length = length + self.key.len() - key.len();
        (length >= name::key(name::stem(&self.name)).len())
            .then(|| length - mention.matches('x').count().min(length - 2))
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
            .find_map(|text| self.scope_of(&name::find_all(text.as_str())))
            .unwrap_or_else(|| self.general())
    }

    /// Only one part of the title, and its variants.
    pub fn only(&self, index: usize) -> Scope {
        Scope(
            self.all
                .iter()
                .enumerate()
                .map(|(own, part)| if own == index || part.base == Some(index) { part.key.len() } else { 0 })
                .collect(),
        )
    }

    /// `None` if no name is one of the sheet's.
    pub fn scope_of(&self, names: &[Name]) -> Option<Scope> {
        let mut closeness = vec![0; self.all.len()];
        for name in names {
            let mention = name::key(&name.text);
            let mut called: Vec<_> = self
                .all
                .iter()
                .enumerate()
                .filter_map(|(index, part)| Some((index, part.is_called(&mention)?)))
                .collect();
            // What is said of a variant, a grade or an order code bears on its part too.
            if !called.iter().any(|(index, _)| self.all[*index].base.is_none()) {
                let longer = |part: &&Part| part.base.is_none() && mention.starts_with(part.key_like(&mention));
                let unprefixed = self
                    .all
                    .iter()
                    .enumerate()
                    .filter(|(_, part)| longer(part))
                    .max_by_key(|(_, part)| part.key.len())
                    .map(|(index, _)| index);
                let owners = [
                    self.owner(&name.text, |part| part.base.is_none())
                        .or(unprefixed.filter(|_| mention.starts_with(char::is_numeric))),
                    self.owner(&name.text, |_| true),
                ];
                called.extend(owners.into_iter().flatten().map(|index| (index, Scope::GENERAL)));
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
