//! Draws a page, for OCR or for people.

use hayro::{
    PixmapSettings, RenderCache, RenderSettings,
    hayro_interpret::InterpreterSettings,
    hayro_syntax::page::Page,
    vello_cpu::{Pixmap, color::palette::css::WHITE},
};

use super::direction::Direction;
use crate::document::{
    bitmap::{Bitmap, PAGE_PIXELS},
    picture::{Image, Picture},
};

/// Pixels along the longer side of a page that is shown.
const SHOWN_PIXELS: f32 = PAGE_PIXELS / 2.0;

/// The page in grey, and its scale in pixels per point; nothing for a page that has no area.
pub(super) fn greyscale<'a>(page: &'a Page<'a>, settings: &InterpreterSettings) -> Option<(Bitmap, f32)> {
    let (pixmap, scale) = render(page, settings, PAGE_PIXELS)?;
    let pixels = pixmap.data_as_u8_slice().chunks_exact(4).map(luminance).collect();
    Some((Bitmap { width: pixmap.width().into(), height: pixmap.height().into(), pixels }, scale))
}

fn luminance(rgba: &[u8]) -> u8 {
    ((3 * u16::from(rgba[0]) + 6 * u16::from(rgba[1]) + u16::from(rgba[2])) / 10) as u8
}

/// The page turned so that text which runs in `direction` is upright.
pub(super) fn upright<'a>(page: &'a Page<'a>, settings: &InterpreterSettings, direction: Direction) -> Option<Picture> {
    let (pixmap, scale) = render(page, settings, SHOWN_PIXELS)?;
    if direction == Direction::Right {
        return encode(pixmap, scale);
    }
    let (width, height) = (pixmap.width(), pixmap.height());
    let size = if direction.is_horizontal() { (width, height) } else { (height, width) };
    let pixels = pixmap.data_as_u8_slice();
    let turned = paint(size, |x, y| {
        let (x, y) = match direction {
            Direction::Down => (width - 1 - y, x),
            Direction::Left => (width - 1 - x, height - 1 - y),
            Direction::Up => (y, height - 1 - x),
            Direction::Right => (x, y),
        };
        let start = 4 * (usize::from(y) * usize::from(width) + usize::from(x));
        [pixels[start], pixels[start + 1], pixels[start + 2], u8::MAX]
    });
    encode(turned, scale)
}

/// The page as OCR sees it, at half the size.
pub(super) fn straightened<'a>(page: &'a Page<'a>, settings: &InterpreterSettings) -> Option<Picture> {
    let (bitmap, scale) = greyscale(page, settings)?;
    let bitmap = bitmap.straightened();
    let halved = paint((bitmap.width as u16 / 2, bitmap.height as u16 / 2), |x, y| {
        let grey = bitmap.sample(2.0 * f32::from(x) + 0.5, 2.0 * f32::from(y) + 0.5);
        [grey, grey, grey, u8::MAX]
    });
    encode(halved, scale / 2.0)
}

fn render<'a>(page: &'a Page<'a>, settings: &InterpreterSettings, longer_side: f32) -> Option<(Pixmap, f32)> {
    let (width, height) = page.render_dimensions();
    let scale = longer_side / width.max(height);
    let canvas = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    (width.min(height) * scale >= 1.0)
        .then(|| (hayro::render(page, &RenderCache::new(), settings, &RenderSettings::default(), &canvas), scale))
}

fn paint((width, height): (u16, u16), colour: impl Fn(u16, u16) -> [u8; 4]) -> Pixmap {
    let mut pixmap = Pixmap::new(width, height);
    let positions = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    for (pixel, (x, y)) in pixmap.data_as_u8_slice_mut().chunks_exact_mut(4).zip(positions) {
        pixel.copy_from_slice(&colour(x, y));
    }
    pixmap
}

fn encode(pixmap: Pixmap, scale: f32) -> Option<Picture> {
    let (width, height) = (f32::from(pixmap.width()) / scale, f32::from(pixmap.height()) / scale);
    Some(Picture { width, height, image: Image::Png(pixmap.into_png().ok()?) })
}
