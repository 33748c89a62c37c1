//! What a column can hold.

use super::BomError;
use crate::tabular::heading_key;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Role {
    Part,
    Maker,
    Value,
    References,
    Quantity,
    Footprint,
    Description,
    SecondSource,
    /// A distributor's own number.
    Sku,
    Supplier,
    /// A mark in it means that the line is not fitted.
    DoNotFit,
    /// A no in it means the same.
    Fit,
}

const NAMES: [(Role, &str); 12] = [
    (Role::Part, "part"),
    (Role::Maker, "maker"),
    (Role::Value, "value"),
    (Role::References, "references"),
    (Role::Quantity, "quantity"),
    (Role::Footprint, "footprint"),
    (Role::Description, "description"),
    (Role::SecondSource, "second-source"),
    (Role::Sku, "sku"),
    (Role::Supplier, "supplier"),
    (Role::DoNotFit, "do-not-fit"),
    (Role::Fit, "fit"),
];

impl Role {
    /// Those that say what a line is.
    pub const NAMING: [Self; 4] = [Self::Part, Self::Value, Self::Description, Self::Sku];

    pub fn named(name: &str) -> Result<Self, BomError> {
        let found = NAMES.iter().find(|(_, known)| heading_key(known) == heading_key(name));
        found.map(|(role, _)| *role).ok_or_else(|| BomError::NoSuchRole(name.into()))
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn names() -> String {
        NAMES.map(|(_, name)| name).join(", ")
    }
}
