//! Receives what a page draws, and keeps its glyphs, its lines, and whatever may hide a glyph.

use std::mem;

use hayro::{
    hayro_interpret::{
        BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask, font::GlyphRun,
    },
    hayro_syntax::object::Dict,
    kurbo::{self, Affine, BezPath, Shape},
};

use super::{
    actual_text::ActualText,
    character::Characters,
    direction::Direction,
    drawing::Drawing,
    glyph::{Ink, PlacedGlyph, core_of},
    shape::{MIN_BOX_FILL, is_box, to_rect},
    visibility::{Mark, MarkKind},
    words::Extent,
};
use crate::document::geometry::Rect;

/// How far outside the page a glyph may start, in points.
const PAGE_OVERHANG: f32 = 5.0;
/// Text whose baseline has a steeper slope is a watermark or a label in a drawing.
const MAX_SLOPE: f32 = 0.1;
/// On a full page of tables.
const USUAL_GLYPHS: usize = 4096;
const GLYPH_UNITS_PER_EM: f32 = 1000.0;
/// A line of this width, in points, may be the ground of white text.
const MIN_BANNER_WIDTH: f64 = 4.0;

/// The bounds of the area to which drawing is confined.
#[derive(Clone, Copy)]
struct Clip {
    bounds: Rect,
    is_box: bool,
}

/// How the transparency groups that are open change what is drawn in them.
#[derive(Clone, Copy)]
struct Group {
    opacity: f32,
    is_blended: bool,
}

pub(super) struct Collector<'c> {
    characters: &'c mut Characters,
    drawing: Drawing,
    clips: Vec<Clip>,
    groups: Vec<Group>,
    actual_text: ActualText,
    rectangle: BezPath,
}

impl<'c> Collector<'c> {
    pub fn new(characters: &'c mut Characters, width: f32, height: f32) -> Self {
        let drawing = Drawing { width, height, glyphs: Vec::with_capacity(USUAL_GLYPHS), ..Drawing::default() };
        Self {
            characters,
            drawing,
            clips: Vec::new(),
            groups: Vec::new(),
            actual_text: ActualText::default(),
            rectangle: BezPath::new(),
        }
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }

    fn is_on_page(&self, x: f32, y: f32) -> bool {
        let Drawing { width, height, .. } = self.drawing;
        (-PAGE_OVERHANG..width + PAGE_OVERHANG).contains(&x) && (0.0..height + PAGE_OVERHANG).contains(&y)
    }

    fn clip(&self) -> Clip {
        let page = Rect::new(0.0, 0.0, self.drawing.width, self.drawing.height).grown(PAGE_OVERHANG);
        self.clips.last().copied().unwrap_or(Clip { bounds: page, is_box: true })
    }

    fn push_clip(&mut self, bounds: Rect, is_box: bool) {
        let outer = self.clip();
        self.clips.push(Clip { bounds: outer.bounds.intersection(bounds), is_box: is_box && outer.is_box });
    }

    fn group(&self) -> Group {
        self.groups.last().copied().unwrap_or(Group { opacity: 1.0, is_blended: false })
    }

    fn ink(&self, props: &DrawProps) -> Ink {
        Ink::of(&props.paint).faded(self.group().opacity)
    }

    fn add_mark(&mut self, bounds: kurbo::Rect, kind: MarkKind) {
        let bounds = to_rect(bounds).intersection(self.clip().bounds);
        if bounds.width() > 0.0 && bounds.height() > 0.0 {
            self.drawing.marks.push(Mark { bounds, kind });
        }
    }

    /// Whether an opaque box that is drawn now replaces all that lies in its bounds.
    fn can_cover(&self) -> bool {
        self.clip().is_box && !self.group().is_blended
    }

    fn add_fill(&mut self, path: &BezPath, props: &DrawProps) {
        let ink = self.ink(props);
        let is_white = ink.looks_like(Ink::PAPER);
        if !is_white {
            self.drawing.filled_segments += path.elements().len();
            self.drawing.rules.add_filled(path, props.transform);
        }
        let bounds = props.transform.transform_rect_bbox(path.control_box());
        let is_plain = ink.is_opaque() && props.soft_mask.is_none() && props.blend_mode == BlendMode::Normal;
        if is_plain && self.can_cover() && is_box(path, props.transform, bounds) {
            self.add_mark(bounds, MarkKind::Box(ink));
        } else if !is_white && ink != Ink::None {
            self.add_mark(bounds, MarkKind::Shape);
        }
    }

    fn add_stroke(&mut self, path: &BezPath, transform: Affine, line_width: f32) {
        self.drawing.stroked_segments += path.elements().len();
        self.drawing.rules.add_stroked(path, transform);
        let width = f64::from(line_width) * transform.determinant().abs().sqrt();
        if width >= MIN_BANNER_WIDTH {
            let bounds = transform.transform_rect_bbox(path.control_box());
            self.add_mark(bounds.inflate(width / 2.0, width / 2.0), MarkKind::Shape);
        }
    }

