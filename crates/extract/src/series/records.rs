//! Makes a part of each listed code or, if a sheet lists none, of each series that it explains.

use advisor_core::scheme;
use indexmap::IndexMap;

use super::{
    code::{self, PLACEHOLDER},
    legend::{self, Explained},
    names,
    table::Row,
    vocabulary::{OF_HEADING, Property, Vocabulary},
};
use crate::{
    assemble::product_type,
    identify::{Introduction, TitlePage},
    record::{Datasheet, Finding, Legend, Record, Value, Withheld},
};

const MOST_PARTS: usize = 10_000;

pub fn sheet(
    rows: Vec<Row>,
    legends: Vec<Explained>,
    introduction: &Introduction,
    vocabulary: &Vocabulary,
) -> Datasheet {
    let (family, title_page) = (vocabulary.family, &introduction.title_page);
    let common: Vec<_> = vocabulary.properties.iter().filter_map(|it| of_title(it, title_page, &rows)).collect();
    let (mut legends, series): (Vec<_>, Vec<_>) =
        legends.into_iter().map(|it| named(it, title_page, vocabulary)).unzip();
    for Legend { scheme, .. } in &mut legends {
        for (property, found) in &common {
            if !legend::gives(scheme, &property.of.name) {
                scheme.values.insert(property.of.name.clone(), scheme::Value::Text(found.value.plain()));
            }
        }
    }

    let mut records = IndexMap::<String, Record>::new();
    for row in rows.into_iter().flat_map(|row| with_tolerances(row, vocabulary)) {
        let record = records.entry(row.code).or_default();
        for (property, found) in vocabulary.properties.iter().zip(row.values) {
            found.into_iter().for_each(|found| enter(record, &property.of.name, found));
        }
    }
    if records.is_empty() {
        records.extend(series.into_iter().map(|record| (record.part.clone(), record)));
    }
    let note = (records.len() > MOST_PARTS)
        .then(|| format!("it has more than {MOST_PARTS} parts, and only so many were read"));
    let product_type = product_type::of(&Record::default(), family, &introduction.subject, &[]);
    let finish = |(part, mut record): (String, Record)| {
        for (property, found) in common.iter().filter(|(it, _)| !record.withheld.contains_key(&it.of.name)) {
            record.values.entry(property.of.name.clone()).or_insert_with(|| found.clone());
        }
        record.values.sort_by_cached_key(|name, _| family.position(name));
        Record { part, product_type: product_type.clone(), ..record }
    };
    Datasheet {
        family: family.name.clone(),
        title: title_page.headline(family),
        records: records.into_iter().take(MOST_PARTS).map(finish).collect(),
        notes: note.into_iter().collect(),
        is_series: true,
        legends,
        ..Datasheet::default()
    }
}

/// A code that is listed twice keeps only what both places agree on.
fn enter(record: &mut Record, name: &str, found: Finding) {
    match record.values.get(name) {
        Some(known) if known.value != found.value => {
            let candidates = record.values.shift_remove(name).into_iter().chain([found]).collect();
            let reason = "the sheet lists the code twice, with different values".into();
            record.withheld.insert(name.into(), Withheld { reason, candidates });
        }
        None if !record.withheld.contains_key(name) => drop(record.values.insert(name.into(), found)),
        _ => {}
    }
}

/// The one value that the title gives a text in which the parts of a series do not differ, unless a row has another.
fn of_title<'p, 'a>(
    property: &'p Property<'a>,
    title_page: &TitlePage,
    rows: &[Row],
) -> Option<(&'p Property<'a>, Finding)> {
    let names = property.names.as_ref().filter(|_| !property.of.by_part)?;
    let phrase = title_page.title_phrases().find(|phrase| !names.words_in(phrase.as_str()).is_empty())?;
    let [(_, name)] = names.agreed(&names.words_in(title_page.title.as_str()).join(" "))[..] else { return None };
    let found = property.finding(Value::Text(name.into()), phrase, "", title_page.page, OF_HEADING);
    let mut own = rows.iter().filter_map(|row| row.values[property.index].as_ref());
    own.all(|it| it.value == found.value).then_some((property, found))
}

/// Reads the letter after the value. If that is a placeholder, each tolerance that the row lists makes a code.
fn with_tolerances(mut row: Row, vocabulary: &Vocabulary) -> Vec<Row> {
    let (letters, first) = (&vocabulary.series.tolerance_letters, vocabulary.series.spells.first());
    let spelled = first.and_then(|name| row.values[vocabulary.named(name)?.index].as_ref());
    let (Some(tolerance), Some(Finding { value: Value::Number(value), .. })) = (vocabulary.tolerance(), spelled) else {
        return vec![row];
    };
    if row.values[tolerance.index].is_some() {
        return vec![row];
    }
    let after: Vec<_> =
        code::ends_of_value(&row.code, *value).filter_map(|end| Some((end, row.code[end..].chars().next()?))).collect();
    let letter_of = |found: &Finding| letters.iter().find(|(_, value)| found.value == Value::Number(*value));
    if let Some((end, _)) = after.iter().find(|(_, letter)| *letter == PLACEHOLDER) {
        let filled = |found: &Finding| {
            let mut own = row.clone();
            own.code.replace_range(*end..=*end, &letter_of(found)?.0.to_string());
            own.values[tolerance.index] = Some(found.clone());
            Some(own)
        };
        let all: Option<Vec<_>> = row.tolerances.iter().map(filled).collect();
        return all.filter(|all| !all.is_empty()).unwrap_or_else(|| vec![row]);
    }
    let meant: Vec<_> = letters.iter().filter(|(letter, _)| after.iter().any(|(_, own)| own == letter)).collect();
    if let [(letter, value)] = meant[..] {
        let context = format!("the letter {letter} of {}", row.code);
        let found = Finding { value: Value::Number(*value), unit: "%".into(), context, ..row.place.clone() };
        row.values[tolerance.index] = Some(found);
    }
    vec![row]
}

/// With the part that stands for its series. One whose codes do not start with its name goes by the word before
/// `series` in the title, or else by its example.
fn named(
    Explained { mut legend, example }: Explained,
    title_page: &TitlePage,
    vocabulary: &Vocabulary,
) -> (Legend, Record) {
    let words: Vec<_> = names::words(title_page.title.as_str()).collect();
    let names_series = |pair: &&[&str]| {
        vocabulary.words.part_numbers.series.contains(pair[1])
            && pair[0].len() > 1
            && !pair[0].contains(char::is_lowercase)
    };
    let own = Some(legend.scheme.name.as_str()).filter(|name| !name.is_empty());
    let name = own.or_else(|| Some(words.windows(2).find(names_series)?[0]));
    let record = name.map_or(example, |name| Record { part: name.to_owned(), ..Record::default() });
    legend.scheme.name.clone_from(&record.part);
    (legend, record)
}
