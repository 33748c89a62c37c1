//! One order code, and what its table says of it.

use advisor_core::{model::words::OrderingWords, text::Text};

use crate::{
    interpret::{CellValue, Location, Origin, Passage, Statement},
    layout::{Lexicon, Phrase, ValueKind, cell},
};

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Codes,
    Package,
    /// Markings and other products, which look like codes and say nothing of the part.
    Ignored,
    Other,
}

impl Role {
    pub(super) fn of(heading: &Text, words: &OrderingWords) -> Self {
        if words.order_codes.is_in(heading) && !words.packing.is_in(heading) && !words.marking.is_in(heading) {
            Self::Codes
        } else if words.marking.is_in(heading) || words.other_products.is_in(heading) {
            Self::Ignored
        } else if words.package.is_in(heading) {
            Self::Package
        } else {
            Self::Other
        }
    }
}

pub struct OrderingRow {
    pub code: String,
    pub printed: Phrase,
    /// What heads the code's own column, which may be a package or a packing.
    pub heading: Text,
    /// From left to right, with those that it shares with other rows.
    pub cells: Vec<OrderingCell>,
}

#[derive(Clone)]
pub struct OrderingCell {
    pub heading: Text,
    pub role: Role,
    pub text: Text,
    pub(super) phrases: Vec<Phrase>,
}

impl OrderingCell {
    pub(super) fn new(heading: &Text, role: Role, phrases: &[&Phrase]) -> Self {
        let text = Text::join(phrases.iter().map(|phrase| phrase.as_str()));
        Self { heading: heading.clone(), role, text, phrases: phrases.iter().copied().cloned().collect() }
    }
}

impl OrderingRow {
    /// The code and its cells as one line.
    pub fn passage(&self, location: &Location) -> Passage {
        let phrases = std::iter::once(&self.printed).chain(self.cells.iter().flat_map(|cell| &cell.phrases));
        Passage { location: location.clone(), ..Passage::of_cells(&phrases.collect::<Vec<_>>()) }
    }

    /// One for each cell that holds a number or a range.
    pub fn statements(&self, location: &Location, lexicon: &Lexicon) -> impl Iterator<Item = Statement> {
        self.cells.iter().filter_map(|own| {
            let [amount] = cell::amounts(&own.text, lexicon)?[..] else { return None };
            let (heading, bounds) = (own.heading.as_str(), own.phrases.first()?.bounds);
            Some(Statement {
                origin: Origin::OrderingTable,
                location: location.clone(),
                label: own.heading.clone(),
                row_text: Text::new(&self.code),
                unit: cell::bracketed_unit(heading, lexicon),
                values: vec![CellValue { kind: ValueKind::Value, amount, text: own.text.as_str().to_owned(), bounds }],
                ..Statement::default()
            })
        })
    }
}
