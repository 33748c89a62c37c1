//! Proposes words that stand for values: a choice's own name, and what only the titles of its sheets say.

use std::cmp::Reverse;

use advisor_core::{
    model::several,
    quantity::Dimension,
    text::{Pattern, Text},
};
use advisor_extract::survey::Survey;

use super::{
    definition::{OPENING, Rule},
    target::{Case, Target},
};
use crate::workbench::draft::{by_frequency, wording};

/// A rule for all that a sheet opens with, and one for its title alone.
pub fn proposals(target: &Target, sheets: &[Survey]) -> Vec<Rule> {
    let values = match target.dimension {
        None => target.choices.clone(),
        Some(dimension) if dimension == Dimension::NONE => by_frequency(target.values().map(|value| value.plain())),
        Some(_) => return Vec::new(),
    };
    let meaning = |value: String| {
        let words = words_for(&value, target, sheets);
        (!words.is_empty()).then_some((value, words))
    };
    let means: Vec<_> = values.into_iter().filter_map(meaning).collect();
    let rule = |sections: &[&str]| Rule {
        means: means.clone(),
        sections: sections.iter().map(|&section| section.into()).collect(),
        ..Rule::default()
    };
    if means.is_empty() { Vec::new() } else { vec![rule(&OPENING), rule(&OPENING[..1])] }
}

fn words_for(value: &str, target: &Target, sheets: &[Survey]) -> Vec<String> {
    let has_value =
        |case: &&Case| case.value.as_ref().is_some_and(|it| several::split(&it.plain()).any(|it| it == value));
    let own = by_frequency(target.cases.iter().filter(has_value).map(|case| case.sheet));
    let others = target.sheets().into_iter().filter(|sheet| !own.contains(sheet));
    let (mut unnamed, others): (Vec<_>, Vec<_>) =
        (own.iter().map(|&sheet| &sheets[sheet]).collect(), others.map(|sheet| &sheets[sheet]).collect());

    // A single letter stands in any text.
    let is_word = target.dimension.is_none() && value.chars().filter(|c| c.is_alphanumeric()).count() > 1;
    let mut words = Vec::from_iter(is_word.then(|| value.to_owned()));
    if is_word {
        let is_named =
            |sheet: &Survey| if target.several { mentions(sheet, value) > 0 } else { is_in_title(sheet, value) };
        unnamed.retain(|sheet| !is_named(sheet));
    }
    // With no sheet of another value, nothing shows which word of a title is meant.
    while !others.is_empty()
        && let Some(word) = most_telling(value, &unnamed, &others)
    {
        unnamed.retain(|sheet| !is_in_title(sheet, &word));
        words.push(word);
    }
    words
}

/// A word of the titles of `own` sheets that those of `others` lack. Opposites often share a half, as `step-up` and
/// `step-down` do, and a word that matters is repeated in the text.
fn most_telling(value: &str, own: &[&Survey], others: &[&Survey]) -> Option<String> {
    let title_words = |sheets: &[&Survey]| {
        by_frequency(sheets.iter().flat_map(|sheet| &sheet.headlines).flat_map(|line| wording::plain_words(line)))
    };
    let other_words = title_words(others);
    let is_telling = |word: &String| {
        !wording::is_joining(word)
            && own.iter().any(|sheet| is_in_title(sheet, word))
            && !others.iter().any(|sheet| is_in_title(sheet, word))
    };
    let rank = |word: &String| {
        let halves: Vec<_> = word.split('-').collect();
        let has_value = halves.iter().any(|half| half.eq_ignore_ascii_case(value));
        let has_opposite = halves.len() > 1
            && other_words.iter().any(|other| other.contains('-') && other.split('-').any(|it| halves.contains(&it)));
        let count = |sheets: &[&Survey]| sheets.iter().map(|sheet| mentions(sheet, word)).sum::<usize>();
        let titles = own.iter().filter(|sheet| is_in_title(sheet, word)).count();
        Reverse((has_value, titles, has_opposite, count(own).saturating_sub(count(others))))
    };
    title_words(own).into_iter().filter(is_telling).min_by_key(rank)
}

fn is_in_title(sheet: &Survey, words: &str) -> bool {
    Pattern::of_words(words).is_some_and(|pattern| sheet.headlines.iter().any(|line| pattern.is_in(&Text::new(line))))
}

fn mentions(sheet: &Survey, words: &str) -> usize {
    let Some(pattern) = Pattern::of_words(words) else { return 0 };
    sheet.passages.iter().filter(|passage| pattern.is_in(&Text::new(&passage.text))).count()
}
