//! What every structure is flattened into: a few numbers with all that is needed to understand them.

use advisor_core::{
    model::DocumentModel,
    quantity::{Decimal, Dimension, Unit},
    text::{Amount, Number, Text},
};
use serde::{Deserialize, Serialize};

use crate::{document::Rect, layout::ValueKind};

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

/// A number or a range of a statement.
#[derive(Debug, Clone)]
pub struct CellValue {
    pub kind: ValueKind,
    pub amount: Amount,
    pub text: String,
    pub bounds: Rect,
}

/// The structure that a statement came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Origin {
    /// A table with a row for each parameter.
    #[default]
    ParameterTable,
    /// A table with a column for each parameter.
    SummaryTable,
    /// A table with a row or a column for each part, which `listed_for` names.
    PartTable,
    /// A table with a row for each order code, which `row_text` is.
    OrderingTable,
    /// A line of a list.
    ListLine,
}

impl Origin {
    /// Whether a header says for certain what each number is.
    pub fn is_table(self) -> bool {
        matches!(self, Self::ParameterTable | Self::PartTable)
    }
}

/// Which of the parts that head a column a number is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartColumn {
    Whole,
    /// A name with a wildcard heads `of` columns, and this is the one of that `rank` in size, from 0.
    Ranked {
        rank: usize,
        of: usize,
    },
}

/// Where something stands in its document.
#[derive(Debug, Clone, Default)]
pub struct Location {
    /// Counted from 0.
    pub page: usize,
    pub ocr: bool,
    /// Index into the document model; `None` under a heading that the model does not know.
    pub section: Option<usize>,
    /// The section's heading as printed.
    pub heading: String,
}

impl Location {
    /// The name of its section in the document model.
    pub fn section_name(&self, document_model: &DocumentModel) -> Option<String> {
        self.section.map(|index| document_model.sections[index].name.clone())
    }
}

#[derive(Debug, Clone, Default)]
pub struct Statement {
    pub origin: Origin,
    pub location: Location,
    pub label: Text,
    /// All the text of a label cell that spans several rows; empty if that is just the label.
    pub cell_label: Text,
    pub symbol: String,
    /// The part that it is paired with, where one cell lists parts and another their numbers.
    pub listed_for: Text,
    /// Set if `listed_for` heads its column, and not its row.
    pub part_column: Option<PartColumn>,
    /// All that the row itself says beside its numbers.
    pub row_text: Text,
    /// What it takes over from the rows that it shares a label or a cell with.
    pub inherited_text: Text,
    /// The test conditions among the two, for display.
    pub conditions: String,
    /// What stands over its columns: parts, grades, packages.
    pub column: Text,
    /// The lines above its table.
    pub caption: Text,
    /// What its table's column of notes says, and the footnotes that it refers to.
    pub note_marks: String,
    pub footnotes: Vec<Text>,
    pub values: Vec<CellValue>,
    /// Whether its table has a column for min, typ or max: a number under another heading is then none of them.
    pub has_limits: bool,
    /// For numbers that are printed without one.
    pub unit: Option<Unit>,
    /// Whether the unit stands in another row, and so may not be meant for this one.
    pub borrows_unit: bool,
}

impl Statement {
    /// Gives a place to a statement that has no caption but its section's heading.
    pub fn at(self, location: Location) -> Self {
        Self { caption: Text::new(&location.heading), location, ..self }
    }

    /// The box around its numbers.
    pub fn bounds(&self) -> Rect {
        self.values.iter().map(|cell_value| cell_value.bounds).reduce(Rect::union).unwrap_or_default()
    }

    /// What its first number measures.
    pub fn dimension(&self) -> Option<Dimension> {
        Some(self.values.first()?.amount.first.quantity(self.unit, false)?.dimension)
    }

    /// Its numbers in the base unit of `dimension`; `None` for one that measures something else.
    pub fn numbers(&self, dimension: Dimension) -> impl Iterator<Item = (Stated, Option<Decimal>)> {
        let numbers = self.values.iter().flat_map(|cell_value| {
            let stated = match cell_value.kind {
                _ if cell_value.amount.last.is_some() => Stated::Low,
                ValueKind::Min => Stated::Min,
                ValueKind::Typ => Stated::Typ,
                ValueKind::Max => Stated::Max,
                ValueKind::Value => Stated::Value,
            };
            std::iter::once((stated, cell_value.amount.first))
                .chain(cell_value.amount.last.map(|last| (Stated::High, last)))
        });
        let quantity =
            move |number: Number| number.quantity(self.unit, false).filter(|found| found.dimension == dimension);
        numbers.map(move |(stated, number)| (stated, quantity(number).map(|found| found.value)))
    }

    /// From the most particular to the most general.
    pub fn contexts(&self) -> [&Text; 5] {
        [&self.listed_for, &self.row_text, &self.column, &self.inherited_text, &self.caption]
    }
}
