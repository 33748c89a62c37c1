//! What follows from the rows: the state of a value, and its wording.

use std::fmt;

use advisor_core::quantity::{Decimal, Quantity, Unit, parse_decimal};

use super::{Basis, Correction, Evidence, PartCharacteristic, PartDetail, StoredAmount};

impl PartDetail {
    pub fn blanks(&self) -> Vec<&PartCharacteristic> {
        self.entries.iter().filter(|entry| entry.is_blank()).collect()
    }

    pub fn entry(&self, name: &str) -> Option<&PartCharacteristic> {
        self.entries.iter().find(|entry| entry.name == name)
    }
}

impl StoredAmount {
    pub fn of(number: Decimal, unit: &str) -> Self {
        Self { number: Some(number.normalize().to_string()), text: None, unit: unit.into() }
    }

    pub fn decimal(&self) -> Option<Decimal> {
        self.number.as_ref()?.parse().ok()
    }
}

impl PartCharacteristic {
    /// The decisions that nobody has withdrawn, the latest first.
    pub fn decisions(&self) -> impl Iterator<Item = &Correction> {
        self.corrections.iter().filter(|correction| correction.withdrawn_at.is_none() && !correction.derived)
    }

    /// Whether decisions on other values have changed it, so that its places no longer give it.
    pub fn is_recomputed(&self) -> bool {
        matches!(self.basis, Some(Basis::Formula | Basis::Grades))
    }

    /// What someone accepts who looks at this one of the places.
    pub fn acceptable(&self, place: usize) -> Option<&StoredAmount> {
        if self.is_recomputed() { self.present.as_ref() } else { Some(&self.places.get(place)?.amount) }
    }

    /// Whether neither the datasheet nor anyone else has said anything of it.
    pub fn is_blank(&self) -> bool {
        self.places.is_empty() && self.doubt.is_none() && self.corrections.is_empty() && self.present.is_none()
    }

    /// Which of the places gives the present value.
    pub fn printed_at(&self) -> Option<usize> {
        let present = self.present.as_ref()?;
        let is_same = |amount: &StoredAmount| (amount.decimal(), &amount.text) == (present.decimal(), &present.text);
        self.places.iter().position(|place| is_same(&place.amount))
    }

    /// The place of the present value, or else the best candidate.
    pub fn source(&self) -> Option<&Evidence> {
        self.places.get(self.printed_at().or((!self.is_recomputed()).then_some(0))?)
    }

    /// The word that qualifies the present value, if it is not simply the datasheet's.
    pub fn mark(&self) -> Option<&'static str> {
        match (self.basis, &self.present) {
            (Some(Basis::Formula | Basis::Grades), _) => Some("recomputed"),
            (Some(Basis::Decision), None) => Some("rejected"),
            (Some(Basis::Decision), Some(_)) if self.printed_at().is_some() => Some("accepted"),
            (Some(Basis::Decision), Some(_)) => Some("corrected"),
            (None, _) if self.decisions().next().is_some_and(|latest| latest.has_lapsed) => Some("revised"),
            (None, _) => self.doubt.as_ref().map(|_| "withheld"),
        }
    }
}

/// As engineers write it: `6.6 mΩ`.
impl fmt::Display for StoredAmount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(number) = &self.number else { return f.write_str(self.text.as_deref().unwrap_or("no value")) };
        f.write_str(&format_amount(number, &self.unit))
    }
}

/// A number in a base unit, with the prefix that suits it.
pub fn format_amount(number: &str, unit: &str) -> String {
    let quantity = parse_decimal(number).zip(Unit::parse(unit)).and_then(|(number, unit)| Quantity::of(number, unit));
    quantity.map_or_else(|| format!("{number} {unit}").trim_end().to_owned(), |quantity| quantity.to_string())
}
