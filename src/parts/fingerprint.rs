//! Names all that a reading depends on, so that it is known when a document must be read again.

use std::{collections::HashMap, fmt};

use advisor_core::model::{Models, Vendor};
use sha2::{Digest, Sha256};

/// What one reading depended on. `datasheet.read_by` holds its text: the fields in order, with spaces between.
#[derive(Debug, Clone, PartialEq)]
pub struct ExtractionFingerprint {
    version: String,
    extractor: String,
    models: String,
    /// `None` if the vendor has no catalog, or no synonyms in it.
    synonyms: Option<String>,
}

impl ExtractionFingerprint {
    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split(' ').map(str::to_owned);
        Some(Self {
            version: fields.next()?,
            extractor: fields.next()?,
            models: fields.next()?,
            synonyms: fields.next(),
        })
    }
}

impl fmt::Display for ExtractionFingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.version, self.extractor, self.models)?;
        match &self.synonyms {
            Some(synonyms) => write!(f, " {synonyms}"),
            None => Ok(()),
        }
    }
}

/// The fingerprints of the readings that this process makes.
pub struct Fingerprints {
    without_catalog: ExtractionFingerprint,
    /// For each catalogued vendor, by its name in lower case.
    by_vendor: HashMap<String, ExtractionFingerprint>,
    families: Vec<String>,
}

impl Fingerprints {
    pub fn new(models: &Models) -> Self {
        let without_catalog = ExtractionFingerprint {
            version: env!("CARGO_PKG_VERSION").into(),
            extractor: advisor_extract::SOURCE_FINGERPRINT.into(),
            models: models.fingerprint(),
            synonyms: None,
        };
        let by_vendor = models.vendors.iter().map(|vendor| {
            let fingerprint = ExtractionFingerprint { synonyms: synonyms_digest(vendor), ..without_catalog.clone() };
            (vendor.name.to_lowercase(), fingerprint)
        });
        let families = models.families.iter().map(|family| family.name.clone()).collect();
        Self { by_vendor: by_vendor.collect(), without_catalog, families }
    }

    pub(super) fn of(&self, vendor: &str) -> &ExtractionFingerprint {
        self.by_vendor.get(&vendor.to_lowercase()).unwrap_or(&self.without_catalog)
    }

    /// The families that this process has models of.
    pub(crate) fn families(&self) -> &[String] {
        &self.families
    }

    pub(super) fn knows(&self, family: &str) -> bool {
        self.families.iter().any(|known| known == family)
    }

    /// Whether a new reading may differ from a stored one. A process that lacks the model or the catalog
    /// behind that reading could only make it worse.
    pub(super) fn outdates(&self, vendor: &str, read_by: &str, family: Option<&str>) -> bool {
        let stored = ExtractionFingerprint::parse(read_by);
        let is_current = stored.as_ref() == Some(self.of(vendor));
        let had_synonyms = stored.is_some_and(|stored| stored.synonyms.is_some());
        let lacks_catalog = had_synonyms && !self.by_vendor.contains_key(&vendor.to_lowercase());
        let lacks_model = family.is_some_and(|family| !self.knows(family));
        !(is_current || lacks_catalog || lacks_model)
    }
}

fn synonyms_digest(vendor: &Vendor) -> Option<String> {
    if vendor.synonyms.is_empty() {
        return None;
    }
    let synonyms = serde_json::to_vec(&vendor.synonyms).expect("the keys are strings");
    Some(hex::encode(&Sha256::digest(synonyms)[..8]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const EARLIER: &str = "0.1.0 5f1c0de5a7b3e901 9a3e";
    const EARLIER_WITH_SYNONYMS: &str = "0.1.0 5f1c0de5a7b3e901 9a3e 00c4d2e8f1a6b735";

    #[test]
    fn a_reading_is_current_only_with_the_present_fingerprint() {
        let models = advisor_testkit::models();
        let fingerprints = Fingerprints::new(models);
        for vendor in models.vendors.iter().map(|vendor| vendor.name.as_str()).chain(["uncatalogued"]) {
            assert!(!fingerprints.outdates(vendor, &fingerprints.of(vendor).to_string(), Some("mosfet")));
            assert!(fingerprints.outdates(vendor, EARLIER, Some("mosfet")));
            assert!(fingerprints.outdates(vendor, "", None));
        }
    }

    #[test]
    fn a_reading_is_left_alone_without_its_catalog_or_model() {
        let models = advisor_testkit::models();
        let fingerprints = Fingerprints::new(models);
        assert!(fingerprints.outdates(&models.vendors[0].name, EARLIER_WITH_SYNONYMS, Some("mosfet")));
        assert!(!fingerprints.outdates("uncatalogued", EARLIER_WITH_SYNONYMS, Some("mosfet")));
        assert!(!fingerprints.outdates("uncatalogued", EARLIER, Some("unmodelled")));
    }
}
