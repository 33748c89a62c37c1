//! What the cells of a column look like, for when its heading is missing or says too little.

use super::{headings::Vocabulary, references, shapes};
use crate::tabular::Row;

/// So many filled cells of a column are looked at.
const SAMPLE: usize = 200;

/// Each is a share of the filled cells.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub is_empty: bool,
    /// Whether most rows leave it empty.
    pub is_sparse: bool,
    pub references: f32,
    pub counts: f32,
    pub values: f32,
    pub part_numbers: f32,
    pub possible_part_numbers: f32,
    pub skus: f32,
    pub mouser_numbers: f32,
    pub footprints: f32,
    pub makers: f32,
    pub distributors: f32,
    pub prose: f32,
    /// Whether it numbers the rows.
    pub is_index: bool,
}

impl Contents {
    pub fn of(rows: &[&Row], at: usize, vocabulary: &Vocabulary) -> Self {
        let cells = rows.iter().filter_map(|row| row.cells.get(at));
        let with_text = cells.clone().filter(|cell| !cell.text.is_empty()).count();
        if with_text == 0 {
            return Self { is_empty: true, ..Self::default() };
        }
        let filled = cells.filter(|cell| vocabulary.names_something(cell));
        let texts: Vec<_> = filled.map(|cell| cell.text.as_str()).take(SAMPLE).collect();
        let share = |test: &dyn Fn(&str) -> bool| {
            texts.iter().filter(|text| test(text)).count() as f32 / texts.len().max(1) as f32
        };
        // The shorter of LCSC's numbers look like capacitors' references.
        let lcsc_numbers = share(&shapes::is_lcsc_number);
        let is_lcsc = lcsc_numbers >= 0.8 && share(&|text| shapes::is_lcsc_number(text) && text.len() > 5) > 0.0;
        let mouser_numbers = share(&|text| shapes::is_mouser_number(text) && !shapes::is_digikey_number(text));
        let numbers: Vec<u64> = texts.iter().filter_map(|text| text.parse().ok()).collect();
        let steps = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        Self {
            is_empty: false,
            is_sparse: 2 * with_text < rows.len(),
            references: if is_lcsc { 0.0 } else { share(&references::are_usual) },
            counts: share(&shapes::is_count),
            values: share(&shapes::is_value),
            part_numbers: share(&|text| shapes::is_part_number(text) && !references::are_usual(text)),
            possible_part_numbers: share(&shapes::may_be_part_number),
            skus: if is_lcsc { lcsc_numbers } else { share(&shapes::is_digikey_number) + mouser_numbers },
            mouser_numbers,
            footprints: share(&shapes::is_footprint),
            makers: share(&|text| vocabulary.is_maker(text)),
            distributors: share(&|text| {
                !text.contains(|c: char| c.is_ascii_digit()) && vocabulary.is_distributor(text)
            }),
            prose: share(&|text| text.contains(' ') && text.contains(char::is_alphabetic)),
            is_index: steps > 0 && 4 * steps >= 3 * (numbers.len() - 1),
        }
    }
}
