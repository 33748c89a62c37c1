//! How many pieces a line takes.

use std::sync::LazyLock;

use regex::Regex;
use rust_decimal::prelude::ToPrimitive;

use crate::tabular::{Cell, DecimalMark, NUMBER};

/// No board takes more.
const MOST: u64 = 1_000_000_000;

/// Reads `2`, `2.00`, `2 pcs`, `x2` and `2 (DNF)`. The number of references, or else a comma between the cells, settles
/// `1.000`. The error says what is wrong with the cell.
pub(super) fn pieces(cell: &Cell, references: Option<u64>, is_comma_separated: bool) -> Result<u64, &'static str> {
    static PIECES: LazyLock<Regex> = LazyLock::new(|| {
        let unit = r"[x×]|pcs?\.?|pieces?|ea\.?|each|stk?\.?|stück|units?|个";
        Regex::new(&format!(r"(?i)^[x×]?\s*({NUMBER})\s*(?:{unit})?\s*(?:\(.*\))?$")).unwrap()
    });
    const NO_COUNT: &str = "is no whole number of pieces";
    let (_, [digits]) = PIECES.captures(&cell.text).ok_or(NO_COUNT)?.extract();
    let [point, comma] = DecimalMark::readings(digits)
        .map(|number| number.filter(|number| number.is_integer())?.to_u64().filter(|number| *number <= MOST));
    match (point, comma.filter(|_| !cell.is_number)) {
        (Some(point), Some(comma)) if point != comma => match references {
            Some(count) if count == point || count == comma => Ok(count),
            _ if is_comma_separated => Ok(point),
            _ => Err("can be read in two ways; write it without a point or comma"),
        },
        (None, Some(_)) if is_comma_separated && !digits.contains(',') => Err(NO_COUNT),
        (point, comma) => point.or(comma).ok_or(NO_COUNT),
    }
}
