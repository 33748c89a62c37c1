//! Gives each code of a table the values of its row, and of the headings over it.

use std::ops::Range;

use advisor_core::quantity::Decimal;

use super::{Row, belief, body::Body, header::Header};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
    record::{Finding, Value},
    series::{
        amounts,
        heading::{Heading, Use},
        names::Votes,
        vocabulary::{OF_CELL, OF_HEADING, Property, Vocabulary},
    },
};

/// A column that gives a characteristic.
struct Source<'a> {
    property: &'a Property<'a>,
    how: Use,
    heading: Heading,
    middle: f32,
    /// By code.
    cells: Vec<Option<&'a Phrase>>,
}

struct Table<'a> {
    page: &'a PageLayout,
    vocabulary: &'a Vocabulary<'a>,
    votes: &'a [Votes],
}

pub fn read(body: &Body, header: &Header, page: &PageLayout, vocabulary: &Vocabulary, votes: &mut [Votes]) -> Vec<Row> {
    let sources = sources(body, header, page, vocabulary);
    let spelled: Vec<_> =
        sources.iter().filter(|it| it.property.is_spelled && gives_values(it)).map(|it| it.middle).collect();
    if spelled.is_empty() {
        return Vec::new();
    }
    for Source { property, cells, .. } in &sources {
        let Some(names) = &property.names else { continue };
        cells.iter().flatten().for_each(|cell| votes[property.index].add(&names.agreed(cell.as_str())));
    }
    let table = Table { page, vocabulary, votes };
    let (mut rows, mut columns) = (Vec::new(), Vec::<(Rect, Range<f32>, Vec<Option<Finding>>)>::new());
    for (index, (code, phrase)) in body.codes.iter().enumerate() {
        let known =
            columns.iter().position(|(bounds, ..)| (bounds.left..bounds.right).contains(&phrase.bounds.centre_x()));
        let (_, zone, of_headings) = match known {
            Some(known) => &columns[known],
            None => {
                &*columns.push_mut((phrase.bounds, zone(phrase, body, &spelled), table.of_headings(phrase, header)))
            }
        };
        let place = vocabulary.properties[0].finding(Value::Text(code.clone()), phrase, "", page, OF_HEADING);
        let mut row = Row { code: code.clone(), place, values: vec![None; of_headings.len()], tolerances: Vec::new() };
        let own: Vec<_> = sources
            .iter()
            .filter(|it| zone.contains(&it.middle))
            .filter_map(|it| Some((it, it.cells[index]?)))
            .collect();
        own.iter().for_each(|(source, cell)| table.enter(&mut row, source, cell));
        own.iter().for_each(|(source, cell)| table.enter_attached_tolerance(&mut row, source, cell));
        for (value, of_heading) in row.values.iter_mut().zip(of_headings).filter(|(value, _)| value.is_none()) {
            value.clone_from(of_heading);
        }
        rows.extend(vocabulary.spelled().any(|it| row.values[it.index].is_some()).then_some(row));
    }
    belief::believed(rows, vocabulary)
}

/// The best first.
fn sources<'a>(body: &'a Body, header: &Header, page: &PageLayout, vocabulary: &'a Vocabulary<'a>) -> Vec<Source<'a>> {
    let mut sources = Vec::new();
    for column in &body.columns {
        let lines: Vec<_> = header.titles_over(&column.bounds, page).iter().map(|(title, _)| title.as_str()).collect();
        let heading = Heading::new(&lines, &page.lexicon);
        for property in &vocabulary.properties {
            // A name with letters, unlike a number, needs no heading.
            let is_evident = |cell: &Phrase| {
                cell.as_str().starts_with(char::is_alphabetic)
                    && property.names.as_ref().is_some_and(|names| !names.of_word(cell.as_str()).is_empty())
            };
            let how = heading.use_for(property).or_else(|| column.cells.iter().all(is_evident).then_some(Use::PLAIN));
            sources.extend(how.map(|how| Source {
                property,
                how,
                heading: Heading::new(&lines, &page.lexicon),
                middle: column.bounds.centre_x(),
                cells: column.cells_beside(&body.codes, page),
            }));
        }
    }
    sources.sort_by_key(|source| -source.how.rank);
    sources
}

fn gives_values(Source { property, how, cells, .. }: &Source) -> bool {
    cells.iter().flatten().any(|cell| amounts::value(cell.as_str(), property, *how).is_some())
}

