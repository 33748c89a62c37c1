//! Groups the entries of a legend into lists, and reads what each code of a list stands for.

use advisor_core::{
    quantity::Decimal,
    scheme::{self, Value, Values},
};

use super::{entries::Entry, list::List};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
    series::{
        amounts,
        heading::{Heading, Use},
        names::Votes,
        vocabulary::{Property, Vocabulary},
    },
};

/// In font sizes: how far the codes of a list may be out of line, and how far apart.
const ALIGNMENT: f32 = 1.3;
const ENTRY_GAP: f32 = 3.6;
/// In font sizes: how far above its list a heading may stand, and how far it may be set out to the left.
const HEADING_RISE: f32 = 4.5;
const HEADING_OUTDENT: f32 = 4.0;
const SHORTEST_HEADING: usize = 3;
/// A longer meaning only mentions a size or the like.
const MOST_NAME_WORDS: usize = 5;
/// A list gives a characteristic if one in so many of its codes does.
const ONE_CODE_IN: usize = 3;

/// A code that is shown to spell a value of the characteristic of this index: `104 = 100 nF`.
pub struct Sample {
    pub property: usize,
    pub code: String,
    pub value: Decimal,
}

struct Group<'a> {
    entries: Vec<&'a Entry<'a>>,
    /// The phrases above it, from the top down.
    above: Vec<&'a Phrase>,
    page: &'a PageLayout,
}

