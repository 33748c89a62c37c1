//! Proposes rules from the titles, items and sentences that hold an expected number.

use advisor_core::text::{Amount, Text};
use advisor_extract::survey::{OpeningPassage, Survey};

use super::{
    definition::{OPENING, Rule},
    target::Target,
};
use crate::workbench::draft::{by_frequency, wording};

/// How many words before and after the number may say what it is.
const WORDS_BEFORE: usize = 5;
const WORDS_AFTER: usize = 3;
const MOST_PROPOSALS: usize = 24;
/// Words beyond one of these are about something else.
const CLAUSE_ENDS: [char; 5] = [',', ';', '(', ')', '|'];

/// Those that the most sheets suggest come first.
pub fn proposals(target: &Target, sheets: &[Survey]) -> Vec<Rule> {
    let of_sheet = |sheet: usize| {
        by_frequency(sheets[sheet].passages.iter().flat_map(|passage| in_passage(passage, sheet, target)))
    };
    by_frequency(target.sheets().into_iter().flat_map(of_sheet)).into_iter().take(MOST_PROPOSALS).collect()
}

fn in_passage(passage: &OpeningPassage, sheet: usize, target: &Target) -> Vec<Rule> {
    let (text, mut rules) = (Text::new(&passage.text), Vec::new());
    for token in text.tokens() {
        let Some(take) = token.amount().and_then(|amount| take(amount, sheet, target)) else { continue };
        let rule = |phrases: Vec<String>, sections: &[&str]| Rule {
            phrases,
            take,
            sections: sections.iter().map(|&section| section.into()).collect(),
            ..Rule::default()
        };
        let text_before = passage.text[..token.span.start].rsplit(CLAUSE_ENDS).next().unwrap_or_default();
        let text_after = passage.text[token.span.end..].split(CLAUSE_ENDS).next().unwrap_or_default();
        let mut before: Vec<_> = wording::plain_words(text_before).rev().take(WORDS_BEFORE).collect();
        before.reverse();
        let after: Vec<_> = wording::plain_words(text_after).take(WORDS_AFTER).collect();
        for words in [1, 2].into_iter().flat_map(|length| after.windows(length).chain(before.windows(length).rev())) {
            let says_something = words.iter().all(|word| !wording::is_joining(word))
                && !words.iter().all(|word| wording::is_measure(word));
            if says_something {
                // What one sheet puts before the number, another puts after it.
                let words = words.join(" ");
                rules.push(rule(vec![format!("{words} ... VALUE"), format!("VALUE {words}")], &OPENING));
            }
        }
        if passage.is_title {
            rules.push(rule(vec!["VALUE".into()], &OPENING[..1]));
        }
    }
    rules
}

/// Which number of an amount is an expected one, if any is. For a lone number, the key is left out.
fn take(amount: &Amount, sheet: usize, target: &Target) -> Option<&'static str> {
    let first = amount.first.quantity(amount.last.and_then(|last| last.unit), false)?;
    match amount.last {
        None => target.is_expected(sheet, first).then_some(""),
        Some(_) if target.is_expected(sheet, first) => Some("low"),
        Some(last) => target.is_expected(sheet, last.quantity(None, false)?).then_some("high"),
    }
}
