//! The parts that a sheet describes, and which of them a piece of text speaks of.

mod grade;
mod listed;
mod mention;
mod order_code;
mod ordered;
mod scope;
mod series;
mod spaced;
mod title;
mod untitled;
mod version;
mod version_limit;

use std::{cmp::Reverse, collections::HashMap};

use advisor_core::{
    model::{Family, Structure, Words, words::PartNumberWords},
    text::Text,
};
pub use grade::Grades;
pub use order_code::{Listing, OrderCode};
pub use scope::{Scope, Specificity};
pub use version::{first_number, spells};
pub use version_limit::Limit;

use crate::{
    identify::title_page::TitlePage,
    interpret::{Contents, Origin, Passage, Statement},
    part_names,
    part_names::PartName,
};

/// No more parts are read of one sheet.
pub const MOST_PARTS: usize = 2000;
/// A longer suffix, outside the tables, makes an order code rather than a variant.
const LONGEST_VARIANT: usize = 4;

#[derive(Debug)]
pub struct Part {
    pub name: String,
    key: String,
    /// For a variant that only the tables name: the part of the title that it extends.
    pub base: Option<usize>,
    /// Whether its name looks like a part number wherever it stands.
    is_plain: bool,
    /// Whether a table of parts has a row or a column for it.
    is_listed: bool,
}

impl Part {
    fn new(name: &str, base: Option<usize>) -> Self {
        let is_plain = !part_names::find_all(name).is_empty();
        Self { name: name.replace('µ', "u"), key: part_names::key(name), base, is_plain, is_listed: false }
    }
}

#[derive(Debug)]
pub struct Parts<'a> {
    /// Those of the title first, in its order.
    pub all: Vec<Part>,
    /// Speed grades that the title prints as part of a name.
    pub title_grades: Vec<String>,
    /// Whether the sheet has more than [`MOST_PARTS`].
    pub is_cut: bool,
    /// Whether the title speaks of a series, of which the sheet may name only some parts or none.
    has_generic_title: bool,
    /// Whether the tables or the order codes name versions that the title does not.
    pub has_versions: bool,
    /// The keys of the title's names, such as `XY7800`, that stand for all versions.
    series: Vec<String>,
    /// Where a characteristic makes grades: the part of each code of the ordering tables, by its key.
    listed_codes: HashMap<String, usize>,
    family: &'a Family,
    pub words: &'a PartNumberWords,
}

impl<'a> Parts<'a> {
    /// `listed` are the names that have a row of values to themselves.
    pub fn find(
        title_page: &TitlePage,
        metadata_title: &str,
        contents: &Contents,
        listed: &[String],
        family: &'a Family,
        words: &'a Words,
    ) -> Self {
        let (board_codes, words) = (&words.ordering.board_codes, &words.part_numbers);
        let has_generic_title = series::is_generic(&title_page.title, words);
        let mut parts = Self {
            all: Vec::new(),
            title_grades: Vec::new(),
            is_cut: false,
            has_generic_title,
            has_versions: false,
            series: Vec::new(),
            listed_codes: HashMap::new(),
            family,
            words,
        };
        let titled = title::parts(title_page, metadata_title, contents, family, words);
        // With no model of its own, nothing tells a table of parts from one of order codes.
        let is_open = !family.is_fallback || titled.is_empty() || series::is_in_title(&title_page.title, words);
        let listed = if is_open { listed } else { &[] };
        let listed = listed::parts(listed, &titled, has_generic_title, contents, family);
        if let Some(series) = series::parts(&title_page.title, &titled, &listed, words) {
            series.iter().filter(|name| title::is_part(name, family)).for_each(|name| parts.add(name, None));
            parts.all.iter_mut().for_each(|part| part.is_listed = true);
            series::unlisted_versions(&titled, &series).for_each(|name| parts.add(name, None));
            return parts;
        }
        for name in titled {
            match parts.speed_grade(&name) {
                // `XY62256-70` is the part XY62256 in its grade -70.
                Some(grade) if grade.starts_with('-') => {
                    parts.title_grades.push(grade.to_owned());
                    parts.add(name.strip_suffix(grade).unwrap_or(&name), None);
                }
                _ => parts.add(&name, None),
            }
        }
        parts.add_ordered(&title_page.title, contents);
        parts.add_siblings(contents);
        parts.add_variants(contents, title_page.page.index, board_codes);
        parts
    }

