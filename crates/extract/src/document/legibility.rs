//! Detects pages whose text layer is missing or is nonsense.

use super::page::{Flaw, Page, Word};

/// A stamp or a download notice has fewer words than this.
const MIN_WORDS: usize = 40;
/// In points; larger print in the top third of a page may be a title.
const TITLE_SIZE: f32 = 11.5;

/// Shorter words are too often signs to be judged.
const MIN_JUDGED_LENGTH: usize = 3;
/// How many of a page's words may be unreadable, in number or as a share: symbols and the labels of graphs often are.
const MAX_GARBLED_WORDS: usize = 4;
const MAX_GARBLED_SHARE: f32 = 0.2;

/// Two letters in five are vowels in any language of datasheets; with shifted codes, one in seven.
const MIN_VOWEL_SHARE: f32 = 0.2;
/// Vowels are counted in words this long, since shorter ones are often abbreviations.
const MIN_SAMPLED_LENGTH: usize = 7;
/// Bit patterns and ball maps repeat a few letters, and so have fewer runs of equal letters than this.
const MIN_LETTER_RUNS: usize = 6;
const MIN_SAMPLED_LETTERS: usize = 150;

impl Page {
    /// Notes the page's flaw, and drops the words of a garbled page so that they can yield no value.
    pub(super) fn check_legibility(&mut self, is_picture: bool) {
        let is_in_title = |word: &Word| word.size > TITLE_SIZE && word.baseline < self.height / 3.0;
        if is_picture && self.words.len() < MIN_WORDS {
            self.flaw = Some(Flaw::Scan);
        } else if is_unmapped(&self.words) || is_shifted(&self.words) {
            self.flaw = Some(Flaw::Garbled);
            self.words.clear();
        } else if self.words.iter().any(|word| is_in_title(word) && word.is_garbled()) {
            self.flaw = Some(Flaw::GarbledTitle);
        }
    }
}

impl Word {
    /// A lone unknown glyph is a bullet or a sign, and a row of them a leader.
    pub(super) fn is_garbled(&self) -> bool {
        !self.text.is_ascii()
            && self.text.contains(char::REPLACEMENT_CHARACTER)
            && self.text.chars().count() >= MIN_JUDGED_LENGTH
            && self.text.matches(char::REPLACEMENT_CHARACTER).count() >= 2
    }
}

/// Glyphs have no character, or are numbered in their order of appearance and so read as punctuation.
fn is_unmapped(words: &[Word]) -> bool {
    let judged: Vec<_> = words.iter().filter(|word| word.text.len() >= MIN_JUDGED_LENGTH).collect();
    let garbled = judged.iter().filter(|word| word.is_garbled() || is_punctuation(&word.text)).count();
    garbled > MAX_GARBLED_WORDS && garbled as f32 > MAX_GARBLED_SHARE * judged.len() as f32
}

/// Whether it has several marks that are rare within words, and they make up a third of it.
fn is_punctuation(text: &str) -> bool {
    let is_rare = |byte: u8| matches!(byte, b'!'..=b'\'' | b'*' | b';' | b'?' | b'@');
    let marks = text.as_bytes().chunk_by(u8::eq).filter(|run| is_rare(run[0])).count();
    marks >= 2 && 3 * marks >= text.len()
}

/// Each glyph reads as some other letter.
fn is_shifted(words: &[Word]) -> bool {
    let (mut letters, mut vowels) = (0, 0);
    for text in words.iter().map(|word| word.text.as_bytes()) {
        let is_long_word = text.len() >= MIN_SAMPLED_LENGTH && text.iter().all(u8::is_ascii_alphabetic);
        if is_long_word && text.chunk_by(u8::eq).count() >= MIN_LETTER_RUNS {
            letters += text.len();
            vowels += text.iter().filter(|letter| b"aeiouAEIOU".contains(letter)).count();
        }
    }
    letters >= MIN_SAMPLED_LETTERS && (vowels as f32) < MIN_VOWEL_SHARE * letters as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROSE: &str = "These devices provide excellent switching performance with standard thermal resistance ";

    fn flaw(text: &str, is_picture: bool) -> Option<Flaw> {
        let word = |text: &str| Word::on_baseline(text.into(), 0.0, 0.0, 0.0, 9.0);
        let mut page = Page { words: text.split(' ').map(word).collect(), ..Page::default() };
        page.check_legibility(is_picture);
        page.flaw
    }

    #[test]
    fn a_picture_is_a_scan_unless_it_has_more_text_than_a_stamp() {
        assert_eq!(flaw("Downloaded from an archive", true), Some(Flaw::Scan));
        assert_eq!(flaw("Package outline", false), None);
        assert_eq!(flaw(&PROSE.repeat(5), true), None);
    }

    #[test]
    fn shifted_and_unmapped_codes_are_garbled_but_bullets_are_not() {
        let shifted: String = PROSE.bytes().map(|c| char::from(if c == b' ' { c } else { c - 29 })).collect();
        assert_eq!(flaw(&shifted.repeat(5), false), Some(Flaw::Garbled));
        assert_eq!(flaw(&PROSE.replace(['e', 't', 'i'], "\u{fffd}"), false), Some(Flaw::Garbled));
        assert_eq!(flaw(&PROSE.replace(' ', " \u{fffd} "), false), None);
    }
}
