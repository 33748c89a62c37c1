//! One statement for each row and each group of columns.

use advisor_core::{
    quantity::Unit,
    text::{Amount, Text},
};

use super::{
    body::Entry,
    column::Column,
    role::Role,
    rows::{Row, is_head, names_limit},
};
use crate::{
    statement::{Limit, Reading, Statement},
    structure::cell,
};

/// `names` are the parts that the numbers listed in each cell go to, if there are such lists.
pub fn statements(row: &Row, names: &[String], columns: &[Column], caption: &Text) -> Vec<Statement> {
    let common = describe(row, columns, caption);
    if let Some(statements) = run_together(row, columns, &common) {
        return statements;
    }
    if names.is_empty() {
        // `+20/-16` is one rating.
        let only = |amounts: Vec<Amount>| {
            (amounts.len() == 1 || amounts[1].first.number.is_sign_negative()).then(|| amounts[0])
        };
        return by_group(row, columns, &common, only);
    }
    let of_name = |(index, name): (usize, &String)| {
        let listed = |amounts: Vec<Amount>| {
            amounts
                .get(if amounts.len() == names.len() { index } else { 0 })
                .filter(|_| [1, names.len()].contains(&amounts.len()))
                .copied()
        };
        by_group(row, columns, &Statement { listed_for: Text::new(name), ..common.clone() }, listed)
    };
    names.iter().enumerate().flat_map(of_name).collect()
}

/// Several rows in one, where a cell has as many numbers as the row has symbols: `VCBO VCEO | 60 40 | V V`.
fn run_together(row: &Row, columns: &[Column], common: &Statement) -> Option<Vec<Statement>> {
    let symbols: Vec<_> = common.symbol.split(' ').collect();
    let has_one_each = |entry: &&Entry| cell::amounts(&entry.phrase.text).is_some_and(|all| all.len() == symbols.len());
    if symbols.len() < 2
        || !symbols.iter().all(|word| word.len() > 1 && cell::is_symbol(word))
        || !row.numbers.iter().all(has_one_each)
    {
        return None;
    }
    let units = row.own.iter().filter(|entry| entry.role == Role::Unit);
    let units: Vec<_> = units.flat_map(|entry| entry.phrase.as_str().split(' ')).map(cell::unit).collect();
    let of_symbol = |(index, symbol): (usize, &&str)| {
        let unit = if units.len() == symbols.len() { units[index] } else { common.unit };
        let own = Statement {
            symbol: (*symbol).to_owned(),
            caption: common.caption.clone(),
            unit,
            has_limits: common.has_limits,
            ..Statement::default()
        };
        by_group(row, columns, &own, |amounts| amounts.get(index).copied())
    };
    Some(symbols.iter().enumerate().flat_map(of_symbol).collect())
}

/// All that a row says but its numbers.
fn describe(row: &Row, columns: &[Column], caption: &Text) -> Statement {
    let all = || row.own.iter().chain(&row.shared).copied();
    let said = |entry: &Entry| match &columns[entry.column] {
        // Under a heading such as `TA`, a bare `25 °C` is a condition.
        column if cell::is_symbol(&column.heading) && cell::amounts(&entry.phrase.text).is_some() => {
            format!("{} = {}", column.heading, entry.phrase.as_str())
        }
        _ => entry.phrase.as_str().to_owned(),
    };
    let join = |entries: &mut dyn Iterator<Item = &Entry>| entries.map(said).collect::<Vec<_>>().join(" ");
    let is_text = |entry: &&Entry| entry.role != Role::Unit;
    let is_dashed = |entry: &&Entry| entry.role == Role::Label && entry.phrase.as_str().starts_with('-');
    let mut labels: Vec<_> = all().filter(|entry| is_head(entry)).collect();
    if labels.is_empty() {
        labels.extend(row.own.iter().filter(|entry| entry.role == Role::Label && !is_dashed(entry)));
    }
    // Entries lie in reading order in the table's one list.
    labels.sort_by_key(|entry| std::ptr::from_ref(*entry));
    let label = join(&mut labels.iter().copied().chain(row.own.iter().copied().filter(is_dashed)));
    // Under a heading such as `Supply voltage`, the rows name only parts or grades.
    let heading = columns.iter().find(|column| column.role == Role::Label).map_or("", |column| column.heading.as_str());
    let is_named_by_heading = (2..=3).contains(&columns.iter().filter(|column| column.role != Role::Unit).count())
        && !heading.contains(char::is_numeric);
    let label = if is_named_by_heading { format!("{heading} {label}").trim().to_owned() } else { label };
    let cell_label = join(&mut row.cell_label.iter().copied().filter(|_| row.cell_label.len() > labels.len()));
    let is_condition = |entry: &&Entry| {
        entry.role == Role::Conditions || entry.role == Role::Label && !is_head(entry) && !is_dashed(entry)
    };
    let (unit, borrows_unit) = unit_of(row, &label);
    Statement {
        symbol: join(&mut all().filter(|entry| entry.role == Role::Symbol)),
        own: Text::new(join(&mut row.own.iter().copied().filter(is_text))),
        shared: Text::new(join(&mut row.shared.iter().copied().filter(is_text))),
        conditions: join(&mut all().filter(is_condition)),
        unit,
        borrows_unit,
        label: Text::new(label),
        cell_label: Text::new(cell_label),
        caption: caption.clone(),
        has_limits: columns.iter().any(|column| column.limit().is_some_and(|limit| limit != Limit::Value)),
        ..Statement::default()
    }
}

