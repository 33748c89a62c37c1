//! The outline of a Type 3 glyph, which is a small drawing or a bitmap.

use std::ops::Range;

use hayro::{
    hayro_interpret::{
        BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, LumaData, Paint, SoftMask,
        font::{Glyph, GlyphRun, Type3Glyph},
    },
    kurbo::{self, Affine, BezPath, Shape},
};

use super::outline::Outline;

/// Advances at 1000 units to the em. A font with others has units of its own, and is scaled to the usual advance.
const PLAUSIBLE_ADVANCE: Range<f32> = 200.0..1200.0;
const USUAL_ADVANCE: f32 = 600.0;
/// A larger bitmap is a logo, not a letter.
const MAX_PIXELS: u64 = 1 << 16;
/// In the units of the path that is stroked.
const STROKE_TOLERANCE: f64 = 0.1;

/// `None` if the glyph is drawn by means that have no outline.
pub(super) fn outline<'a>(glyph: &Type3Glyph<'a>, paint: &Paint<'a>, is_mirrored: bool) -> Option<Outline> {
    let odd_advance = glyph.advance_width().filter(|advance| *advance > 0.0 && !PLAUSIBLE_ADVANCE.contains(advance));
    let scale = f64::from(odd_advance.map_or(1.0, |advance| USUAL_ADVANCE / advance));
    let upright = Affine::scale_non_uniform(scale, if is_mirrored { -scale } else { scale });
    let mut tracer = Tracer::default();
    glyph.interpret(&mut tracer, Affine::IDENTITY, upright, paint);
    (!tracer.is_incomplete).then(|| Outline::new(tracer.path))
}

#[derive(Default)]
struct Tracer {
    path: BezPath,
    is_incomplete: bool,
}

impl Tracer {
    /// Adds each stretch of ink in a row of pixels as a rectangle.
    fn trace(&mut self, stencil: &LumaData, transform: Affine) {
        let (scale_x, scale_y) = stencil.scale_factors;
        let transform = transform * Affine::scale_non_uniform(scale_x.into(), scale_y.into());
        let is_ink = |pixel: &u8| *pixel > u8::MAX / 2;
        for (y, row) in stencil.data.chunks(stencil.width.max(1) as usize).enumerate() {
            let mut left = 0.0;
            for stretch in row.chunk_by(|a, b| is_ink(a) == is_ink(b)) {
                let right = left + stretch.len() as f64;
                if is_ink(&stretch[0]) {
                    let area = kurbo::Rect::new(left, y as f64, right, y as f64 + 1.0);
                    self.path.extend(area.path_elements(0.0).map(|element| transform * element));
                }
                left = right;
            }
        }
    }
}

impl<'a> Device<'a> for Tracer {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let area = match mode {
            DrawMode::Stroke(stroke) => {
                let style = kurbo::Stroke::new(stroke.line_width.into());
                kurbo::stroke(path, &style, &kurbo::StrokeOpts::default(), STROKE_TOLERANCE)
            }
            _ => path.clone(),
        };
        self.path.extend(props.transform * area);
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = u64::from(image.width()) * u64::from(image.height());
        match image {
            Image::Stencil(stencil) if pixels <= MAX_PIXELS => {
                stencil.with_stencil(|ink, _| self.trace(&ink, props.transform), None);
            }
            _ => self.is_incomplete = true,
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs() {
            match &**glyph {
                Glyph::Outline(outlined) => self.path.extend(props.transform * glyph.transform() * outlined.outline()),
                Glyph::Type3(_) => self.is_incomplete = true,
            }
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
