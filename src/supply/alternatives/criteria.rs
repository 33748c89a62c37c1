//! What the model asks of a part that is to stand in for another.

use advisor_core::{
    model::{Better, Characteristic, Family, Models},
    quantity::Decimal,
    spelling::hint,
};

use super::AlternativesError;
use crate::{search::Value, supply::Part};

pub(super) struct Criteria<'a> {
    pub family: &'a Family,
    /// The types that can do the original's job. `None` stands for parts of no type.
    pub types: Vec<Option<&'a str>>,
    pub each: Vec<Criterion<'a>>,
}

/// A characteristic, and what it must be in this comparison.
#[derive(Clone, Copy)]
pub(super) struct Criterion<'a> {
    pub own: &'a Characteristic,
    pub better: Option<Better>,
    /// Set for a nominal value: the fraction by which it may differ.
    pub tolerance: Option<Decimal>,
    pub is_needed: bool,
}

impl<'a> Criteria<'a> {
    pub fn of(models: &'a Models, original: &Part, ignore: &[String]) -> Result<Self, AlternativesError> {
        let family =
            models.family(&original.family).ok_or_else(|| AlternativesError::NoModel(original.family.clone()))?;
        if family.is_fallback {
            return Err(AlternativesError::NoFamily(original.full_name()));
        }
        let characteristics = family.characteristics_of(original.product_type.as_deref());
        let names = || characteristics.iter().map(|own| own.name.as_str());
        let means = |typed: &String, name: &str| typed.trim().eq_ignore_ascii_case(name);
        if let Some(name) = ignore.iter().find(|typed| !names().any(|name| means(typed, name))) {
            return Err(AlternativesError::UnknownName { name: name.clone(), hint: hint(name, names()) });
        }
        if characteristics.iter().all(|own| own.better.is_none()) {
            return Err(AlternativesError::NoRules(family.name.clone()));
        }
        let criterion = |&own: &&'a Characteristic| {
            if ignore.iter().any(|typed| means(typed, &own.name)) {
                return Criterion { own, better: None, tolerance: None, is_needed: false };
            }
            Criterion::new(own, family.needs(original.product_type.as_deref(), &own.name))
        };
        let each: Vec<_> = characteristics.iter().map(criterion).collect();

        let is_known = |criterion: &Criterion| original.value(criterion.own).is_some();
        if !each.iter().any(|criterion| criterion.better.is_some() && is_known(criterion)) {
            return Err(AlternativesError::NoValues(original.full_name()));
        }
        let mut nominal = each.iter().filter(|criterion| criterion.tolerance.is_some());
        if let Some(first) = nominal.clone().next()
            && !nominal.any(is_known)
        {
            return Err(AlternativesError::NoNominalValue { part: original.full_name(), name: first.own.name.clone() });
        }
        Ok(Self { family, types: kindred_types(family, original.product_type.as_deref()), each })
    }
}

impl<'a> Criterion<'a> {
    fn new(own: &'a Characteristic, is_needed: bool) -> Self {
        let must_be_equal = own.better == Some(Better::Same) && own.dimension().is_some();
        let tolerance = own.agrees_within.or(must_be_equal.then_some(Decimal::ZERO));
        Self { own, better: own.better, tolerance, is_needed }
    }

    /// The part's own, or else the one that the model assumes.
    pub fn value(&self, part: &Part) -> Option<Value> {
        part.value(self.own).or_else(|| self.own.assumed.clone().map(Value::Text))
    }
}

/// Its own type, and the broader and narrower ones that have the same characteristics: a Schottky diode is a
/// rectifier, but a Zener diode is not just any diode.
fn kindred_types<'a>(family: &'a Family, own: Option<&str>) -> Vec<Option<&'a str>> {
    let is_within =
        |kind, broader: Option<&str>| broader.is_none_or(|name| family.lineage(kind).any(|it| it.name == name));
    let count = |kind| family.characteristics_of(kind).len();
    let types = family.types.iter().map(|kind| Some(kind.name.as_str())).chain([None]);
    types.filter(|&kind| (is_within(kind, own) || is_within(own, kind)) && count(kind) == count(own)).collect()
}

/// Whether `other` differs from `original` by no more than a fraction of it.
pub(super) fn agree(original: Decimal, other: Decimal, tolerance: Decimal) -> bool {
    other.checked_sub(original).is_some_and(|difference| difference.abs() <= original.abs() * tolerance)
}
