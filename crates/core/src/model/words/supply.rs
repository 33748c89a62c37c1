//! The headings of lists of offers and bills of materials.

use schemars::JsonSchema;
use serde::Deserialize;

/// The headings of lists of offers and bills of materials.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of supply")]
pub struct SupplyWords {}
