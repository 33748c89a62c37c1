//! What a search found.

use std::{collections::BTreeMap, fmt};

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension, Quantity},
};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Field, Query};

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    /// The page that was asked for.
    pub rows: Vec<PartRow>,
    /// How many rows match, on all pages.
    pub total: u64,
    /// For `vendor`, `product_type` and each choice, unless no row has a value for it.
    pub pick_lists: Vec<PickList>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PartRow {
    pub part_id: i64,
    pub vendor: String,
    pub part: String,
    pub grade: Option<String>,
    pub product_type: Option<String>,
    pub datasheet_url: String,
    /// The one offer that its price, stock and lead time are of.
    pub offer: Option<OfferName>,
    /// In the order of the subject's `fields`.
    pub values: Vec<Option<Value>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct OfferName {
    pub supplier: String,
    pub code: String,
    /// The smallest order at its price.
    pub min_quantity: Option<u64>,
}

impl fmt::Display for OfferName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.code, self.supplier)?;
        self.min_quantity.filter(|least| *least > 1).map_or(Ok(()), |least| write!(f, ", from {least}"))
    }
}

/// Displays as engineers write it, `6.6 mΩ`, and in a form that a filter reads back.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Number(Quantity),
    /// A lead time in seconds, which displays in days or weeks.
    Wait(Decimal),
    Text(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct PickList {
    pub field: Field,
    /// In alphabetical order.
    pub counts: Vec<Count>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Count {
    pub value: String,
    /// The rows with this value that pass the filters on all other fields.
    pub rows: u64,
    /// Whether a filter on this field lets it through.
    pub is_chosen: bool,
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
            (Kind::Number(_), Ok(seconds)) if field.is_supply && field.name == "lead_time" => Self::Wait(seconds),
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

impl PartRow {
    /// The columns that come before the values, in the order of the members above.
    pub(super) const COLUMNS: [&str; 9] = [
        "p.part_id",
        "p.vendor",
        "p.part",
        "p.grade",
        "p.product_type",
        "p.datasheet_url",
        "s.supplier",
        "s.code",
        "s.min_quantity",
    ];

    pub(super) fn read(query: &Query, cells: Vec<Option<String>>) -> Self {
        let mut cells = cells.into_iter();
        let mut next = || cells.next().flatten();
        Self {
            part_id: next().and_then(|id| id.parse().ok()).unwrap_or_default(),
            vendor: next().unwrap_or_default(),
            part: next().unwrap_or_default(),
            grade: next(),
            product_type: next(),
            datasheet_url: next().unwrap_or_default(),
            offer: match (next(), next(), next().and_then(|least| least.parse().ok())) {
                (Some(supplier), Some(code), min_quantity) => Some(OfferName { supplier, code, min_quantity }),
                _ => None,
            },
            values: query.subject.fields.iter().map(|field| next().map(|text| Value::read(field, text))).collect(),
        }
    }
}

/// The total and the pick-lists. Each of `groups` is a number of rows, and the value that they have in each
/// pick-list; they have passed all filters but those on the pick-lists.
pub(super) fn count_matches(query: &Query, groups: &[(u64, Vec<Option<String>>)]) -> (u64, Vec<PickList>) {
    let fields: Vec<_> = query.subject.pick_lists().collect();
    let filters = |list: usize| {
        let field = fields[list];
        query.filters.iter().filter(move |filter| filter.field == *field)
    };
    let admits = |list: usize, value: Option<&str>| filters(list).all(|filter| filter.admits(value));
    let (mut total, mut counts) = (0, vec![BTreeMap::<&str, u64>::new(); fields.len()]);
    for &(rows, ref values) in groups {
        let refusing: Vec<_> = (0..values.len()).filter(|&list| !admits(list, values[list].as_deref())).collect();
        total += if refusing.is_empty() { rows } else { 0 };
        for (list, value) in values.iter().enumerate() {
            for value in value.iter().flat_map(|value| fields[list].entries(value)) {
                *counts[list].entry(value).or_default() += if refusing.iter().all(|&by| by == list) { rows } else { 0 };
            }
        }
    }
    let pick_list = |(list, counts): (usize, BTreeMap<&str, u64>)| {
        let is_chosen = |value: &str| {
            let is_named = filters(list).any(|filter| filter.admits(Some(value)));
            is_named && (fields[list].several || admits(list, Some(value)))
        };
        let counts =
            counts.into_iter().map(|(value, rows)| Count { value: value.into(), rows, is_chosen: is_chosen(value) });
        let counts: Vec<_> = counts.filter(|count| count.rows > 0 || count.is_chosen).collect();
        (!counts.is_empty()).then(|| PickList { field: fields[list].clone(), counts })
    };
    (total, counts.into_iter().enumerate().filter_map(pick_list).collect())
}