pub fn gather(
    entries: &[Entry],
    phrases: &[&Phrase],
    page: &PageLayout,
    vocabulary: &Vocabulary,
    lists: &mut Vec<List>,
    samples: &mut Vec<Sample>,
) {
    let mut groups = Vec::<Vec<&Entry>>::new();
    for entry in entries.iter().filter(|entry| entry.power_of_ten().is_none()) {
        match groups.iter_mut().rev().find(|group| goes_on(group, entry, page)) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    for entries in groups {
        let first = entries[0];
        let rise = first.bounds.top - HEADING_RISE * first.phrase.size..first.bounds.top;
        let above = phrases.iter().copied().filter(|it| rise.contains(&it.bounds.centre_y())).collect();
        let group = Group { entries, above, page };
        let known = samples.len();
        samples.extend(vocabulary.spelled().flat_map(|property| group.samples(property)));
        let list = group.list(vocabulary);
        let is_list = list.gives != 0 || samples.len() == known && (first.is_tied || list.entries.len() > 1);
        match lists.iter_mut().find(|other| other.is_continued_by(&list)) {
            Some(other) => other.entries.extend(list.entries),
            None if is_list => lists.push(list),
            None => {}
        }
    }
}

fn goes_on(group: &[&Entry], entry: &Entry, page: &PageLayout) -> bool {
    let (last, size) = (group[group.len() - 1], entry.phrase.size);
    if last.phrase.bounds == entry.phrase.bounds {
        return true;
    }
    let is_near = |a: f32, b: f32| (a - b).abs() < ALIGNMENT * size;
    let (upper, lower) = (last.phrase.bounds, entry.phrase.bounds);
    let is_aligned = is_near(upper.left, lower.left) || is_near(upper.centre_x(), lower.centre_x());
    let is_heading = |it: &Phrase| {
        let start = it.as_str().trim_start_matches(|c: char| !c.is_alphabetic());
        start.starts_with(char::is_uppercase)
            && start.bytes().take_while(u8::is_ascii_alphabetic).count() >= SHORTEST_HEADING
            && (lower.left - HEADING_OUTDENT * size..lower.left + size / 2.0).contains(&it.bounds.left)
    };
    is_aligned
        && last.is_tied == entry.is_tied
        && (-size / 2.0..ENTRY_GAP * size).contains(&(lower.top - upper.bottom))
        && group.iter().all(|other| other.code != entry.code)
        && !page.within(Rect::new(0.0, upper.bottom, page.width, lower.top)).any(is_heading)
}

impl Group<'_> {
    fn heading_over(&self, cell: &Rect) -> Heading {
        let over = self.above.iter().filter(|it| it.bounds.overlap_x(cell) > 0.0);
        Heading::new(&over.map(|it| it.as_str()).collect::<Vec<_>>(), &self.page.lexicon)
    }

    /// Whether the list is said to be of a characteristic: over its codes, or on its first line.
    fn is_labelled(&self, property: &Property) -> bool {
        let first = self.entries[0];
        let start =
            Rect { left: first.phrase.bounds.left - HEADING_OUTDENT * first.phrase.size, ..first.phrase.bounds };
        let before = self.page.within(Rect { left: 0.0, right: first.bounds.left, ..first.bounds });
        let label = before.max_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left)).map_or("", Phrase::as_str);
        let on_line = Heading::new(&[label, first.phrase.as_str()], &self.page.lexicon);
        [self.heading_over(&start), on_line].iter().any(|heading| heading.mentions(property))
    }

    fn number_of_heading(&self) -> Option<u8> {
        let Entry { bounds, phrase, .. } = self.entries[0];
        let over = self
            .above
            .iter()
            .rev()
            .filter(|it| (bounds.left - HEADING_OUTDENT * phrase.size..bounds.right).contains(&it.bounds.left));
        let mut split = over.filter_map(|it| it.as_str().trim_start_matches('(').split_once([')', '.']));
        split.find(|(_, words)| words.trim_start().starts_with(char::is_uppercase))?.0.parse().ok()
    }

    fn number(&self, entry: &Entry, property: &Property) -> Option<Decimal> {
        let of = |(text, cell): &(&str, &Phrase)| {
            if !text.starts_with(|c: char| c.is_ascii_digit() || "±+.".contains(c)) {
                return None;
            }
            let heading = self.heading_over(&cell.bounds);
            if let Some(how) = heading.use_for(property) {
                return amounts::value(text, property, how);
            }
            // Many things are given in per cent, but few of a series' in volts or watts.
            let value = amounts::value(text, property, Use::PLAIN)?;
            (!heading.rules_out(property) && (!property.is_tolerance || self.is_labelled(property))).then_some(value)
        };
        entry.meanings.iter().find_map(of)
    }

    fn samples(&self, property: &Property) -> Vec<Sample> {
        let sample = |entry: &&Entry| {
            let value =
                amounts::stated(entry.meanings.first()?.0, property).or_else(|| self.number(entry, property))?;
            Some(Sample { property: property.index, code: entry.code.clone(), value })
        };
        let spells = |entry: &&&Entry| entry.code.len() > 1 && entry.code.contains(char::is_numeric);
        self.entries.iter().filter(spells).filter_map(sample).collect()
    }

    fn values(&self, property: &Property) -> Vec<Option<Value>> {
        let Some(names) = &property.names else {
            return self
                .entries
                .iter()
                .map(|it| self.number(it, property).map(|it| Value::Number(it.normalize())))
                .collect();
        };
        let senses = |entry: &&Entry| {
            let said =
                entry.meanings.iter().map(|(text, _)| *text).filter(|it| it.split(' ').count() <= MOST_NAME_WORDS);
            let all = names.agreed(&said.chain([entry.code.as_str()]).collect::<Vec<_>>().join(" "));
            if all.is_empty() { names.agreed(&entry.code) } else { all }
        };
        let senses: Vec<_> = self.entries.iter().map(senses).collect();
        let mut votes = Votes::default();
        self.entries.iter().for_each(|entry| votes.add(&names.agreed(&entry.code)));
        senses.iter().for_each(|senses| votes.add(senses));
        senses.iter().map(|senses| votes.choose(senses).map(|name| Value::Text(name.into()))).collect()
    }

    fn list(&self, vocabulary: &Vocabulary) -> List {
        let entry = |it: &&Entry| scheme::Entry { code: it.code.clone(), values: Values::new() };
        let bounds = self.entries.iter().fold(self.entries[0].bounds, |all, it| all.union(it.bounds));
        let is_sure = self.entries[0].is_tied || self.entries.iter().any(|it| it.code.contains(char::is_alphabetic));
        let mut list = List {
            entries: self.entries.iter().map(entry).collect(),
            gives: 0,
            is_sure,
            is_tied: self.entries[0].is_tied,
            number: self.number_of_heading(),
            size: self.entries[0].phrase.size,
            page: self.page.index,
            bounds,
        };
        for property in vocabulary.properties.iter().take(u64::BITS as usize).filter(|it| !it.is_spelled) {
            let values = self.values(property);
            if values.iter().flatten().count() * ONE_CODE_IN >= values.len() {
                list.gives |= 1 << property.index;
                for (entry, value) in list.entries.iter_mut().zip(values) {
                    entry.values.extend(value.map(|value| (property.of.name.clone(), value)));
                }
            }
        }
        list
    }
}
