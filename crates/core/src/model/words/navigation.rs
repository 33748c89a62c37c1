//! The words of links, forms and addresses on any site.

use schemars::JsonSchema;
use serde::Deserialize;

/// The words of links, forms and addresses on any site.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of navigation")]
pub struct NavigationWords {}