/// The stretch of the page that a code's row takes: all of it, unless tables stand side by side.
fn zone(code: &Phrase, body: &Body, spelled: &[f32]) -> Range<f32> {
    let codes = || body.codes.iter().map(|(_, phrase)| phrase.bounds.centre_x());
    let (first, last) = (spelled.iter().copied().fold(f32::MAX, f32::min), spelled.iter().copied().fold(0.0, f32::max));
    let own = code.bounds.centre_x();
    if !codes().any(|x| (first..last).contains(&x)) {
        f32::MIN..f32::MAX
    } else if codes().any(|x| x < first) {
        let value = spelled.iter().copied().filter(|x| *x > own).fold(f32::MAX, f32::min);
        own..codes().filter(|x| *x > value).fold(f32::MAX, f32::min)
    } else {
        let value = spelled.iter().copied().filter(|x| *x < own).fold(f32::MIN, f32::max);
        codes().filter(|x| *x < value).fold(f32::MIN, f32::max)..own
    }
}

impl Table<'_> {
    fn value(&self, text: &str, property: &Property, how: Use) -> Option<Value> {
        match &property.names {
            Some(names) => self.votes[property.index].choose(&names.agreed(text)).map(|name| Value::Text(name.into())),
            None => amounts::value(text, property, how).map(Value::Number),
        }
    }

    fn enter(&self, row: &mut Row, Source { property, how, heading, .. }: &Source, cell: &Phrase) {
        if row.values[property.index].is_some() {
            return;
        }
        let finding = |value| property.finding(value, cell, heading.text.as_str(), self.page, OF_CELL);
        row.values[property.index] = self.value(cell.as_str(), property, *how).map(finding);
        if property.is_tolerance && row.values[property.index].is_none() && row.tolerances.is_empty() {
            let letters = &self.vocabulary.series.tolerance_letters;
            let of_letter =
                |item: &str| letters.iter().find(|(letter, _)| item.trim().parse() == Ok(*letter)).map(|it| it.1);
            let lettered: Option<Vec<Decimal>> = cell.as_str().split([',', '/']).map(of_letter).collect();
            let listed = lettered.unwrap_or_else(|| amounts::tolerances(cell.as_str(), property, how.unit));
            row.tolerances = listed.into_iter().map(Value::Number).map(finding).collect();
        }
    }

    /// That of `120 ±25%`, or of the heading `Inductance ±20%`.
    fn enter_attached_tolerance(&self, row: &mut Row, source: &Source, cell: &Phrase) {
        let Some(tolerance) = self.vocabulary.tolerance() else { return };
        let is_taken = row.values[source.property.index].as_ref().is_some_and(|found| found.bounds == cell.bounds);
        if source.property.is_spelled && is_taken && row.values[tolerance.index].is_none() && row.tolerances.is_empty()
        {
            let heading = source.heading.text.as_str();
            let value = amounts::attached_tolerance(
                if cell.as_str().contains('±') { cell.as_str() } else { heading },
                tolerance,
            );
            row.values[tolerance.index] =
                value.map(|it| tolerance.finding(Value::Number(it), cell, heading, self.page, OF_HEADING));
        }
    }

    /// In a matrix, what stands over a code holds for it. The label is in that phrase, or at the start of its line.
    fn of_headings(&self, code: &Phrase, header: &Header) -> Vec<Option<Finding>> {
        let titles = header.titles_over(&code.bounds, self.page);
        let of = |property: &Property| {
            titles.iter().rev().filter(|_| !property.is_spelled).find_map(|(title, first)| {
                let label = if first.bounds == title.bounds || first.as_str().contains(char::is_numeric) {
                    ""
                } else {
                    first.as_str()
                };
                let how = Heading::new(&[label, title.as_str()], &self.page.lexicon).use_for(property);
                let value = match (how, &property.names) {
                    (Some(how), Some(_)) => self.value(title.as_str(), property, how),
                    (Some(how), None) if !label.is_empty() && !title.as_str().starts_with(char::is_alphabetic) => {
                        self.value(title.as_str(), property, how)
                    }
                    (Some(_), None) => amounts::stated(title.as_str(), property).map(Value::Number),
                    (None, None) if property.of.tells_parts_apart => self.value(title.as_str(), property, Use::PLAIN),
                    (None, _) => None,
                };
                Some(property.finding(value?, title, label, self.page, OF_HEADING))
            })
        };
        self.vocabulary.properties.iter().map(of).collect()
    }
}
