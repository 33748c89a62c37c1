//! A vendor's catalog: where its site is and how it differs from others.

use std::collections::BTreeMap;

use serde::Deserialize;
use url::Url;

use super::{Family, Mistake, source::Sources};

/// One file of `vendors/`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vendor {
    /// The short name that commands and the database use.
    #[serde(rename = "vendor")]
    pub name: String,
    pub home: Url,
    /// The vendor's own words: more terms for a family, or more labels for a characteristic, by its name.
    #[serde(default)]
    pub synonyms: BTreeMap<String, Vec<String>>,
}

pub(super) fn load_all(sources: &Sources, _families: &[Family], mistakes: &mut Vec<Mistake>) -> Vec<Vendor> {
    sources.values().filter_map(|source| source.parse().map_err(|mistake| mistakes.push(mistake)).ok()).collect()
}
