//! What a list of offers and a bill of materials have in common: the columns that name a part, and their cells.

use std::sync::LazyLock;

use advisor_core::model::words::SupplyWords;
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

/// Each of the first words with each of the second after it.
pub(super) fn joined(firsts: &[String], seconds: &[String]) -> Vec<String> {
    firsts.iter().flat_map(|first| seconds.iter().map(move |second| format!("{first} {second}"))).collect()
}

/// The headings of a distributor's own number.
pub(super) fn sku_headings(SupplyWords { parts, offers, .. }: &SupplyWords) -> Vec<String> {
    [joined(&offers.supplier, &parts.number), joined(&parts.distributors, &parts.number), parts.sku.clone()].concat()
}

/// Whether a spreadsheet has made a long number into one like `8.85012E+11`, which has lost its last digits.
pub(super) fn is_rounded(text: &str) -> bool {
    static ROUNDED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[0-9]([.,][0-9]+)?E\+[0-9]+$").unwrap());
    ROUNDED.is_match(text)
}

/// The order code if it spells the part out further. Any other is a distributor's own number.
pub(super) fn best<'a>(part: &'a str, order_code: &'a str) -> &'a str {
    if order_code.to_uppercase().starts_with(&part.to_uppercase()) { order_code } else { part }
}

/// Whether a cell only says that it has nothing to say.
pub(super) fn is_blank(text: &str) -> bool {
    let words = ["", "n/a", "na", "n.a.", "#n/a", "null", "unknown", "tbd", "tba", "?", "~", "k.a."];
    let text = text.trim_matches(['-', '–', '—']);
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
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
