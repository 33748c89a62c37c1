//! A sheet repeats its part number, so the usual reading of it corrects the odd ones.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;

use crate::document::page::Word;

const MIN_REPEATS: usize = 3;

/// The letters and digits with which a long part number starts.
static STEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b[A-Z]{1,4}\d{5,}").expect("the pattern is valid"));

/// The stem that a page repeats most.
pub(super) fn most_frequent_stem(words: &[Word]) -> Option<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    for stem in words.iter().filter_map(|word| STEM.find(&word.text)) {
        *counts.entry(stem.as_str()).or_default() += 1;
    }
    counts
        .into_iter()
        .filter(|(_, count)| *count >= MIN_REPEATS)
        .max_by_key(|(_, count)| *count)
        .map(|(stem, _)| stem.to_owned())
}

/// Respells the stem where letters were read for its digits. With a 3 in the place of a 5 or an 8 it may
/// be a misreading or another part, so it is marked unreadable unless the page repeats it.
pub(super) fn correct_stems(words: &mut [Word], stem: &str) {
    let misread = lookalike_pattern(stem, "");
    for word in words.iter_mut() {
        word.text = misread.replace(&word.text, stem).into();
    }
    let doubtful = lookalike_pattern(stem, "3");
    let variants: Vec<_> =
        words.iter().map(|word| doubtful.find(&word.text).map(|found| found.as_str().to_owned())).collect();
    for (word, variant) in words.iter_mut().zip(&variants) {
        let differs = variant.as_ref().is_some_and(|variant| variant != stem);
        if differs && variants.iter().filter(|other| *other == variant).count() == 1 {
            word.text = char::REPLACEMENT_CHARACTER.to_string().into();
        }
    }
}

/// Matches the stem with letters for its digits, and with the characters `also` for a 5 or an 8.
fn lookalike_pattern(stem: &str, also: &str) -> Regex {
    let lookalikes = stem.chars().map(|c| match c {
        '5' => format!("(?:S5|5S|[5S{also}])"),
        '8' => format!("(?:S8|[8BS{also}])"),
        '0' => "[0O]".into(),
        '1' => "[1Il]".into(),
        _ => c.into(),
    });
    Regex::new(&format!(r"\b{}", lookalikes.collect::<String>())).expect("a stem has only letters and digits")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_readings_follow_the_usual_one_and_other_parts_stay() {
        let word = |text: &str| Word::on_baseline(text.into(), 0.0, 0.0, 0.0, 9.0);
        let mut words = ["XY52840", "XY52840A", "XY52840B", "XYS2B40A", "XY32840", "XY52841"].map(word);
        let stem = most_frequent_stem(&words).unwrap();
        correct_stems(&mut words, &stem);
        assert_eq!(words.map(|word| word.text)[3..], ["XY52840A", "\u{fffd}", "XY52841"]);
    }
}
