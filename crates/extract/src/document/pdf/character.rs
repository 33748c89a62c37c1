//! Decides which character a glyph stands for. Fonts often map µ to m, which is off by a factor of 1000.

use std::rc::Rc;

use hayro::hayro_interpret::{
    CacheKey, Paint,
    font::{Glyph, GlyphIdentifier},
    hayro_cmap::BfString,
};
use rustc_hash::FxHashMap;

use super::{outline::Outline, type3};
use crate::document::symbol::from_symbol_font;

/// For a glyph whose font gives none: half an em.
const DEFAULT_ADVANCE: f32 = 500.0;
/// A smaller stretch does not open or close a gap between glyphs.
const MIN_STRETCH: f32 = 0.04;

/// What a glyph reads as, and its advance at 1000 units to the em.
#[derive(Clone)]
pub(super) struct Character {
    pub text: Rc<str>,
    pub is_space: bool,
    pub advance: f32,
}

impl Character {
    fn new(text: String, advance: Option<f32>) -> Self {
        Self { is_space: text.trim().is_empty(), text: text.into(), advance: advance.unwrap_or(DEFAULT_ADVANCE) }
    }
}

/// Remembers the decision for each glyph of a document's fonts, by the glyph and its code.
#[derive(Default)]
pub(super) struct Characters {
    outlined: FxHashMap<(GlyphIdentifier, u32), Character>,
    /// How wide each outline is with its margins.
    drawn_widths: FxHashMap<GlyphIdentifier, f32>,
    type3: FxHashMap<(u128, u32), Character>,
}

impl Characters {
    /// `is_mirrored` tells that the page draws the glyph upside down, to right a font that is.
    pub fn of<'a>(&mut self, glyph: &Glyph<'a>, paint: &Paint<'a>, is_mirrored: bool) -> Character {
        match glyph {
            Glyph::Outline(outlined) => {
                let decide = || {
                    let text = text_of(glyph, || Some(Outline::new(outlined.outline())));
                    Character::new(text, outlined.advance_width().filter(|width| *width > 0.0))
                };
                self.outlined.entry((outlined.identifier(), glyph.char_code())).or_insert_with(decide).clone()
            }
            Glyph::Type3(drawn) => {
                let decide = || {
                    Character::new(text_of(glyph, || type3::outline(drawn, paint, is_mirrored)), drawn.advance_width())
                };
                self.type3.entry((drawn.cache_key(), glyph.char_code())).or_insert_with(decide).clone()
            }
        }
    }

    /// Whether a glyph that is drawn `stretch` times as wide as it is high was stretched to fill its advance.
    ///
    /// The glyphs of a font that stands in for a missing one are. Otherwise the advance is stretched as well.
    pub fn is_fitted(&mut self, glyph: &Glyph, advance: f32, stretch: f32) -> bool {
        let Glyph::Outline(outlined) = glyph else { return false };
        if (stretch - 1.0).abs() < MIN_STRETCH {
            return false;
        }
        let measure = || {
            let ink = outlined.outline().control_box();
            // The margin on the right is about that on the left.
            (ink.x0 + ink.x1) as f32
        };
        let width = *self.drawn_widths.entry(outlined.identifier()).or_insert_with(measure);
        (width * stretch - advance).abs() < (width - advance).abs() * stretch
    }
}

fn text_of(glyph: &Glyph, outline: impl Fn() -> Option<Outline>) -> String {
    match glyph.as_unicode() {
        Some(BfString::String(ligature)) => ligature,
        Some(BfString::Char(mapped)) if is_printable(mapped) => correct_mapping(mapped, outline).into(),
        _ => guess_unmapped(glyph.char_code(), outline()).into(),
    }
}

fn is_printable(character: char) -> bool {
    !character.is_control() && character != char::REPLACEMENT_CHARACTER
}

/// The character of a glyph that its font maps to none, from its outline or from its code as Latin-1.
fn guess_unmapped(code: u32, outline: Option<Outline>) -> char {
    if outline.as_ref().is_some_and(Outline::is_blank) {
        return ' ';
    }
    let latin = u8::try_from(code).ok().map(char::from).filter(|latin| is_printable(*latin));
    match latin {
        // In the Symbol font, m is µ and W is Ω.
        Some(letter) if letter.is_ascii_alphanumeric() && !"mW".contains(letter) => letter,
        Some('m') => m_or_micro(outline),
        _ => outline.and_then(|outline| outline.recognise()).or(latin).unwrap_or(char::REPLACEMENT_CHARACTER),
    }
}

/// Checks the characters that fonts often get wrong against the outline, which is costly to make.
fn correct_mapping(mapped: char, outline: impl Fn() -> Option<Outline>) -> char {
    let looks = |test: fn(&Outline) -> bool| outline().is_some_and(|outline| test(&outline));
    let recognised = || outline()?.recognise();
    match mapped {
        '\u{E000}'..='\u{F8FF}' => match from_symbol_font(mapped) {
            // In dingbat fonts the same private-use codes are ornaments.
            'µ' if !looks(Outline::is_micro) && !looks(Outline::is_blank) => '•',
            sign if "µΩ±°≤≥×√Δθ…—".contains(sign) || sign.is_ascii() => sign,
            _ => recognised().unwrap_or('•'),
        },
        'm' => m_or_micro(outline()),
        '∝' if looks(Outline::is_micro) => 'µ',
        'W' | '∧' if looks(Outline::is_ohm) => 'Ω',
        '³' if looks(Outline::stands_on_baseline) => '≥',
        '£' | '´' | 'Ö' => from_symbol_font(mapped),
        // Under the wrong encoding, dashes and degree signs take the names of accented letters.
        '±' | 'À'..='ÿ' | '¡' | '∞' => recognised().unwrap_or(mapped),
        _ => mapped,
    }
}

/// A glyph that claims to be `m` is unknown if it can be no `m`, and yet is not clearly `µ`.
fn m_or_micro(outline: Option<Outline>) -> char {
    match outline {
        Some(outline) if outline.is_micro() => 'µ',
        Some(outline) if !outline.descends() => 'm',
        _ => char::REPLACEMENT_CHARACTER,
    }
}
