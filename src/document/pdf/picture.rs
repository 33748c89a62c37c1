//! Draws a page, for OCR.

use hayro::{
    PixmapSettings, RenderCache, RenderSettings, hayro_interpret::InterpreterSettings, hayro_syntax::page::Page,
    vello_cpu::color::palette::css::WHITE,
};

use crate::document::ocr::{Bitmap, PAGE_PIXELS};

/// The page in grey, and its pixels to the point; nothing for a page that has no area.
pub fn draw<'a>(page: &'a Page<'a>, settings: &InterpreterSettings) -> Option<(Bitmap, f32)> {
    let (width, height) = page.render_dimensions();
    let scale = PAGE_PIXELS / width.max(height);
    (width.min(height) * scale >= 1.0).then(|| {
        let canvas = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let pixmap = hayro::render(page, &RenderCache::new(), settings, &RenderSettings::default(), &canvas);
        let grey = |rgba: &[u8]| ((3 * u16::from(rgba[0]) + 6 * u16::from(rgba[1]) + u16::from(rgba[2])) / 10) as u8;
        let pixels = pixmap.data_as_u8_slice().chunks_exact(4).map(grey).collect();
        (Bitmap { width: pixmap.width().into(), height: pixmap.height().into(), pixels }, scale)
    })
}
