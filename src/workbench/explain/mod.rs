//! An explanation as text for a terminal, or as a page with the sheet beside it.

pub mod html;
pub mod text;

use advisor_extract::explain::{
    CandidateOutcome, CharacteristicReport, Explanation, FamilyReport, HeadingSeen, PartFound, Status, TableSeen,
};

use crate::wording::{count, shortened};

/// What becomes of the sheet.
fn verdict(explanation: &Explanation) -> String {
    match (&explanation.family, &explanation.skipped) {
        (Some(family), _) => format!("a datasheet of the family {family}"),
        (None, reason) => format!("skipped: {}", reason.as_deref().unwrap_or_default()),
    }
}

/// Which model the details come from, if it is not that of the sheet's family.
fn caveat(explanation: &Explanation) -> Option<String> {
    let reading = &explanation.reading;
    match (&reading.family, &reading.shortfall) {
        (None, _) => Some("Read with the usual headings and no family's model.".into()),
        (Some(family), Some(why)) => Some(format!("Read as {family}, which it does not pass for: {why}.")),
        (Some(family), None) => (reading.family != explanation.family).then(|| format!("Read as {family}, as asked.")),
    }
}

fn terms(family: &FamilyReport) -> Vec<String> {
    let places = [("in the title", &family.terms_in_title), ("in the text", &family.terms_in_body)];
    let places = places.into_iter().filter(|(_, terms)| !terms.is_empty());
    places.map(|(place, terms)| format!("{place}: {}", terms.join(", "))).collect()
}

/// The families of which a title page has a term, the likeliest first, and the names of the others.
fn ranked(families: &[FamilyReport]) -> (Vec<&FamilyReport>, Vec<&str>) {
    let (mut named, silent): (Vec<_>, Vec<_>) = families.iter().partition(|family| !terms(family).is_empty());
    named.sort_by_key(|family| std::cmp::Reverse(family.score));
    (named, silent.into_iter().map(|family| family.family.as_str()).collect())
}

/// As `1-6, 9 of 20`.
fn pages_read(explanation: &Explanation) -> String {
    let pages = &explanation.reading.pages;
    let runs = pages.chunk_by(|a, b| a.page + 1 == b.page).map(|run| match run {
        [first, .., last] => format!("{}-{}", first.page, last.page),
        _ => run[0].page.to_string(),
    });
    let by_ocr = if pages.iter().any(|page| page.ocr) { ", by OCR" } else { "" };
    format!("{} of {}{by_ocr}", Vec::from_iter(runs).join(", "), explanation.page_count)
}

fn part(part: &PartFound) -> String {
    let grades = (!part.grades.is_empty()).then(|| format!("grades {}", part.grades.join(", ")));
    let remarks: Vec<_> = [part.product_type.clone(), grades, part.dropped.clone()].into_iter().flatten().collect();
    if remarks.is_empty() { part.name.clone() } else { format!("{} ({})", part.name, remarks.join("; ")) }
}

fn section_of(heading: &HeadingSeen) -> String {
    match &heading.section {
        Some(name) if heading.is_ignored => format!("{name} (ignored)"),
        Some(name) => name.clone(),
        None => "unknown".into(),
    }
}

fn table(table: &TableSeen) -> String {
    let place = match &table.section {
        Some(name) => name.clone(),
        None if table.caption.is_empty() => "unknown section".into(),
        None => format!("unknown section \"{}\"", shortened(&table.caption, 40)),
    };
    let rows = count(table.rows, "row");
    let kind = if table.has_row_per_part { ", one for each part" } else { "" };
    format!("{place}, {rows}{kind}: {}", table.columns.join(" | "))
}

fn result(report: &CharacteristicReport) -> &str {
    match report.status {
        Status::Found => report.value.as_deref().unwrap_or_default(),
        Status::Withheld => "withheld",
        Status::Missing => "missing",
    }
}

fn outcome_name(outcome: &CandidateOutcome) -> &'static str {
    match outcome {
        CandidateOutcome::Won => "won",
        CandidateOutcome::Agrees => "agrees",
        CandidateOutcome::Undecided => "undecided",
        CandidateOutcome::Lost => "lost",
        CandidateOutcome::Refused => "refused",
        CandidateOutcome::Similar => "similar",
        CandidateOutcome::OtherPart => "other part",
    }
}
