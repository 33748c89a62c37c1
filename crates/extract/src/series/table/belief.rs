//! Checks the rows of a table against their codes, which mostly spell their value.

use super::Row;
use crate::{
    record::Value,
    series::{code, vocabulary::Vocabulary},
};

/// If this share of a table's codes spell their value, all should.
const MOSTLY: f32 = 0.7;
/// Where they do not, a table needs so many rows.
const FEWEST_UNSPELLED: usize = 3;

pub fn spells_its_value(row: &Row, vocabulary: &Vocabulary) -> bool {
    vocabulary.spelled().filter_map(|it| row.values[it.index].as_ref()).any(|found| match found.value {
        Value::Number(value) => code::ends_of_value(&row.code, value).next().is_some(),
        Value::Text(_) => false,
    })
}

/// Leaves out the rows that a merged cell has given another's value, and tables whose codes are names of something else.
pub fn believed(rows: Vec<Row>, vocabulary: &Vocabulary) -> Vec<Row> {
    let spelled: Vec<_> = rows.iter().map(|row| spells_its_value(row, vocabulary)).collect();
    let are_spelled = spelled.iter().filter(|it| **it).count() as f32 >= MOSTLY * rows.len() as f32;
    let names_size = |row: &Row| {
        vocabulary.properties.iter().filter_map(|it| it.names.as_ref()).any(|it| !it.agreed(&row.code).is_empty())
    };
    let are_parts = rows.len() >= FEWEST_UNSPELLED && !rows.iter().any(names_size);
    let is_on_its_line = |row: &Row| {
        let mut found = vocabulary.spelled().filter_map(|it| row.values[it.index].as_ref());
        found.all(|it| it.bounds.overlap_y(&row.place.bounds) > 0.0)
    };
    let is_believed =
        |(row, is_spelled): &(Row, bool)| if are_spelled { *is_spelled || is_on_its_line(row) } else { are_parts };
    rows.into_iter().zip(spelled).filter(is_believed).map(|(row, _)| row).collect()
}
