//! Which fields a table shows.

use super::{Answer, Field, Query};

/// Every table has these, in columns or within the part's name.
const ALWAYS_SHOWN: [&str; 2] = ["part", "grade"];

/// The fields that the filters and the order name, and then those that were chosen. If none were, the table is filled
/// up to `usual_count` with those that most of its rows have.
pub fn shown_columns<'a>(query: &'a Query, answer: &Answer, usual_count: usize) -> Vec<&'a Field> {
    let mut shown = query.named_fields();
    shown.retain(|field| !query.columns.contains(field));
    shown.extend(&query.columns);
    shown.retain(|field| !ALWAYS_SHOWN.contains(&field.name.as_str()));
    if !query.columns.is_empty() {
        return shown;
    }
    let filled_rows =
        |field: &Field| answer.rows.iter().filter(|row| row.value(&query.subject, field).is_some()).count();
    let others = query.subject.fields.iter().filter(|field| !shown.contains(field));
    let mut others: Vec<_> = others.map(|field| (field, filled_rows(field))).filter(|(_, rows)| *rows > 0).collect();
    others.sort_by_key(|(_, rows)| 2 * rows < answer.rows.len());
    let room = usual_count.saturating_sub(shown.len());
    shown.extend(others.into_iter().take(room).map(|(field, _)| field));
    shown
}
