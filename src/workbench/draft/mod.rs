//! From what sheets state to YAML that would read it.
//!
//! `group` finds the rows that mean the same, `proposal` chooses the keys for each group, and `yaml` writes them.
//! Where values are expected, `learn` finds the rules that give those instead.

mod group;
pub mod learn;
mod proposal;
mod terms;
mod wording;
mod yaml;

use advisor_core::model::{Family, check_column_name};
use advisor_extract::survey::Survey;

use self::proposal::Proposal;

/// The two files of a new family.
pub struct Draft {
    pub concept: String,
    pub document: String,
    pub characteristics: usize,
    /// How many groups of rows were beyond the limit.
    pub left_out: usize,
}

/// Entries to paste under `characteristics`.
pub struct Suggestion {
    pub yaml: String,
    /// How many groups of rows were beyond the limit.
    pub left_out: usize,
}

/// For up to `most` groups of rows, the most common first. `None` if there is none.
pub fn suggest(sheets: &[Survey], family: Option<&Family>, most: usize) -> Option<Suggestion> {
    let taken = family.iter().flat_map(|family| &family.characteristics).map(|of| of.name.clone()).collect();
    let (proposals, left_out) = propose(sheets, taken, most);
    (!proposals.is_empty()).then(|| Suggestion { yaml: yaml::characteristics(&proposals, sheets.len()), left_out })
}

/// `None` if the sheets state nothing.
pub fn family(name: &str, sheets: &[Survey], most: usize) -> Option<Draft> {
    let (proposals, left_out) = propose(sheets, Vec::new(), most);
    (!proposals.is_empty()).then(|| Draft {
        concept: yaml::concept(name, &terms::of(name, Vec::new(), sheets), &proposals, sheets.len()),
        document: yaml::document(proposals.iter().any(|proposal| proposal.is_listed)),
        characteristics: proposals.len(),
        left_out,
    })
}

fn propose(sheets: &[Survey], mut taken: Vec<String>, most: usize) -> (Vec<Proposal>, usize) {
    let groups = group::all(sheets);
    let mut proposals: Vec<_> = groups.iter().take(most).flat_map(|group| Proposal::all_for(group, &groups)).collect();
    for proposal in &mut proposals {
        let numbered = (2..).map(|number| format!("{}_{number}", proposal.name));
        let is_free = |name: &String| !taken.contains(name) && check_column_name(name).is_ok();
        let free = [proposal.name.clone()].into_iter().chain(numbered).find(is_free);
        proposal.name = free.expect("there are more numbers than names");
        taken.push(proposal.name.clone());
    }
    (proposals, groups.len().saturating_sub(most))
}

/// The distinct items, the most frequent first, and in their order where that is equal.
fn by_frequency<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut counted: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counted.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counted.push((item, 1)),
        }
    }
    counted.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counted.into_iter().map(|(item, _)| item).collect()
}
