//! Tables that have lost their shape: rows run together in a paragraph, or every cell on a line of its own.

use std::ops::Range;

use advisor_core::text::{Text, Token};

use super::passage::Passage;
use crate::{
    interpret::statement::{CellValue, Origin, Statement},
    layout::{ColumnRole, Lexicon, ValueKind, cell},
    part_names,
};

/// Fewer rows than this may be a sentence that names some symbols.
const FEWEST_ROWS: usize = 3;
/// How far, in points, the left edges of passages in one column may differ.
const ALIGNMENT: f32 = 2.0;

/// A symbol, and the tokens of the numbers after it, of which the last has the unit.
struct CollapsedRow {
    symbol: Range<usize>,
    numbers: Range<usize>,
}

/// The rows in passages that stand one below another.
pub fn statements(passages: &[Passage], lexicon: &Lexicon) -> Vec<Statement> {
    let goes_on = |a: &Passage, b: &Passage| {
        a.location.heading == b.location.heading && (a.bounds.left - b.bounds.left).abs() < ALIGNMENT
    };
    let columns = passages.chunk_by(goes_on).filter(|column| may_have_rows(column));
    columns.flat_map(|column| read(&Passage::in_a_row(column), lexicon)).collect()
}

/// A quick test that needs no tokens: enough symbols stand before a number.
fn may_have_rows(column: &[Passage]) -> bool {
    let words = column.iter().flat_map(|passage| passage.own_text().split(' '));
    let pairs = words.clone().zip(words.skip(1));
    let rows = pairs.filter(|(symbol, next)| !next.starts_with(char::is_alphabetic) && is_row_symbol(symbol));
    rows.take(FEWEST_ROWS).count() == FEWEST_ROWS
}

fn is_row_symbol(word: &str) -> bool {
    word.starts_with(|c: char| c.is_uppercase() || c == 'f') && !word.contains('=') && cell::is_symbol(word)
}

fn read(passage: &Passage, lexicon: &Lexicon) -> Vec<Statement> {
    let (raw, tokens) = (passage.text.as_str(), passage.text.tokens());
    let rows: Vec<_> = (0..tokens.len()).filter_map(|index| row_at(&passage.text, index)).collect();
    if rows.len() < FEWEST_ROWS {
        return Vec::new();
    }
    let (header, mut start) = header(&raw[..rows[0].symbol.start], lexicon);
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
                origin: Origin::ListLine,
                label: Text::new(label),
                row_text: Text::new(label),
                symbol: raw[row.symbol.clone()].to_owned(),
                column: Text::new(column),
                values: vec![CellValue { kind: ValueKind::Value, amount: *number.amount()?, text, bounds }],
                unit: last.amount()?.first.unit,
                ..Statement::default()
            };
            Some(statement.at(passage.location.clone()))
        };
        statements.extend(numbers.iter().zip(columns).filter_map(statement));
    }
    statements
}

/// The parts that head the columns, and where the header ends.
fn header(text: &str, lexicon: &Lexicon) -> (Vec<String>, usize) {
    let words = Text::new(text);
    let last_heading = |role: ColumnRole| {
        let index =
            (0..words.tokens().len()).rfind(|index| lexicon.role(words.squashed_token(*index)) == Some(role))?;
        Some(words.tokens()[index].span.start)
    };
    match (last_heading(ColumnRole::Symbol), last_heading(ColumnRole::Unit)) {
        (Some(symbol), Some(unit)) if symbol < unit => {
            let parts = part_names::find_all(&text[symbol..unit]).into_iter().map(|name| name.text);
            (parts.collect(), text[unit..].find(' ').map_or(text.len(), |length| unit + length))
        }
        _ => (Vec::new(), 0),
    }
}

fn row_at(text: &Text, first: usize) -> Option<CollapsedRow> {
    let tokens = &text.tokens()[first..];
    let last = tokens.iter().map_while(Token::amount).position(|amount| amount.first.unit.is_some())?;
    let before = text.as_str()[..tokens[0].span.start].strip_suffix(' ')?;
    let symbol = before.rsplit(' ').next()?;
    is_row_symbol(symbol)
        .then(|| CollapsedRow { symbol: before.len() - symbol.len()..before.len(), numbers: first..first + last + 1 })
}
