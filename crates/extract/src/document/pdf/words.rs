//! Joins glyphs into words, with their sub- and superscripts, in whatever order they were drawn.
//!
//! Gaps and drops are in font sizes. A drop is how far a baseline lies below the word's, and a scale is a font size
//! divided by the word's.

use std::ops::Range;

use compact_str::CompactString;

use super::spacing;
use crate::document::{geometry::sort_by_place, page::Word};

/// The widest gap inside a word.
const LETTER_GAP: f32 = 0.15;
/// The widest gap before a sub- or superscript in smaller print.
const SCRIPT_GAP: f32 = 0.33;
/// The widest gap before a superscript in print of full size.
const FULL_SIZE_SUPERSCRIPT_GAP: f32 = 0.1;
/// The widest gap that a drawn space, or a new run on the same baseline, leaves inside a word.
const TOUCHING_GAP: f32 = 0.06;
/// How far a run may overlap the word that it continues, and a glyph the one before a drawn space.
const MAX_RUN_OVERLAP: f32 = 0.35;
const MAX_OVERLAP_AFTER_SPACE: f32 = 0.2;

/// Baselines and sizes that differ by less are the same.
const BASELINE_TOLERANCE: f32 = 0.08;
const SIZE_TOLERANCE: f32 = 0.08;
/// Bold is often faked by drawing a glyph or a run again, less than this far to the side.
const GLYPH_OVERPRINT_OFFSET: f32 = 0.08;
const RUN_OVERPRINT_OFFSET: f32 = 0.12;

/// Print below this scale is smaller print.
const SMALLER_SCALE: f32 = 0.93;
/// Print up to this scale is a script too, within a narrower range of drops.
const FULL_SIZE_SCALE: f32 = 1.05;
const SUBSCRIPT: Script = Script { min_scale: 0.4, drop_if_smaller: 0.06..0.52, drop_at_full_size: 0.17..0.42 };
const SUPERSCRIPT: Script = Script { min_scale: 0.35, drop_if_smaller: -0.7..-0.17, drop_at_full_size: -0.55..-0.28 };
/// A longer word is not a symbol, and takes a subscript only if that is close.
const MAX_SYMBOL_LENGTH: usize = 4;

/// Print within these continues the main text.
const MAIN_TEXT_DROP: f32 = 0.2;
const MAIN_TEXT_SCALE: Range<f32> = 0.5..1.7;
const SMALL_CAPITALS_SCALE: f32 = 0.85;
/// Of the text after a lone raised character; the drop is in the size of that text.
const AFTER_RAISED_DROP: Range<f32> = 0.15..0.6;
const AFTER_RAISED_SCALE: Range<f32> = SMALLER_SCALE..2.2;
/// A lone letter o that is raised further is a degree sign.
const DEGREE_RISE: f32 = 0.2;

/// Where a subscript or a superscript stands.
struct Script {
    min_scale: f32,
    drop_if_smaller: Range<f32>,
    drop_at_full_size: Range<f32>,
}

impl Script {
    fn matches(&self, drop: f32, scale: f32) -> bool {
        let fits_smaller = (self.min_scale..SMALLER_SCALE).contains(&scale) && self.drop_if_smaller.contains(&drop);
        let fits_full_size = scale < FULL_SIZE_SCALE && self.drop_at_full_size.contains(&drop);
        fits_smaller || fits_full_size
    }
}

/// Where glyphs on one baseline lie, in points.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
}

impl Extent {
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.baseline - other.baseline).abs() < BASELINE_TOLERANCE * self.size
            && (self.size / other.size - 1.0).abs() < SIZE_TOLERANCE
    }
}

/// Glyphs that were drawn one after the other on one baseline, with no gap.
pub(super) struct Run {
    pub text: CompactString,
    pub extent: Extent,
}

/// Collects glyphs into runs, in the order in which they are drawn.
#[derive(Default)]
pub(super) struct GlyphRuns {
    runs: Vec<Run>,
    last_glyph_left: f32,
    last_glyph_bytes: usize,
    /// Whether a space was drawn after the last glyph.
    after_space: bool,
}

