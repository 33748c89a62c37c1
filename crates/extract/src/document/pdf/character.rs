//! Decides which character a glyph stands for. Fonts often map µ to m, which is off by a factor of 1000.

use std::{collections::HashMap, rc::Rc};

use hayro::hayro_interpret::{
    font::{Glyph, GlyphIdentifier, OutlineGlyph},
    hayro_cmap::BfString,
};

use super::outline::Outline;
use crate::document::symbol::from_symbol_font;

/// For a glyph whose font gives none: half an em.
const DEFAULT_ADVANCE: f32 = 500.0;

/// What a glyph reads as, and its advance at 1000 units to the em.
#[derive(Clone)]
pub(super) struct Character {
    pub text: Rc<str>,
    pub advance: f32,
}

/// Remembers the decision for each glyph of a document's fonts.
#[derive(Default)]
pub(super) struct Characters {
    cache: HashMap<(GlyphIdentifier, u32), Character>,
}

impl Characters {
    pub fn of(&mut self, glyph: &Glyph) -> Character {
        match glyph {
            Glyph::Outline(outlined) => {
                let decide = || Character {
                    text: text_of(glyph, Some(outlined)).into(),
                    advance: outlined.advance_width().filter(|width| *width > 0.0).unwrap_or(DEFAULT_ADVANCE),
                };
                self.cache.entry((outlined.identifier(), glyph.char_code())).or_insert_with(decide).clone()
            }
            Glyph::Type3(drawn) => Character {
                text: text_of(glyph, None).into(),
                advance: drawn.advance_width().unwrap_or(DEFAULT_ADVANCE),
            },
        }
    }
}

fn text_of(glyph: &Glyph, outlined: Option<&OutlineGlyph>) -> String {
    let outline = || outlined.map(|outlined| Outline::new(outlined.outline()));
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
        'm' | '∝' if looks(Outline::is_micro) => 'µ',
        'W' | '∧' if looks(Outline::is_ohm) => 'Ω',
        '³' if looks(Outline::stands_on_baseline) => '≥',
        '£' | '´' | 'Ö' => from_symbol_font(mapped),
        // Under the wrong encoding, dashes and degree signs take the names of accented letters.
        '±' | 'À'..='ÿ' | '¡' | '∞' => recognised().unwrap_or(mapped),
        _ => mapped,
    }
}
