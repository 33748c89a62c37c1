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
    /// Symbol, with a map to Unicode that gives private-use characters, as word processors write it.
    PrivateSymbol,
}

/// Where the codes of a symbol font start among the private-use characters.
const PRIVATE_USE: u32 = 0xf000;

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
            Self::PrivateSymbol => b"Private",
        }
    }

    /// The font that has `character`, which is this one if possible, and its code there.
    pub fn encode(self, character: char) -> (Self, u8) {
        if let Some(&(_, code)) = SYMBOLS.iter().find(|(symbol, _)| *symbol == character) {
            return (Self::Symbol, code);
        }
        if let Some(code) = u32::from(character).checked_sub(PRIVATE_USE).and_then(|code| u8::try_from(code).ok()) {
            return (Self::PrivateSymbol, code);
        }
        let text = character.to_string();
        let (code, _, unmappable) = encoding_rs::WINDOWS_1252.encode(&text);
        assert!(!unmappable, "no font has `{character}`");
        (self, code[0])
    }
}

/// Writes the fonts, and gives their names and objects for a page's resources.
pub fn write(pdf: &mut Pdf, next: &mut Ref) -> [(&'static [u8], Ref); 5] {
    let [latin, private] = [0, PRIVATE_USE].map(|offset| {
        let id = next.bump();
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut map = UnicodeCmap::<u8>::new(Name(b"Custom"), system);
        (b'!'..=u8::MAX).for_each(|code| map.pair(code, char::from_u32(offset + u32::from(code)).unwrap()));
        pdf.stream(id, &super::deflate(&map.finish())).filter(pdf_writer::Filter::FlateDecode);
        id
    });

    [Font::Regular, Font::Bold, Font::Symbol, Font::MislabelledSymbol, Font::PrivateSymbol].map(|font| {
        let id = next.bump();
        let mut writer = pdf.type1_font(id);
        match font {
            Font::Regular => writer.base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding")),
            Font::Bold => writer.base_font(Name(b"Helvetica-Bold")).encoding_predefined(Name(b"WinAnsiEncoding")),
            Font::Symbol => writer.base_font(Name(b"Symbol")),
            Font::MislabelledSymbol => writer.base_font(Name(b"Symbol")).to_unicode(latin),
            Font::PrivateSymbol => writer.base_font(Name(b"Symbol")).to_unicode(private),
        };
        (font.name(), id)
    })
}
