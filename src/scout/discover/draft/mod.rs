//! A discovery as YAML, for a person to look over.

mod catalogs;
mod types;

use advisor_core::model::{Family, Models};

pub use self::{
    catalogs::{Catalog, catalogs},
    types::types,
};
use super::Keyword;

/// The family that has the keyword as its name, or else as a term of its own or of a type.
pub fn family_of<'a>(keyword: &Keyword, models: &'a Models) -> Option<&'a Family> {
    let has_term = |family: &&Family| {
        let of_types = family.types.iter().flat_map(|kind| kind.terms.iter().chain([&kind.name]));
        family.terms.iter().chain(of_types).any(|term| keyword.is(term))
    };
    let families = || models.families.iter().filter(|family| !family.is_fallback).chain(models.fallback());
    families().find(|family| keyword.is(&family.name.replace('_', " "))).or_else(|| families().find(has_term))
}
