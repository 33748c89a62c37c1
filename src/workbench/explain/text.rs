//! An explanation as lines of text.

use advisor_extract::explain::{AttemptReport, CharacteristicReport, Explanation, SourceReport, TitlePageReport};
use indexmap::{IndexMap, IndexSet};

use super::{caveat, outcome_name, pages_read, part, ranked, result, section_of, table, terms, verdict};
use crate::wording::shortened;

/// The most items of a list in the overview, and the most characters of a quotation.
const MOST_ITEMS: usize = 14;
const LONGEST: usize = 110;

pub fn overview(file: &str, explanation: &Explanation) -> Vec<String> {
    let reading = &explanation.reading;
    let mut lines = vec![format!("{file}: {}", verdict(explanation))];
    for (index, front) in explanation.fronts.iter().enumerate() {
        let is_cover = index + 1 < explanation.fronts.len();
        let heading = format!(
            "Family, by page {}{}",
            front.page,
            if is_cover { ", which is passed over as a cover" } else { "" }
        );
        block(&mut lines, &heading, families(front));
    }
    lines.push(String::new());
    lines.extend(caveat(explanation));
    lines.push(format!("Pages read: {}", pages_read(explanation)));
    if reading.family.is_some() {
        let parts = capped(reading.parts.iter().map(part).collect()).join(", ");
        lines.push(format!("Parts: {}", if parts.is_empty() { "none" } else { &parts }));
    }
    block(&mut lines, "Sections", capped(sections(reading)));
    let tables = reading.tables.iter().map(|seen| format!("p. {:<3} {}", seen.page, shortened(&table(seen), LONGEST)));
    block(&mut lines, "Tables", capped(tables.collect()));
    if reading.family.is_some() {
        let heading =
            reading.part.as_ref().map_or("Characteristics".into(), |part| format!("Characteristics of {part}"));
        block(&mut lines, &heading, characteristics(&reading.characteristics));
    }
    if !explanation.hints.is_empty() {
        block(&mut lines, "What to try", explanation.hints.clone());
    }
    lines
}

pub fn detail(file: &str, explanation: &Explanation, report: &CharacteristicReport) -> Vec<String> {
    let mut lines = vec![format!("{file}: {}", verdict(explanation))];
    lines.extend(caveat(explanation));
    let whose = explanation.reading.part.as_ref().map(|part| format!(" of {part}")).unwrap_or_default();
    let result = match report.confidence {
        Some(confidence) => format!("{}, with confidence {confidence:.2}", result(report)),
        None => format!("{}: {}", result(report), report.reason),
    };
    let grades = report.grades.iter().map(|(grade, value)| format!("grade {grade}: {value}"));
    let heading = format!("{}{whose}: {}", report.name, report.title);
    block(&mut lines, &heading, std::iter::once(result).chain(grades).collect());
    let (candidates, misses): (Vec<_>, Vec<_>) = report.entries.iter().partition(|entry| entry.candidate.is_some());
    for entry in candidates {
        lines.push(String::new());
        lines.extend(candidate(entry));
    }
    let mut by_reason: IndexMap<_, Vec<_>> = IndexMap::new();
    for entry in misses {
        let reasons = Vec::from_iter(entry.reasons.iter().map(ToString::to_string)).join("; ");
        let heading = format!("{}: {reasons}", outcome_name(&entry.standing).to_uppercase());
        by_reason.entry(heading).or_default().push(format!(
            "{} > {}",
            place(entry),
            shortened(&entry.text, 2 * LONGEST)
        ));
    }
    for (heading, rows) in by_reason {
        block(&mut lines, &heading, rows);
    }
    if report.omitted > 0 {
        lines.extend([String::new(), format!("and {} more", report.omitted)]);
    }
    lines
}

fn block(lines: &mut Vec<String>, heading: &str, mut body: Vec<String>) {
    if body.is_empty() {
        body.push("none".into());
    }
    lines.extend([String::new(), heading.to_owned()]);
    lines.extend(body.iter().map(|line| format!("  {line}")));
}

fn capped(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MOST_ITEMS + 1 {
        let more = items.split_off(MOST_ITEMS).len();
        items.push(format!("and {more} more (`--format html` has all)"));
    }
    items
}

fn families(front: &TitlePageReport) -> Vec<String> {
    let (named, silent) = ranked(&front.families);
    let mut lines = vec![format!("Title block: {}", shortened(&front.title, 2 * LONGEST))];
    for family in named {
        let score = family.score.map(|score| format!(" (score {score})")).unwrap_or_default();
        lines.push(format!("{}{score}: {}", family.family, family.verdict));
        lines.extend(terms(family).iter().map(|terms| format!("    `terms` {terms}")));
    }
    if !silent.is_empty() {
        lines.push(format!("{}: no `terms` on the page", silent.join(", ")));
    }
    lines
}

/// A heading that comes again on later pages is given once.
fn sections(reading: &AttemptReport) -> Vec<String> {
    let mut seen = IndexSet::new();
    let headings = reading.headings.iter().filter(|heading| seen.insert(&heading.text));
    headings.map(|it| format!("p. {:<3} {} -> {}", it.page, shortened(&it.text, 60), section_of(it))).collect()
}

fn characteristics(reports: &[CharacteristicReport]) -> Vec<String> {
    let width =
        |cell: fn(&CharacteristicReport) -> &str| reports.iter().map(|it| cell(it).chars().count()).max().unwrap_or(0);
    let (names, results) = (width(|report| &report.name), width(result));
    let line = |report: &CharacteristicReport| {
        let confidence = report.confidence.map(|confidence| format!("{confidence:.2}")).unwrap_or_default();
        let reason = shortened(&report.reason, if report.value.is_some() { LONGEST / 2 } else { LONGEST });
        format!("{:names$}  {:results$}  {confidence:4}  {reason}", report.name, result(report))
    };
    reports.iter().map(line).collect()
}

fn place(entry: &SourceReport) -> String {
    format!("page {}, {}", entry.page, entry.section.as_deref().unwrap_or("unknown section"))
}

fn candidate(entry: &SourceReport) -> Vec<String> {
    let value = entry.candidate.as_ref().map(|scored| format!(" {},", scored.value)).unwrap_or_default();
    let mut lines = vec![
        format!("{}:{value} {}", outcome_name(&entry.standing).to_uppercase(), place(entry)),
        format!("  > {}", shortened(&entry.text, 2 * LONGEST)),
    ];
    lines.extend(entry.reasons.iter().map(|reason| format!("  {reason}")));
    if let Some(scored) = &entry.candidate {
        let rule = scored.rule.map(|rule| format!(" by rule {rule}")).unwrap_or_default();
        lines.push(format!("  score {:.2}{rule}, for {}", scored.score, scored.holds_for));
        lines.extend(scored.factors.iter().map(|factor| format!("    × {:.2}  {}", factor.weight, factor.reason)));
    }
    lines
}
