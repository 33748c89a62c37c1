//! Names all that a reading depends on, so that it is known when a document must be read again.

use std::collections::HashMap;

use advisor_core::model::Models;
use sha2::{Digest, Sha256};

/// This process's extractor, models and synonyms.
pub(super) struct Edition {
    common: String,
    /// For each catalogued vendor, by its name in lower case.
    with_synonyms: HashMap<String, String>,
    families: Vec<String>,
}

impl Edition {
    pub fn new(models: &Models) -> Self {
        let common =
            format!("{} {} {}", env!("CARGO_PKG_VERSION"), advisor_extract::SOURCE_FINGERPRINT, models.fingerprint());
        let with_synonyms = models.vendors.iter().map(|vendor| {
            let synonyms = serde_json::to_vec(&vendor.synonyms).expect("the keys are strings");
            let digest = hex::encode(&Sha256::digest(synonyms)[..8]);
            let name = if vendor.synonyms.is_empty() { common.clone() } else { format!("{common} {digest}") };
            (vendor.name.to_lowercase(), name)
        });
        let families = models.families.iter().map(|family| family.name.clone()).collect();
        Self { with_synonyms: with_synonyms.collect(), common, families }
    }

    /// What `datasheet.read_by` says of a reading for this vendor.
    pub fn name(&self, vendor: &str) -> &str {
        self.with_synonyms.get(&vendor.to_lowercase()).unwrap_or(&self.common)
    }

    pub fn families(&self) -> &[String] {
        &self.families
    }

    pub fn knows(&self, family: &str) -> bool {
        self.families.iter().any(|known| known == family)
    }

    /// Whether a new reading may differ from a stored one. A process that lacks the model or the catalog
    /// behind that reading could only make it worse.
    pub fn outdates(&self, vendor: &str, read_by: &str, family: Option<&str>) -> bool {
        let had_synonyms = read_by.split(' ').count() > self.common.split(' ').count();
        let lacks_catalog = had_synonyms && !self.with_synonyms.contains_key(&vendor.to_lowercase());
        read_by != self.name(vendor) && !lacks_catalog && family.is_none_or(|family| self.knows(family))
    }
}
