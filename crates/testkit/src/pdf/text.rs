//! Sets marked-up text: measures, wraps and shows it.

use pdf_writer::{Content, Name, Str};

use advisor_core::font_widths::helvetica;

use super::fonts::{DRAWN_ADVANCE, Font};

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    font: Font,
}

struct Glyph {
    font: Font,
    code: u8,
    size: f32,
    rise: f32,
    width: f32,
}

impl Style {
    pub const BODY: Self = Self::regular(9.0);

    pub const fn regular(size: f32) -> Self {
        Self { size, font: Font::Regular }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, font: Font::Bold }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).iter().map(|glyph| glyph.width).sum()
    }

    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    pub(super) fn show(self, content: &mut Content, x: f32, y: f32, text: &str) {
        content.begin_text().next_line(x, y);
        for run in self.glyphs(text).chunk_by(|a, b| (a.font, a.rise) == (b.font, b.rise)) {
            let codes: Vec<_> = run.iter().map(|glyph| glyph.code).collect();
            content.set_font(Name(run[0].font.name()), run[0].size).set_rise(run[0].rise).show(Str(&codes));
        }
        content.end_text();
    }

    fn glyphs(self, text: &str) -> Vec<Glyph> {
        let mut glyphs = Vec::new();
        let mut mark = None;
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            if "_^#@".contains(character) && characters.next_if_eq(&'{').is_some() {
                mark = Some(character);
            } else if character == '}' && mark.is_some() {
                mark = None;
            } else {
                let (font, scale, rise) = match mark {
                    Some('_') => (self.font, 0.72, -0.2),
                    Some('^') => (self.font, 0.72, 0.38),
                    Some('@') => (Font::Drawn, 1.0, 0.0),
                    Some(_) => (Font::MislabelledSymbol, 1.0, 0.0),
                    None => (self.font, 1.0, 0.0),
                };
                let (font, code) = font.encode(character);
                let size = self.size * scale;
                let width = size
                    * if font == Font::Drawn {
                        DRAWN_ADVANCE / 1000.0
                    } else {
                        helvetica(character, font == Font::Bold)
                    };
                glyphs.push(Glyph { font, code, size, rise: self.size * rise, width });
            }
        }
        glyphs
    }
}
