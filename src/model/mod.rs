//! Loads and checks the YAML that drives everything else: concept models, document models and vendor catalogs.

mod characteristic;
mod checker;
mod expression;
mod family;
mod layout;
mod load;
mod rule;
mod schema;
mod source;
mod vendor;

use std::path::Path;

pub use characteristic::{Characteristic, Kind};
pub(crate) use checker::check_name;
pub(crate) use expression::Expression;
pub use family::{Family, ProductType};
pub(crate) use layout::{Layout, TITLE};
pub(crate) use rule::{Rule, VALUE, label_words, row_symbol_key, symbol_key};
pub(crate) use schema::Better;
pub(crate) use schema::{Pick, Structure, Take};
pub use source::{Mistake, ModelError};
pub use vendor::{Feed, FeedSource, FormHint, PathPattern, Vendor, VendorHost};

use sha2::{Digest, Sha256};

/// All families and vendor catalogs in force.
#[derive(Debug)]
pub struct Models {
    pub families: Vec<Family>,
    pub vendors: Vec<Vendor>,
    /// A family that knows the usual headings and no characteristic, by which a new family's sheets are first read.
    pub(crate) blank: Family,
    /// Changes whenever a file that can change what is extracted does.
    pub fingerprint: String,
}

impl Models {
    /// The shipped YAML, with files of the given folders added or put in place of their namesakes.
    pub fn load(models: Option<&Path>, vendors: Option<&Path>) -> Result<Self, ModelError> {
        let mut mistakes = Vec::new();
        let model_files = source::gather(&source::SHIPPED_MODELS, "models", models, &mut mistakes);
        let vendor_files = source::gather(&source::SHIPPED_VENDORS, "vendors", vendors, &mut mistakes);
        let families = load::families(&model_files, &mut mistakes);
        let vendors = vendor::load_all(&vendor_files, &families, &mut mistakes);
        let digest = model_files.values().fold(Sha256::new(), |hash, file| hash.chain_update(&file.bytes)).finalize();
        if mistakes.is_empty() {
            Ok(Self { families, vendors, blank: load::blank(&model_files), fingerprint: hex::encode(digest) })
        } else {
            Err(ModelError(mistakes))
        }
    }

    pub fn family(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.name.eq_ignore_ascii_case(name))
    }

    pub fn vendor(&self, name: &str) -> Option<&Vendor> {
        self.vendors.iter().find(|vendor| vendor.name.eq_ignore_ascii_case(name))
    }
}
