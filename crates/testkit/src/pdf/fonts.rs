//! The standard PDF fonts that the builder uses: their encodings and widths.

use pdf_writer::{
    Name, Pdf, Rect, Ref, Str,
    types::{FontFlags, SystemInfo, UnicodeCmap},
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
    /// A Type 3 font with no map to Unicode.
    Drawn,
}

/// Of every glyph of the Type 3 font, at 1000 units to the em.
pub const DRAWN_ADVANCE: f32 = 700.0;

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
            Self::Drawn => b"Drawn",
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
            Font::Drawn => unreachable!("it is no Type 1 font"),
        };
        (font.name(), id)
    })
}

/// Writes the Type 3 font, from the code and the operators of each glyph.
pub fn write_drawn(pdf: &mut Pdf, next: &mut Ref, glyphs: &[(u8, String)]) -> Ref {
    let names: Vec<_> = glyphs.iter().map(|(code, _)| format!("glyph{code}x")).collect();
    let programs: Vec<_> = glyphs.iter().map(|_| next.bump()).collect();
    for ((_, operators), &id) in glyphs.iter().zip(&programs) {
        pdf.stream(id, format!("{DRAWN_ADVANCE} 0 0 -300 1000 1000 d1 {operators}").as_bytes());
    }
    let id = next.bump();
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(0.0, -300.0, 1000.0, 1000.0)).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
    font.first_char(0).last_char(127).widths([DRAWN_ADVANCE; 128]);
    font.char_procs().pairs(names.iter().map(|name| Name(name.as_bytes())).zip(programs));
    let mut encoding = font.encoding_custom();
    let mut differences = encoding.differences();
    for ((code, _), name) in glyphs.iter().zip(&names) {
        differences.consecutive(*code, [Name(name.as_bytes())]);
    }
    id
}

/// Writes a font that is neither embedded nor standard, so that a reader must fit another to its advances.
pub fn write_missing(pdf: &mut Pdf, next: &mut Ref, advance: f32) -> Ref {
    let (id, descriptor, name) = (next.bump(), next.bump(), Name(b"Unheard"));
    pdf.font_descriptor(descriptor).name(name).flags(FontFlags::NON_SYMBOLIC);
    let mut font = pdf.type1_font(id);
    font.base_font(name).encoding_predefined(Name(b"WinAnsiEncoding")).font_descriptor(descriptor);
    font.first_char(0).last_char(127).widths([advance; 128]);
    id
}
