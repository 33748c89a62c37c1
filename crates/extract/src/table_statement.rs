//! The rows of a sheet's tables in base units, for queries on what no model names.

use crate::{
    interpret::{Origin, Stated, Statement},
    record::TableStatement,
};

pub fn table_statement(statement: &Statement) -> Option<TableStatement> {
    if !statement.origin.is_table() || statement.label.is_empty() && statement.symbol.is_empty() {
        return None;
    }
    let dimension = statement.dimension()?;
    let applies_to = if statement.origin == Origin::PartTable { &statement.listed_for } else { &statement.column };
    let mut row = TableStatement {
        section: statement.location.heading.clone(),
        label: statement.label.as_str().to_owned(),
        symbol: statement.symbol.clone(),
        conditions: statement.conditions.clone(),
        applies_to: applies_to.as_str().to_owned(),
        unit: dimension.to_string(),
        page: statement.location.page as u32 + 1,
        bounds: statement.bounds(),
        ..TableStatement::default()
    };
    for (stated, number) in statement.numbers(dimension) {
        match stated {
            Stated::Min | Stated::Low => row.min = number,
            Stated::Typ => row.typ = number,
            Stated::Max | Stated::High => row.max = number,
            Stated::Value => row.value = number,
        }
    }
    Some(row)
}
