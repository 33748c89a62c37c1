//! The rows of a sheet's tables in base units, for queries on what no model names.

use super::{
    record::TableStatement,
    statement::{Limit, Origin, Statement},
};

pub fn table_statement(statement: &Statement) -> Option<TableStatement> {
    if !statement.origin.is_table() || statement.label.is_empty() && statement.symbol.is_empty() {
        return None;
    }
    let first = statement.readings.first()?;
    let dimension = first.amount.first.quantity(statement.unit, false)?.dimension;
    let applies_to = if statement.origin == Origin::Roster { &statement.listed_for } else { &statement.column };
    let mut row = TableStatement {
        section: statement.place.heading.clone(),
        label: statement.label.as_str().to_owned(),
        symbol: statement.symbol.clone(),
        conditions: statement.conditions.clone(),
        applies_to: applies_to.as_str().to_owned(),
        unit: dimension.to_string(),
        page: statement.place.page as u32 + 1,
        bounds: first.bounds,
        ..TableStatement::default()
    };
    for reading in &statement.readings {
        let value = |figure: crate::text::Figure| {
            figure.quantity(statement.unit, false).filter(|found| found.dimension == dimension).map(|found| found.value)
        };
        let number = value(reading.amount.first);
        match (reading.amount.last, reading.limit) {
            (Some(last), _) => (row.min, row.max) = (number, value(last)),
            (None, Limit::Min) => row.min = number,
            (None, Limit::Typ) => row.typ = number,
            (None, Limit::Max) => row.max = number,
            (None, Limit::Value) => row.value = number,
        }
        row.bounds = row.bounds.union(reading.bounds);
    }
    Some(row)
}
