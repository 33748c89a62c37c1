//! Decides which character a glyph stands for. Fonts lie most about µ and Ω, which costs a factor of 1000.

use std::{collections::HashMap, rc::Rc};

use hayro::hayro_interpret::{
    font::{Glyph, GlyphIdentifier, OutlineGlyph},
    hayro_cmap::BfString,
};

use super::shape::Outline;
use crate::document::symbol::from_symbol_font;

/// For a glyph whose font gives none: half an em.
const USUAL_ADVANCE: f32 = 500.0;

/// What a glyph reads as, and its advance at 1000 units to the em.
#[derive(Clone)]
pub struct Character {
    pub text: Rc<str>,
    pub advance: f32,
}

/// Remembers the decision for each glyph of a document's fonts.
#[derive(Default)]
pub struct Characters {
    known: HashMap<(GlyphIdentifier, u32), Character>,
}

impl Characters {
    pub fn of(&mut self, glyph: &Glyph) -> Character {
        match glyph {
            Glyph::Outline(outlined) => {
                let decide = || Character {
                    text: read(glyph, Some(outlined)).into(),
                    advance: outlined.advance_width().filter(|width| *width > 0.0).unwrap_or(USUAL_ADVANCE),
                };
                self.known.entry((outlined.identifier(), glyph.char_code())).or_insert_with(decide).clone()
            }
            Glyph::Type3(drawn) => {
                Character { text: read(glyph, None).into(), advance: drawn.advance_width().unwrap_or(USUAL_ADVANCE) }
            }
        }
    }
}

fn read(glyph: &Glyph, outlined: Option<&OutlineGlyph>) -> String {
    let outline = || outlined.map(|outlined| Outline::new(outlined.outline()));
    let looks = |test: fn(&Outline) -> bool| outline().is_some_and(|outline| test(&outline));
    let is_real = |named: &char| !named.is_control() && *named != char::REPLACEMENT_CHARACTER;
    let named = match glyph.as_unicode() {
        Some(BfString::String(ligature)) => return ligature,
        Some(BfString::Char(named)) => Some(named).filter(is_real),
        None => None,
    };
    let coded = || char::from_u32(glyph.char_code()).filter(|coded| is_real(coded) && *coded <= 'ÿ');
    let character = match named {
        None if looks(Outline::is_blank) => ' ',
        None => {
            let drawn = outline().and_then(|outline| outline.recognise());
            let letter = coded().filter(|coded| coded.is_ascii_alphanumeric() && !"mW".contains(*coded));
            letter.or(drawn).or_else(coded).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        Some(private @ '\u{E000}'..='\u{F8FF}') => match from_symbol_font(private) {
            // In dingbat fonts the same codes are ornaments.
            'µ' if !looks(Outline::is_micro) && !looks(Outline::is_blank) => '•',
            sign if "µΩ±°≤≥×√Δθ…—".contains(sign) || sign.is_ascii() => sign,
            _ => outline().and_then(|outline| outline.recognise()).unwrap_or('•'),
        },
        Some('m' | '∝') if looks(Outline::is_micro) => 'µ',
        Some('W' | '∧') if looks(Outline::is_ohm) => 'Ω',
        Some('³') if looks(Outline::stands_on_baseline) => '≥',
        Some(misnamed @ ('£' | '´' | 'Ö')) => from_symbol_font(misnamed),
        // Under the wrong encoding, dashes and degree signs take the names of accented letters.
        Some(named @ ('±' | 'À'..='ÿ' | '¡' | '∞')) => {
            outline().and_then(|outline| outline.recognise()).unwrap_or(named)
        }
        Some(named) => named,
    };
    character.into()
}
