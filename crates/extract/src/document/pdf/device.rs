//! Receives what a page draws, and keeps its glyphs and lines.

use hayro::{
    hayro_interpret::{
        BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask, font::GlyphRun,
    },
    kurbo::{self, Affine, BezPath},
};

use super::{
    character::Characters,
    direction::Direction,
    rules::Rules,
    words::{self, Extent, GlyphRuns},
};
use crate::document::{geometry::Rect, page::Page};

/// Pictures cover more than this share of a scanned page.
const SCAN_COVERAGE: f64 = 0.4;
/// Filled shapes with this many segments in all may be text that was turned into outlines.
const OUTLINED_TEXT_SEGMENTS: usize = 15_000;
/// Upright text counts this many times in choosing the page's direction.
const UPRIGHT_WEIGHT: usize = 2;
/// How far outside the page a glyph may start, in points.
const PAGE_OVERHANG: f32 = 5.0;
/// Text whose baseline has a steeper slope is a watermark or a label in a drawing.
const MAX_SLOPE: f32 = 0.1;
const GLYPH_UNITS_PER_EM: f32 = 1000.0;
/// A colour is white if all its channels are above this.
const NEARLY_WHITE: u8 = 250;

pub(super) struct Collector<'c> {
    characters: &'c mut Characters,
    width: f32,
    height: f32,
    /// Text by its direction, each as seen with the page turned upright.
    text: [GlyphRuns; Direction::ALL.len()],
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
    fn turn(&self, direction: Direction, x: f32, y: f32) -> (f32, f32) {
        match direction {
            Direction::Right => (x, y),
            Direction::Down => (y, self.width - x),
            Direction::Left => (self.width - x, self.height - y),
            Direction::Up => (self.height - y, x),
        }
    }

    fn turn_rect(&self, direction: Direction, rect: Rect) -> Rect {
        let (x0, y0) = self.turn(direction, rect.left, rect.top);
        let (x1, y1) = self.turn(direction, rect.right, rect.bottom);
        Rect::new(x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1))
    }

    fn is_on_page(&self, x: f32, y: f32) -> bool {
        (-PAGE_OVERHANG..self.width + PAGE_OVERHANG).contains(&x) && (0.0..self.height + PAGE_OVERHANG).contains(&y)
    }

    /// The direction of most of the text; in a tie, the first.
    pub fn main_direction(&self) -> Direction {
        let amount_of_text = |direction: &Direction| {
            let weight = if *direction == Direction::Right { UPRIGHT_WEIGHT } else { 1 };
            weight * self.text[*direction as usize].text_length()
        };
        Direction::ALL.into_iter().rev().max_by_key(amount_of_text).unwrap_or(Direction::Right)
    }

    /// Keeps the text of the main direction only: the rest is watermarks and the axes of graphs.
    pub fn into_page(mut self) -> Page {
        let direction = self.main_direction();
        let rules = std::mem::take(&mut self.rules).finish();
        let rules = rules.into_iter().map(|rule| self.turn_rect(direction, rule)).collect();
        let (width, height) =
            if direction.is_horizontal() { (self.width, self.height) } else { (self.height, self.width) };
        let words = words::assemble(std::mem::take(&mut self.text[direction as usize]));
        // Invisible text over a picture is some other program's OCR.
        let ocr = self.invisible_glyphs > self.visible_glyphs;
        let is_scan = self.picture_area > SCAN_COVERAGE * f64::from(width * height);
        let has_outlined_text = self.filled_segments > OUTLINED_TEXT_SEGMENTS;
        let mut page = Page { width, height, words, rules, ocr, flaw: None };
        page.check_legibility(is_scan || has_outlined_text);
        page
    }
}

fn is_white(paint: &Paint) -> bool {
    matches!(paint, Paint::Color(colour) if colour.to_rgba().to_rgba8()[..3].iter().all(|channel| *channel > NEARLY_WHITE))
}

impl<'a> Device<'a> for Collector<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        match mode {
            DrawMode::Invisible => self.invisible_glyphs += run.glyphs().len(),
            _ => self.visible_glyphs += run.glyphs().len(),
        }
        for glyph in run.glyphs() {
            let [a, b, c, d, x, y] = (props.transform * glyph.transform()).as_coeffs().map(|number| number as f32);
            let direction = Direction::of_vector(a, b);
            // Points per glyph unit: along the text, across it as the text advances, and up the glyph.
            let (along, across, upwards) =
                if direction.is_horizontal() { (a.abs(), b.abs(), d.abs()) } else { (b.abs(), a.abs(), c.abs()) };
            if self.is_on_page(x, y) && across < MAX_SLOPE * along && upwards > 0.0 {
                let character = self.characters.of(glyph);
                let (left, baseline) = self.turn(direction, x, y);
                let right = left + character.advance * along;
                let extent = Extent { left, right, baseline, size: upwards * GLYPH_UNITS_PER_EM };
                self.text[direction as usize].push(&character.text, extent);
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
