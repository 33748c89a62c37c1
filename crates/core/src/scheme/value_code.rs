//! Numbers as order codes spell them: `103`, `4R7`, `10K0`.

use rust_decimal::MathematicalOps;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::quantity::{Decimal, parse_decimal};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ValueCode {
    /// The characteristic.
    pub gives: String,
    /// What 1 stands for, in the base unit.
    pub unit: Decimal,
    /// In characters.
    pub lengths: Vec<usize>,
    pub digits: Digits,
    /// Letters that stand for the decimal point, each with the factor that it brings.
    pub points: Vec<(char, Decimal)>,
    /// Last characters that stand for a factor, where they are no power of ten or another one than they show.
    pub multipliers: Vec<(char, Decimal)>,
    /// The lowest and the highest number that the series has, in the base unit. Zero needs `unless_zero`.
    pub within: Option<(Decimal, Decimal)>,
    /// Characteristics that a code lacks if this number is zero, as a jumper lacks a tolerance.
    pub unless_zero: Vec<String>,
}

/// What a code of digits alone means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Digits {
    /// The last digit counts the zeros after the others: `103` is 10000.
    #[default]
    Zeros,
    /// The number itself: `016` is 16.
    Plain,
    /// Nothing: a code needs one of the `points`, unless it is all zeros.
    Refused,
}

impl ValueCode {
    /// The number in the base unit.
    pub fn read(&self, code: &str) -> Option<Decimal> {
        let number = self.as_written(code)?.checked_mul(self.unit)?.normalize();
        let is_made = match number.is_zero() {
            true => !self.unless_zero.is_empty(),
            false => self.within.is_none_or(|(low, high)| (low..=high).contains(&number)),
        };
        is_made.then_some(number)
    }

    fn as_written(&self, code: &str) -> Option<Decimal> {
        let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let (figures, last) = code.split_at_checked(code.len().checked_sub(1)?)?;
        if let Some((_, factor)) = self.multipliers.iter().find(|(character, _)| last.starts_with(*character))
            && are_digits(figures)
        {
            return parse_decimal(figures)?.checked_mul(*factor);
        }
        if are_digits(code) {
            return match self.digits {
                Digits::Zeros => with_zeros(code),
                Digits::Plain => parse_decimal(code),
                Digits::Refused => parse_decimal(code).filter(Decimal::is_zero),
            };
        }
        let point = |&(letter, factor): &(char, Decimal)| Some((code.split_once(letter)?, factor));
        let ((whole, fraction), factor) = self.points.iter().find_map(point)?;
        let is_number = are_digits(whole) && are_digits(fraction) && code.len() > 1;
        parse_decimal(&format!("0{whole}.{fraction}0")).filter(|_| is_number)?.checked_mul(factor)
    }
}

/// The number whose last digit counts the zeros after the others.
pub fn with_zeros(digits: &str) -> Option<Decimal> {
    let (figures, zeros) = digits.split_at_checked(digits.len().checked_sub(1)?)?;
    parse_decimal(figures)?.checked_mul(Decimal::TEN.checked_powu(zeros.parse().ok()?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_count_zeros_and_letters_stand_for_the_point() {
        let factor = |text: &str| text.parse::<Decimal>().unwrap();
        let value_code = ValueCode {
            gives: "resistance".into(),
            unit: Decimal::ONE,
            lengths: vec![3, 4],
            digits: Digits::Zeros,
            points: vec![('R', factor("1")), ('K', factor("1000"))],
            multipliers: vec![('J', factor("0.1")), ('9', factor("0.1"))],
            within: Some((factor("0.01"), factor("1000000"))),
            unless_zero: Vec::new(),
        };
        let cases = [("103", "10000"), ("1002", "10000"), ("4R7", "4.7"), ("R047", "0.047"), ("10K0", "10000")];
        for (code, number) in cases.into_iter().chain([("220J", "22"), ("159", "1.5"), ("030", "3")]) {
            assert_eq!(value_code.read(code), Some(factor(number)), "{code}");
        }
        for code in ["", "R", "1R2R", "1X0", "000", "107", "R001", "4.7"] {
            assert_eq!(value_code.read(code), None, "{code}");
        }
    }
}
