//! A closed interval of one dimension, written `LOW .. HIGH`.

use std::{fmt, str::FromStr};

use super::{Decimal, Dimension, Quantity, QuantityError, split_number};

/// A closed interval in base units.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub low: Decimal,
    pub high: Decimal,
    pub dimension: Dimension,
}

impl Range {
    pub fn contains(&self, value: Decimal) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

impl FromStr for Range {
    type Err = QuantityError;

    /// A low end without a unit takes that of the high end: `1 .. 5 mA`.
    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let no_range = || QuantityError::NoRange(text.into());
        let (low, high) = text.split_once("..").ok_or_else(no_range)?;
        let (low, high) = (low.trim(), high.trim());
        let low: Quantity = match split_number(low) {
            (number, "") => format!("{number}{}", split_number(high).1).parse()?,
            _ => low.parse()?,
        };
        let high: Quantity = high.parse()?;
        if low.dimension != high.dimension || low.value > high.value {
            return Err(no_range());
        }
        Ok(Self { low: low.value, high: high.value, dimension: low.dimension })
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |value| Quantity { value, dimension: self.dimension };
        write!(f, "{} .. {}", end(self.low), end(self.high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_low_end_may_borrow_the_unit() {
        assert_eq!("1 .. 5 mA".parse::<Range>().unwrap().to_string(), "1 mA .. 5 mA");
    }

    #[test]
    fn ends_must_agree_and_ascend() {
        assert!("1 V .. 5 A".parse::<Range>().is_err());
        assert!("5 V .. 1 V".parse::<Range>().is_err());
    }
}
