//! The headings and marks of the tables in datasheets.

use schemars::JsonSchema;
use serde::Deserialize;

/// The headings and marks of the tables in datasheets.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of tables")]
pub struct TableWords {}
