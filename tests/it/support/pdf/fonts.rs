//! The standard PDF fonts that the builder uses: their encodings and widths.

use pdf_writer::{
    Name, Pdf, Ref, Str,
    types::{SystemInfo, UnicodeCmap},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Regular,
    Bold,
    Symbol,
    /// Symbol, with a map to Unicode that gives Latin letters, as many real sheets have.
    MislabelledSymbol,
}

/// Characters that Helvetica lacks, with their codes in Symbol.
const SYMBOLS: [(char, u8); 8] =
    [('Ω', b'W'), ('Δ', b'D'), ('θ', b'q'), ('μ', b'm'), ('−', b'-'), ('≤', 0xa3), ('≥', 0xb3), ('√', 0xd6)];

impl Font {
    pub fn name(self) -> &'static [u8] {
        match self {
            Self::Regular => b"Regular",
            Self::Bold => b"Bold",
            Self::Symbol => b"Symbol",
            Self::MislabelledSymbol => b"Mislabelled",
        }
    }

    /// The font that has `character`, which is this one if possible, and its code there.
    pub fn encode(self, character: char) -> (Self, u8) {
        if let Some(&(_, code)) = SYMBOLS.iter().find(|(symbol, _)| *symbol == character) {
            return (Self::Symbol, code);
        }
        let text = character.to_string();
        let (code, _, unmappable) = encoding_rs::WINDOWS_1252.encode(&text);
        assert!(!unmappable, "no font has `{character}`");
        (self, code[0])
    }
}

/// Writes the fonts, and gives their names and objects for a page's resources.
pub fn write(pdf: &mut Pdf, next: &mut Ref) -> [(&'static [u8], Ref); 4] {
    let latin = next.bump();
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut map = UnicodeCmap::<u8>::new(Name(b"Latin"), system);
    (b'A'..=b'z').for_each(|code| map.pair(code, char::from(code)));
    pdf.stream(latin, &super::deflate(&map.finish())).filter(pdf_writer::Filter::FlateDecode);

    [Font::Regular, Font::Bold, Font::Symbol, Font::MislabelledSymbol].map(|font| {
        let id = next.bump();
        let mut writer = pdf.type1_font(id);
        match font {
            Font::Regular => writer.base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding")),
            Font::Bold => writer.base_font(Name(b"Helvetica-Bold")).encoding_predefined(Name(b"WinAnsiEncoding")),
            Font::Symbol => writer.base_font(Name(b"Symbol")),
            Font::MislabelledSymbol => writer.base_font(Name(b"Symbol")).to_unicode(latin),
        };
        (font.name(), id)
    })
}
