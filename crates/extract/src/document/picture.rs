//! A page as people are shown it, in the coordinates of its words.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::{Document, Page};

#[derive(Debug, Serialize, Deserialize)]
pub struct Picture {
    /// In points.
    pub width: f32,
    pub height: f32,
    pub image: Image,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Image {
    Png(Vec<u8>),
    Svg(String),
}

#[derive(Template)]
#[template(path = "page.svg", escape = "html")]
struct Drawing<'a> {
    page: &'a Page,
}

impl Document<'_> {
    /// The page at `index`, turned as it was for reading, which differs for a page that was read by `ocr`.
    pub fn picture(&self, index: usize, ocr: bool) -> Option<Picture> {
        if index >= self.page_count() {
            return None;
        }
        if let Some(source) = self.source {
            return source.picture(index, ocr);
        }
        // HTML has no pages but those that were laid out here.
        let page = self.page(index);
        // XML has no way to write most control characters.
        let svg = Drawing { page }.render().ok()?.replace(char::is_control, " ");
        Some(Picture { width: page.width, height: page.height, image: Image::Svg(svg) })
    }
}
