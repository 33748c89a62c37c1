//! Keeps text from becoming a formula when a spreadsheet opens a CSV file.

use std::borrow::Cow;

pub fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// Puts an apostrophe before text that a spreadsheet would run.
pub fn no_formula(cell: &str) -> Cow<'_, str> {
    let runs = cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number(cell);
    if runs { format!("'{cell}").into() } else { cell.into() }
}

/// A cell without the apostrophe of [`no_formula`].
pub fn as_written(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| no_formula(text) == cell).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_defused_and_numbers_are_not() {
        for formula in ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "-inf"] {
            assert_eq!(no_formula(formula), format!("'{formula}"));
        }
        for harmless in ["-55", "+1.5e-3", "XY-55", ""] {
            assert_eq!(no_formula(harmless), harmless);
        }
    }
}
