//! Spellings that are wrong, but leave no doubt where the dimension is known: `120nS`, `60v`, `R045`, `2w`.

use super::{Dimension, parse_decimal, split_number};

const DAYS_PER_MONTH: u32 = 30;

/// What a text that is no amount of the dimension may have been meant as. An `m` or `M` always keeps its case.
pub(super) fn respellings(text: &str, dimension: Dimension) -> Vec<String> {
    let (number, unit) = split_number(text);
    let unit = unit.trim_start();
    if number.is_empty() {
        let starts_at_the_point = dimension == Dimension::RESISTANCE && text.starts_with(['R', 'r']) && text.len() > 1;
        return Vec::from_iter(starts_at_the_point.then(|| format!("0R{}", &text[1..])));
    }
    if dimension == Dimension::TIME {
        match unit.to_lowercase().as_str() {
            "w" => return vec![format!("{number} weeks")],
            "mo" | "month" | "months" => {
                let days = parse_decimal(number).and_then(|months| months.checked_mul(DAYS_PER_MONTH.into()));
                return Vec::from_iter(days.map(|days| format!("{days} days")));
            }
            _ => {}
        }
    }
    let is_prefix = |c: char| "NUP".contains(c);
    let unit = match unit.strip_prefix(is_prefix) {
        Some(symbol) => unit[..1].to_lowercase() + symbol,
        None => unit.to_owned(),
    };
    let (prefix, symbol) = unit.split_at(unit.len() - unit.trim_start_matches(|c| "pnuµμmkKMG".contains(c)).len());
    let symbols = [symbol.to_uppercase(), symbol.to_lowercase(), symbol.to_uppercase().replace("C/W", "K/W")];
    let ohms = symbol.eq_ignore_ascii_case("r").then(|| "Ω".to_owned());
    symbols.into_iter().chain(ohms).map(|symbol| format!("{number}{prefix}{symbol}")).collect()
}
