//! A sheet repeats its type number, so the usual reading of it corrects the odd ones.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;

use crate::document::Word;

/// The letters and digits with which a long type number starts.
static STEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b[A-Z]{1,4}\d{5,}").expect("the pattern is valid"));

/// The stem that a page repeats most.
pub fn usual_stem(words: &[Word]) -> Option<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    for stem in words.iter().filter_map(|word| STEM.find(&word.text)) {
        *counts.entry(stem.as_str()).or_default() += 1;
    }
    counts.into_iter().filter(|(_, count)| *count >= 3).max_by_key(|(_, count)| *count).map(|(stem, _)| stem.to_owned())
}

/// Respells the stem where letters were read for its digits. With a 3 in the place of a 5 or an 8 it may
/// be a slip or another part, so it is blotted out unless the page repeats it.
pub fn align(words: &mut [Word], stem: &str) {
    let pattern = |threes: &str| {
        let likes = stem.chars().map(|c| match c {
            '5' => format!("(?:S5|5S|[5S{threes}])"),
            '8' => format!("(?:S8|[8BS{threes}])"),
            '0' => "[0O]".into(),
            '1' => "[1Il]".into(),
            _ => c.into(),
        });
        Regex::new(&format!(r"\b{}", likes.collect::<String>())).expect("a stem has only letters and digits")
    };
    let (misspelt, doubtful) = (pattern(""), pattern("3"));
    words.iter_mut().for_each(|word| word.text = misspelt.replace(&word.text, stem).into_owned());
    let variants: Vec<_> =
        words.iter().map(|word| doubtful.find(&word.text).map(|found| found.as_str().to_owned())).collect();
    for (word, variant) in words.iter_mut().zip(&variants) {
        if variant.as_ref().is_some_and(|variant| variant != stem)
            && variants.iter().filter(|other| *other == variant).count() == 1
        {
            word.text = char::REPLACEMENT_CHARACTER.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_readings_follow_the_usual_one_and_other_parts_stay() {
        let word = |text: &str| Word::on_baseline(text.into(), 0.0, 0.0, 0.0, 9.0);
        let mut words = ["XY52840", "XY52840A", "XY52840B", "XYS2B40A", "XY32840", "XY52841"].map(word);
        let stem = usual_stem(&words).unwrap();
        align(&mut words, &stem);
        assert_eq!(words.map(|word| word.text)[3..], ["XY52840A", "\u{fffd}", "XY52841"]);
    }
}
