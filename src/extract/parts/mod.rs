//! The parts that a sheet describes, and which of them a piece of text speaks of.

mod grade;
pub mod name;
mod scope;
mod series;
mod title;

pub use grade::Grades;
pub use scope::Scope;

use self::name::Name;
use super::{
    front::Front,
    statement::{Origin, Place},
    structure::Contents,
};
use crate::{
    model::{Family, Structure},
    text::Text,
};

/// A sheet with more parts than this is a catalogue.
const MOST_PARTS: usize = 150;
/// The same, where each has a row to itself.
const MOST_LISTED_PARTS: usize = 1000;
/// A longer suffix, outside the tables, makes an order code rather than a variant.
const LONGEST_VARIANT: usize = 4;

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
    /// Speed grades that the title prints as part of a name.
    pub title_grades: Vec<String>,
    family: &'a Family,
}

impl<'a> Parts<'a> {
    /// `label` is the title in the file's metadata, and `listed` the names that have a row of values to themselves.
    pub fn find(front: &Front, label: &str, contents: &Contents, listed: &[&str], family: &'a Family) -> Self {
        let mut parts = Self { all: Vec::new(), title_grades: Vec::new(), family };
        let titled = title::parts(front, label, contents, family);
        if let Some(series) = series::parts(&front.title, &titled, listed) {
            let part = |name: &str| Part { name: name.to_owned(), key: name::key(name), base: None };
            parts.all.extend(series.into_iter().take(MOST_LISTED_PARTS).map(part));
            return parts;
        }
        for name in titled {
            let grade = parts.speed_grade(&name).filter(|grade| grade.starts_with('-')).unwrap_or_default();
            parts.title_grades.extend((!grade.is_empty()).then(|| grade.to_owned()));
            parts.add(name.strip_suffix(grade).unwrap_or(&name), None);
        }
        let is_printed =
            |name: &Name| title::is_part(&name.text, family) && !name.text.contains('x') && !name.is_implied;
        let names = |text: &Text| name::find_all(text.as_str()).into_iter().filter(is_printed);
        let specified = || {
            contents.statements.iter().filter(|statement| {
                matches!(statement.origin, Origin::Table | Origin::Line)
                    && !parts_are_ordered_in(statement.place.section, family)
            })
        };
        // The title may leave out a part that the tables specify.
        for sibling in specified()
            .filter(|statement| statement.origin == Origin::Table)
            .flat_map(|statement| names(&statement.column).chain(names(&statement.own)))
        {
            if parts.scope_of(std::slice::from_ref(&sibling)).is_none()
                && parts.all.iter().any(|part| share_number(&part.name, &sibling.text))
            {
                parts.add(
                    sibling
                        .text
                        .strip_suffix(parts.speed_grade(&sibling.text).unwrap_or_default())
                        .unwrap_or(&sibling.text),
                    None,
                );
            }
        }
        let in_tables =
            specified().flat_map(|statement| [&statement.column, &statement.own, &statement.caption]).flat_map(names);
        let up_front = contents
            .passages
            .iter()
            .filter(|passage| passage.place.page <= front.page.index + 1 && !parts.has_speed_grades());
        // Where parts are ordered, letters after a dash tell the package and the packing.
        let is_packing = |name: &Name| {
            name.text.rsplit_once('-').is_some_and(|(_, tail)| tail.len() > 1 && !tail.contains(char::is_numeric))
        };
        let up_front = up_front
            .flat_map(|passage| {
                let is_ordering = parts_are_ordered_in(passage.place.section, family);
                names(&passage.text).filter(move |name| !(is_ordering && is_packing(name)))
            })
            .filter(|name| name::key(&name.text).len() <= name::stem(&name.text).len() + LONGEST_VARIANT);
        for variant in in_tables.chain(up_front).collect::<Vec<_>>() {
            let base = parts.owner(&variant.text, |part| part.base.is_none());
            let is_prose = variant.text.rsplit_once('-').is_some_and(|(_, tail)| tail.contains(char::is_lowercase));
            if base.is_some_and(|base| !parts.all[base].key.starts_with(&name::key(&variant.text)))
                && parts.speed_grade(&variant.text).is_none()
                && !is_prose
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

    /// Whether the title names parts of different numbers, which may differ in anything.
    pub fn are_several(&self) -> bool {
        self.all.iter().any(|part| name::stem(&part.name) != name::stem(&self.all[0].name))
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
                && (has_stem
                    || key.len() > shared + 2
                    || !part.key.ends_with(|c: char| c.is_ascii_digit())
                    || !key[shared..].starts_with(|c: char| c.is_ascii_digit()));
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
        let is_listed = |place: &Place| parts_are_ordered_in(place.section, self.family);
        let passages = contents.passages.iter().filter(|passage| is_listed(&passage.place));
        let rows = contents.statements.iter().filter(|row| row.origin == Origin::Table && is_listed(&row.place));
        let words = passages
            .map(|passage| passage.own_text())
            .chain(rows.map(|row| row.own.as_str()))
            .flat_map(|text| text.split([' ', '(', ')', ';', '*']))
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
    b.len() >= 5
        && common(&mut a.bytes().rev(), &mut b.bytes().rev()) >= 3
        && !a.ends_with(&b[b.ceil_char_boundary(1)..])
        || a.len() == b.len() && common(&mut a.bytes(), &mut b.bytes()) + 2 >= a.len().max(5)
}