/// A row's unit, and whether it stands in another row. With no cell for it, it follows the numbers or is in the label.
fn unit_of(row: &Row, label: &str) -> (Option<Unit>, bool) {
    let first = row.numbers[0];
    let units = row.own.iter().chain(&row.shared).filter(|entry| entry.role == Role::Unit && !names_limit(entry));
    let distance = |entry: &Entry| (entry.y() - first.y()).abs();
    if let Some(unit) = units.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        return (cell::unit(unit.phrase.as_str()), !row.own.iter().any(|own| std::ptr::eq(*own, *unit)));
    }
    let follows_numbers = |entry: &&&Entry| {
        row.numbers.iter().all(|number| {
            number.phrase.bounds.right < entry.phrase.bounds.left
                || cell::amounts(&number.phrase.text).is_none()
                || number.phrase.bounds.left > entry.phrase.bounds.right + 40.0
        }) && entry.phrase.bounds.left > first.phrase.bounds.left
    };
    let unheaded = row.own.iter().find(follows_numbers).and_then(|entry| cell::unit(entry.phrase.as_str()));
    (unheaded.or_else(|| cell::bracketed_unit(label)), false)
}

/// A statement for each group of columns that has a number. `pick` chooses among the amounts of one cell.
fn by_group(
    row: &Row,
    columns: &[Column],
    common: &Statement,
    pick: impl Fn(Vec<Amount>) -> Option<Amount>,
) -> Vec<Statement> {
    let groups: Vec<_> =
        columns.chunk_by(|a, b| a.group == b.group).filter(|group| group[0].limit().is_some()).collect();
    let mut readings = vec![Vec::new(); groups.len()];
    for entry in &row.numbers {
        let Some(amount) = cell::amounts(&entry.phrase.text).and_then(&pick) else { continue };
        let spanned = spanned(entry, row, columns, &groups);
        let of_row = || row.own.iter().find_map(|entry| Limit::named(entry.phrase.text.squashed()));
        let of_label = || common.label.words().next().and_then(Limit::named).filter(|_| !common.has_limits);
        let limit = Some(limit_of(entry, columns, &groups[spanned.clone()]))
            .filter(|limit| *limit != Limit::Value)
            .or_else(of_row)
            .or_else(of_label)
            .unwrap_or(Limit::Value);
        for group in spanned {
            readings[group].push(Reading {
                limit,
                amount,
                text: entry.phrase.as_str().to_owned(),
                bounds: entry.phrase.bounds,
            });
        }
    }
    let filled = groups.iter().zip(readings).filter(|(_, readings)| !readings.is_empty());
    filled
        .map(|(group, readings)| {
            let heading = &group[0].heading;
            let unit = common.unit.or_else(|| cell::bracketed_unit(heading));
            Statement { readings, unit, column: Text::new(heading), ..common.clone() }
        })
        .collect()
}

/// The groups of columns that a number holds for: those that its cell covers or, without rules, that it is centred on.
fn spanned(entry: &Entry, row: &Row, columns: &[Column], groups: &[&[Column]]) -> std::ops::Range<usize> {
    let index_of =
        |entry: &Entry| groups.iter().position(|group| group[0].group == columns[entry.column].group).unwrap_or(0);
    let own = index_of(entry);
    let centre = |first: usize, last: usize| {
        groups[first][0].bounds.union(groups[last][groups[last].len() - 1].bounds).centre_x()
    };
    let is_walled = groups.len() > 1 && groups[0][0].cell.right <= groups[1][0].cell.left + 1.0;
    if is_walled && (entry.cell.left.is_finite() || entry.cell.right.is_finite()) {
        let is_covered = |group: &usize| (entry.cell.left..entry.cell.right).contains(&centre(*group, *group));
        let covered: Vec<_> = (0..groups.len()).filter(is_covered).collect();
        let neighbours = row.numbers.iter().filter(|other| other.cell.left == entry.cell.left).count();
        if covered.contains(&own) && neighbours <= groups[own].len() {
            return covered[0]..covered[covered.len() - 1] + 1;
        }
    }
    let is_free = |group: usize| group == own || row.numbers.iter().all(|other| index_of(other) != group);
    let runs = (0..=own).flat_map(|first| (own..groups.len()).map(move |last| first..last + 1));
    let free =
        runs.filter(|run| groups[own].len() == 1 && !groups[own][0].heading.is_empty() && run.clone().all(is_free));
    let is_centred = |run: &std::ops::Range<usize>| {
        (centre(run.start, run.end - 1) - entry.phrase.bounds.centre_x()).abs() < 1.2 * entry.phrase.size
    };
    free.filter(is_centred).max_by_key(|run| run.len()).unwrap_or(own..own + 1)
}

/// In a cell that covers several groups, min, typ and max are spread over the whole cell.
fn limit_of(entry: &Entry, columns: &[Column], groups: &[&[Column]]) -> Limit {
    let share = (entry.phrase.bounds.centre_x() - entry.cell.left) / entry.cell.width();
    let column = match groups {
        [first, _, ..] if share.is_finite() => &first[((share * first.len() as f32) as usize).min(first.len() - 1)],
        _ => &columns[entry.column],
    };
    let printed = Limit::named_in(&entry.phrase.text);
    printed.or(column.limit()).unwrap_or(Limit::Value)
}
