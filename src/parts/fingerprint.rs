//! Names all that a reading depends on, so that it is known when a document must be read again.

use std::{collections::HashMap, fmt};

use advisor_core::model::{Models, Vendor};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::db::own_yaml::{Coverage, Difference};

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

/// How a datasheet in the database was read.
#[derive(Debug, Default, Deserialize)]
pub(super) struct StoredReading {
    pub read_by: String,
    pub family: Option<String>,
    pub awaits_ocr: bool,
    /// Set if its family awaits a model of the user's that the database does not keep.
    pub own_model: Option<Difference>,
    /// Its vendor, if that awaits a catalog likewise.
    pub own_catalog: Option<String>,
}

impl StoredReading {
    /// Of the datasheet `d`.
    pub const COLUMNS: &str = "d.read_by, d.family, d.awaits_ocr,
        (select differs_in from store.own_family own where own.name = d.family) as own_model,
        (select own.vendor from store.own_catalog own join store.vendor v on lower(v.name) = own.vendor
        where v.id = d.vendor_id) as own_catalog";
}

/// The fingerprints of the readings that this process makes.
pub struct Fingerprints {
    without_catalog: ExtractionFingerprint,
    /// For each catalogued vendor, by its name in lower case.
    by_vendor: HashMap<String, ExtractionFingerprint>,
    families: Vec<String>,
    coverage: Coverage,
    fallback: Option<String>,
    has_ocr: bool,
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
        Self {
            by_vendor: by_vendor.collect(),
            without_catalog,
            families,
            coverage: Coverage::of(models),
            fallback: models.fallback().map(|family| family.name.clone()),
            has_ocr: false,
        }
    }

    /// With OCR, the readings that await it are outdated.
    pub fn with_ocr(self, has_ocr: bool) -> Self {
        Self { has_ocr, ..self }
    }

    /// The readings of these families and vendors no longer await YAML of the user's.
    pub(crate) fn giving_up(self, names: &[String]) -> Self {
        Self { coverage: self.coverage.giving_up(names), ..self }
    }

    pub(super) fn of(&self, vendor: &str) -> &ExtractionFingerprint {
        self.by_vendor.get(&vendor.to_lowercase()).unwrap_or(&self.without_catalog)
    }

    /// The families that this process has models of.
    pub(crate) fn families(&self) -> &[String] {
        &self.families
    }

    /// Whether a stored reading was made by a model that this process was not given.
    pub(super) fn lacks_model_of(&self, stored: &StoredReading) -> bool {
        stored.family.as_ref().is_some_and(|family| !self.families.contains(family))
    }

    /// Whether it was made with YAML of the user's, in whose place this process has at most the built-in one.
    pub(super) fn lacks_own_yaml_of(&self, stored: &StoredReading) -> bool {
        let model = stored.family.as_ref().zip(stored.own_model);
        model.is_some_and(|(family, difference)| !self.coverage.has_family(family, difference))
            || stored.own_catalog.as_ref().is_some_and(|vendor| !self.coverage.has_vendor(vendor))
    }

    pub(super) fn is_fallback(&self, family: &str) -> bool {
        self.fallback.as_deref() == Some(family)
    }

    /// Whether a new reading may be better than a stored one. A process that lacks the model or the catalog
    /// behind that reading could only make it worse.
    pub(super) fn outdates(&self, vendor: &str, stored: &StoredReading) -> bool {
        !(self.would_repeat(vendor, stored) || self.lacks_model_of(stored) || self.lacks_own_yaml_of(stored))
    }

    /// Whether a new reading would give no more and no other than a stored one.
    pub(super) fn would_repeat(&self, vendor: &str, stored: &StoredReading) -> bool {
        let can_read_more = stored.awaits_ocr && self.has_ocr;
        ExtractionFingerprint::parse(&stored.read_by).as_ref() == Some(self.of(vendor)) && !can_read_more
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

    fn stored(read_by: &str, family: Option<&str>) -> StoredReading {
        StoredReading { read_by: read_by.into(), family: family.map(Into::into), ..StoredReading::default() }
    }

    #[test]
    fn a_reading_is_current_only_with_the_present_fingerprint() {
        let models = advisor_testkit::models();
        let fingerprints = Fingerprints::new(models);
        for vendor in models.vendors.iter().map(|vendor| vendor.name.as_str()).chain(["uncatalogued"]) {
            assert!(!fingerprints.outdates(vendor, &stored(&fingerprints.of(vendor).to_string(), Some("mosfet"))));
            assert!(fingerprints.outdates(vendor, &stored(EARLIER, Some("mosfet"))));
            assert!(fingerprints.outdates(vendor, &stored("", None)));
        }
    }

    #[test]
    fn a_reading_is_left_alone_without_its_catalog_or_model() {
        let models = advisor_testkit::models();
        let fingerprints = Fingerprints::new(models);
        assert!(fingerprints.outdates(&models.vendors[0].name, &stored(EARLIER_WITH_SYNONYMS, Some("mosfet"))));
        let of_own_catalog =
            StoredReading { own_catalog: Some("acme".into()), ..stored(EARLIER_WITH_SYNONYMS, Some("mosfet")) };
        assert!(!fingerprints.outdates("acme", &of_own_catalog));
        assert!(!fingerprints.outdates("uncatalogued", &stored(EARLIER, Some("unmodelled"))));
        assert!(fingerprints.giving_up(&["acme".into()]).outdates("acme", &of_own_catalog));
    }
}
