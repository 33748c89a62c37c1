//! The value of one field in one row.

use std::fmt;

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension, Quantity},
};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::Field;

/// Displays as engineers write it, `6.6 mΩ`, and in a form that a filter reads back.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Number(Quantity),
    /// A lead time in seconds, which displays in days or weeks.
    Wait(Decimal),
    Text(String),
}

impl Value {
    /// In the base unit.
    pub fn number(&self) -> Option<Decimal> {
        match self {
            Self::Number(Quantity { value, .. }) | Self::Wait(value) => Some(*value),
            Self::Text(_) => None,
        }
    }

    pub(crate) fn read(field: &Field, text: String) -> Self {
        match (&field.kind, text.parse::<Decimal>().map(|number| number.normalize())) {
            (Kind::Number(_), Ok(seconds)) if field.is_supply() && field.name == "lead_time" => Self::Wait(seconds),
            (&Kind::Number(dimension), Ok(value)) => Self::Number(Quantity { value, dimension }),
            _ => Self::Text(text),
        }
    }
}

/// As `value` in the base unit, that `unit`, and `display`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dimension = match self {
            Self::Number(quantity) => quantity.dimension,
            Self::Wait(_) => Dimension::TIME,
            Self::Text(_) => Dimension::NONE,
        };
        // Parsing the digits gives the nearest float, which arithmetic on the decimal does not.
        let number = self.number().and_then(|number| number.to_string().parse().ok());
        let value = number.map_or_else(|| json!(self.to_string()), serde_json::Value::Number);
        json!({"value": value, "unit": dimension.to_string(), "display": self.to_string()}).serialize(serializer)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(quantity) => quantity.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Wait(seconds) if seconds.is_zero() => f.write_str("0 days"),
            Self::Wait(seconds) => {
                let units = [(604_800, "week"), (86_400, "day"), (3600, "hour")];
                let whole = units.into_iter().find(|(length, _)| (*seconds % Decimal::from(*length)).is_zero());
                let (length, unit) = whole.unwrap_or((1, "second"));
                let count = (*seconds / Decimal::from(length)).normalize();
                write!(f, "{count} {unit}{}", if count == Decimal::ONE { "" } else { "s" })
            }
        }
    }
}