    /// The title may leave out a part that the tables specify.
    fn add_siblings(&mut self, contents: &Contents) {
        let family = self.family;
        let rows = specifications(contents, family).filter(|row| row.origin == Origin::ParameterTable);
        let named: Vec<_> =
            rows.flat_map(|row| [&row.column, &row.row_text]).flat_map(|text| printed_names(text, family)).collect();
        // Tables that name only others, and none of the title's, were taken over from another sheet.
        if self.scope_of(&named).is_none() {
            return;
        }
        for name in named {
            let is_generic = self.all.iter().any(|part| title::fills_in(&name.text, &part.name));
            let is_new = !is_generic && self.scope_of(std::slice::from_ref(&name)).is_none();
            if is_new && self.all.iter().any(|part| share_number(&part.name, &name.text)) {
                let grade = self.speed_grade(&name.text).unwrap_or_default();
                self.add(name.text.strip_suffix(grade).unwrap_or(&name.text), None);
            }
        }
    }

    /// Adds the names that extend a part's, from the tables and from the first two pages.
    fn add_variants(&mut self, contents: &Contents, title_page_index: usize, board_codes: &[String]) {
        let (family, has_speed_grades) = (self.family, self.family.has_speed_grades);
        let cells = specifications(contents, family).flat_map(|row| [&row.column, &row.row_text, &row.caption]);
        let opening = contents.passages.iter().filter(|passage| {
            passage.location.page <= title_page_index + 1 && !has_speed_grades && !family.is_fallback
        });
        let opening = opening.filter(|passage| !contents.is_in_foot(&passage.location, &passage.bounds));
        let up_front = opening.flat_map(|passage| variants_in(passage, family));
        if let [only] = &self.all[..]
            && !has_speed_grades
        {
            // Columns headed `-13` and `-15` are those of its variants.
            let is_suffix = |heading: &&str| {
                heading.starts_with('-') && heading.len() <= 1 + LONGEST_VARIANT && heading[1..].parse::<u16>().is_ok()
            };
            let suffixes = specifications(contents, family).map(|row| row.column.as_str()).filter(is_suffix);
            let names: Vec<_> = suffixes.map(|suffix| format!("{}{suffix}", only.name)).collect();
            names.iter().for_each(|name| self.add(name, Some(0)));
        }
        for PartName { text: variant, .. } in cells.flat_map(|text| printed_names(text, family)).chain(up_front) {
            let Some(base) = self.owner(&variant, |part| part.base.is_none()) else { continue };
            let is_prose = variant.rsplit_once('-').is_some_and(|(_, tail)| tail.contains(char::is_lowercase));
            if !self.all[base].key.starts_with(&part_names::key(&variant))
                && self.speed_grade(&variant).is_none()
                && !is_prose
                && !self.all.iter().any(|part| title::fills_in(&variant, &part.name))
                && !board_codes.iter().any(|letters| variant.contains(letters))
            {
                self.add(&variant, Some(base));
            }
        }
    }

    fn add(&mut self, name: &str, base: Option<usize>) {
        let part = Part::new(name, base);
        if self.all.iter().any(|other| other.key == part.key) {
            return;
        }
        if self.all.len() < MOST_PARTS {
            self.all.push(part);
        } else {
            self.is_cut = true;
        }
    }

    /// The names in a text, with those of the sheet's parts and of the family's shapes, whatever they look like.
    pub fn names_in(&self, text: &str) -> Vec<PartName> {
        let mut names = self.printed_in(text);
        for name in &mut names {
            // The x of `XY99x` stands for any suffix, unless the parts go on with a digit there.
            let goes_on =
                |part: &Part| part.name.strip_prefix(&name.text).is_some_and(|rest| rest.starts_with(char::is_numeric));
            let has_x = text[name.span.clone()].strip_prefix(&name.text).is_some_and(|rest| rest.starts_with('x'));
            if has_x && self.all.iter().any(goes_on) {
                name.text.push('x');
            }
        }
        names
    }