impl GlyphRuns {
    pub fn push_space(&mut self) {
        self.after_space = true;
    }

    pub fn push(&mut self, text: &str, glyph: Extent) {
        let after_space = std::mem::take(&mut self.after_space);
        if self.is_overprint(text, &glyph) {
            return;
        }
        let advances = glyph.left > self.last_glyph_left;
        match self.runs.last_mut() {
            Some(run) if advances && run.is_continued_by(&glyph, after_space) => {
                run.text.push_str(text);
                run.extent.right = glyph.right;
            }
            _ => self.runs.push(Run { text: text.into(), extent: glyph }),
        }
        self.last_glyph_left = glyph.left;
        self.last_glyph_bytes = text.len();
    }

    /// Whether it is the last glyph, drawn again.
    fn is_overprint(&self, text: &str, glyph: &Extent) -> bool {
        let Some(run) = self.runs.last() else { return false };
        run.extent.is_level_with(glyph)
            && (glyph.left - self.last_glyph_left).abs() < GLYPH_OVERPRINT_OFFSET * run.extent.size
            && run.text[run.text.len() - self.last_glyph_bytes..] == *text
    }
}

impl Run {
    fn is_continued_by(&self, glyph: &Extent, after_space: bool) -> bool {
        let gap = (glyph.left - self.extent.right) / self.extent.size;
        let is_close =
            if after_space { gap > -MAX_OVERLAP_AFTER_SPACE && gap < TOUCHING_GAP } else { gap < LETTER_GAP };
        is_close && self.extent.is_level_with(glyph)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Base,
    Subscript,
    Superscript,
}

/// How a run would continue a word.
struct Fit {
    level: Level,
    /// In font sizes; the nearest word gets the run.
    distance: f32,
}

/// A word that may still grow to the right.
struct WordBuilder {
    text: CompactString,
    /// Baseline and size are those of the main text.
    extent: Extent,
    last_run: Extent,
    last_run_bytes: usize,
    /// Of the last run.
    level: Level,
}

impl WordBuilder {
    fn new(Run { text, extent }: Run) -> Self {
        Self { last_run_bytes: text.len(), text, extent, last_run: extent, level: Level::Base }
    }

    fn is_one_character(&self) -> bool {
        self.text.chars().count() == 1
    }

    /// Whether it ends too far to the left for this run, and so for all later ones.
    fn is_complete_before(&self, run: &Run) -> bool {
        self.extent.right + SCRIPT_GAP * self.extent.size < run.extent.left
    }

    fn is_on_line_of(&self, run: &Run) -> bool {
        (self.extent.baseline - run.extent.baseline).abs() < self.extent.size.max(run.extent.size)
    }

    /// Whether the run is this word's last one, drawn again.
    fn is_overprinted_by(&self, run: &Run) -> bool {
        self.last_run.is_level_with(&run.extent)
            && (run.extent.left - self.last_run.left).abs() < RUN_OVERPRINT_OFFSET * run.extent.size
            && self.text[self.text.len() - self.last_run_bytes..] == *run.text
    }

    fn fit(&self, run: &Run) -> Option<Fit> {
        let gap = (run.extent.left - self.extent.right) / self.extent.size;
        let drop = (run.extent.baseline - self.extent.baseline) / self.extent.size;
        let (level, max_gap) = self.level_and_max_gap(run, drop)?;
        (gap > -MAX_RUN_OVERLAP && gap < max_gap).then_some(Fit { level, distance: gap.abs() + drop.abs() })
    }

