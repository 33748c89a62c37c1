//! A picture of a page for people, in the coordinates of its words.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::page::Page;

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
struct SvgPage<'a> {
    page: &'a Page,
}

impl Picture {
    /// Draws the words and rules of a page that has no image of its own, as one laid out from HTML.
    pub(super) fn svg_of(page: &Page) -> Option<Self> {
        // XML has no way to write most control characters.
        let svg = SvgPage { page }.render().ok()?.replace(char::is_control, " ");
        Some(Self { width: page.width, height: page.height, image: Image::Svg(svg) })
    }
}
