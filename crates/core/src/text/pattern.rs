//! The phrases of the models: words to find, with `a|b` for either, `...` for a gap and capitals for an amount.

use std::ops::Range;

use super::{Amount, Text, plural::is_plural_of};

/// The most words that `...` passes over.
const LONGEST_GAP: usize = 8;
/// Choices multiply, so the spellings of one phrase are bounded.
const MOST_SPELLINGS: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
enum Step {
    /// Any of these.
    Words(Vec<Word>),
    Gap,
    /// An amount, by its name in lower case.
    Slot(String),
}

#[derive(Debug, Clone, PartialEq)]
struct Word {
    written: String,
    /// As it is compared: case, hyphens and spaces do not count.
    squashed: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern {
    steps: Vec<Step>,
}

/// Where a pattern was found.
#[derive(Debug, Clone, PartialEq)]
pub struct Found<'p> {
    pub tokens: Range<usize>,
    /// Each slot's name and token.
    pub slots: Vec<(&'p str, usize)>,
}

/// Decides whether an amount may fill the named slot.
pub type Fits<'a> = &'a dyn Fn(&str, &Amount) -> bool;

/// Lower-case letters and digits only.
pub fn squash(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

impl Pattern {
    /// `is_slot` tells which words stand for amounts. Fails on a phrase with nothing to find.
    pub fn parse(phrase: &str, is_slot: impl Fn(&str) -> bool) -> Option<Self> {
        let step = |word: &str| match word {
            "..." | "…" => Some(Step::Gap),
            _ if is_slot(word) => Some(Step::Slot(word.to_lowercase())),
            _ => {
                let choice =
                    |written: &str| Word { written: written.into(), squashed: squash(&super::normalize(written)) };
                let words: Vec<_> = word.split('|').map(choice).filter(|word| !word.squashed.is_empty()).collect();
                (!words.is_empty()).then_some(Step::Words(words))
            }
        };
        let steps: Vec<_> = phrase.split_whitespace().filter_map(step).collect();
        steps.first().is_some_and(|first| *first != Step::Gap).then_some(Self { steps })
    }

    /// A phrase of plain words, such as a family's term.
    pub fn of_words(phrase: &str) -> Option<Self> {
        Self::parse(phrase, |_| false)
    }

    /// Each way to say it, for those who look for it by other means, as a full-text index does.
    ///
    /// A spelling is its runs of words as written, which gaps and amounts part: `gate|side driver ... IC` gives
    /// `["gate driver", "IC"]` and `["side driver", "IC"]`.
    pub fn spellings(&self) -> Vec<Vec<String>> {
        let mut spellings = vec![vec![Vec::new()]];
        for step in &self.steps {
            let Step::Words(choices) = step else {
                spellings.iter_mut().for_each(|runs| runs.push(Vec::new()));
                continue;
            };
            let mut longer = Vec::new();
            for (runs, choice) in
                spellings.iter().flat_map(|runs| choices.iter().map(move |it| (runs, it))).take(MOST_SPELLINGS)
            {
                let mut runs: Vec<Vec<&str>> = runs.clone();
                runs.last_mut().expect("a spelling starts with a run").push(&choice.written);
                longer.push(runs);
            }
            spellings = longer;
        }
        let join = |runs: Vec<Vec<&str>>| runs.iter().filter(|run| !run.is_empty()).map(|run| run.join(" ")).collect();
        spellings.into_iter().map(join).collect()
    }

    pub fn has_slot(&self, name: &str) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Slot(slot) if slot == name))
    }

    pub fn is_in(&self, text: &Text) -> bool {
        self.find(text, &|_, _| true).next().is_some()
    }

    /// Every place at which the pattern starts.
    pub fn find<'a>(&'a self, text: &'a Text, fits: Fits<'a>) -> impl Iterator<Item = Found<'a>> {
        let has_words = |step: &Step| match step {
            Step::Words(words) => words.iter().any(|word| text.squashed().contains(&word.squashed)),
            _ => true,
        };
        let starts = if self.steps.iter().all(has_words) { 0..text.tokens().len() } else { 0..0 };
        starts.filter_map(move |start| self.fitting_at(text, start, fits))
    }

    /// The pattern, if it starts at the token `start`. Any amount fills a slot.
    pub fn at(&self, text: &Text, start: usize) -> Option<Found<'_>> {
        self.fitting_at(text, start, &|_, _| true)
    }

    fn fitting_at(&self, text: &Text, start: usize, fits: Fits) -> Option<Found<'_>> {
        let initial = text.squashed_from(start).as_bytes().first();
        let can_start = || match &self.steps[0] {
            Step::Words(words) => words.iter().any(|word| word.squashed.as_bytes().first() == initial),
            _ => true,
        };
        if text.tokens().get(start)?.is_mark() || !can_start() {
            return None;
        }
        let mut slots = Vec::new();
        let end = follow(&self.steps, text, start, fits, &mut slots)?;
        Some(Found { tokens: start..end, slots })
    }
}

fn follow<'p>(
    steps: &'p [Step],
    text: &Text,
    at: usize,
    fits: Fits,
    slots: &mut Vec<(&'p str, usize)>,
) -> Option<usize> {
    let Some((step, rest)) = steps.split_first() else { return Some(at) };
    let mut ahead = (at..text.tokens().len()).filter(|index| !text.tokens()[*index].is_mark());
    match step {
        Step::Gap => ahead.take(LONGEST_GAP + 1).find_map(|next| follow(rest, text, next, fits, slots)),
        Step::Words(words) => {
            words.iter().find_map(|word| follow(rest, text, end_of_word(&word.squashed, text, at)?, fits, slots))
        }
        Step::Slot(name) => {
            let index = ahead.next()?;
            text.tokens()[index].amount().filter(|amount| fits(name, amount))?;
            slots.push((name, index));
            follow(rest, text, index + 1, fits, slots).or_else(|| slots.pop().and(None))
        }
    }
}

/// The token after those that spell `word` or its plural.
fn end_of_word(mut word: &str, text: &Text, at: usize) -> Option<usize> {
    for index in at..text.tokens().len() {
        // The x of `4 Mbit (x8)` does not go on with the 4.
        if index == at && word.len() == 1 && text.token_text(index) == "(" {
            return None;
        }
        let piece = text.squashed_token(index);
        if piece == word || is_plural_of(piece, word) {
            return Some(index + 1);
        }
        word = word.strip_prefix(piece)?;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_in(phrase: &str, text: &str) -> bool {
        Pattern::parse(phrase, |word| word == "VALUE").unwrap().is_in(&Text::new(text))
    }

    #[test]
    fn case_hyphens_and_plurals_do_not_count() {
        assert!(is_in("n-channel mosfet|fet", "Dual N Channel MOSFETs"));
        assert!(is_in("TO-220", "in TO220"));
        assert!(!is_in("TO-220", "TO-220FP"));
        assert!(!is_in("rom", "from"));
    }

    #[test]
    fn spellings_multiply_choices_and_keep_gaps() {
        let spellings = Pattern::of_words("gate|high-side driver ... IC").unwrap().spellings();
        assert_eq!(spellings, [["gate driver", "IC"], ["high-side driver", "IC"]]);
    }

    #[test]
    fn a_gap_is_short() {
        assert!(is_in("retention ... VALUE", "Data retention of more than 20 years"));
        assert!(!is_in("retention ... VALUE", "retention a b c d e f g h i j 20 years"));
    }
}
