//! The parts that a sheet describes, and which of them a piece of text speaks of.

mod grade;
pub mod name;
mod scope;
mod title;

pub use grade::Grades;
pub use scope::Scope;

use super::{front::Front, statement::Origin, structure::Contents};
use crate::model::{Family, Structure};

/// A sheet with more parts than this is a catalogue.
const MOST_PARTS: usize = 150;

#[derive(Debug)]
pub struct Part {
    pub name: String,
    key: String,
    /// For a variant that only the tables name: the part of the title that it extends.
    pub base: Option<usize>,
}

#[derive(Debug)]
pub struct Parts<'a> {
    /// Those of the title first, in its order.
    pub all: Vec<Part>,
    family: &'a Family,
}

impl<'a> Parts<'a> {
    pub fn find(front: &Front, contents: &Contents, family: &'a Family) -> Self {
        let mut parts = Self { all: Vec::new(), family };
        for name in title::parts(front, contents, family) {
            parts.add(&name, None);
        }
        let specified = contents.statements.iter().filter(|statement| {
            statement.origin != Origin::Columns && !parts_are_ordered_in(statement.place.section, family)
        });
        let (mut siblings, mut variants) = (Vec::new(), Vec::new());
        for statement in specified {
            siblings.extend(name::find_all(statement.column.as_str()));
            variants.extend(
                [&statement.column, &statement.own, &statement.caption]
                    .into_iter()
                    .flat_map(|text| name::find_all(text.as_str())),
            );
        }
        for sibling in siblings.iter().filter(|name| title::is_part(&name.text, family) && !name.text.contains('x')) {
            if parts.scope_of(std::slice::from_ref(sibling)).is_none()
                && parts.all.iter().any(|part| share_number(&part.name, &sibling.text))
            {
                parts.add(&sibling.text, None);
            }
        }
        for variant in variants.iter().filter(|name| !name.text.contains('x')) {
            let base = parts.owner(&variant.text, |part| part.base.is_none());
            if base.is_some_and(|base| !parts.all[base].key.starts_with(&name::key(&variant.text)))
                && parts.speed_grade(&variant.text).is_none()
            {
                parts.add(&variant.text, base);
            }
        }
        parts
    }

    fn add(&mut self, name: &str, base: Option<usize>) {
        let key = name::key(name);
        if self.all.len() < MOST_PARTS && self.all.iter().all(|part| part.key != key) {
            self.all.push(Part { name: name.replace('µ', "u"), key, base });
        }
    }

    pub fn in_title(&self) -> usize {
        self.all.iter().filter(|part| part.base.is_none()).count()
    }

    /// The part that a longer name starts with or, failing that, shares its number and most of its suffix with.
    pub fn owner(&self, name: &str, is_eligible: impl Fn(&Part) -> bool) -> Option<usize> {
        let key = name::key(name);
        let fit = |part: &Part| {
            let shared = part.key.bytes().zip(key.bytes()).take_while(|(a, b)| a == b).count();
            let has_stem = name::key(name::stem(name)) == name::key(name::stem(&part.name));
            let extends = shared == part.key.len()
                && (has_stem || key.len() > shared + 2 || !key[shared..].starts_with(|c: char| c.is_ascii_digit()));
            (extends || has_stem).then_some((extends, shared, usize::MAX - part.key.len()))
        };
        let fits = self
            .all
            .iter()
            .enumerate()
            .filter(|(_, part)| is_eligible(part))
            .filter_map(|(index, part)| Some((fit(part)?, index)));
        fits.max_by_key(|(fit, index)| (*fit, usize::MAX - index)).map(|(_, index)| index)
    }

    /// The order codes that the sheet lists, each with the eligible part that it belongs to.
    pub fn order_codes(&self, contents: &Contents, is_eligible: impl Fn(&Part) -> bool + Copy) -> Vec<(usize, String)> {
        let listed =
            contents.passages.iter().filter(|passage| parts_are_ordered_in(passage.place.section, self.family));
        let words = listed
            .flat_map(|passage| passage.own_text().split([' ', '(', ')', ';', '*']))
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        let mut codes: Vec<(usize, String)> = Vec::new();
        for word in words.filter(|word| {
            super::structure::cell::is_name(word)
                && !word.contains('x')
                && !word.contains("XX")
                && word.matches('/').count() < 2
        }) {
            let inner = || {
                self.all
                    .iter()
                    .position(|part| is_eligible(part) && part.key.len() > 5 && name::key(word).contains(&part.key))
            };
            let owner = self.owner(word, is_eligible).or_else(inner);
            let is_list =
                name::find_all(word).iter().skip(1).any(|other| self.all.iter().any(|part| part.name == other.text));
            if let Some(owner) = owner.filter(|_| !is_list && codes.iter().all(|(_, code)| code != word)) {
                codes.push((owner, word.to_owned()));
            }
        }
        codes.retain(|(owner, code)| !self.all[*owner].key.starts_with(&name::key(code)));
        codes
    }
}

fn parts_are_ordered_in(section: Option<usize>, family: &Family) -> bool {
    section.is_some_and(|index| family.layout.sections[index].structure == Structure::Ordering)
}

/// One die in two packages keeps its number under another prefix; a series keeps its prefix.
fn share_number(a: &str, b: &str) -> bool {
    let (a, b) = (name::stem(a), name::stem(b));
    let common =
        |a: &mut dyn Iterator<Item = u8>, b: &mut dyn Iterator<Item = u8>| a.zip(b).take_while(|(a, b)| a == b).count();
    common(&mut a.bytes().rev(), &mut b.bytes().rev()) >= 3
        || a.len() == b.len() && common(&mut a.bytes(), &mut b.bytes()) + 2 >= a.len().max(5)
}
