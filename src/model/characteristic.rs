//! A property by which people select parts, and how to recognise it.

use crate::quantity::Dimension;

/// What a characteristic's values are.
#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Stored in the base unit of the dimension, which displays as its symbol.
    Number(Dimension),
    /// One of these names.
    Choice(Vec<String>),
    Text,
}

#[derive(Debug)]
pub struct Characteristic {
    /// The model's key, the JSON key and the SQL column.
    pub name: String,
    pub title: String,
    pub kind: Kind,
    /// The type that declares it; `None` if the whole family has it.
    pub owner: Option<String>,
}
