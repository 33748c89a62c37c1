//! Tables that have lost their shape: rows run together in a paragraph, or every cell on a line of its own.

use std::ops::Range;

use advisor_core::text::{Text, Token};

use super::{cell, passage::Passage};
use crate::{
    parts::name,
    statement::{Limit, Origin, Reading, Statement},
};

/// Fewer rows than this may be a sentence that names some symbols.
const FEWEST_ROWS: usize = 3;

/// A symbol, and the tokens of the numbers after it, of which the last has the unit.
struct Row {
    symbol: Range<usize>,
    numbers: Range<usize>,
}

/// The rows in passages that stand one below another.
pub fn statements(passages: &[Passage]) -> Vec<Statement> {
    let goes_on =
        |a: &Passage, b: &Passage| a.place.heading == b.place.heading && (a.bounds.left - b.bounds.left).abs() < 2.0;
    passages.chunk_by(goes_on).flat_map(|column| read(&Passage::in_a_row(column))).collect()
}

fn read(passage: &Passage) -> Vec<Statement> {
    let (raw, tokens) = (passage.text.as_str(), passage.text.tokens());
    let rows: Vec<_> = (0..tokens.len()).filter_map(|index| row_at(&passage.text, index)).collect();
    if rows.len() < FEWEST_ROWS {
        return Vec::new();
    }
    let (header, mut start) = header(&raw[..rows[0].symbol.start]);
    let mut statements = Vec::new();
    for row in rows {
        let numbers = &tokens[row.numbers];
        let last = &numbers[numbers.len() - 1];
        let label = raw.get(start..row.symbol.start).unwrap_or_default().trim();
        start = last.span.end;
        let columns = if numbers.len() == 1 { &[String::new()][..] } else { &header };
        if numbers.len() != columns.len() {
            continue;
        }
        let statement = |(number, column): (&Token, &String)| {
            let (text, bounds) = (raw[number.span.clone()].to_owned(), passage.bounds_of(&number.span));
            let statement = Statement {
                origin: Origin::Line,
                label: Text::new(label),
                own: Text::new(label),
                symbol: raw[row.symbol.clone()].to_owned(),
                column: Text::new(column),
                readings: vec![Reading { limit: Limit::Value, amount: *number.amount()?, text, bounds }],
                unit: last.amount()?.first.unit,
                ..Statement::default()
            };
            Some(statement.at(passage.place.clone()))
        };
        statements.extend(numbers.iter().zip(columns).filter_map(statement));
    }
    statements
}

/// The parts that head the columns, and where the header ends.
fn header(text: &str) -> (Vec<String>, usize) {
    let lower = text.to_ascii_lowercase();
    let Some(columns) = lower.rfind("symbol").zip(lower.rfind("unit")).filter(|(symbol, unit)| symbol < unit) else {
        return (Vec::new(), 0);
    };
    let names = name::find_all(&text[columns.0..columns.1]).into_iter().map(|name| name.text);
    (names.collect(), text[columns.1..].find(' ').map_or(text.len(), |length| columns.1 + length))
}

fn row_at(text: &Text, first: usize) -> Option<Row> {
    let tokens = &text.tokens()[first..];
    let last = tokens.iter().map_while(Token::amount).position(|amount| amount.first.unit.is_some())?;
    let before = text.as_str()[..tokens[0].span.start].strip_suffix(' ')?;
    let symbol = before.rsplit(' ').next()?;
    let is_symbol =
        cell::is_symbol(symbol) && symbol.starts_with(|c: char| c.is_uppercase() || c == 'f') && !symbol.contains('=');
    is_symbol.then(|| Row { symbol: before.len() - symbol.len()..before.len(), numbers: first..first + last + 1 })
}
