//! Parts that can stand in for another, by the `better` keys of its family's model.

mod difference;
mod ranking;

use advisor_core::{
    model::{Better, Characteristic, Models},
    spelling::hint,
};
use serde::Serialize;

pub use self::difference::{Comparison, Difference};
use super::Part;
use crate::db::{Database, DbError, views};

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

    let view = views::family_view(db, &family.name).await?;
    let ids = ranking::best_ids(db, &view, &original, &criteria, options).await?;
    let parts = Part::load(db, &ids).await?;
    let alternatives = parts.into_iter().map(|part| compare(&original, part, &criteria)).collect();
    Ok(Alternatives { original, alternatives })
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
