//! The amounts and counts of a list, whose other numbers tell what `1,234` means.

use std::sync::LazyLock;

use advisor_core::quantity::Decimal;
use regex::Regex;
use rust_decimal::prelude::ToPrimitive;

use crate::{
    supply::code::is_blank,
    tabular::{Cell, DecimalMark, NUMBER},
};

/// No price or stock is as large.
const TOO_LARGE: i64 = 10_i64.pow(15);

/// How one file writes its numbers.
pub(super) struct Numbers {
    /// Settles `1,234` and `1.234`.
    mark: Option<DecimalMark>,
    is_comma_separated: bool,
}

impl Numbers {
    /// Unless it is given, the mark is the one that all numbers with only one reading have.
    pub fn of<'a>(cells: impl Iterator<Item = &'a Cell>, given: Option<DecimalMark>, is_comma_separated: bool) -> Self {
        static ANY: LazyLock<Regex> = LazyLock::new(|| Regex::new(NUMBER).unwrap());
        // A cell with several price breaks has a number in each of its words.
        let words = |cell: &'a Cell| {
            cell.text.splitn(if cell.text.contains(['\n', ';', '@']) { usize::MAX } else { 1 }, [' ', '\n'])
        };
        let digits = cells.filter(|cell| !cell.is_number).flat_map(words).filter_map(|word| ANY.find(word));
        let mut shown: Vec<_> = digits.filter_map(|digits| DecimalMark::shown_by(digits.as_str())).collect();
        shown.dedup();
        let mark = given.or(shown.first().copied().filter(|_| shown.len() == 1));
        Self { mark, is_comma_separated: is_comma_separated && shown.is_empty() }
    }

    pub fn amount(&self, digits: &str, cell: &Cell) -> Result<Decimal, String> {
        let is_point_by_default = self.mark.is_none() && self.is_comma_separated && !digits.contains(',');
        let is_point = cell.is_number || is_point_by_default;
        choose(readings(digits), if is_point { Some(DecimalMark::Point) } else { self.mark })
    }

    /// A number of pieces, such as `1,250 pcs` or `500+`. An ERP's negative stock is none.
    pub fn count(&self, cell: &Cell) -> Result<Option<i64>, String> {
        static COUNT: LazyLock<Regex> = LazyLock::new(|| {
            let noun = r"pcs?\.?|pieces|units|ea|stk\.?|st|stück";
            Regex::new(&format!(r"^(?:>=?|≥)?\s*(-?)({NUMBER})\s*(k?)\+?\s*(?:{noun})?$")).unwrap()
        });
        if is_blank(&cell.text) {
            return Ok(None);
        }
        let text = cell.text.to_lowercase();
        let (_, [minus, digits, thousands]) = COUNT.captures(&text).ok_or("is no number of pieces")?.extract();
        let factor = Decimal::from(if thousands.is_empty() { 1 } else { 1000 });
        let whole = |number: Option<Decimal>| number.map(|number| number * factor).filter(Decimal::is_integer);
        let [point, comma] = readings(digits).map(whole);
        let mark = self.mark.or(self.is_comma_separated.then_some(DecimalMark::Point));
        let count = choose([point, comma.filter(|_| !cell.is_number)], mark)?;
        Ok(if minus.is_empty() { count.to_i64() } else { Some(0) })
    }
}

fn readings(digits: &str) -> [Option<Decimal>; 2] {
    DecimalMark::readings(digits).map(|number| number.filter(|number| *number < Decimal::from(TOO_LARGE)))
}

fn choose(readings: [Option<Decimal>; 2], mark: Option<DecimalMark>) -> Result<Decimal, String> {
    match (readings, mark) {
        ([Some(point), Some(comma)], None) if point != comma => {
            Err(format!("is ambiguous: give --decimal point for {point}, or --decimal comma for {comma}"))
        }
        ([Some(_), Some(comma)], Some(DecimalMark::Comma)) => Ok(comma),
        ([point, comma], _) => point.or(comma).ok_or_else(|| "is no such number as this column holds".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn beside(others: &[&str]) -> Numbers {
        Numbers::of(others.iter().map(|text| Cell::new(text)).collect::<Vec<_>>().iter(), None, false)
    }

    #[test]
    fn the_other_numbers_settle_a_separator() {
        let amount = |text, others| beside(others).amount(text, &Cell::new(text)).map(|number| number.to_string());
        for text in ["1234.5", "1,234.50", "1.234,5", "1 234,5", "1'234.5", "1.2345E+03"] {
            assert_eq!(amount(text, &[]).unwrap(), "1234.5", "{text}");
        }
        assert_eq!(amount("0,125", &[]).unwrap(), "0.125");
        assert_eq!(amount("1,234", &["€ 0,5"]).unwrap(), "1.234");
        assert_eq!(amount("1,234", &["0.5"]).unwrap(), "1234");
        assert!(amount("1,234", &["0.5", "0,5"]).unwrap_err().contains("ambiguous"));
        assert!(amount("1.2.3", &[]).is_err());
    }

    #[test]
    fn pieces_are_whole() {
        let count = |text| beside(&[]).count(&Cell::new(text));
        for text in ["1,250", "1.250", ">1250", "1250+", "1.25k", "1 250 pcs", "1250.00"] {
            assert_eq!(count(text), Ok(Some(1250)), "{text}");
        }
        assert_eq!([count("-3"), count("n/a")], [Ok(Some(0)), Ok(None)]);
        assert!(count("12.000").is_err() && count("2.5").is_err() && count("500 boxes").is_err());
    }
}
