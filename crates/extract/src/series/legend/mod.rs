//! Legends: an example code, and lists that say what each stretch of it may be.
//!
//! Makers draw them as trees, boxes, columns and numbered lists, so no lines are followed. The lists are laid over the
//! example instead, and a legend counts only if one way of doing so is the best.

mod entries;
mod example;
mod fields;
mod groups;
mod list;
mod ratings;
mod spelling;
mod tiling;

use advisor_core::scheme::{self, Reading, Scheme, Values};

use self::example::Example;
use super::{
    code::PLACEHOLDER,
    table::{Row, Tables},
    vocabulary::{OF_HEADING, Vocabulary},
};
use crate::{
    layout::{PageLayout, Phrase},
    record::{Finding, Legend, Record, Value},
};

/// So many rows of the sheet's tables are decoded, and one in so many of their values may differ from the legend's.
const MOST_CHECKED_ROWS: usize = 200;
const ONE_MISPRINT_IN: usize = 20;
const MOST_LEGENDS: usize = 40;

pub struct Explained {
    pub legend: Legend,
    /// The example code, with the values that it decodes to.
    pub example: Record,
}

/// The part of a page that a legend may take.
pub struct Stretch<'a> {
    page: &'a PageLayout,
    phrases: Vec<&'a Phrase>,
}

pub fn read_all(pages: &[PageLayout], tables: &Tables, vocabulary: &Vocabulary) -> Vec<Explained> {
    // A misread digit would spoil every code of the series.
    let stretches: Vec<_> = pages.iter().filter(|page| !page.ocr).map(|page| outside_tables(page, tables)).collect();
    let mut all = Vec::<Explained>::new();
    for (index, Stretch { page, phrases }) in stretches.iter().enumerate() {
        let mut is_explained = false;
        for examples in example::find_all(phrases, vocabulary) {
            for example in &examples {
                let code = example.code.replace(example::BLANK, "");
                if all.iter().any(|other| other.legend.scheme.decode(&code).is_some()) {
                    is_explained = true;
                } else if all.len() < MOST_LEGENDS
                    && let Some(mut scheme) = read_on(example, &examples, &stretches[index..], tables, vocabulary)
                {
                    ratings::add(&mut scheme, pages, vocabulary);
                    let example = as_part(example, &scheme, page, vocabulary);
                    all.push(Explained { legend: Legend { page: page.index as u32 + 1, scheme }, example });
                    is_explained = true;
                }
            }
            if is_explained {
                break;
            }
        }
    }
    all
}

fn as_part(example: &Example, scheme: &Scheme, page: &PageLayout, vocabulary: &Vocabulary) -> Record {
    let code = example.code.replace(example::BLANK, "");
    let finding = |(name, value): (String, scheme::Value)| {
        let value = match value {
            scheme::Value::Number(number) => Value::Number(number),
            scheme::Value::Text(text) => Value::Text(text),
        };
        let found = vocabulary.named(&name)?.finding(value, page.within(example.bounds).next()?, "", page, OF_HEADING);
        let context = format!("the example {code}, as its legend explains it");
        Some((name, Finding { bounds: example.bounds, text: code.clone(), context, ..found }))
    };
    let values = scheme.decode(&code).into_iter().flatten().filter_map(finding).collect();
    let open_end = example.code.ends_with(example::BLANK).then_some(PLACEHOLDER);
    Record { part: code.chars().chain(open_end).collect(), values, ..Record::default() }
}

fn outside_tables<'a>(page: &'a PageLayout, tables: &Tables) -> Stretch<'a> {
    let areas: Vec<_> = tables.areas.iter().filter(|(index, _)| *index == page.index).map(|it| it.1).collect();
    let is_free = |phrase: &&Phrase| !areas.iter().any(|area| area.holds_middle_of(&phrase.bounds));
    Stretch { page, phrases: page.phrases.iter().filter(is_free).collect() }
}

