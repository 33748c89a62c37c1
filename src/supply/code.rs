//! What a list of offers and a bill of materials have in common: the columns that name a part, and their cells.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::tabular::{Cell, Row};

/// The maker's number comes before those that may be a distributor's or the user's own.
pub(super) const PART: &str = "MPN|manufacturer part number|mfr part number|mfr part no|mfr part #|mfr #|mfr no|mfr PN\
    |mfr part|mfg part number|mfg part no|mfg part #|mfg PN|mfg part|manufacturer part no|manufacturer part #\
    |manufacturer part|manufacturer PN|manufacturers part number|manufacturer product number|manufacturer number\
    |manufacturer part number 1|MPN 1|manf#|Herstellerteilenummer|Herstellerartikelnummer|Hersteller-Nr\
    |part|part number|part no|part #|part num|PN|order code|ordering code|orderable part number|part name\
    |Teilenummer|référence fabricant";
/// An ERP's own key, which is often the part number.
pub(super) const ITEM: &str = "item code|product code|material|material number|article|article number|product|SKU\
    |Artikelnummer|Artikel";
/// The same, or merely the number of the line.
pub(super) const VAGUE_ITEM: &str = "item number|item no|item";
pub(super) const ORDER_CODE: &str = "order code|ordering code|orderable part number|Bestellnummer";
pub(super) const MAKER: &str =
    "manufacturer|manufacturer name|manufacturer 1|mfr|mfr name|mfg|mfg name|manf|maker|brand|Hersteller|fabricant";

/// Longer text is no part number or name, and would not fit in an index.
pub(super) const LONGEST: usize = 200;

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
