//! Keeps a decision from putting the low end of a range above its high end.

use std::cmp::Ordering;

use advisor_core::model::Family;

use super::ReviewError;
use crate::{
    db::Database,
    parts::detail::{self, PartCharacteristic, PartDetail, StoredAmount},
};

/// Checks the part, and each grade that the decision reaches.
pub(super) async fn check(
    db: &Database,
    family: &Family,
    part: &PartDetail,
    entry: &PartCharacteristic,
    amount: &StoredAmount,
) -> Result<(), ReviewError> {
    let other_ends = other_ends(family, &entry.name);
    let Some(number) = amount.decimal().filter(|_| !other_ends.is_empty()) else { return Ok(()) };
    let mut grades = Vec::new();
    for grade in entry.reaches.iter().filter(|grade| grade.id != part.id) {
        grades.extend(detail::part_detail(db, grade.id).await?);
    }
    for reached in std::iter::once(part).chain(&grades) {
        for &(name, wrong_side) in &other_ends {
            let Some(end) = reached.entry(name) else { continue };
            let Some(limit) = &end.present else { continue };
            if limit.decimal().is_some_and(|limit| number.cmp(&limit) == wrong_side) {
                let side = if wrong_side.is_gt() { "above" } else { "below" };
                let grade = reached.grade.as_ref().map(|grade| format!(" of grade {grade}")).unwrap_or_default();
                return Err(ReviewError::Unfit(format!(
                    "{amount} would be {side} {limit}, the value of “{}”{grade}. If that is wrong too, correct it first.",
                    end.title
                )));
            }
        }
    }
    Ok(())
}

/// Each with the side of it on which this characteristic must not lie.
fn other_ends<'a>(family: &'a Family, name: &str) -> Vec<(&'a str, Ordering)> {
    let ranges = family.characteristics.iter().filter_map(|low| Some((low.name.as_str(), low.at_most.as_deref()?)));
    let other_end = |(low, high): (&'a str, &'a str)| {
        (low == name).then_some((high, Ordering::Greater)).or((high == name).then_some((low, Ordering::Less)))
    };
    ranges.filter_map(other_end).collect()
}
