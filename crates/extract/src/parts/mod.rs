//! The parts that a sheet describes, and which of them a piece of text speaks of.

mod grade;
mod mention;
pub mod name;
mod order_code;
mod scope;
mod series;
mod title;

use std::cmp::Reverse;

use advisor_core::{
    model::{Family, Structure},
    text::Text,
};
pub use grade::Grades;
pub use scope::Scope;

use self::name::Name;
use super::{
    front::Front,
    statement::{Origin, Statement},
    structure::{Contents, Passage},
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
    /// `listed` are the names that have a row of values to themselves.
    pub fn find(front: &Front, metadata_title: &str, contents: &Contents, listed: &[&str], family: &'a Family) -> Self {
        let mut parts = Self { all: Vec::new(), title_grades: Vec::new(), family };
        let titled = title::parts(front, metadata_title, contents, family);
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
        parts.add_siblings(contents);
        parts.add_variants(contents, front.page.index);
        parts
    }

    /// The title may leave out a part that the tables specify.
    fn add_siblings(&mut self, contents: &Contents) {
        let family = self.family;
        let rows = specifications(contents, family).filter(|row| row.origin == Origin::Table);
        for name in rows.flat_map(|row| [&row.column, &row.own]).flat_map(|text| printed_names(text, family)) {
            let is_new = self.scope_of(std::slice::from_ref(&name)).is_none();
            if is_new && self.all.iter().any(|part| share_number(&part.name, &name.text)) {
                let grade = self.speed_grade(&name.text).unwrap_or_default();
                self.add(name.text.strip_suffix(grade).unwrap_or(&name.text), None);
            }
        }
    }

    /// Adds the names that extend a part's, from the tables and from the first two pages.
    fn add_variants(&mut self, contents: &Contents, front_page: usize) {
        let (family, has_speed_grades) = (self.family, self.has_speed_grades());
        let cells = specifications(contents, family).flat_map(|row| [&row.column, &row.own, &row.caption]);
        let opening =
            contents.passages.iter().filter(|passage| passage.place.page <= front_page + 1 && !has_speed_grades);
        let up_front = opening.flat_map(|passage| variants_in(passage, family));
        for Name { text: variant, .. } in cells.flat_map(|text| printed_names(text, family)).chain(up_front) {
            let Some(base) = self.owner(&variant, |part| part.base.is_none()) else { continue };
            let is_prose = variant.rsplit_once('-').is_some_and(|(_, tail)| tail.contains(char::is_lowercase));
            if !self.all[base].key.starts_with(&name::key(&variant))
                && self.speed_grade(&variant).is_none()
                && !is_prose
            {
                self.add(&variant, Some(base));
            }
        }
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

    /// How many parts are no variant of another.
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
            (extends || has_stem).then_some((extends, shared, Reverse(part.key.len())))
        };
        let fits = self
            .all
            .iter()
            .enumerate()
            .filter(|(_, part)| is_eligible(part))
            .filter_map(|(index, part)| Some((fit(part)?, index)));
        fits.max_by_key(|(fit, index)| (*fit, Reverse(*index))).map(|(_, index)| index)
    }
}

/// The rows and lines that state values, outside the ordering information.
fn specifications<'c>(contents: &'c Contents, family: &Family) -> impl Iterator<Item = &'c Statement> {
    contents.statements.iter().filter(|row| {
        matches!(row.origin, Origin::Table | Origin::Line) && !parts_are_ordered_in(row.place.section, family)
    })
}

/// The names of parts that a text prints in full.
fn printed_names(text: &Text, family: &Family) -> impl Iterator<Item = Name> {
    let names = name::find_all(text.as_str()).into_iter();
    names.filter(|name| title::is_part(&name.text, family) && title::is_real(name) && !name.is_implied)
}

/// The names in running text that are not order codes.
fn variants_in(passage: &Passage, family: &Family) -> impl Iterator<Item = Name> {
    let is_ordering = parts_are_ordered_in(passage.place.section, family);
    printed_names(&passage.text, family).filter(move |Name { text, .. }| {
        // Where parts are ordered, letters after a dash tell the package and the packing.
        let is_packing =
            text.rsplit_once('-').is_some_and(|(_, tail)| tail.len() > 1 && !tail.contains(char::is_numeric));
        !(is_ordering && is_packing) && name::key(text).len() <= name::stem(text).len() + LONGEST_VARIANT
    })
}

fn parts_are_ordered_in(section: Option<usize>, family: &Family) -> bool {
    section.is_some_and(|index| family.document_model.sections[index].structure == Structure::Ordering)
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
