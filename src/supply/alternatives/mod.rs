//! Parts that can stand in for another, by the rules of its family's model and by their packages and pins.

mod alternative;
mod conditions;
mod criteria;
mod difference;
mod layout;
mod ranking;
mod siblings;
mod variant;

use std::collections::{HashMap, HashSet};

use advisor_core::model::Models;
use indexmap::IndexSet;
use serde::Serialize;

use self::{alternative::Judge, criteria::Criteria, variant::Variant};
pub use self::{
    alternative::{Alternative, Class, Suitability},
    difference::{Comparison, Difference},
    layout::Layout,
};
use super::Part;
use crate::db::{Database, DbError};

/// In so many characteristics a near miss may be worse, unless the user says otherwise.
const USUALLY_ALLOWED_WORSE: u16 = 3;

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Characteristics that need not be as good.
    pub ignore: Vec<String>,
    /// In how many characteristics a part may be worse. With `None`, worse parts come only if no other is as good.
    pub allow_worse: Option<u16>,
    /// Within each class, the parts of other makers come first.
    pub second_source: bool,
    pub limit: u32,
}

/// A part, and the one of its order codes that is meant, if any.
pub type Original<'a> = (&'a Part, Option<&'a str>);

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
    #[error("{part} has no `{name}` that another part could agree with; name one of its grades, or --ignore it")]
    NoNominalValue { part: String, name: String },
    #[error("cannot ignore `{name}`; {hint}")]
    UnknownName { name: String, hint: String },
    #[error(transparent)]
    Database(#[from] DbError),
}

#[derive(Debug, Serialize)]
pub struct Alternatives {
    pub original: Part,
    /// The original's, if it was named by one.
    pub order_code: Option<String>,
    /// Best first.
    pub alternatives: Vec<Alternative>,
}

/// An original, as it can be bought, and what is asked of its alternatives.
struct Wanted<'a> {
    variants: Vec<Variant>,
    criteria: Criteria<'a>,
}

pub async fn of(
    db: &Database,
    models: &Models,
    original: Original<'_>,
    options: &Options,
) -> Result<Alternatives, AlternativesError> {
    let wanted = Wanted::new(models, original, Variant::load(db, &[original]).await?.remove(0), options)?;
    let alternatives = find(db, models, &[wanted], options).await?.remove(0);
    Ok(Alternatives { original: original.0.clone(), order_code: original.1.map(str::to_owned), alternatives })
}

/// In the order of `originals`. One that cannot be compared has none.
pub async fn of_each(
    db: &Database,
    models: &Models,
    originals: &[Original<'_>],
    options: &Options,
) -> Result<Vec<Vec<Alternative>>, DbError> {
    let with_variants = originals.iter().zip(Variant::load(db, originals).await?).enumerate();
    let (places, wanted): (Vec<_>, Vec<_>) = with_variants
        .filter_map(|(place, (&original, variants))| {
            Some((place, Wanted::new(models, original, variants, options).ok()?))
        })
        .unzip();
    let mut found: HashMap<_, _> = places.into_iter().zip(find(db, models, &wanted, options).await?).collect();
    Ok((0..originals.len()).map(|place| found.remove(&place).unwrap_or_default()).collect())
}

impl<'a> Wanted<'a> {
    fn new(
        models: &'a Models,
        (part, code): Original,
        mut variants: Vec<Variant>,
        options: &Options,
    ) -> Result<Self, AlternativesError> {
        // A part number stands for the best values of its grades, in any of its packages.
        if code.is_none() {
            variants.dedup_by(|one, other| one.package == other.package && one.pinout == other.pinout);
            variants.iter_mut().for_each(|variant| variant.part = part.clone());
        }
        let first = variants.first().ok_or_else(|| AlternativesError::NoValues(part.full_name()))?;
        Ok(Self { criteria: Criteria::of(models, &first.part, &options.ignore)?, variants })
    }

    fn part(&self) -> &Part {
        &self.variants[0].part
    }
}

async fn find(
    db: &Database,
    models: &Models,
    wanted: &[Wanted<'_>],
    options: &Options,
) -> Result<Vec<Vec<Alternative>>, DbError> {
    let shortlists = ranking::shortlists(db, wanted, options).await?;
    let ids: IndexSet<_> = shortlists.iter().flatten().copied().collect();
    let parts = Part::load(db, &Vec::from_iter(ids)).await?;
    let variants = Variant::load(db, &Vec::from_iter(parts.iter().map(|part| (part, None)))).await?;
    let variants: HashMap<_, _> = parts.iter().map(|part| part.part_id).zip(variants).collect();

    let words = &models.words.layouts;
    let mut functions_of_family = HashMap::new();
    let mut found = Vec::new();
    for (wanted, shortlist) in wanted.iter().zip(shortlists) {
        let family = &wanted.criteria.family.name;
        let functions = functions_of_family.entry(family).or_insert_with(|| words.pin_functions(family));
        let judge = Judge { criteria: &wanted.criteria, words, functions };
        let compared = shortlist.iter().filter_map(|id| judge.best_of(&wanted.variants, variants.get(id)?));
        found.push(best_first(wanted.part(), compared.collect(), options));
    }
    Ok(found)
}

/// Those that rank alike stay in the order of their closeness.
fn best_first(original: &Part, mut found: Vec<Alternative>, options: &Options) -> Vec<Alternative> {
    let has_equal = found.iter().any(|it| it.verdict == Suitability::AtLeastAsGood);
    let allowed_worse = options.allow_worse.unwrap_or(if has_equal { 0 } else { USUALLY_ALLOWED_WORSE });
    found.retain(|it| it.count(Comparison::Worse) <= allowed_worse.into());
    found.sort_by_key(|it| {
        let is_no_second_source = options.second_source && it.part.maker_key == original.maker_key;
        (it.class, is_no_second_source, it.part.is_ending(), it.layout)
    });
    // Several vendors may have one maker's datasheet.
    let mut seen = HashSet::from([(original.maker_key.clone(), original.name())]);
    found.retain(|it| seen.insert((it.part.maker_key.clone(), it.part.name())));
    found.truncate(options.limit as usize);
    found
}
