//! Tells the glyphs that a reader sees from those that have no ink, match their ground, or are painted over.

use super::glyph::{Ink, PlacedGlyph};
use crate::document::geometry::Rect;

/// Marks are looked up by the horizontal bands that they reach into.
const BANDS: usize = 64;
/// In points: a ground is often drawn in strips, with hairlines between.
const SEAM: f32 = 0.5;
/// A shape or picture that is no higher than so many font sizes shows the text that lies unseen at its place.
const MAX_LETTERING_HEIGHT: f32 = 3.0;

/// Something other than text that a page paints.
pub(super) struct Mark {
    pub bounds: Rect,
    pub kind: MarkKind,
}

#[derive(Clone, Copy)]
pub(super) enum MarkKind {
    /// Fills its bounds with one opaque colour.
    Box(Ink),
    /// Any other filled shape, or a wide line.
    Shape,
    Picture {
        is_opaque: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Visibility {
    Seen,
    /// Not seen itself, but where a picture is: it may be what OCR read there.
    InPicture,
    /// Drawn without ink on bare paper, where a drawing may spell it in thin lines.
    Uninked,
    Hidden,
}

/// A page's marks, in the order in which they are painted.
pub(super) struct Canvas<'m> {
    marks: &'m [Mark],
    band_height: f32,
    bands: Vec<Vec<usize>>,
}

impl<'m> Canvas<'m> {
    pub fn new(marks: &'m [Mark], page_height: f32) -> Self {
        let mut canvas = Self { marks, band_height: page_height / BANDS as f32, bands: vec![Vec::new(); BANDS] };
        for (index, mark) in marks.iter().enumerate() {
            for band in canvas.band_at(mark.bounds.top - SEAM)..=canvas.band_at(mark.bounds.bottom + SEAM) {
                canvas.bands[band].push(index);
            }
        }
        canvas
    }

    fn band_at(&self, y: f32) -> usize {
        ((y / self.band_height) as usize).min(BANDS - 1)
    }

    pub fn visibility(&self, glyph: &PlacedGlyph) -> Visibility {
        let mut ground = Ink::PAPER;
        let mut is_covered = false;
        // What could show the glyph in its stead, unless a box has been painted over that too.
        let (mut has_picture, mut has_lettering) = (false, false);
        for &index in &self.bands[self.band_at(glyph.core.centre_y())] {
            let Mark { bounds, kind } = self.marks[index];
            if !bounds.grown(SEAM).holds_middle_of(&glyph.core) {
                continue;
            }
            let is_beneath = index < glyph.marks_before;
            let spans_glyph = bounds.contains(&glyph.core);
            let is_lettering = bounds.height().min(bounds.width()) < MAX_LETTERING_HEIGHT * glyph.extent.size;
            match kind {
                MarkKind::Box(ink) if spans_glyph => {
                    (has_picture, has_lettering) = (false, false);
                    ground = if is_beneath { ink } else { ground };
                    is_covered |= !is_beneath;
                }
                MarkKind::Box(ink) if ink.looks_like(ground) => {}
                MarkKind::Box(_) | MarkKind::Shape => {
                    ground = if is_beneath { Ink::Varied } else { ground };
                    has_lettering |= is_lettering && matches!(kind, MarkKind::Shape) && !is_covered;
                }
                MarkKind::Picture { is_opaque } => {
                    ground = if is_beneath { Ink::Varied } else { ground };
                    is_covered |= !is_beneath && is_opaque && spans_glyph;
                    has_picture = true;
                    has_lettering |= is_lettering && glyph.ink == Ink::None;
                }
            }
        }
        let stands_out = glyph.ink != Ink::None && !glyph.ink.looks_like(ground);
        if (stands_out && !is_covered) || has_lettering {
            Visibility::Seen
        } else if has_picture {
            Visibility::InPicture
        } else if glyph.ink == Ink::None && !is_covered {
            Visibility::Uninked
        } else {
            Visibility::Hidden
        }
    }
}
