//! Which column a phrase of a table's body stands in.

use advisor_core::part_number::looks_like_part_number;

use super::column::Column;
use crate::{
    document::Rect,
    layout::{ColumnRole, Phrase, cell},
};

/// The narrowest gap, in font sizes, at which a phrase is cut between two columns.
const COLUMN_GAP: f32 = 0.45;
/// More words or bytes than this are no symbol or number.
const MOST_SHORT_WORDS: usize = 2;
const LONGEST_SHORT_TEXT: usize = 14;
/// A longer word in capitals is a word, and no symbol.
const LONGEST_CAPITAL_SYMBOL: usize = 5;
/// In font sizes, how much nearer a column counts when the text suits it, and how much further when it does not.
const NUMBER_PULL: f32 = 1.5;
const TEXT_AMONG_NUMBERS: f32 = 1.5;
const UNIT_AMONG_NUMBERS: f32 = 4.0;
const MISFIT: f32 = 3.0;
/// Text that starts so many font sizes left of a heading only runs on into its column.
const RUN_ON: f32 = 12.0;

/// Cuts a phrase that runs over several columns, where it has a wide gap before or after a number.
pub fn split_at_columns(phrase: &Phrase, columns: &[Column]) -> Vec<Phrase> {
    let is_bare_range = matches!(phrase.amounts(), Some([only]) if only.first.unit.is_none() && only.last.is_some());
    if phrase.words.len() == 1 || is_bare_range && !phrase.as_str().contains(" - ") {
        return vec![phrase.clone()];
    }
    let column_of_word =
        |word: usize| nearest(columns.iter().enumerate(), |column| -column.bounds.overlap_x(&phrase.words[word].1));
    let is_narrow = |index: usize| matches!(columns[index].role, ColumnRole::Number(_) | ColumnRole::Unit);
    phrase.split(|word| {
        let gap = phrase.words[word].1.left - phrase.words[word - 1].1.right;
        let (left, right) = (column_of_word(word - 1), column_of_word(word));
        gap > COLUMN_GAP * phrase.size && left != right && (is_narrow(left) || is_narrow(right))
    })
}

fn nearest<'a>(columns: impl Iterator<Item = (usize, &'a Column)>, distance: impl Fn(&Column) -> f32) -> usize {
    columns.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map_or(0, |(index, _)| index)
}

/// The columns whose headings stand over a phrase's cell; else those whose cells stand over it; else all of text.
fn choices<'a>(bounds: &Rect, cell: &Rect, columns: &'a [Column]) -> Vec<(usize, &'a Column)> {
    let mut choices: Vec<_> = columns
        .iter()
        .enumerate()
        .filter(|(_, column)| (cell.left..=cell.right).contains(&column.bounds.centre_x()))
        .collect();
    if choices.is_empty() {
        let holds = |column: &Column| (column.cell.left..column.cell.right).contains(&bounds.centre_x());
        choices = columns.iter().enumerate().filter(|(_, column)| holds(column)).collect();
    }
    if choices.is_empty() {
        choices = columns.iter().enumerate().filter(|(_, column)| column.value_kind().is_none()).collect();
    }
    choices
}

/// The index of a phrase's column, and its role there.
pub fn column_of(phrase: &Phrase, cell: &Rect, columns: &[Column]) -> (usize, ColumnRole) {
    let bounds = &phrase.bounds;
    let is_number = phrase.amounts().is_some() || phrase.is_blank();
    let is_unit = !is_number && phrase.unit().is_some();
    let is_long = phrase.words.len() > MOST_SHORT_WORDS
        || phrase.as_str().len() > LONGEST_SHORT_TEXT
        || cell::is_qualifier(&phrase.text);
    let index = nearest(choices(bounds, cell, columns).into_iter(), |column| {
        let (gap, offset) = (-column.bounds.overlap_x(bounds), (column.bounds.centre_x() - bounds.centre_x()).abs());
        match column.role {
            ColumnRole::Number(_) if is_number => offset - NUMBER_PULL * phrase.size,
            ColumnRole::Number(_) => gap + if is_unit { UNIT_AMONG_NUMBERS } else { TEXT_AMONG_NUMBERS } * phrase.size,
            ColumnRole::Unit if is_unit && column.bounds.width() == 0.0 => 0.0,
            ColumnRole::Unit if is_unit => gap - phrase.size,
            ColumnRole::Unit => gap + MISFIT * phrase.size,
            ColumnRole::Symbol if is_long => gap + MISFIT * phrase.size,
            // Text starts in its column, however far it runs on.
            _ if bounds.left < column.bounds.left - RUN_ON * phrase.size && column.role != ColumnRole::Label => {
                gap.max(0.0) + phrase.size
            }
            _ => gap,
        }
    });
    let text = phrase.as_str();
    let is_words = !is_number
        && (is_long || !text.contains(|c: char| c.is_ascii_digit()) || cell::starts_with_part_number(&phrase.text));
    let is_condition = || cell::is_qualifier(&phrase.text) && text.contains('=') && !text.contains('@');
    let has_symbols = columns.iter().any(|column| column.role == ColumnRole::Symbol);
    let is_left_of_numbers =
        || columns.iter().all(|column| column.value_kind().is_none() || column.bounds.left > bounds.right);
    let role = match columns[index].role {
        ColumnRole::Number(_) if !has_symbols && is_left_of_numbers() && is_symbol_phrase(phrase) => ColumnRole::Symbol,
        // Words under a heading that might have stood over numbers: packages, grades, `Steady state`.
        ColumnRole::Number(_) if is_words && !text.contains(" to ") => ColumnRole::Conditions,
        ColumnRole::Label if !has_symbols && is_symbol_phrase(phrase) => ColumnRole::Symbol,
        ColumnRole::Symbol if is_condition() => ColumnRole::Conditions,
        role => role,
    };
    (index, role)
}

/// A symbol that stands apart under the label's heading, perhaps with its condition: `ID @ TC = 25 °C`.
fn is_symbol_phrase(phrase: &Phrase) -> bool {
    let first = phrase.word(0).split('@').next().unwrap_or("");
    let is_capital_word = first.len() > LONGEST_CAPITAL_SYMBOL && first.bytes().all(|c| c.is_ascii_uppercase());
    cell::is_symbol(first)
        && !is_capital_word
        && !looks_like_part_number(first)
        && (phrase.words.len() == 1 && !phrase.as_str().contains('=')
            || phrase.as_str()[first.len()..].trim_start().starts_with('@'))
}
