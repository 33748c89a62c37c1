//! What every structure is flattened into: a few numbers with all that is needed to understand them.

use advisor_core::{
    model::DocumentModel,
    quantity::{Decimal, Dimension, Unit},
    text::{Amount, Number, Text},
};
use serde::{Deserialize, Serialize};

use crate::document::Rect;

/// What a number is, by the heading over it or a word beside it. Columns stand in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Min,
    Typ,
    Max,
    Value,
}

impl Limit {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "min" | "minimum" => Some(Self::Min),
            "typ" | "typical" | "nom" | "nominal" => Some(Self::Typ),
            "max" | "maximum" => Some(Self::Max),
            _ => None,
        }
    }

    /// The first that the words of a text name.
    pub fn named_in(text: &Text) -> Option<Self> {
        text.words().find_map(Self::named)
    }
}

/// What a number is given as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stated {
    Min,
    Typ,
    Max,
    Value,
    /// The ends of a range in one cell.
    Low,
    High,
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub limit: Limit,
    pub amount: Amount,
    pub text: String,
    pub bounds: Rect,
}

/// The structure that a statement came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Origin {
    /// A table with a row for each parameter.
    #[default]
    Table,
    /// A table with a column for each parameter.
    Columns,
    /// A table with a row for each part, which `listed_for` names.
    Roster,
    /// A line of a list.
    Line,
}

impl Origin {
    /// Whether a header says for certain what each number is.
    pub fn is_table(self) -> bool {
        matches!(self, Self::Table | Self::Roster)
    }
}

/// Where something stands in its document.
#[derive(Debug, Clone, Default)]
pub struct Place {
    /// Counted from 0.
    pub page: usize,
    pub ocr: bool,
    /// Index into the document model; `None` under a heading that the model does not know.
    pub section: Option<usize>,
    /// The section's heading as printed.
    pub heading: String,
}

impl Place {
    /// The name of its section in the document model.
    pub fn section_name(&self, document_model: &DocumentModel) -> Option<String> {
        self.section.map(|index| document_model.sections[index].name.clone())
    }
}

#[derive(Debug, Clone, Default)]
pub struct Statement {
    pub origin: Origin,
    pub place: Place,
    pub label: Text,
    /// All the text of a label cell that spans several rows; empty if that is just the label.
    pub cell_label: Text,
    pub symbol: String,
    /// The part that it is paired with, where one cell lists parts and another their numbers.
    pub listed_for: Text,
    /// All that the row itself says beside its numbers.
    pub own: Text,
    /// What it takes over from the rows that it shares a label or a cell with.
    pub shared: Text,
    /// The test conditions among the two, for display.
    pub conditions: String,
    /// What stands over its columns: parts, grades, packages.
    pub column: Text,
    /// The lines above its table.
    pub caption: Text,
    pub readings: Vec<Reading>,
    /// Whether its table has a column for min, typ or max: a number under another heading is then none of them.
    pub has_limits: bool,
    /// For numbers that are printed without one.
    pub unit: Option<Unit>,
    /// Whether the unit stands in another row, and so may not be meant for this one.
    pub borrows_unit: bool,
}

impl Statement {
    /// Gives a place to a statement that has no caption but its section's heading.
    pub fn at(self, place: Place) -> Self {
        Self { caption: Text::new(&place.heading), place, ..self }
    }

    /// The box around its numbers.
    pub fn bounds(&self) -> Rect {
        self.readings.iter().map(|reading| reading.bounds).reduce(Rect::union).unwrap_or_default()
    }

    /// What its first number measures.
    pub fn dimension(&self) -> Option<Dimension> {
        Some(self.readings.first()?.amount.first.quantity(self.unit, false)?.dimension)
    }

    /// Its numbers in the base unit of `dimension`; `None` for one that measures something else.
    pub fn numbers(&self, dimension: Dimension) -> impl Iterator<Item = (Stated, Option<Decimal>)> {
        let figures = self.readings.iter().flat_map(|reading| {
            let stated = match reading.limit {
                _ if reading.amount.last.is_some() => Stated::Low,
                Limit::Min => Stated::Min,
                Limit::Typ => Stated::Typ,
                Limit::Max => Stated::Max,
                Limit::Value => Stated::Value,
            };
            std::iter::once((stated, reading.amount.first)).chain(reading.amount.last.map(|last| (Stated::High, last)))
        });
        let quantity =
            move |figure: Number| figure.quantity(self.unit, false).filter(|found| found.dimension == dimension);
        figures.map(move |(stated, figure)| (stated, quantity(figure).map(|found| found.value)))
    }

    /// From the most particular to the most general.
    pub fn contexts(&self) -> [&Text; 5] {
        [&self.listed_for, &self.own, &self.column, &self.shared, &self.caption]
    }
}
