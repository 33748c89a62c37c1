//! Loads and checks the YAML that drives everything else: concept models, document models and vendor catalogs.

mod characteristic;
mod checker;
mod column;
mod declared;
mod document_model;
mod expression;
mod family;
mod file_kind;
mod hint;
mod include;
mod load;
mod locate;
mod mistake;
mod name;
mod overrides;
mod own;
mod row_name;
mod rule;
mod rule_values;
mod schema;
mod schemes;
mod series;
pub mod several;
mod source;
mod unused_keys;
mod vendor;
pub mod words;
mod yaml;

use std::path::Path;

pub use characteristic::{Characteristic, Kind};
pub use column::Column;
pub use document_model::{DocumentModel, TITLE};
pub use expression::Expression;
pub use family::{Family, ProductType};
pub use file_kind::FileKind;
pub use locate::locate;
pub use mistake::{Mistake, ModelError};
pub use name::{check_column_name, check_name};
pub use own::{OwnFile, OwnYaml};
pub use row_name::{label_words, row_symbol_key, symbol_key};
pub use rule::{Rule, VALUE};
pub use schema::{Better, Pick, Structure, Take};
pub use series::SeriesModel;
pub use vendor::{BrowserUse, Feed, FeedSource, FormHint, PathPattern, Vendor, VendorHost};

pub use source::Shipped;
pub use words::{MakerNames, Words};

use self::checker::Checker;
use crate::scheme::Scheme;

/// All families and vendor catalogs in force.
#[derive(Debug)]
pub struct Models {
    pub families: Vec<Family>,
    /// The names of those that the user's files describe.
    pub own_families: Vec<String>,
    pub vendors: Vec<Vendor>,
    /// A family that knows the usual headings and no characteristic, by which a new family's sheets are first read.
    pub blank: Family,
    pub words: Words,
    /// The user's own come first.
    pub schemes: Vec<Scheme>,
    /// The user's files among those that all this was built from.
    pub own: OwnYaml,
}

/// A name that no family has. The message suggests one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownFamily(String);

impl Models {
    /// The shipped YAML, with files of the given folders added or replacing those of the same name.
    pub fn load(shipped: &Shipped, models: Option<&Path>, vendors: Option<&Path>) -> Result<Self, ModelError> {
        let mut mistakes = Vec::new();
        let own = OwnYaml::read_noting(models, vendors, &mut mistakes);
        Self::build(shipped, own, mistakes)
    }

    /// As [`Self::load`], with files that have been read already.
    pub fn with_own(shipped: &Shipped, own: OwnYaml) -> Result<Self, ModelError> {
        Self::build(shipped, own, Vec::new())
    }

    fn build(shipped: &Shipped, own: OwnYaml, mut mistakes: Vec<Mistake>) -> Result<Self, ModelError> {
        let model_files = source::gather(&shipped.models, "models", &own.models);
        let vendor_files = source::gather(&shipped.vendors, "vendors", &own.vendors);
        let (word_files, model_files) = source::split_off(source::WORDS, model_files);
        let (scheme_files, model_files) = source::split_off(source::SCHEMES, model_files);
        let mut word_checker = Checker::new(&word_files);
        let words = Words::load(&mut word_checker);
        let mut model_checker = Checker::new(&model_files);
        let (families, own_families, blank) = load::families(&model_files, &mut model_checker);
        let mut scheme_checker = Checker::new(&scheme_files);
        // A family with a mistake would seem to have others in each of its schemes.
        let schemes = match model_checker.mistakes.is_empty() {
            true => schemes::load(&families, &own_families, &mut scheme_checker),
            false => Vec::new(),
        };
        let mut vendor_checker = Checker { skipped_names: model_checker.skipped_names, ..Checker::new(&vendor_files) };
        let vendors = vendor::load_all(&families, shipped, &mut vendor_checker);
        mistakes.extend([word_checker.mistakes, model_checker.mistakes].concat());
        mistakes.extend([scheme_checker.mistakes, vendor_checker.mistakes].concat());
        if !mistakes.is_empty() {
            // A shared file is checked once for each family that includes it.
            mistakes.sort();
            mistakes.dedup();
            return Err(ModelError(mistakes));
        }
        Ok(Self { families, own_families, vendors, blank, words, schemes, own })
    }

    /// Changes when the families or the words of datasheets do, and not with the comments or the layout of their files.
    pub fn fingerprint(&self) -> String {
        let Words {
            tables,
            titles,
            part_numbers,
            ordering,
            pins,
            lifecycle,
            companies,
            makers: _,
            suffixes: _,
            footprints: _,
            layouts: _,
            navigation: _,
            supply: _,
            kicad: _,
            replace: _,
            drop: _,
        } = &self.words;
        crate::sha256(
            format!("{:?}", (&self.families, tables, titles, part_numbers, ordering, pins, lifecycle, companies))
                .as_bytes(),
        )
    }

    /// The family that takes the datasheets which fit no other.
    pub fn fallback(&self) -> Option<&Family> {
        self.families.iter().find(|family| family.is_fallback)
    }

    pub fn family(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.name.eq_ignore_ascii_case(name))
    }

    /// The family that an option names, if it was given.
    pub fn chosen_family(&self, option: Option<&str>) -> Result<Option<&Family>, UnknownFamily> {
        option.map(|name| Family::named(name, &self.families)).transpose().map_err(UnknownFamily)
    }

    pub fn vendor(&self, name: &str) -> Option<&Vendor> {
        self.vendors.iter().find(|vendor| vendor.name.eq_ignore_ascii_case(name))
    }
}

#[cfg(test)]
pub(crate) fn test_models() -> Models {
    let shipped = Shipped::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    Models::load(&shipped, None, None).unwrap()
}
