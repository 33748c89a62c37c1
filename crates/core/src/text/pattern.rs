//! The phrases of the models: words to find, with `a|b` for either, `...` for a gap and capitals for an amount.

use std::ops::Range;

use compact_str::CompactString;

use super::{Amount, LetterPairs, Text, letter_pairs::bit_of, normalize, plural::is_plural_of};

/// The most words that `...` passes over.
const MAX_GAP_WORDS: usize = 8;
/// Choices multiply, so the spellings of one phrase are bounded.
const MAX_SPELLINGS: usize = 1000;
const SHORT_TEXT_BYTES: usize = 256;

#[derive(Debug, Clone, PartialEq)]
enum Step {
    /// Any of these.
    Words(Vec<Choice>),
    Gap,
    /// An amount, by its name in lower case.
    Slot(String),
}

#[derive(Debug, Clone, PartialEq)]
struct Choice {
    written: String,
    /// As it is compared: case, hyphens and spaces do not count.
    squashed: String,
    /// The mark that must follow it, written after a backslash: `M0\+`.
    mark: Option<char>,
    /// Without the last letter, which a plural may change.
    pairs: LetterPairs,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern {
    steps: Vec<Step>,
    /// What every text has in which the pattern is. Most texts are ruled out by this alone.
    needed: LetterPairs,
    /// The first letters that a match may have, as bits.
    initials: u64,
}

/// Where a pattern was found.
#[derive(Debug, Clone, PartialEq)]
pub struct Found<'p> {
    pub tokens: Range<usize>,
    /// Each slot's name and token.
    pub slots: Vec<(&'p str, usize)>,
}

/// Decides whether an amount may fill the named slot.
pub type SlotFilter<'a> = &'a dyn Fn(&str, &Amount) -> bool;

/// Lower-case letters and digits only.
pub fn squash(text: &str) -> String {
    squash_compactly(text).into()
}

pub(super) fn squash_compactly(text: &str) -> CompactString {
    // Nearly all text is short and ASCII, which a loop without branches gets through several times as fast.
    let mut kept = [0; SHORT_TEXT_BYTES];
    if text.len() > kept.len() || !text.is_ascii() {
        let mut squashed = CompactString::with_capacity(text.len());
        squashed.extend(text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()));
        return squashed;
    }
    let mut length = 0;
    for byte in text.bytes() {
        kept[length] = byte.to_ascii_lowercase();
        length += usize::from(byte.is_ascii_alphanumeric());
    }
    CompactString::from_utf8(&kept[..length]).expect("ASCII is UTF-8")
}

impl Choice {
    fn parse(choice: &str) -> Self {
        let escaped = choice.rsplit_once('\\').and_then(|(_, mark)| mark.parse::<char>().ok());
        let mark = escaped.filter(|mark| !mark.is_alphanumeric());
        let squashed = squash(&normalize(choice));
        let pairs = LetterPairs::of(&squashed.as_bytes()[..squashed.len().saturating_sub(1)]);
        Self { written: choice.replace('\\', ""), squashed, mark, pairs }
    }

    /// The token after it, if it starts at the token `at`.
    fn end(&self, text: &Text, at: usize) -> Option<usize> {
        let end = end_of_word(&self.squashed, text, at)?;
        let Some(mark) = self.mark else { return Some(end) };
        text.as_str()[text.tokens()[end - 1].span.end..].starts_with(mark).then_some(end + 1)
    }
}

impl Step {
    /// `None` for a word that has no letter or digit.
    fn parse(word: &str, is_slot: impl Fn(&str) -> bool) -> Option<Self> {
        if word == "..." || word == "…" {
            return Some(Self::Gap);
        }
        if is_slot(word) {
            return Some(Self::Slot(word.to_lowercase()));
        }
        let choices: Vec<_> = word.split('|').map(Choice::parse).filter(|choice| !choice.squashed.is_empty()).collect();
        (!choices.is_empty()).then_some(Self::Words(choices))
    }

    /// A quick test that needs no tokens.
    fn may_be_in(&self, text: &Text) -> bool {
        match self {
            Self::Words(choices) => {
                let (squashed, pairs) = text.squashed_with_pairs();
                choices.iter().any(|choice| pairs.covers(&choice.pairs) && squashed.contains(&choice.squashed))
            }
            Self::Gap | Self::Slot(_) => true,
        }
    }

