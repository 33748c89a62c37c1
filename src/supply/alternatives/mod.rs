//! Parts that can stand in for another, by the `better` keys of its family's model.

mod difference;
mod ranking;

use std::collections::HashMap;

use advisor_core::{
    model::{Better, Characteristic, Models},
    spelling::hint,
};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

pub use self::difference::{Comparison, Difference};
use super::Part;
use crate::db::{Database, DbError};

#[derive(Debug, Clone)]
pub struct Options {
    /// Characteristics that need not be as good.
    pub ignore: Vec<String>,
    /// In how many characteristics a part may be worse.
    pub allow_worse: u16,
    pub limit: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum AlternativesError {
    #[error("there is no model of `{0}`; give the --models that it was loaded with")]
    NoModel(String),
    #[error("the model of `{0}` gives no characteristic a key `better`, so nothing says what is as good")]
    NoRules(String),
    #[error("{0} is of no family that has a model, and its supply and temperature do not tell what can replace it")]
    NoFamily(String),
    #[error("{0} has no value to compare by")]
    NoValues(String),
    #[error("cannot ignore `{name}`; {hint}")]
    UnknownName { name: String, hint: String },
    #[error(transparent)]
    Database(#[from] DbError),
}

#[derive(Debug, Serialize)]
pub struct Alternatives {
    pub original: Part,
    /// Best first.
    pub alternatives: Vec<Alternative>,
}

#[derive(Debug, Serialize)]
pub struct Alternative {
    #[serde(flatten)]
    pub part: Part,
    pub verdict: Suitability,
    /// What speaks against it comes first.
    pub differences: Vec<Difference>,
    /// Characteristics with a rule for which neither part has a value.
    pub not_compared: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Suitability {
    AtLeastAsGood,
    /// Nothing is known to be worse, but a value is unknown.
    Unconfirmed,
    Worse,
}

impl Suitability {
    pub fn words(self) -> &'static str {
        match self {
            Self::AtLeastAsGood => "at least as good",
            Self::Unconfirmed => "unconfirmed",
            Self::Worse => "worse",
        }
    }
}

/// A characteristic, and what it must be in this comparison.
type Criterion<'a> = (&'a Characteristic, Option<Better>);

pub async fn of(
    db: &Database,
    models: &Models,
    original: Part,
    options: &Options,
) -> Result<Alternatives, AlternativesError> {
    let criteria = criteria(models, &original, options)?;
    let alternatives = find(db, &[(&original, criteria)], options).await?.remove(0);
    Ok(Alternatives { original, alternatives })
}

/// By the `part_id` of each original. One that cannot be compared has no entry.
pub async fn of_each(
    db: &Database,
    models: &Models,
    originals: &[&Part],
    options: &Options,
) -> Result<HashMap<i64, Vec<Alternative>>, DbError> {
    let originals: IndexMap<_, _> = originals.iter().map(|&part| (part.part_id, part)).collect();
    let with_criteria = |part| Some((part, criteria(models, part, options).ok()?));
    let wanted: Vec<_> = originals.into_values().filter_map(with_criteria).collect();
    Ok(wanted.iter().map(|(part, _)| part.part_id).zip(find(db, &wanted, options).await?).collect())
}

async fn find(
    db: &Database,
    wanted: &[(&Part, Vec<Criterion<'_>>)],
    options: &Options,
) -> Result<Vec<Vec<Alternative>>, DbError> {
    let ranked = ranking::best_ids(db, wanted, options).await?;
    let ids: IndexSet<_> = ranked.iter().flatten().copied().collect();
    let parts = Part::load(db, &Vec::from_iter(ids)).await?;
    let parts: HashMap<_, _> = parts.into_iter().map(|part| (part.part_id, part)).collect();
    let compare_all = |((original, criteria), ids): (&(&Part, Vec<Criterion>), Vec<i64>)| {
        ids.iter().filter_map(|id| Some(compare(original, parts.get(id)?.clone(), criteria))).collect()
    };
    Ok(wanted.iter().zip(ranked).map(compare_all).collect())
}

fn criteria<'a>(
    models: &'a Models,
    original: &Part,
    options: &Options,
) -> Result<Vec<Criterion<'a>>, AlternativesError> {
    let family = models.family(&original.family).ok_or_else(|| AlternativesError::NoModel(original.family.clone()))?;
    if family.is_fallback {
        return Err(AlternativesError::NoFamily(original.full_name()));
    }
    let characteristics = family.characteristics_of(original.product_type.as_deref());
    let names = || characteristics.iter().map(|own| own.name.as_str());
    let means = |typed: &String, name: &str| typed.trim().eq_ignore_ascii_case(name);
    if let Some(name) = options.ignore.iter().find(|typed| !names().any(|name| means(typed, name))) {
        return Err(AlternativesError::UnknownName { name: name.clone(), hint: hint(name, names()) });
    }
    if characteristics.iter().all(|own| own.better.is_none()) {
        return Err(AlternativesError::NoRules(family.name.clone()));
    }
    let is_ignored = |own: &Characteristic| options.ignore.iter().any(|typed| means(typed, &own.name));
    let criteria: Vec<Criterion> =
        characteristics.iter().map(|&own| (own, own.better.filter(|_| !is_ignored(own)))).collect();
    if !criteria.iter().any(|(own, better)| better.is_some() && original.value(own).is_some()) {
        return Err(AlternativesError::NoValues(original.full_name()));
    }
    Ok(criteria)
}

fn compare(original: &Part, part: Part, criteria: &[Criterion]) -> Alternative {
    let (mut differences, mut not_compared) = (Vec::new(), Vec::new());
    for &(own, better) in criteria {
        match (original.value(own), part.value(own), better) {
            (None, None, Some(Better::Higher | Better::Lower)) => not_compared.push(own.name.clone()),
            (old, new, _) => differences.extend(Difference::between(own, better, old, new)),
        }
    }
    differences.sort_by_key(|difference| difference.standing);
    let verdict = match differences.first().map(|difference| difference.standing) {
        Some(Comparison::Worse) => Suitability::Worse,
        Some(Comparison::Unknown) => Suitability::Unconfirmed,
        _ => Suitability::AtLeastAsGood,
    };
    Alternative { part, verdict, differences, not_compared }
}
