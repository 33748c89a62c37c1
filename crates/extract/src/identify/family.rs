//! The evidence that a sheet is of a family: what it calls its product, and which characteristics it states.

use advisor_core::{
    model::{Characteristic, Family},
    text::Text,
};

use super::subject::Subject;

/// What a neighbouring product costs that is named as clearly as a title names its own.
const UNLIKE_COST: f64 = 1.1;
/// What stated characteristics count for: as a share of those that a sheet usually has, and each by itself.
const FIT_BY_SHARE: f64 = 0.6;
const FIT_OF_EACH: f64 = 0.1;
const USUAL_SHARE: f64 = 0.6;
const MOST_COUNTED: usize = 6;
/// What is left of the fit if no essential characteristic is stated.
const WITHOUT_ESSENTIAL: f64 = 0.5;
/// A family must score more than this, and more again by this share of how strongly a kind without a model is named.
const LEAST_SCORE: f64 = 1.15;
const OTHER_KIND: f64 = 0.4;
const CONTAINS_OTHER: f64 = 0.3;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct FamilyEvidence {
    /// By its terms, less those of `unlike`.
    pub words: f64,
    /// By its characteristics. Nothing until the sheet has been read by its model.
    pub fit: f64,
}

impl FamilyEvidence {
    pub const BEST_FIT: f64 = FIT_BY_SHARE + FIT_OF_EACH * MOST_COUNTED as f64;

    pub fn in_words(subject: &Subject, family: &Family) -> Self {
        Self { words: subject.names(family) - UNLIKE_COST * subject.names_unlike(family), fit: 0.0 }
    }

    /// Adds the characteristics that a sheet states. Those of the `fallback` family are any product's, and tell nothing.
    pub fn with_fit(self, stated: &[&Characteristic], family: &Family, fallback: Option<&Family>) -> Self {
        let is_telling = |it: &Characteristic| {
            let is_common = fallback.is_some_and(|fallback| fallback.characteristic(&it.name).is_some());
            it.dimension().is_some() && !it.rules.is_empty() && !is_common
        };
        let (in_model, found) = match family.characteristics.iter().filter(|it| is_telling(it)).count() {
            0 => (family.characteristics.len(), stated.len()),
            telling => (telling, stated.iter().filter(|it| is_telling(it)).count()),
        };
        let usual = (USUAL_SHARE * in_model as f64).clamp(1.0, MOST_COUNTED as f64);
        let fit = FIT_BY_SHARE * (found as f64 / usual).min(1.0) + FIT_OF_EACH * found.min(MOST_COUNTED) as f64;
        let has_essential = family.essential.is_empty() || stated.iter().any(|it| family.essential.contains(&it.name));
        Self { fit: if has_essential { fit } else { WITHOUT_ESSENTIAL * fit }, ..self }
    }

    pub fn score(self) -> f64 {
        self.words + self.fit
    }

    /// What a family may trail another by and still be preferred. The sheet of an IGBT has all of a diode's ratings too,
    /// but not the other way round, and the models show that by which of them lists the other under `unlike`.
    pub fn head_start(family: &Family, over: &Family) -> f64 {
        let lists = |one: &Family, other: &Family| {
            other.terms.iter().take(1).any(|term| Text::new(term).has_any(&one.phrases.unlike))
        };
        match (lists(over, family), lists(family, over)) {
            (true, false) => CONTAINS_OTHER,
            (false, true) => -CONTAINS_OTHER,
            _ => 0.0,
        }
    }

    /// The score that a family must exceed.
    pub fn bar(subject: &Subject, fallback: Option<&Family>) -> f64 {
        LEAST_SCORE + OTHER_KIND * fallback.map_or(0.0, |fallback| subject.names(fallback))
    }
}
