//! Why a sheet is of one family and of no other.

use advisor_core::{
    model::Family,
    text::{Pattern, Text, squash},
};
use indexmap::IndexMap;

use super::explanation::{Explanation, FamilyReport, TitlePageReport};
use crate::{
    attempt::{Attempt, RejectReason},
    identify::{FamilyMatch, TitlePage},
    interpret::{Origin, Statement},
    pipeline::Step,
};

pub fn note(step: &Step, fronts: &mut Vec<TitlePageReport>) {
    match (step, fronts.last_mut()) {
        (Step::TitlePage(title_page), _) => fronts.push(TitlePageReport {
            page: title_page.page.index + 1,
            ocr: title_page.page.ocr,
            title: title_page.title.as_str().to_owned(),
            title_boxes: title_page.title_boxes.clone(),
            families: Vec::new(),
        }),
        (Step::Matched(title_page, family, family_match), Some(page)) => {
            page.families.push(family_report(title_page, family, family_match))
        }
        (Step::Tried(attempt), Some(page)) => {
            for family_report in
                page.families.iter_mut().filter(|family_report| family_report.family == attempt.family.name)
            {
                let shortfall = shortfall(attempt);
                family_report.is_chosen = shortfall.is_none();
                family_report.verdict = shortfall.map_or("chosen".into(), |why| format!("tried and refused: {why}"));
            }
        }
        (_, None) => {}
    }
}

fn family_report(title_page: &TitlePage, family: &Family, family_match: &FamilyMatch) -> FamilyReport {
    let quoted = |line: &str, patterns| found(&Text::new(line), patterns).join(", ");
    let verdict = match family_match {
        FamilyMatch::NoTerm => "none of its `terms` is on the page".into(),
        FamilyMatch::OtherDocument(line) => {
            format!(
                "no datasheet: \"{line}\" has {} of `not_datasheets`",
                quoted(line, &family.document_model.not_datasheets)
            )
        }
        FamilyMatch::UnlikeTitle(line) => {
            format!("ruled out: \"{line}\" has {} of `unlike`", quoted(line, &family.phrases.unlike))
        }
        FamilyMatch::UnlikeBody => format!(
            "ruled out: no term is in the title, and the text has as many words of `unlike`: {}",
            found(&title_page.body, &family.phrases.unlike).join(", ")
        ),
        FamilyMatch::Score(_) => "not tried: the matter was settled before its turn".into(),
    };
    FamilyReport {
        family: family.name.clone(),
        terms_in_title: found(&title_page.title, &family.phrases.terms),
        terms_in_body: found(&title_page.body, &family.phrases.terms),
        score: if let FamilyMatch::Score(score) = family_match { Some(*score) } else { None },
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

pub fn shortfall(attempt: &Attempt) -> Option<String> {
    Some(match attempt.reject_reason()? {
        RejectReason::NoPart => RejectReason::NoPart.to_string(),
        RejectReason::TooFewNumbers { found, needed } => {
            format!("a part needs a number for {needed} of the characteristics, and the best has {found}")
        }
        RejectReason::NoEssential => format!("it gives none of `essential`: {}", attempt.family.essential.join(", ")),
    })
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
    let Some(shortfall) = attempt.reject_reason() else {
        if explanation.family != explanation.reading.family {
            hints.push("This model can read the sheet, but is not chosen for it: see its `terms` and `unlike`.".into());
        }
        return hints;
    };
    let is_listed = |row: &&Statement| row.origin == Origin::PartTable;
    let has_list = attempt.contents.statements.iter().any(|row| is_listed(&row));
    if !has_list && let Some(row) = blank().contents.statements.iter().find(is_listed) {
        hints.push(format!(
            "A table on page {} has a row for each part, such as {}. To read it, add `part_tables` to `include` in \
             document.yaml, or the heading of its column of names to `part_columns`.",
            row.location.page + 1,
            row.listed_for.as_str()
        ));
    } else if shortfall == RejectReason::NoPart {
        hints.push(match has_list {
            true => "A table has a row for each part, but no `labels` or `symbols` name any of its columns.".into(),
            false => {
                "A part number must stand in the title block and not start as one of `not_parts`. If a table has a \
                row for each part, add the heading of its column of names to `part_columns` in document.yaml."
                    .into()
            }
        });
    }
    if shortfall != RejectReason::NoPart {
        hints.push(format!(
            "`advisor model suggest --family {} FILE` prints the rows that no characteristic claims.",
            attempt.family.name
        ));
    }
    hints
}