    /// A still quicker and rougher test.
    fn has_letters_in(&self, text: &Text) -> bool {
        match self {
            Self::Words(choices) => choices.iter().any(|choice| text.squashed_with_pairs().1.covers(&choice.pairs)),
            Self::Gap | Self::Slot(_) => true,
        }
    }

    fn needed(&self) -> LetterPairs {
        match self {
            Self::Words(choices) => {
                choices.iter().map(|choice| choice.pairs).reduce(LetterPairs::intersection).unwrap_or_default()
            }
            Self::Gap | Self::Slot(_) => LetterPairs::default(),
        }
    }

    fn initials(&self) -> u64 {
        match self {
            Self::Words(choices) => choices.iter().fold(0, |bits, choice| bits | initial_of(&choice.squashed)),
            Self::Gap | Self::Slot(_) => u64::MAX,
        }
    }
}

fn initial_of(squashed: &str) -> u64 {
    bit_of(squashed.bytes().next().unwrap_or_default())
}

impl Pattern {
    /// `is_slot` tells which words stand for amounts. Fails on a phrase with nothing to find.
    pub fn parse(phrase: &str, is_slot: impl Fn(&str) -> bool) -> Option<Self> {
        let steps: Vec<_> = phrase.split_whitespace().filter_map(|word| Step::parse(word, &is_slot)).collect();
        let initials = steps.first().filter(|first| **first != Step::Gap)?.initials();
        let needed = steps.iter().map(Step::needed).fold(LetterPairs::default(), LetterPairs::union);
        Some(Self { steps, needed, initials })
    }

    /// A phrase of plain words, such as a family's term.
    pub fn of_words(phrase: &str) -> Option<Self> {
        Self::parse(phrase, |_| false)
    }

    /// Every wording of the phrase, for searches by other means, such as a full-text index.
    ///
    /// A spelling is its runs of words as written, split at gaps and amounts: `gate|side driver ... IC` gives
    /// `["gate driver", "IC"]` and `["side driver", "IC"]`.
    pub fn spellings(&self) -> Vec<Vec<String>> {
        let mut spellings = vec![vec![Vec::new()]];
        for step in &self.steps {
            let Step::Words(choices) = step else {
                spellings.iter_mut().for_each(|runs| runs.push(Vec::new()));
                continue;
            };
            let mut longer = Vec::new();
            let combinations = spellings.iter().flat_map(|runs| choices.iter().map(move |choice| (runs, choice)));
            for (runs, choice) in combinations.take(MAX_SPELLINGS) {
                let mut runs: Vec<Vec<&str>> = runs.clone();
                runs.last_mut().expect("a spelling starts with a run").push(&choice.written);
                longer.push(runs);
            }
            spellings = longer;
        }
        let join = |runs: Vec<Vec<&str>>| runs.iter().filter(|run| !run.is_empty()).map(|run| run.join(" ")).collect();
        spellings.into_iter().map(join).collect()
    }

    pub fn has_gap(&self) -> bool {
        self.steps.contains(&Step::Gap)
    }

    pub(crate) fn has_slot(&self, name: &str) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Slot(slot) if slot == name))
    }

    /// A quick test that is true of every text that has the pattern, and of few others.
    #[inline]
    pub fn may_be_in(&self, text: &Text) -> bool {
        text.squashed_with_pairs().1.covers(&self.needed) && self.has_words_in(text)
    }

    fn has_words_in(&self, text: &Text) -> bool {
        self.steps.iter().all(|step| step.has_letters_in(text)) && self.steps.iter().all(|step| step.may_be_in(text))
    }

    #[inline]
    pub fn is_in(&self, text: &Text) -> bool {
        self.may_be_in(text) && (0..text.tokens().len()).any(|start| self.match_at(text, start, &|_, _| true).is_some())
    }

    /// Every match, by its first token.
    #[inline]
    pub fn find<'a>(&'a self, text: &'a Text, fits: SlotFilter<'a>) -> impl Iterator<Item = Found<'a>> {
        let starts = if self.may_be_in(text) { 0..text.tokens().len() } else { 0..0 };
        starts.filter_map(move |start| self.match_at(text, start, fits))
    }

    /// The pattern, if it starts at the token `start`. Any amount fills a slot.
    #[inline]
    pub fn at(&self, text: &Text, start: usize) -> Option<Found<'_>> {
        let (squashed, pairs) = text.squashed_with_pairs();
        // At the start, the first letter is known without cutting the text into tokens.
        let may_start = start > 0 || self.initials & initial_of(squashed) != 0;
        let may_match = may_start && pairs.covers(&self.needed) && self.steps[0].has_letters_in(text);
        if may_match { self.match_at(text, start, &|_, _| true) } else { None }
    }

    fn match_at(&self, text: &Text, start: usize, fits: SlotFilter) -> Option<Found<'_>> {
        if text.tokens().get(start)?.is_mark() || self.initials & initial_of(text.squashed_from(start)) == 0 {
            return None;
        }
        let mut slots = Vec::new();
        let end = match_steps(&self.steps, text, start, fits, &mut slots)?;
        Some(Found { tokens: start..end, slots })
    }
}

