//! Loads and checks the YAML that drives everything else: concept models, document models and vendor catalogs.

mod characteristic;
mod checker;
mod declared;
mod expression;
mod family;
mod file_kind;
mod hint;
mod idle;
mod include;
mod layout;
mod load;
mod locate;
mod mistake;
mod name;
mod row_name;
mod rule;
mod rule_values;
mod schema;
mod source;
mod vendor;
mod yaml;

use std::path::Path;

pub use characteristic::{Characteristic, Kind};
pub(crate) use expression::Expression;
pub use family::{Family, ProductType};
pub(crate) use file_kind::FileKind;
pub(crate) use layout::{Layout, TITLE};
pub(crate) use locate::locate;
pub use mistake::{Mistake, ModelError};
pub(crate) use name::{check_column_name, check_name};
pub(crate) use row_name::{label_words, row_symbol_key, symbol_key};
pub(crate) use rule::{Rule, VALUE};
pub(crate) use schema::{Better, Pick, Structure, Take};
pub use vendor::{Feed, FeedSource, FormHint, PathPattern, Vendor, VendorHost};

use sha2::{Digest, Sha256};

use self::checker::Checker;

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
        let mut of_models = Checker::new(&model_files);
        let (families, blank) = load::families(&model_files, &mut of_models);
        let mut of_vendors = Checker { lost: of_models.lost, ..Checker::new(&vendor_files) };
        let vendors = vendor::load_all(&families, &mut of_vendors);
        mistakes.extend(of_models.mistakes.into_iter().chain(of_vendors.mistakes));
        if !mistakes.is_empty() {
            // A shared file is checked once for each family that includes it.
            mistakes.sort();
            mistakes.dedup();
            return Err(ModelError(mistakes));
        }
        let digest = model_files.values().fold(Sha256::new(), |hash, file| hash.chain_update(&file.text)).finalize();
        Ok(Self { families, vendors, blank, fingerprint: hex::encode(digest) })
    }

    pub fn family(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.name.eq_ignore_ascii_case(name))
    }

    /// The family that an option names, if it was given.
    pub(crate) fn chosen_family(&self, option: Option<&str>) -> anyhow::Result<Option<&Family>> {
        option.map(|name| Family::named(name, &self.families)).transpose().map_err(anyhow::Error::msg)
    }

    pub fn vendor(&self, name: &str) -> Option<&Vendor> {
        self.vendors.iter().find(|vendor| vendor.name.eq_ignore_ascii_case(name))
    }
}