    fn level_and_max_gap(&self, run: &Run, drop: f32) -> Option<(Level, f32)> {
        let scale = run.extent.size / self.extent.size;
        let is_smaller = scale < SMALLER_SCALE;
        let is_level_with_last = run.extent.is_level_with(&self.last_run);
        if self.level != Level::Base && is_level_with_last {
            Some((self.level, SCRIPT_GAP))
        } else if SUBSCRIPT.matches(drop, scale) {
            Some((Level::Subscript, if is_smaller && self.is_symbol() { SCRIPT_GAP } else { LETTER_GAP }))
        } else if SUPERSCRIPT.matches(drop, scale) {
            Some((Level::Superscript, if is_smaller { SCRIPT_GAP } else { FULL_SIZE_SUPERSCRIPT_GAP }))
        } else if drop.abs() <= MAIN_TEXT_DROP && MAIN_TEXT_SCALE.contains(&scale) {
            // Small capitals stand in for subscripts, with as loose a fit.
            let is_small_capitals =
                scale < SMALL_CAPITALS_SCALE && self.text.len() == 1 && run.text.starts_with(char::is_uppercase);
            let usual_gap = if is_level_with_last { TOUCHING_GAP } else { LETTER_GAP };
            Some((Level::Base, if is_small_capitals { SCRIPT_GAP } else { usual_gap }))
        } else if self.is_raised_character_before(run, drop, scale) {
            Some((Level::Base, LETTER_GAP))
        } else {
            None
        }
    }

    fn is_symbol(&self) -> bool {
        self.text.ends_with(|last: char| !last.is_ascii_digit()) && self.text.chars().count() <= MAX_SYMBOL_LENGTH
    }

    /// The ring of an improvised degree sign, or the t of a timing symbol.
    fn is_raised_character_before(&self, run: &Run, drop: f32, scale: f32) -> bool {
        self.is_one_character()
            && AFTER_RAISED_DROP.contains(&(drop / scale))
            && AFTER_RAISED_SCALE.contains(&scale)
            && (self.text.starts_with(char::is_alphabetic) || run.text == "C")
    }

    fn append(&mut self, Run { text, extent }: Run, level: Level) {
        match (self.level == Level::Superscript, level == Level::Superscript) {
            (false, true) => self.text.push_str("^{"),
            (true, false) => self.text.push('}'),
            (true, true) if extent.left - self.last_run.right > LETTER_GAP * extent.size => self.text.push(' '),
            _ => {}
        }
        if level == Level::Base && self.is_one_character() {
            let is_raised = extent.baseline - self.extent.baseline > DEGREE_RISE * extent.size;
            if is_raised && ["o", "O", "0"].contains(&self.text.as_str()) {
                self.text = "°".into();
            }
            let run_is_main_text = extent.size > self.extent.size || extent.baseline > self.extent.baseline;
            if run_is_main_text {
                self.extent = Extent { left: self.extent.left, ..extent };
            }
        }
        self.text.push_str(&text);
        self.extent.right = self.extent.right.max(extent.right);
        self.last_run = extent;
        self.last_run_bytes = text.len();
        self.level = level;
    }

    fn finish(mut self) -> Word {
        if self.level == Level::Superscript {
            self.text.push('}');
        }
        let Extent { left, right, baseline, size } = self.extent;
        Word::on_baseline(self.text, left, right, baseline, size)
    }
}

/// Sweeps the page from left to right, giving each run to the word that it fits best.
pub(super) fn assemble(GlyphRuns { runs, .. }: GlyphRuns) -> Vec<Word> {
    let mut runs = spacing::join_spaced_letters(runs);
    sort_by_place(&mut runs, |run| [run.extent.left]);
    let mut words = Vec::with_capacity(runs.len());
    let mut open = Vec::<WordBuilder>::new();
    let mut on_line = Vec::new();
    for run in runs {
        words.extend(open.extract_if(.., |word| word.is_complete_before(&run)).map(WordBuilder::finish));
        on_line.clear();
        on_line.extend((0..open.len()).filter(|at| open[*at].is_on_line_of(&run)));
        if on_line.iter().any(|at| open[*at].is_overprinted_by(&run)) {
            continue;
        }
        let fits = on_line.iter().filter_map(|at| Some((open[*at].fit(&run)?, *at)));
        match fits.min_by(|(a, _), (b, _)| a.distance.total_cmp(&b.distance)) {
            Some((fit, at)) => open[at].append(run, fit.level),
            None => open.push(WordBuilder::new(run)),
        }
    }
    words.extend(open.into_iter().map(WordBuilder::finish));
    words
}
