//! The words around part numbers in a datasheet.

use schemars::JsonSchema;
use serde::Deserialize;

/// The words around part numbers in a datasheet.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of part numbers")]
pub struct PartNumberWords {}