    /// Text that is to be filled with a gradient arrives as invisible, and then again as a clip.
    fn reveal_clipping_text(&mut self, clip: Rect) {
        let marks = self.drawing.marks.len();
        let just_drawn = self.drawing.glyphs.iter_mut().rev();
        for glyph in just_drawn.take_while(|glyph| glyph.ink == Ink::None && glyph.marks_before == marks) {
            if clip.meets(&glyph.core) {
                glyph.ink = Ink::Varied;
            }
        }
    }
}

impl<'a> Device<'a> for Collector<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let ink = if matches!(mode, DrawMode::Invisible) { Ink::None } else { self.ink(&props) };
        let clip = self.clip().bounds;
        for glyph in run.glyphs() {
            let transform = props.transform * glyph.transform();
            let [a, b, c, d, x, y] = transform.as_coeffs().map(|number| number as f32);
            let direction = Direction::of_vector(a, b);
            // Points per glyph unit: along the text, across it as the text advances, and up the glyph.
            let (along, across, upwards) =
                if direction.is_horizontal() { (a.abs(), b.abs(), d.abs()) } else { (b.abs(), a.abs(), c.abs()) };
            if !(self.is_on_page(x, y) && along > 0.0 && upwards > 0.0) {
                continue;
            }
            let character = self.characters.of(glyph, &props.paint, a * d > b * c);
            let is_fitted = self.characters.is_fitted(glyph, character.advance, along / upwards);
            let width = character.advance * if is_fitted { upwards } else { along };
            let core = core_of([a, b, c, d, x, y], width / along);
            // A space parts words even where it is cut off.
            if !clip.meets(&core) && !character.is_space {
                continue;
            }
            let (left, baseline) = direction.turn((self.drawing.width, self.drawing.height), x, y);
            let right = left + width;
            self.drawing.glyphs.push(PlacedGlyph {
                text: character.text,
                is_space: character.is_space,
                direction,
                is_slanted: across >= MAX_SLOPE * along,
                extent: Extent { left, right, baseline, size: upwards * GLYPH_UNITS_PER_EM },
                core,
                ink,
                marks_before: self.drawing.marks.len(),
            });
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        match mode {
            DrawMode::Fill(_) => self.add_fill(path, &props),
            DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) => {
                self.add_stroke(path, props.transform, stroke.line_width);
            }
            DrawMode::Invisible => {}
        }
    }

    /// Tables are mostly drawn of rectangles, for which the path need not be allocated each time.
    fn draw_rect(&mut self, rect: &kurbo::Rect, props: DrawProps<'a>, mode: &DrawMode) {
        let mut path = mem::take(&mut self.rectangle);
        path.truncate(0);
        path.extend(rect.path_elements(0.0));
        self.draw_path(&path, props, mode);
        self.rectangle = path;
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Affine::scale_non_uniform(image.width().into(), image.height().into());
        let area = (props.transform * pixels).transform_rect_bbox(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
        self.drawing.picture_area += area.area() as f32;
        // Some printer drivers draw lines as stretched pictures.
        self.drawing.rules.add_area(area);
        let is_solid = match &image {
            Image::Raster(raster) => {
                !["SMask", "Mask", "SMaskInData"].iter().any(|key| raster.stream().dict().contains_key(key))
            }
            Image::Stencil(_) => false,
        };
        let is_upright = (props.transform * pixels).determinant().abs() >= MIN_BOX_FILL * area.area();
        let is_opaque = is_solid && is_upright && self.can_cover() && self.group().opacity >= 1.0;
        self.add_mark(area, MarkKind::Picture { is_opaque });
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let bounds = clip.path.control_box();
        let is_box = is_box(&clip.path, Affine::IDENTITY, bounds);
        if !is_box {
            self.reveal_clipping_text(to_rect(bounds));
        }
        self.push_clip(to_rect(bounds), is_box);
    }

    fn push_clip_rect(&mut self, rect: &kurbo::Rect) {
        self.push_clip(to_rect(rect.abs()), true);
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend_mode: BlendMode) {
        let outer = self.group();
        let is_blended = outer.is_blended || mask.is_some() || blend_mode != BlendMode::Normal;
        self.groups.push(Group { opacity: outer.opacity * opacity, is_blended });
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }

    fn begin_marked_content(&mut self, _tag: &[u8], properties: Option<&Dict<'_>>) {
        self.actual_text.begin(properties, self.drawing.glyphs.len());
    }

    fn end_marked_content(&mut self) {
        self.actual_text.end(&mut self.drawing.glyphs);
    }
}
