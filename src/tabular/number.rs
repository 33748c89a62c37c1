//! Numbers with a decimal point or comma, and with separators of thousands.

use std::sync::LazyLock;

use advisor_core::quantity::Decimal;
use regex::Regex;

/// A pattern for the digits that [`DecimalMark::readings`] takes.
pub const NUMBER: &str = r"[.,]?[0-9]+(?:[.,'’\s][0-9]+)*(?:[eE][+-]?[0-9]{1,2})?";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DecimalMark {
    /// 1,234.50
    Point,
    /// 1.234,50
    Comma,
}

impl DecimalMark {
    /// What the digits mean with a decimal point, and with a decimal comma.
    pub fn readings(digits: &str) -> [Option<Decimal>; 2] {
        [Self::Point, Self::Comma].map(|mark| mark.read(digits))
    }

    /// The mark with which alone the digits can be read.
    pub fn shown_by(digits: &str) -> Option<Self> {
        match Self::readings(digits) {
            [Some(_), None] => Some(Self::Point),
            [None, Some(_)] => Some(Self::Comma),
            _ => None,
        }
    }

    /// `None` if the digits cannot be written so.
    fn read(self, digits: &str) -> Option<Decimal> {
        // India groups by two above the first thousand.
        static WHOLE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"^([0-9]*|[1-9][0-9]{0,2}([.,'’\s][0-9]{2,3})*[.,'’\s][0-9]{3})$").unwrap());
        let (digits, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
        let (whole, fraction) = digits.split_once(if self == Self::Point { '.' } else { ',' }).unwrap_or((digits, ""));
        if !WHOLE.is_match(whole) || !fraction.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let whole = whole.replace(|c: char| !c.is_ascii_digit(), "");
        Some(Decimal::from_scientific(&format!("0{whole}.{fraction}0e{exponent}")).ok()?.normalize())
    }
}
