//! Receives what a page draws, and keeps its glyphs and lines.

use hayro::{
    hayro_interpret::{
        BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask, font::GlyphRun,
    },
    kurbo::{self, Affine, BezPath},
};

use super::{
    character::Characters,
    rules::Rules,
    words::{self, Run, Runs},
};
use crate::document::{Page, Rect};

/// The share of a page that pictures cover if it is a scan.
const SCAN_COVER: f64 = 0.4;
/// Filled shapes with this many segments in all may be text that was turned into outlines.
const OUTLINED_TEXT: usize = 15_000;

pub struct Collector<'c> {
    characters: &'c mut Characters,
    width: f32,
    height: f32,
    /// Text by its direction, in quarter turns clockwise, each as seen with the page turned upright.
    text: [Runs; 4],
    rules: Rules,
    visible_glyphs: usize,
    invisible_glyphs: usize,
    picture_area: f64,
    filled_segments: usize,
}

impl<'c> Collector<'c> {
    pub fn new(characters: &'c mut Characters, width: f32, height: f32) -> Self {
        let (text, rules) = Default::default();
        Self {
            characters,
            width,
            height,
            text,
            rules,
            visible_glyphs: 0,
            invisible_glyphs: 0,
            picture_area: 0.0,
            filled_segments: 0,
        }
    }

    /// Where a point lies once the page is turned so that text of the given direction is upright.
    fn turn(&self, direction: usize, x: f32, y: f32) -> (f32, f32) {
        [(x, y), (y, self.width - x), (self.width - x, self.height - y), (self.height - y, x)][direction]
    }

    /// The direction of most of the text, in quarter turns clockwise.
    pub fn direction(&self) -> usize {
        let weight = |direction: &usize| self.text[*direction].length() * if *direction == 0 { 2 } else { 1 };
        (0..4).rev().max_by_key(weight).unwrap_or(0)
    }

    /// Keeps the text of the main direction only: the rest is watermarks and the axes of graphs.
    pub fn into_page(mut self) -> Page {
        let direction = self.direction();
        let rules = std::mem::take(&mut self.rules).finish().into_iter().map(|rule| {
            let (a, b) = (self.turn(direction, rule.left, rule.top), self.turn(direction, rule.right, rule.bottom));
            Rect::new(a.0.min(b.0), a.1.min(b.1), a.0.max(b.0), a.1.max(b.1))
        });
        let rules = rules.collect();
        let (width, height) =
            if direction.is_multiple_of(2) { (self.width, self.height) } else { (self.height, self.width) };
        let words = words::assemble(std::mem::take(&mut self.text[direction]));
        let is_picture =
            self.picture_area > SCAN_COVER * f64::from(width * height) || self.filled_segments > OUTLINED_TEXT;
        // Invisible text over a picture is some other program's OCR.
        Page { width, height, words, rules, ocr: self.invisible_glyphs > self.visible_glyphs, flaw: None }
            .judged(is_picture)
    }
}

fn is_white(paint: &Paint) -> bool {
    matches!(paint, Paint::Color(colour) if colour.to_rgba().to_rgba8()[..3].iter().all(|channel| *channel > 250))
}

impl<'a> Device<'a> for Collector<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        match mode {
            DrawMode::Invisible => self.invisible_glyphs += run.glyphs().len(),
            _ => self.visible_glyphs += run.glyphs().len(),
        }
        for glyph in run.glyphs() {
            let [a, b, c, d, x, y] = (props.transform * glyph.transform()).as_coeffs().map(|number| number as f32);
            let (direction, along, across, rise) = match a.abs() >= b.abs() {
                true => (if a > 0.0 { 0 } else { 2 }, a.abs(), b.abs(), d.abs()),
                false => (if b > 0.0 { 1 } else { 3 }, b.abs(), a.abs(), c.abs()),
            };
            let on_page = (-5.0..self.width + 5.0).contains(&x) && (0.0..self.height + 5.0).contains(&y);
            if on_page && across < 0.1 * along && rise > 0.0 {
                let character = self.characters.of(glyph);
                let (left, baseline) = self.turn(direction, x, y);
                let place = Run { left, right: left + character.advance * along, baseline, size: rise * 1000.0 };
                self.text[direction].push(&character.text, place);
            }
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        match mode {
            DrawMode::Fill(_) if !is_white(&props.paint) => {
                self.filled_segments += path.elements().len();
                self.rules.add_filled(path, props.transform);
            }
            DrawMode::Stroke(_) | DrawMode::FillAndStroke(..) => self.rules.add_stroked(path, props.transform),
            _ => {}
        }
    }

    /// Some printer drivers draw lines as stretched pictures.
    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Affine::scale_non_uniform(image.width().into(), image.height().into());
        let area = (props.transform * pixels).transform_rect_bbox(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
        self.picture_area += area.area();
        self.rules.add_area(area);
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_clip_rect(&mut self, _: &kurbo::Rect) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
