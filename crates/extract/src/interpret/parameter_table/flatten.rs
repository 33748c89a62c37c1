//! One statement for each row and each group of columns.

use advisor_core::{
    quantity::Unit,
    text::{Amount, Text},
};

use super::{body::TableCell, column::Column, row::Row, span::spanned_groups};
use crate::{
    interpret::statement::{CellValue, Statement},
    layout::{ColumnRole, Lexicon, ValueKind, cell},
};

/// A number this far right of a text, in points, is of another table.
const NEXT_TABLE_GAP: f32 = 40.0;

/// `names` are the parts that the numbers listed in each cell go to, if there are such lists.
pub fn statements(
    row: &Row,
    names: &[String],
    columns: &[Column],
    caption: &Text,
    lexicon: &Lexicon,
) -> Vec<Statement> {
    let common = describe(row, columns, caption, lexicon);
    if let Some(statements) = run_together(row, columns, &common, lexicon) {
        return statements;
    }
    if names.is_empty() {
        // `+20/-16` is one rating.
        let only =
            |amounts: &[Amount]| (amounts.len() == 1 || amounts[1].first.number.is_sign_negative()).then(|| amounts[0]);
        return by_group(row, columns, lexicon, &common, only);
    }
    let of_name = |(index, name): (usize, &String)| {
        let listed = |amounts: &[Amount]| {
            amounts
                .get(if amounts.len() == names.len() { index } else { 0 })
                .filter(|_| [1, names.len()].contains(&amounts.len()))
                .copied()
        };
        by_group(row, columns, lexicon, &Statement { listed_for: Text::new(name), ..common.clone() }, listed)
    };
    names.iter().enumerate().flat_map(of_name).collect()
}

/// Several rows in one, where a cell has as many numbers as the row has symbols: `VCBO VCEO | 60 40 | V V`.
fn run_together(row: &Row, columns: &[Column], common: &Statement, lexicon: &Lexicon) -> Option<Vec<Statement>> {
    let symbols: Vec<_> = common.symbol.split(' ').collect();
    let has_one_each = |entry: &&TableCell| entry.phrase.amounts().is_some_and(|all| all.len() == symbols.len());
    if symbols.len() < 2
        || !symbols.iter().all(|word| word.len() > 1 && cell::is_symbol(word))
        || !row.numbers.iter().all(has_one_each)
    {
        return None;
    }
    let units = row.own.iter().filter(|entry| entry.role == ColumnRole::Unit);
    let units: Vec<_> =
        units.flat_map(|entry| entry.phrase.as_str().split(' ')).map(|word| cell::unit(word, lexicon)).collect();
    let of_symbol = |(index, symbol): (usize, &&str)| {
        let unit = if units.len() == symbols.len() { units[index] } else { common.unit };
        let own = Statement {
            symbol: (*symbol).to_owned(),
            caption: common.caption.clone(),
            unit,
            has_limits: common.has_limits,
            ..Statement::default()
        };
        by_group(row, columns, lexicon, &own, |amounts| amounts.get(index).copied())
    };
    Some(symbols.iter().enumerate().flat_map(of_symbol).collect())
}

/// All that a row says but its numbers.
fn describe(row: &Row, columns: &[Column], caption: &Text, lexicon: &Lexicon) -> Statement {
    let all = || row.own.iter().chain(&row.inherited).copied();
    let text_of = |entry: &TableCell| match &columns[entry.column] {
        // Under a heading such as `TA`, a bare `25 °C` is a condition.
        column if cell::is_symbol(&column.heading) && entry.phrase.amounts().is_some() => {
            format!("{} = {}", column.heading, entry.phrase.as_str())
        }
        _ => entry.phrase.as_str().to_owned(),
    };
    let join = |entries: &mut dyn Iterator<Item = &TableCell>| entries.map(text_of).collect::<Vec<_>>().join(" ");
    let is_text = |entry: &&TableCell| entry.role != ColumnRole::Unit;
    let is_dashed = |entry: &&TableCell| entry.role == ColumnRole::Label && entry.phrase.as_str().starts_with('-');
    let mut labels: Vec<_> = all().filter(|entry| entry.is_main_label()).collect();
    if labels.is_empty() {
        labels.extend(row.own.iter().filter(|entry| entry.role == ColumnRole::Label && !is_dashed(entry)));
    }
    labels.sort_by_key(|entry| entry.index);
    let label = join(&mut labels.iter().copied().chain(row.own.iter().copied().filter(is_dashed)));
    let cell_label = join(&mut row.cell_label.iter().copied().filter(|_| row.cell_label.len() > labels.len()));
    let is_condition = |entry: &&TableCell| {
        entry.role == ColumnRole::Conditions
            || entry.role == ColumnRole::Label && !entry.is_main_label() && !is_dashed(entry)
    };
    let (unit, borrows_unit) = unit_of(row, &label, lexicon);
    Statement {
        symbol: join(&mut all().filter(|entry| entry.role == ColumnRole::Symbol)),
        row_text: Text::new(join(&mut row.own.iter().copied().filter(is_text))),
        inherited_text: Text::new(join(&mut row.inherited.iter().copied().filter(is_text))),
        conditions: join(&mut all().filter(is_condition)),
        note_marks: join(&mut row.notes.iter().copied()),
        unit,
        borrows_unit,
        label: Text::new(label),
        cell_label: Text::new(cell_label),
        caption: caption.clone(),
        has_limits: columns.iter().any(|column| column.value_kind().is_some_and(|kind| kind != ValueKind::Value)),
        ..Statement::default()
    }
}

