//! One candidate beside the original: its class, and all that differs.

use advisor_core::model::{
    Better,
    words::{LayoutWords, PinFunctions},
};
use serde::Serialize;

use super::{
    Comparison, Difference, Layout,
    criteria::{Criteria, Criterion},
    layout, siblings,
    variant::{PACKAGE, SIZE, Variant},
};
use crate::supply::Part;

#[derive(Debug, Serialize)]
pub struct Alternative {
    #[serde(flatten)]
    pub part: Part,
    /// The code that was compared, if its datasheet prints one.
    pub order_code: Option<String>,
    pub package: Option<String>,
    pub class: Class,
    /// Of its values alone.
    pub verdict: Suitability,
    pub layout: Layout,
    pub layout_reason: String,
    /// What speaks against it comes first.
    pub differences: Vec<Difference>,
    /// Characteristics with a rule for which neither part has a value.
    pub not_compared: Vec<String>,
}

/// The best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    /// Every rule holds, and the layout is the same.
    DropIn,
    /// Every rule holds, and the layout is another or is unknown.
    SameFunction,
    /// A rule fails, or is not known to hold.
    NearMiss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Suitability {
    AtLeastAsGood,
    /// Nothing is known to be worse, but a value is unknown or was measured otherwise.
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

/// All that a comparison rests on besides the two parts.
pub(super) struct Judge<'a> {
    pub criteria: &'a Criteria<'a>,
    pub words: &'a LayoutWords,
    pub functions: &'a PinFunctions,
}

impl Judge<'_> {
    /// The candidate's best variant, beside whichever of the original's it suits best.
    pub fn best_of(&self, originals: &[Variant], candidates: &[Variant]) -> Option<Alternative> {
        let pairs = originals.iter().flat_map(|original| candidates.iter().map(move |candidate| (original, candidate)));
        let packages_differ = pairs
            .clone()
            .all(|(one, other)| one.package.as_ref().zip(other.package.as_ref()).is_some_and(|(a, b)| a != b));
        let compared = pairs.map(|(original, candidate)| {
            (self.compare(original, candidate, packages_differ), original.package != candidate.package)
        });
        let best = compared.min_by_key(|(it, is_in_other_package)| {
            (it.class, it.count(Comparison::Worse), it.layout, *is_in_other_package, it.count(Comparison::Unknown))
        });
        best.map(|(alternative, _)| alternative)
    }

    /// `packages_differ` says that the two parts share no package at all, which accounts for their two names.
    fn compare(&self, original: &Variant, candidate: &Variant, packages_differ: bool) -> Alternative {
        let (mut differences, mut not_compared) =
            (Vec::from_iter(Difference::in_type(original, candidate)), Vec::new());
        let is_of_layout = |it: &Criterion| it.better.is_none() && [PACKAGE, SIZE].contains(&it.own.name.as_str());
        for criterion in self.criteria.each.iter().filter(|criterion| !is_of_layout(criterion)) {
            let is_lacking = [original, candidate].iter().all(|variant| criterion.value(&variant.part).is_none());
            if is_lacking && may_both_lack(criterion) {
                not_compared.push(criterion.own.name.clone());
            } else {
                differences.extend(Difference::between(criterion, original, candidate));
            }
        }
        let (layout, layout_reason) = layout::compare(self.words, self.functions, original, candidate);
        let values_differ = differences.iter().any(|it| it.standing != Comparison::Different);
        let is_told_apart = values_differ && siblings::differ_in_one_step(&original.part.part, &candidate.part.part);
        if !packages_differ && !is_told_apart {
            differences.extend(Difference::in_name(original, candidate));
        }
        differences.sort_by_key(|difference| difference.standing);
        let verdict = match differences.first().map(|difference| difference.standing) {
            Some(Comparison::Worse) => Suitability::Worse,
            Some(Comparison::Unknown | Comparison::Incomparable) => Suitability::Unconfirmed,
            _ => Suitability::AtLeastAsGood,
        };
        let class = match (verdict, layout) {
            (Suitability::AtLeastAsGood, Layout::Same) => Class::DropIn,
            (Suitability::AtLeastAsGood, _) => Class::SameFunction,
            _ => Class::NearMiss,
        };
        Alternative {
            part: candidate.part.clone(),
            order_code: candidate.code.clone(),
            package: candidate.package.clone(),
            class,
            verdict,
            layout,
            layout_reason,
            differences,
            not_compared,
        }
    }
}

/// A choice that must be the same, such as a polarity, must be known. Of the nominal values one is enough, since a
/// regulator has either an output or a reference voltage.
fn may_both_lack(criterion: &Criterion) -> bool {
    match criterion.better {
        None => false,
        Some(Better::Same) => criterion.tolerance.is_some() && !criterion.is_needed,
        Some(Better::Higher | Better::Lower) => !criterion.is_needed,
    }
}

impl Alternative {
    pub(super) fn count(&self, standing: Comparison) -> usize {
        self.differences.iter().filter(|difference| difference.standing == standing).count()
    }

    /// The part or grade, and its code if that says more.
    pub fn name(&self) -> String {
        let name = self.part.name();
        match self.order_code.as_ref().filter(|code| **code != name) {
            Some(code) => format!("{name} as {code}"),
            None => name,
        }
    }

    pub fn class_words(&self) -> &'static str {
        match (self.class, self.layout) {
            (Class::DropIn, _) => "drop-in",
            (Class::SameFunction, Layout::Other) => "same function, other layout",
            (Class::SameFunction, _) => "same function, layout unknown",
            (Class::NearMiss, _) => "near miss",
        }
    }
}