    fn printed_in(&self, text: &str) -> Vec<PartName> {
        if self.all.iter().all(|part| part.is_plain) && self.family.phrases.part_numbers.is_empty() {
            return part_names::find_all(text);
        }
        let is_own = |word: &str| self.all.iter().any(|part| !part.is_plain && part.name == word);
        part_names::find_with(text, &|word| is_own(word) || has_shape(word, self.family))
    }

    /// Whether the title names parts of different numbers, which may differ in anything.
    pub fn are_several(&self) -> bool {
        self.all.iter().any(|part| part_names::stem(&part.name) != part_names::stem(&self.all[0].name))
    }

    /// Whether the sheet is of more than one part.
    pub fn is_series(&self) -> bool {
        self.all.len() > 1 || self.has_generic_title
    }

    /// How many parts are no variant of another.
    pub fn title_count(&self) -> usize {
        self.all.iter().filter(|part| part.base.is_none()).count()
    }

    /// The part that a longer name starts with or, failing that, shares its number and most of its suffix with.
    pub fn owner(&self, name: &str, is_eligible: impl Fn(&Part) -> bool) -> Option<usize> {
        let key = part_names::key(name);
        let fit = |part: &Part| {
            let shared = part.key.bytes().zip(key.bytes()).take_while(|(a, b)| a == b).count();
            let has_stem = part_names::key(part_names::stem(name)) == part_names::key(part_names::stem(&part.name));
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
        matches!(row.origin, Origin::ParameterTable | Origin::ListLine)
            && !is_ordering_section(row.location.section, family)
    })
}

fn has_shape(word: &str, family: &Family) -> bool {
    family.phrases.part_numbers.iter().any(|shape| shape.fits(word))
}

/// The names in a text, with those of the family's shapes.
pub fn find_names(text: &str, family: &Family) -> Vec<PartName> {
    if family.phrases.part_numbers.is_empty() {
        part_names::find_all(text)
    } else {
        part_names::find_with(text, &|word| has_shape(word, family))
    }
}

/// The names of parts that a text prints in full.
fn printed_names(text: &Text, family: &Family) -> impl Iterator<Item = PartName> {
    let names = find_names(text.as_str(), family).into_iter();
    names.filter(|name| title::is_part(&name.text, family) && title::has_no_wildcard(name) && !name.is_implied)
}

/// The names in running text that are not order codes.
fn variants_in(passage: &Passage, family: &Family) -> impl Iterator<Item = PartName> {
    let is_ordering = is_ordering_section(passage.location.section, family);
    let names: Vec<_> = printed_names(&passage.text, family).collect();
    // `XY182/D` is the number of the document.
    let is_document_number = matches!(&names[..], [_, last] if last.span.len() == 1);
    names.into_iter().take(if is_document_number { 1 } else { usize::MAX }).filter(move |PartName { text, .. }| {
        // Where parts are ordered, letters after a dash tell the package and the packing.
        let is_packing =
            text.rsplit_once('-').is_some_and(|(_, tail)| tail.len() > 1 && !tail.contains(char::is_numeric));
        !(is_ordering && is_packing) && part_names::key(text).len() <= part_names::stem(text).len() + LONGEST_VARIANT
    })
}

fn is_ordering_section(section: Option<usize>, family: &Family) -> bool {
    section.is_some_and(|index| family.document_model.sections[index].structure == Structure::Ordering)
}

/// One die in two packages keeps its number under another prefix; a series keeps its prefix.
fn share_number(a: &str, b: &str) -> bool {
    const SHORTEST_STEM: usize = 5;
    const SHARED_DIGITS: usize = 3;
    const DIFFERING_DIGITS: usize = 2;
    let (a, b) = (part_names::stem(a), part_names::stem(b));
    let shared_start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let shared_end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    let is_same_die =
        b.len() >= SHORTEST_STEM && shared_end >= SHARED_DIGITS && !a.ends_with(&b[b.ceil_char_boundary(1)..]);
    let is_same_series = a.len() == b.len() && shared_start + DIFFERING_DIGITS >= a.len().max(SHORTEST_STEM);
    is_same_die || is_same_series
}