/// A row's unit, and whether it stands in another row. With no cell for it, it follows the numbers or is in the label.
fn unit_of(row: &Row, label: &str, lexicon: &Lexicon) -> (Option<Unit>, bool) {
    let first = row.numbers[0];
    let units = row
        .own
        .iter()
        .chain(&row.inherited)
        .filter(|entry| entry.role == ColumnRole::Unit && !entry.names_value_kind());
    let distance = |entry: &TableCell| (entry.y() - first.y()).abs();
    if let Some(unit) = units.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        return (unit.phrase.unit(), !row.own.iter().any(|own| std::ptr::eq(*own, *unit)));
    }
    let follows_numbers = |entry: &&&TableCell| {
        row.numbers.iter().all(|number| {
            number.phrase.bounds.right < entry.phrase.bounds.left
                || number.phrase.amounts().is_none()
                || number.phrase.bounds.left > entry.phrase.bounds.right + NEXT_TABLE_GAP
        }) && entry.phrase.bounds.left > first.phrase.bounds.left
    };
    let unheaded = row.own.iter().find(follows_numbers).and_then(|entry| entry.phrase.unit());
    (unheaded.or_else(|| cell::bracketed_unit(label, lexicon)), false)
}

/// A statement for each group of columns that has a number. `pick` chooses among the amounts of one cell.
fn by_group(
    row: &Row,
    columns: &[Column],
    lexicon: &Lexicon,
    common: &Statement,
    pick: impl Fn(&[Amount]) -> Option<Amount>,
) -> Vec<Statement> {
    let groups: Vec<_> =
        columns.chunk_by(|a, b| a.group == b.group).filter(|group| group[0].value_kind().is_some()).collect();
    let mut values = vec![Vec::new(); groups.len()];
    for entry in &row.numbers {
        let Some(amount) = entry.phrase.amounts().and_then(&pick) else { continue };
        let spanned = spanned_groups(entry, row, columns, &groups);
        let of_row = || row.own.iter().find_map(|entry| entry.phrase.names_value_kind());
        let of_label =
            || common.label.words().next().and_then(|word| lexicon.value_kind(word)).filter(|_| !common.has_limits);
        let kind = Some(kind_of(entry, columns, lexicon, &groups[spanned.clone()]))
            .filter(|kind| *kind != ValueKind::Value)
            .or_else(of_row)
            .or_else(of_label)
            .unwrap_or(ValueKind::Value);
        for group in spanned {
            values[group].push(CellValue {
                kind,
                amount,
                text: entry.phrase.as_str().to_owned(),
                bounds: entry.phrase.bounds,
            });
        }
    }
    let filled = groups.iter().zip(values).filter(|(_, values)| !values.is_empty());
    filled
        .map(|(group, values)| {
            let heading = &group[0].heading;
            let unit = common.unit.or_else(|| cell::bracketed_unit(heading, lexicon));
            Statement { values, unit, column: Text::new(heading), ..common.clone() }
        })
        .collect()
}

/// In a cell that covers several groups, min, typ and max are spread over the whole cell.
fn kind_of(entry: &TableCell, columns: &[Column], lexicon: &Lexicon, groups: &[&[Column]]) -> ValueKind {
    let share = (entry.phrase.bounds.centre_x() - entry.cell.left) / entry.cell.width();
    let column = match groups {
        [first, _, ..] if share.is_finite() => &first[((share * first.len() as f32) as usize).min(first.len() - 1)],
        _ => &columns[entry.column],
    };
    let printed = lexicon.value_kind_in(&entry.phrase.text);
    printed.or(column.value_kind()).unwrap_or(ValueKind::Value)
}
