//! PDF or HTML to one [`Document`] of positioned words and rules. Knows no product family.

mod bitmap;
mod error;
mod geometry;
mod html;
mod legibility;
mod ocr;
mod page;
mod pdf;
mod picture;
mod source;
mod symbol;

use advisor_core::Format;

pub(crate) use self::geometry::sort_by_place;
pub use self::{
    error::{DocumentError, OcrError},
    geometry::Rect,
    page::Flaw,
    picture::{Image, Picture},
    source::Document,
};
pub(crate) use self::{
    ocr::OcrPages,
    page::{Page, Word},
};

/// How much may follow a PDF's end marker, padding aside: some servers append a page of their own.
const MAX_TRAILING_BYTES: usize = 8 << 10;
const END_MARKER: &[u8] = b"%%EOF";

/// Opens `bytes` and lends the document to `read`: pages borrow from the parser, which lives here.
pub fn open<T>(bytes: Vec<u8>, read: impl FnOnce(&Document) -> T) -> Result<T, DocumentError> {
    open_served(bytes, "", read)
}

/// As [`open`], for a file that was served with this Content-Type header, whose charset an HTML page is then read in.
pub fn open_served<T>(
    bytes: Vec<u8>,
    content_type: &str,
    read: impl FnOnce(&Document) -> T,
) -> Result<T, DocumentError> {
    match Format::sniff(&bytes) {
        Some(Format::Pdf) if is_truncated(&bytes) => Err(DocumentError::Truncated),
        Some(Format::Pdf) => pdf::open(bytes, read),
        Some(Format::Html) => Ok(read(&html::lay_out(&bytes, content_type)?)),
        None if bytes.is_empty() => Err(DocumentError::Empty),
        None => Err(DocumentError::UnknownFormat),
    }
}

/// The parser would recover what is left of a PDF, and a part of a sheet would pass for the whole.
fn is_truncated(pdf: &[u8]) -> bool {
    let end = pdf.iter().rposition(|byte| *byte != 0 && !byte.is_ascii_whitespace()).unwrap_or(0);
    !pdf[end.saturating_sub(MAX_TRAILING_BYTES)..=end].windows(END_MARKER.len()).any(|window| window == END_MARKER)
}
