//! What a search found.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{Field, PickList, Subject, Value, field::Source, subject::NO_LIFECYCLE};

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    /// The page that was asked for.
    pub rows: Vec<PartRow>,
    /// How many rows match, on all pages.
    pub total: u64,
    /// For `vendor`, `product_type`, `maker`, `lifecycle`, the package and each choice, unless no row has a value for it.
    pub pick_lists: Vec<PickList>,
}

/// A part, a grade or an orderable.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct PartRow {
    pub part_id: i64,
    pub vendor: String,
    pub part: String,
    pub grade: Option<String>,
    pub product_type: Option<String>,
    /// Under its usual name.
    pub maker: Option<String>,
    pub lifecycle: Option<String>,
    pub datasheet_id: i64,
    pub datasheet_url: String,
    /// Of an orderable, its own alone.
    pub order_codes: Vec<String>,
    /// Those in which it can be ordered.
    pub packages: Vec<String>,
    /// Only an orderable has one.
    pub packing: Option<String>,
    /// Whether its values are those of `part_id`, and not what several grades agree in.
    pub has_evidence: bool,
    /// The one offer that its price, stock and lead time are of.
    pub offer: Option<Offer>,
    /// By the name of a field.
    pub marks: BTreeMap<String, Mark>,
    /// By the name of a stated parameter.
    pub places: BTreeMap<String, Place>,
    /// In the order of the subject's `fields`.
    #[serde(skip)]
    pub values: Vec<Option<Value>>,
}

#[derive(Deserialize)]
pub(super) struct StoredRow {
    #[serde(flatten)]
    row: PartRow,
    /// As text, so that numbers stay exact.
    cells: Vec<Option<String>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub supplier: String,
    pub code: String,
    /// The smallest order at its price.
    pub min_quantity: Option<u64>,
    /// That in which prices are compared, and so that of the row's `price`.
    pub currency: Option<String>,
    /// As the supplier gives it, with its currency.
    pub quoted_price: Option<String>,
}

/// Why a value is not simply the datasheet's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Doubtful,
    Corrected,
}

/// Where a datasheet states a parameter.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub page: u32,
    /// With the row's label.
    pub conditions: String,
}

impl Mark {
    pub fn word(self) -> &'static str {
        match self {
            Self::Doubtful => "doubtful",
            Self::Corrected => "corrected",
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.code, self.supplier)?;
        self.min_quantity.filter(|least| *least > 1).map_or(Ok(()), |least| write!(f, ", from {least}"))
    }
}

impl StoredRow {
    pub fn read(self, subject: &Subject) -> PartRow {
        let Self { row, cells } = self;
        let values = subject.fields.iter().zip(cells).map(|(field, cell)| Some(Value::read(field, cell?)));
        let mut row = PartRow {
            maker: row.maker.as_deref().map(|printed| subject.makers.usual_name(printed).into()),
            values: values.collect(),
            ..row
        };
        let valued = subject.fields.iter().zip(&row.values).filter(|(_, value)| value.is_some());
        let valued: Vec<_> = valued.map(|(field, _)| &field.name).collect();
        row.marks.retain(|name, _| valued.contains(&name));
        row
    }
}

impl PartRow {
    /// With its grade.
    pub fn name(&self) -> String {
        self.grade.as_ref().map_or_else(|| self.part.clone(), |grade| format!("{} {grade}", self.part))
    }

    pub fn value(&self, subject: &Subject, field: &Field) -> Option<&Value> {
        self.values[subject.fields.iter().position(|own| own.name == field.name)?].as_ref()
    }

    /// What a table shows of any field.
    pub fn shown(&self, subject: &Subject, field: &Field) -> Option<String> {
        let value = || self.value(subject, field).map(ToString::to_string);
        match (&field.source, field.name.as_str()) {
            (Source::Identity, "vendor") => Some(self.vendor.clone()),
            (Source::Identity, "part") => Some(self.part.clone()),
            (Source::Identity, "grade") => self.grade.clone(),
            (Source::Identity, _) => self.product_type.clone(),
            (Source::Maker, _) => self.maker.clone(),
            (Source::Lifecycle, _) => Some(self.lifecycle.as_deref().unwrap_or(NO_LIFECYCLE).into()),
            (Source::Offer, "price") => {
                let Offer { currency, quoted_price, .. } = self.offer.as_ref()?;
                let compared = value().map(|price| format!("{price} {}", currency.as_deref().unwrap_or_default()));
                Some(compared.or_else(|| quoted_price.clone())?.trim_end().into())
            }
            _ if field.is_package() && !self.packages.is_empty() => Some(self.packages.join(", ")),
            _ => value(),
        }
    }
}
