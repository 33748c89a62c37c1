//! Writes proposals as a person would: in order, with comments, and with quotes only where they are needed.

use super::proposal::Proposal;
use crate::yaml::{list, scalar};

/// How many characteristics are proposed as essential.
const MOST_ESSENTIAL: usize = 3;
/// Nearly every product has values in these units, so they tell no family from another.
const COMMON_UNITS: [&str; 4] = ["°C", "W", "°C/W", ""];

pub(super) fn concept(family: &str, terms: &[String], proposals: &[Proposal], sheets: usize) -> String {
    let telling = proposals.iter().filter(|proposal| !COMMON_UNITS.contains(&proposal.unit.as_str()));
    let essential: Vec<_> = telling.take(MOST_ESSENTIAL).map(|proposal| proposal.name.clone()).collect();
    // Each names its own sections, so that deleting or renaming it is one edit.
    let placed = |it: &Proposal| characteristic(it, sheets, &it.sections, &it.misleading_sections(proposals));
    format!(
        "# A draft. Delete the characteristics that you do not need, and check the others against a sheet.
family: {family}
# What titles and sites call these products.
terms: {terms}
# Other products whose titles have one of the terms.
unlike: []
# That a sheet gives none of these counts against this family.
essential: {essential}

characteristics:
{characteristics}",
        family = scalar(family),
        terms = list(terms),
        essential = list(&essential),
        characteristics = Vec::from_iter(proposals.iter().map(placed)).join("\n"),
    )
}

pub(super) fn document(has_part_tables: bool) -> String {
    let includes = if has_part_tables { "[sections, part_tables]" } else { "[sections]" };
    format!("# The shared files know the usual headings.\ninclude: {includes}\n")
}

/// With no sections, since the family that they are pasted into may have others.
pub(super) fn characteristics(proposals: &[Proposal], sheets: usize) -> String {
    proposals.iter().map(|proposal| characteristic(proposal, sheets, &[], &[])).collect::<Vec<_>>().join("\n")
}

fn characteristic(proposal: &Proposal, sheets: usize, given_in: &[String], misleading_in: &[String]) -> String {
    let Proposal { name, title, unit, labels, symbols, take, when, seen: [least, greatest], .. } = proposal;
    let seen = if least == greatest { least.to_string() } else { format!("{least} to {greatest}") };
    let mut lines = vec![format!("# In {} of {sheets} sheets: {seen}.", proposal.sheets)];
    if proposal.is_ambiguous {
        lines.push(
            "# A sheet gives several values, which are withheld until `when`, `unless` or `pick` chooses.".into(),
        );
    }
    if unit.is_empty() {
        lines.push("# The sheets give it no unit, or one that is not known.".into());
    }
    lines.push(format!("{name}:"));
    let conditions: Vec<_> = when.iter().map(|(symbol, it)| format!("{}: {}", scalar(symbol), scalar(it))).collect();
    let keys = [
        ("title", scalar(title)),
        ("unit", scalar(unit)),
        ("plausible", proposal.plausible.clone().unwrap_or_default()),
        ("labels", list(labels)),
        ("symbols", list(symbols)),
        ("unless", list(&proposal.unless)),
        ("take", (*take).to_owned()),
        ("when", format!("{{{}}}", conditions.join(", "))),
        ("given_in", list(given_in)),
        ("misleading_in", list(misleading_in)),
    ];
    let given = keys.into_iter().filter(|(_, value)| !["", "\"\"", "[]", "{}"].contains(&value.as_str()));
    lines.extend(given.map(|(key, value)| format!("  {key}: {value}")));
    lines.iter().map(|line| format!("  {line}\n")).collect()
}
