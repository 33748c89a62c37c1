//! The rows of a sheet's tables in base units, for queries on what no model names.

use crate::{
    identify::Parts,
    interpret::{Origin, Stated, Statement},
    record::TableStatement,
};

/// `None` also for a row that holds for none of the sheet's parts.
pub fn table_statement(statement: &Statement, parts: &Parts) -> Option<TableStatement> {
    if !statement.origin.is_table() || statement.label.is_empty() && statement.symbol.is_empty() {
        return None;
    }
    let dimension = statement.dimension()?;
    let applies_to = if statement.origin == Origin::PartTable { &statement.listed_for } else { &statement.column };
    let mut row = TableStatement {
        parts: holders(statement, parts)?,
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

fn holders(statement: &Statement, parts: &Parts) -> Option<Vec<String>> {
    let scope = parts.scope_of_row(statement);
    let holders = parts.all.iter().enumerate().filter(|(index, _)| scope.specificity(*index).is_some());
    match holders.map(|(_, part)| part.name.clone()).collect::<Vec<_>>() {
        none if none.is_empty() => None,
        all if all.len() == parts.all.len() => Some(Vec::new()),
        some => Some(some),
    }
}
