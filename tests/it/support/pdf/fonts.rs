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

/// Helvetica's widths from space to tilde, in thousandths of the size.
const REGULAR_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
    556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
    260, 334, 584,
];

const BOLD_WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611,
    556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
    280, 389, 584,
];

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

    /// In ems: exact for ASCII in Helvetica, an estimate for the rest.
    pub fn width(self, code: u8) -> f32 {
        let thousandths = match (self, code) {
            (Self::Regular, b' '..=b'~') => REGULAR_WIDTHS[usize::from(code - b' ')],
            (Self::Bold, b' '..=b'~') => BOLD_WIDTHS[usize::from(code - b' ')],
            _ => 600,
        };
        f32::from(thousandths) / 1000.0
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
