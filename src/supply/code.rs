//! What a list of offers and a bill of materials have in common: the columns that name a part, and their cells.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::tabular::{Cell, Column, Row, heading_key};

/// Longer text is no part number or name, and would not fit in an index.
pub(super) const LONGEST: usize = 200;

/// A column that may have the headings of any of the lists, best first.
pub(super) fn column<'a>(lists: &[&'a [String]], required: bool) -> Column<'a> {
    let headings = lists.iter().copied().flatten().map(String::as_str);
    // A heading of marks alone would be found in any empty cell.
    Column { headings: headings.filter(|heading| !heading_key(heading).is_empty()).collect(), required }
}

/// The order code if it spells the part out further. Any other is a distributor's own number.
pub(super) fn best<'a>(part: &'a Cell, order_code: &'a Cell) -> &'a str {
    let extends = order_code.text.to_uppercase().starts_with(&part.text.to_uppercase());
    if extends { &order_code.text } else { &part.text }
}

/// Whether a cell only says that it has nothing to say.
pub(super) fn is_blank(text: &str) -> bool {
    let words = ["", "n/a", "na", "n.a.", "#n/a", "null", "unknown", "tbd", "tba", "?", "~", "k.a."];
    words.contains(&text.trim_matches(['-', '–', '—']).to_lowercase().as_str())
}

pub(super) fn is_total(cell: &Cell) -> bool {
    static TOTAL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)^((grand |sub-?)?totals?|sum|summe|gesamt):?$").unwrap());
    TOTAL.is_match(&cell.text)
}

/// Makes full-width letters and digits, and no-break spaces, plain.
pub(super) fn spell_plainly(rows: &mut [Row]) {
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells).filter(|cell| !cell.text.is_ascii()) {
        cell.text = cell.text.nfkc().collect();
    }
}
