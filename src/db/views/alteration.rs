//! A change to a family's views, and its wording.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SchemaChange {
    ViewAdded,
    ViewRemoved,
    ColumnAdded,
    ColumnRemoved,
    /// It stays in the family, but some types' views lose it.
    ColumnNarrowed,
    ColumnRetyped,
    ColumnRenamed,
}

/// One difference between a family's views and its model.
#[derive(Debug, Clone, Serialize)]
pub struct Alteration {
    pub family: String,
    pub change: SchemaChange,
    pub name: String,
    /// The former name or type, or the views that lose the column.
    pub old: Option<String>,
    pub new: Option<String>,
    /// The user's own views, functions and grants that rest on it.
    pub dependents: Vec<String>,
    /// How many corrections in force are of this column.
    pub corrections: i64,
}

impl fmt::Display for Alteration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, [old, new]) = (&self.name, [&self.old, &self.new].map(|text| text.as_deref().unwrap_or_default()));
        write!(f, "{}: ", self.family)?;
        match self.change {
            SchemaChange::ViewAdded => write!(f, "the view {name} is added"),
            SchemaChange::ViewRemoved => write!(f, "the view {name} is removed"),
            SchemaChange::ColumnAdded => write!(f, "the column {name} is added, as {new}"),
            SchemaChange::ColumnRemoved => write!(f, "the column {name} is removed"),
            SchemaChange::ColumnNarrowed => write!(f, "the column {name} is removed from {old}"),
            SchemaChange::ColumnRetyped => write!(f, "the column {name} changes from {old} to {new}"),
            SchemaChange::ColumnRenamed => write!(f, "the column {old} is renamed to {name}"),
        }?;
        if self.dependents.is_empty() { Ok(()) } else { write!(f, "; used by {}", self.dependents.join("; ")) }
    }
}