/// Reads the example's page, and the next too if that explains more of it.
fn read_on(
    example: &Example,
    examples: &[Example],
    pages: &[Stretch],
    tables: &Tables,
    vocabulary: &Vocabulary,
) -> Option<Scheme> {
    let Stretch { page, phrases } = &pages[0];
    let area = example.area_among(examples, page);
    let is_own = |it: &&Phrase| {
        area.holds_middle_of(&it.bounds) && !(example.is_drawn && example.bounds.holds_middle_of(&it.bounds))
    };
    let own = Stretch { page, phrases: phrases.iter().copied().filter(is_own).collect() };
    let alone = read(example, &[&own], &tables.rows, vocabulary);
    let goes_on = |next: &&Stretch| {
        example.is_drawn
            && area.bottom >= page.height
            && !example::find_all(&next.phrases, vocabulary)
                .iter()
                .flatten()
                .any(|it| it.is_drawn && it.starts_as(example))
    };
    let count = |scheme: &Scheme| vocabulary.properties.iter().filter(|it| gives(scheme, &it.of.name)).count();
    let known = alone.as_ref().map_or(0, count);
    let next = pages.get(1).filter(|_| known < vocabulary.properties.len()).filter(goes_on);
    next.and_then(|next| read(example, &[&own, next], &tables.rows, vocabulary))
        .filter(|it| count(it) > known)
        .or(alone)
}

fn read(example: &Example, stretches: &[&Stretch], rows: &[Row], vocabulary: &Vocabulary) -> Option<Scheme> {
    let (mut entries, mut lists, mut samples) = (Vec::new(), Vec::new(), Vec::new());
    for Stretch { page, phrases } in stretches {
        let own = entries::find_all(phrases, page);
        groups::gather(&own, phrases, page, vocabulary, &mut lists, &mut samples);
        entries.extend(own);
    }
    let below = stretches[0].phrases.iter().filter(|it| it.baseline > example.title.top);
    let phrases: Vec<_> = below.chain(stretches[1..].iter().flat_map(|it| &it.phrases)).copied().collect();
    let spelling = spelling::infer(&phrases, &entries, &samples, rows, stretches[0].page, vocabulary)?;
    let tiles = tiling::best(example, &lists, &spelling.code, vocabulary)?;
    let scheme = fields::scheme(example, &tiles, &lists, spelling, vocabulary)?;
    let decodes_example = example.is_template || scheme.decode(&example.code.replace(example::BLANK, "")).is_some();
    (decodes_example && agrees_with(&scheme, rows, vocabulary)).then_some(scheme)
}

fn agrees_with(scheme: &Scheme, rows: &[Row], vocabulary: &Vocabulary) -> bool {
    let (mut compared, mut different) = (0, 0);
    for row in rows.iter().step_by(rows.len().div_ceil(MOST_CHECKED_ROWS).max(1)) {
        let decoded = scheme.decode(&scheme::plain(&row.code)).unwrap_or_default();
        let pairs = vocabulary
            .properties
            .iter()
            .zip(&row.values)
            .filter_map(|(it, found)| decoded.get(&it.of.name).zip(found.as_ref()));
        for (own, found) in pairs {
            compared += 1;
            different += usize::from(*own != stored(found.value.clone()));
        }
    }
    different * ONE_MISPRINT_IN <= compared
}

fn stored(value: Value) -> scheme::Value {
    match value {
        Value::Number(number) => scheme::Value::Number(number.normalize()),
        Value::Text(text) => scheme::Value::Text(text),
    }
}

/// Whether any field gives a characteristic.
pub fn gives(scheme: &Scheme, name: &str) -> bool {
    let has = |values: &Values| values.contains_key(name);
    scheme.layouts.iter().flatten().any(|field| match &field.reading {
        Reading::Table(entries) => entries.iter().any(|entry| has(&entry.values)),
        Reading::Number(code) => code.gives == name,
    })
}
