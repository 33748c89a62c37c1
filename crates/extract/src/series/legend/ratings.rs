//! What a table of ratings adds to a legend: the power of each size, for one.

use std::collections::BTreeSet;

use advisor_core::{
    quantity::Decimal,
    scheme::{Entry, Reading, Scheme, Value},
};

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
    series::{
        amounts,
        heading::Heading,
        names,
        vocabulary::{Property, Vocabulary},
    },
};

const MOST_KEY_WORDS: usize = 3;
/// In font sizes: the height of a header, of the tallest row, and of a table with a column for each size.
const HEADER: f32 = 6.0;
const TALLEST_ROW: f32 = 40.0;
const TALLEST_TABLE: f32 = 30.0;

/// A value is added only if the sheet gives no other for that entry.
pub fn add(scheme: &mut Scheme, pages: &[PageLayout], vocabulary: &Vocabulary) {
    for (name, key) in &vocabulary.series.follows {
        let Some(property) = vocabulary.named(name).filter(|_| !super::gives(scheme, name)) else { continue };
        let tables = scheme.layouts.iter_mut().flatten().filter_map(|field| match &mut field.reading {
            Reading::Table(entries) => {
                Some(entries).filter(|entries| entries.iter().any(|it| it.values.contains_key(key)))
            }
            Reading::Number(_) => None,
        });
        for entries in tables {
            let in_series = |it: &Entry| {
                if it.code.starts_with(&scheme.name) { it.code.clone() } else { format!("{}{}", scheme.name, it.code) }
            };
            let bare = |it: &Entry| match it.values.get(key) {
                Some(Value::Text(text)) => text.clone(),
                _ => it.code.clone(),
            };
            let mut found = values(&entries.iter().map(in_series).collect::<Vec<_>>(), property, pages);
            if found.iter().all(BTreeSet::is_empty) {
                found = values(&entries.iter().map(bare).collect::<Vec<_>>(), property, pages);
            }
            for (entry, mut all) in entries.iter_mut().zip(found).filter(|(_, all)| all.len() == 1) {
                entry.values.extend(all.pop_first().map(|value| (name.clone(), Value::Number(value))));
            }
        }
    }
}

/// For each key, all that is stated in a row or a column which it heads.
fn values(keys: &[String], property: &Property, pages: &[PageLayout]) -> Vec<BTreeSet<Decimal>> {
    let mut found = vec![BTreeSet::new(); keys.len()];
    for page in pages {
        let key_of = |phrase: &Phrase| {
            names::words(phrase.as_str()).filter_map(|word| keys.iter().position(|key| key == word)).last()
        };
        let short = page.phrases.iter().filter(|it| it.words.len() <= MOST_KEY_WORDS);
        let heads: Vec<_> = short.filter_map(|it| Some((key_of(it)?, it))).collect();
        let all: Vec<_> = heads.iter().map(|(_, head)| *head).collect();
        for (key, head) in heads {
            let level: Vec<_> = all.iter().filter(|it| it.is_level_with(head)).map(|it| it.bounds.left).collect();
            let cells = match level.len() > 2 {
                true => in_column(head, level.into_iter().fold(f32::MAX, f32::min), page),
                false => in_row(head, &all, page),
            };
            for (cell, heading) in cells {
                let heading = Heading::new(&heading.iter().map(|it| it.as_str()).collect::<Vec<_>>(), &page.lexicon);
                let Some(how) = heading.use_for(property) else { continue };
                found[key].extend(
                    cell.as_str().split([',', ';', '(']).filter_map(|it| amounts::value(it.trim(), property, how)),
                );
            }
        }
    }
    found
}

fn is_number(phrase: &&Phrase) -> bool {
    phrase.as_str().starts_with(char::is_numeric)
}

/// The numbers beside a key, each with its heading.
fn in_row<'a>(head: &Phrase, heads: &[&Phrase], page: &'a PageLayout) -> Vec<(&'a Phrase, Vec<&'a Phrase>)> {
    let ruled = page.grid.cell(&head.bounds);
    let is_in_column = |it: &&&Phrase| it.bounds.overlap_x(&head.bounds) > 0.0;
    let is_alone = heads.iter().filter(is_in_column).filter(|it| ruled.holds_middle_of(&it.bounds)).count() == 1;
    let row = |it: &Phrase| {
        Some(page.grid.cell(&it.bounds))
            .filter(|cell| is_alone && cell.height() < TALLEST_ROW * it.size)
            .unwrap_or(it.bounds)
    };
    // The header stands over the first of the keys that follow each other without a word between them.
    let mut top = row(head).top;
    for above in heads.iter().rev().filter(is_in_column).filter(|it| it.baseline < head.baseline) {
        let mut between = page.within(Rect { top: above.bounds.bottom, bottom: top, ..head.bounds });
        if between.any(|it| it.as_str().contains(char::is_lowercase)) {
            break;
        }
        top = row(above).top;
    }
    let heading = |cell: &'a Phrase| {
        let header = page.within(Rect::new(0.0, top - HEADER * head.size, page.width, top));
        (cell, header.filter(|it| it.bounds.overlap_x(&cell.bounds) > 0.0).collect())
    };
    page.within(Rect { left: head.bounds.right, right: page.width, ..row(head) })
        .filter(is_number)
        .map(heading)
        .collect()
}

/// The numbers below a key, each with the label of its row, which stands to the left of `first_column`.
fn in_column<'a>(head: &Phrase, first_column: f32, page: &'a PageLayout) -> Vec<(&'a Phrase, Vec<&'a Phrase>)> {
    let below = Rect { top: head.bounds.bottom, bottom: head.bounds.bottom + TALLEST_TABLE * head.size, ..head.bounds };
    let label = |cell: &'a Phrase| {
        let row =
            Some(page.grid.cell(&cell.bounds)).filter(|it| it.height() < HEADER * cell.size).unwrap_or(cell.bounds);
        let before = page.within(Rect { left: 0.0, right: first_column, ..row });
        (cell, before.filter(|it| !is_number(it)).collect())
    };
    page.within(below).filter(is_number).map(label).collect()
}
