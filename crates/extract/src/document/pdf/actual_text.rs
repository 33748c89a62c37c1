//! A page can say what some of its glyphs stand for, in the `ActualText` of marked content.

use hayro::hayro_syntax::object::{Dict, String as PdfString};

use super::{bookmarks::text_string, glyph::PlacedGlyph};

/// Signs that symbol fonts draw under the codes of other characters.
const SIGNS: &str = "µμΩ\u{2126}±°≤≥−–×√Δθ";

/// The marked content that is open: for each, its first glyph and its actual text, if it has one.
#[derive(Default)]
pub(super) struct ActualText(Vec<(usize, Option<String>)>);

impl ActualText {
    pub fn begin(&mut self, properties: Option<&Dict>, first_glyph: usize) {
        let text = properties.and_then(|properties| properties.get::<PdfString>("ActualText"));
        self.0.push((first_glyph, text.map(|text| text_string(text.as_bytes()))));
    }

    /// Takes only signs, and the characters of unknown glyphs: the rest may differ from what the page shows.
    pub fn end(&mut self, glyphs: &mut [PlacedGlyph]) {
        let Some((first_glyph, Some(text))) = self.0.pop() else { return };
        let actual: Vec<_> = text.chars().filter(|character| !character.is_whitespace()).collect();
        let mut drawn: Vec<_> = glyphs[first_glyph..].iter_mut().filter(|glyph| !glyph.is_space).collect();
        if drawn.len() == actual.len() {
            for (glyph, character) in drawn.into_iter().zip(actual) {
                let is_sign = SIGNS.contains(character) && !glyph.text.starts_with(|own: char| own.is_ascii_digit());
                if is_sign || (is_unknown(glyph) && character.is_ascii_graphic()) {
                    glyph.text = character.to_string().into();
                }
            }
        } else if text.contains(['µ', 'μ']) && !drawn.iter().any(|glyph| glyph.text.contains(['µ', 'μ'])) {
            // One of them is the µ, and there is no telling which.
            for glyph in drawn.iter_mut().filter(|glyph| &*glyph.text == "m") {
                glyph.text = char::REPLACEMENT_CHARACTER.to_string().into();
            }
        }
    }
}

fn is_unknown(glyph: &PlacedGlyph) -> bool {
    glyph.text.starts_with(char::REPLACEMENT_CHARACTER)
}