/// Matches `steps` from the token `at` on, and returns the token after the match.
fn match_steps<'p>(
    steps: &'p [Step],
    text: &Text,
    at: usize,
    fits: SlotFilter,
    slots: &mut Vec<(&'p str, usize)>,
) -> Option<usize> {
    let Some((step, rest)) = steps.split_first() else { return Some(at) };
    let mut ahead = (at..text.tokens().len()).filter(|index| !text.tokens()[*index].is_mark());
    match step {
        Step::Gap => ahead.take(MAX_GAP_WORDS + 1).find_map(|next| match_steps(rest, text, next, fits, slots)),
        Step::Words(words) => words.iter().find_map(|word| match word.end(text, at) {
            Some(end) => match_steps(rest, text, end, fits, slots),
            None => match_steps(
                rest.get(1..)?,
                text,
                end_of_two_words(&word.squashed, rest.first()?, text, at)?,
                fits,
                slots,
            ),
        }),
        Step::Slot(name) => {
            let index = ahead.next()?;
            text.tokens()[index].amount().filter(|amount| fits(name, amount))?;
            slots.push((name, index));
            let end = match_steps(rest, text, index + 1, fits, slots);
            if end.is_none() {
                slots.pop();
            }
            end
        }
    }
}

/// The token after one that spells `word` and the `next` together, as `Halfwave` and the amount `60 Hz` do.
fn end_of_two_words(word: &str, next: &Step, text: &Text, at: usize) -> Option<usize> {
    let Step::Words(choices) = next else { return None };
    let index = (at..text.tokens().len()).find(|index| !text.tokens()[*index].is_mark())?;
    let rest = text.squashed_token(index).strip_prefix(word)?;
    choices.iter().any(|choice| rest == choice.squashed || is_plural_of(rest, &choice.squashed)).then_some(index + 1)
}

/// The token after those that spell `word` or its plural.
fn end_of_word(mut word: &str, text: &Text, at: usize) -> Option<usize> {
    for index in at..text.tokens().len() {
        // The x of `4 Mbit (x8)` does not continue the 4.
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
        assert!(is_in("half wave ... 60 Hz", "Halfwave, at 60 Hz"));
        assert!(!is_in("TO-220", "TO-220FP"));
        assert!(!is_in("rom", "from"));
    }

    #[test]
    fn spellings_multiply_choices_and_keep_gaps() {
        let spellings = Pattern::of_words("gate|high-side driver ... IC").unwrap().spellings();
        assert_eq!(spellings, [["gate driver", "IC"], ["high-side driver", "IC"]]);
    }

    #[test]
    fn a_mark_counts_only_after_a_backslash() {
        assert!(is_in("M0+", "an M0 core"));
        assert!(is_in(r"M0\+ core", "an M0+ core") && is_in(r"M0\+", "M0+ 32-bit core"));
        assert!(!is_in(r"M0\+", "an M0 core") && !is_in(r"M0\+", "M0 + flash"));
    }

    #[test]
    fn a_gap_is_short() {
        assert!(is_in("retention ... VALUE", "Data retention of more than 20 years"));
        assert!(!is_in("retention ... VALUE", "retention a b c d e f g h i j 20 years"));
    }
}
