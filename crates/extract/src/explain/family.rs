//! Why a sheet is of one family and of no other.

use advisor_core::{
    model::Family,
    text::{Pattern, Text, squash},
};
use indexmap::IndexMap;

use super::explanation::{Explanation, FamilyReport, TitlePageReport};
use crate::{
    attempt::Attempt,
    identify::{FamilyEvidence, Introduction},
    interpret::{Origin, Statement},
    pipeline::Step,
};

pub fn note(step: &Step, fronts: &mut Vec<TitlePageReport>) {
    match (step, fronts.last_mut()) {
        (Step::TitlePage(Introduction { title_page, .. }, bar), _) => fronts.push(TitlePageReport {
            page: title_page.page.index + 1,
            ocr: title_page.page.ocr,
            title: title_page.title.as_str().to_owned(),
            title_boxes: title_page.title_boxes.clone(),
            score_needed: points(*bar),
            families: Vec::new(),
        }),
        (Step::Weighed(introduction, family, evidence), Some(page)) => {
            page.families.push(family_report(introduction, family, *evidence));
        }
        (Step::Tried(attempt), Some(page)) => {
            let needed = page.score_needed;
            if let Some(report) = page.families.iter_mut().find(|report| report.family == attempt.family.name) {
                report.score = Some(points(attempt.evidence.score()));
                report.verdict = format!(
                    "tried and not chosen: {}; it needs more than {needed}, and the most of all",
                    scores(attempt)
                );
            }
        }
        (Step::Chosen(attempt), _) if attempt.records.is_empty() => {}
        (Step::Chosen(attempt), Some(page)) if attempt.family.is_fallback => page.families.push(FamilyReport {
            family: attempt.family.name.clone(),
            terms_in_title: found(&attempt.title_page.title, &attempt.family.phrases.terms),
            terms_in_body: Vec::new(),
            score: None,
            is_chosen: true,
            verdict: "chosen, since no other family fits".into(),
        }),
        (Step::Chosen(attempt), Some(page)) => {
            if let Some(report) = page.families.iter_mut().find(|report| report.family == attempt.family.name) {
                (report.is_chosen, report.verdict) = (true, format!("chosen: {}", scores(attempt)));
            }
        }
        (Step::Series(family, _), Some(page)) => {
            if let Some(report) = page.families.iter_mut().find(|report| report.family == family.name) {
                report.is_chosen = true;
                report.verdict = "chosen: its words score most, and the sheet lists or explains order codes".into();
            }
        }
        (Step::Pins(..), _) | (_, None) => {}
    }
}

/// A score in hundredths, as people are shown it.
fn points(score: f64) -> usize {
    (100.0 * score).round().max(0.0) as usize
}

fn scores(attempt: &Attempt) -> String {
    let FamilyEvidence { words, fit } = attempt.evidence;
    format!("its words score {:.0} and the characteristics that it states {}", 100.0 * words, points(fit))
}

fn family_report(introduction: &Introduction, family: &Family, evidence: FamilyEvidence) -> FamilyReport {
    let Introduction { title_page, subject, .. } = introduction;
    let verdict = if subject.names(family) == 0.0 {
        "none of its `terms` is on the page".into()
    } else if subject.names_unlike(family) > 0.0 {
        let page = Text::join([title_page.title.as_str(), title_page.body.as_str()]);
        format!("not tried: words of `unlike` count against it: {}", found(&page, &family.phrases.unlike).join(", "))
    } else {
        "not tried: its terms count for too little".into()
    };
    FamilyReport {
        family: family.name.clone(),
        terms_in_title: found(&title_page.title, &family.phrases.terms),
        terms_in_body: found(&title_page.body, &family.phrases.terms),
        score: (evidence.words > 0.0).then(|| points(evidence.words)),
        is_chosen: false,
        verdict,
    }
}

/// The patterns that a text has, as it first prints each, and how often.
fn found(text: &Text, patterns: &[Pattern]) -> Vec<String> {
    let mut counts = IndexMap::new();
    for words in text.find_all(patterns) {
        counts.entry(squash(words)).or_insert((words, 0)).1 += 1;
    }
    let shown = |(words, count)| if count == 1 { format!("\"{words}\"") } else { format!("\"{words}\" ×{count}") };
    counts.into_values().map(shown).collect()
}

/// Why a model gives no part of a sheet.
pub fn shortfall(attempt: &Attempt) -> Option<String> {
    if attempt.parts.all.is_empty() {
        Some("its title names no part".into())
    } else if !attempt.family.is_fallback && (attempt.records.is_empty() || attempt.evidence.fit == 0.0) {
        Some("it specifies none of its characteristics".into())
    } else {
        None
    }
}

/// The index of the first title page that has a term of the family, or of the first of all.
pub fn first_to_name(family: &str, fronts: &[TitlePageReport]) -> usize {
    let names = |it: &FamilyReport| it.family == family && it.terms_in_title.len() + it.terms_in_body.len() > 0;
    fronts.iter().find(|title_page| title_page.families.iter().any(names)).map_or(0, |title_page| title_page.page - 1)
}

/// `blank` reads the sheet with the usual `part_columns`.
pub fn hints<'a>(explanation: &Explanation, attempt: &Attempt, blank: impl FnOnce() -> Attempt<'a>) -> Vec<String> {
    let mut hints = Vec::new();
    if explanation.reading.family.is_none() {
        hints.push(
            "No family was tried. `--family FAMILY` shows what a model would read, and `advisor model new` drafts one."
                .into(),
        );
        return hints;
    }
    if attempt.family.is_fallback && explanation.family.is_some() {
        hints.push("No family with a model of its own fits. `--family FAMILY` shows what a model would read, and `advisor model new` drafts one.".into());
    }
    if shortfall(attempt).is_none() {
        if explanation.family != explanation.reading.family {
            hints.push("This model can read the sheet, but is not chosen for it: see its `terms` and `unlike`.".into());
        }
        return hints;
    }
    let is_listed = |row: &&Statement| row.origin == Origin::PartTable;
    let has_list = attempt.contents.statements.iter().any(|row| is_listed(&row));
    if !has_list && let Some(row) = blank().contents.statements.iter().find(is_listed) {
        hints.push(format!(
            "A table on page {} has a row for each part, such as {}. To read it, add `part_tables` to `include` in \
             document.yaml, or the heading of its column of names to `part_columns`.",
            row.location.page + 1,
            row.listed_for.as_str()
        ));
    } else if attempt.parts.all.is_empty() {
        hints.push(match has_list {
            true => "A table has a row for each part, but no `labels` or `symbols` name any of its columns.".into(),
            false => {
                "A part number must stand in the title block and not start as one of `not_parts`. If a table has a \
                row for each part, add the heading of its column of names to `part_columns` in document.yaml."
                    .into()
            }
        });
    }
    if !attempt.parts.all.is_empty() {
        hints.push(format!(
            "`advisor model suggest --family {} FILE` prints the rows that no characteristic claims.",
            attempt.family.name
        ));
    }
    hints
}
