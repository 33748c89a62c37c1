//! Arithmetic on quantities, for derived characteristics: `rds_on_max * qg_typ`, `1 / value`.

use std::str::FromStr;

use crate::quantity::{Decimal, Dimension, Quantity};

const MAX_LENGTH: usize = 400;
/// Digits kept of a quotient that does not terminate.
const PRECISION: u32 = 6;

#[derive(Debug, Clone, PartialEq)]
pub enum Expression {
    Constant(Quantity),
    Name(String),
    Operation(Box<Self>, char, Box<Self>),
}

impl Expression {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Operation(left, _, right) => [left.names(), right.names()].concat(),
        }
    }

    /// Names, amounts in base units and operators, with each operator after its operands.
    pub fn postfix(&self) -> Vec<String> {
        match self {
            Self::Constant(constant) => vec![constant.value.normalize().to_string()],
            Self::Name(name) => vec![name.clone()],
            Self::Operation(left, operator, right) => {
                [left.postfix(), right.postfix(), vec![operator.to_string()]].concat()
            }
        }
    }

    /// `None` if a name has no dimension, or different dimensions are added.
    pub fn dimension(&self, look_up: &dyn Fn(&str) -> Option<Dimension>) -> Option<Dimension> {
        match self {
            Self::Constant(constant) => Some(constant.dimension),
            Self::Name(name) => look_up(name),
            Self::Operation(left, operator, right) => {
                match (left.dimension(look_up)?, operator, right.dimension(look_up)?) {
                    (left, '*', right) => Some(left * right),
                    (left, '/', right) => Some(left / right),
                    (left, _, right) => (left == right).then_some(left),
                }
            }
        }
    }

    /// The value in base units; `None` if a name has no value, or on division by zero.
    pub fn evaluate(&self, look_up: &dyn Fn(&str) -> Option<Decimal>) -> Option<Decimal> {
        let value = match self {
            Self::Constant(constant) => constant.value,
            Self::Name(name) => look_up(name)?,
            Self::Operation(left, operator, right) => {
                match (left.evaluate(look_up)?, operator, right.evaluate(look_up)?) {
                    (left, '*', right) => left.checked_mul(right)?,
                    (left, '+', right) => left.checked_add(right)?,
                    (left, '-', right) => left.checked_sub(right)?,
                    (left, _, right) => match left.checked_div(right)? {
                        whole if whole.is_integer() => whole,
                        fraction => fraction.round_sf(PRECISION)?,
                    },
                }
            }
        };
        Some(value.normalize())
    }
}

impl FromStr for Expression {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.len() > MAX_LENGTH {
            return Err(format!("an expression may have at most {MAX_LENGTH} characters"));
        }
        if let Ok(constant) = text.parse() {
            return Ok(Self::Constant(constant));
        }
        if let Some(at) = last_outside_brackets(text, "+-").or_else(|| last_outside_brackets(text, "*/")) {
            let (left, right) = (text[..at].parse()?, text[at + 1..].parse()?);
            return Ok(Self::Operation(Box::new(left), char::from(text.as_bytes()[at]), Box::new(right)));
        }
        match text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')) {
            Some(inner) => inner.parse(),
            None if text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphanumeric() || c == '_') => {
                Ok(Self::Name(text.to_lowercase()))
            }
            None => Err(format!("`{text}` is neither a name nor an amount; join those with + - * /, as in `a * 2 V`")),
        }
    }
}

fn last_outside_brackets(text: &str, operators: &str) -> Option<usize> {
    let mut depth = 0;
    text.char_indices().rev().find_map(|(at, character)| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        (depth == 0 && operators.contains(character)).then_some(at)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_precedence_and_brackets() {
        let value = |text: &str| text.parse::<Expression>().unwrap().evaluate(&|_| Some(Decimal::TWO));
        assert_eq!(value("10 - a - 3 * (a + 1) / 9"), Some(Decimal::from(7)));
        assert_eq!(value("a / (a - 2)"), None);
    }

    #[test]
    fn different_dimensions_do_not_add() {
        let dimension = |text: &str| text.parse::<Expression>().unwrap().dimension(&|_| Some(Dimension::CURRENT));
        assert_eq!(dimension("i * 2 s"), Some(Dimension::CHARGE));
        assert_eq!(dimension("i + 2 s"), None);
    }
}
