//! Tells the pages whose text layer is missing or is nonsense.

use serde::{Deserialize, Serialize};

use super::{Page, Word};

/// A stamp or a download notice has fewer words than this.
const FEWEST_WORDS: usize = 40;
/// The share of a page's words that may be unreadable: symbols and the labels of graphs often are.
const MOST_GARBLED: f32 = 0.2;
/// Two letters in five are vowels in any language of datasheets; with shifted codes, one in seven.
const FEWEST_VOWELS: f32 = 0.2;
/// In points; larger print may be a title.
const TITLE_SIZE: f32 = 11.5;

/// Why a page's text layer does not give what the page shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Flaw {
    #[error("it is a scan")]
    Scan,
    #[error("its text layer is garbled")]
    Garbled,
    #[error("the text layer of its title is garbled")]
    GarbledTitle,
}

impl Page {
    /// Notes the page's flaw, and drops the words of a garbled page so that they can yield no value.
    pub(super) fn judged(mut self, is_picture: bool) -> Self {
        let is_in_title = |word: &Word| word.size > TITLE_SIZE && word.baseline < self.height / 3.0;
        if is_picture && self.words.len() < FEWEST_WORDS {
            self.flaw = Some(Flaw::Scan);
        } else if is_unmapped(&self.words) || is_shifted(&self.words) {
            self.flaw = Some(Flaw::Garbled);
            self.words.clear();
        } else if self.words.iter().any(|word| is_in_title(word) && word.is_garbled()) {
            self.flaw = Some(Flaw::GarbledTitle);
        }
        self
    }
}

impl Word {
    /// A lone unknown glyph is a bullet or a sign, and a row of them a leader.
    pub(super) fn is_garbled(&self) -> bool {
        !self.text.is_ascii()
            && self.text.contains(char::REPLACEMENT_CHARACTER)
            && self.text.chars().count() >= 3
            && self.text.matches(char::REPLACEMENT_CHARACTER).count() >= 2
    }
}

/// Glyphs have no character, or are numbered in their order of appearance and so read as punctuation.
fn is_unmapped(words: &[Word]) -> bool {
    let is_punctuation = |word: &Word| {
        let marks = word.text.as_bytes().chunk_by(u8::eq).filter(|run| b"!\"#$%&'*;?@".contains(&run[0])).count();
        marks >= 2 && 3 * marks >= word.text.len()
    };
    let long = || words.iter().filter(|word| word.text.len() >= 3);
    let garbled = long().filter(|word| word.is_garbled() || is_punctuation(word)).count();
    garbled >= 5 && garbled as f32 > MOST_GARBLED * long().count() as f32
}

/// Each glyph reads as some other letter.
fn is_shifted(words: &[Word]) -> bool {
    let is_spelled = |text: &&str| text.len() >= 7 && text.bytes().all(|c| c.is_ascii_alphabetic());
    let (mut letters, mut vowels) = (0, 0);
    for text in words.iter().map(|word| word.text.as_str()).filter(is_spelled) {
        // Bit patterns and ball maps repeat a few letters.
        if text.as_bytes().chunk_by(u8::eq).count() >= 6 {
            letters += text.len();
            vowels += text.bytes().filter(|c| b"aeiouAEIOU".contains(c)).count();
        }
    }
    letters >= 150 && (vowels as f32) < FEWEST_VOWELS * letters as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROSE: &str = "These devices provide excellent switching performance with standard thermal resistance ";

    fn flaw(text: &str, is_picture: bool) -> Option<Flaw> {
        let word = |text: &str| Word::on_baseline(text.into(), 0.0, 0.0, 0.0, 9.0);
        Page { words: text.split(' ').map(word).collect(), ..Page::default() }.judged(is_picture).flaw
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
