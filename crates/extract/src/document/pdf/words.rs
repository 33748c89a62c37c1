//! Joins glyphs into words, with their sub- and superscripts, in whatever order they were drawn.

use crate::document::Word;

/// The widest gap inside a word, as a share of the font size.
const LETTER_GAP: f32 = 0.15;
/// The widest gap before a sub- or superscript.
const SCRIPT_GAP: f32 = 0.33;
/// The widest gap that a drawn space, or a new start on the same baseline, leaves inside a word.
const TOUCHING: f32 = 0.06;
/// Print below this share of the main text's size is smaller print.
const SMALLER: f32 = 0.93;

/// The place of glyphs on one baseline.
#[derive(Clone, Copy)]
pub struct Run {
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
}

impl Run {
    fn is_level_with(&self, other: &Self) -> bool {
        (self.baseline - other.baseline).abs() < 0.08 * self.size && (self.size / other.size - 1.0).abs() < 0.08
    }
}

/// Glyphs that were drawn one after the other, in unbroken runs.
#[derive(Default)]
pub struct Runs {
    runs: Vec<(String, Run)>,
    /// Where the last glyph starts, and how many bytes it has.
    last_glyph: (f32, usize),
    /// Whether a space was drawn after the last glyph.
    spaced: bool,
}

impl Runs {
    pub fn length(&self) -> usize {
        self.runs.iter().map(|(text, _)| text.len()).sum()
    }

    pub fn push(&mut self, text: &str, place: Run) {
        if text.trim().is_empty() {
            self.spaced = true;
            return;
        }
        let (spaced, (last_left, last_length)) = (std::mem::take(&mut self.spaced), self.last_glyph);
        if let Some((so_far, run)) = self.runs.last_mut().filter(|(_, run)| run.is_level_with(&place)) {
            let is_overprint = (place.left - last_left).abs() < 0.08 * run.size;
            if is_overprint && so_far[so_far.len() - last_length..] == *text {
                return;
            }
            let gap = (place.left - run.right) / run.size;
            if place.left > last_left && gap < if spaced { TOUCHING } else { LETTER_GAP } && (!spaced || gap > -0.2) {
                so_far.push_str(text);
                run.right = place.right;
                self.last_glyph = (place.left, text.len());
                return;
            }
        }
        self.runs.push((text.to_owned(), place));
        self.last_glyph = (place.left, text.len());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Base,
    Sub,
    Super,
}

/// A word that may still grow to the right.
struct Growing {
    text: String,
    /// Baseline and size are those of the main text.
    place: Run,
    last: Run,
    last_length: usize,
    level: Level,
}

impl Growing {
    /// The level at which a run would go on with this word, and how badly it fits.
    fn fit(&self, text: &str, run: &Run) -> Option<(Level, f32)> {
        let size = self.place.size;
        let (gap, drop) = ((run.left - self.place.right) / size, (run.baseline - self.place.baseline) / size);
        let scale = run.size / size;
        let is_smaller = scale < SMALLER;
        let is_lowered = (0.06..0.52).contains(&drop) && (0.4..SMALLER).contains(&scale)
            || (0.17..0.42).contains(&drop) && scale < 1.05;
        let is_raised = (-0.7..-0.17).contains(&drop) && (0.35..SMALLER).contains(&scale)
            || (-0.55..-0.28).contains(&drop) && scale < 1.05;
        // The ring of a home-made degree sign, or the t of a timing symbol.
        let follows_raised_mark = || {
            self.text.chars().count() == 1 && (0.15..0.6).contains(&(drop / scale)) && (SMALLER..2.2).contains(&scale)
        };
        let (level, widest) = if self.level != Level::Base && run.is_level_with(&self.last) {
            (self.level, SCRIPT_GAP)
        } else if is_lowered {
            let is_symbol = self.text.ends_with(|last: char| !last.is_ascii_digit()) && self.text.chars().count() <= 4;
            (Level::Sub, if is_symbol && is_smaller { SCRIPT_GAP } else { LETTER_GAP })
        } else if is_raised {
            (Level::Super, if is_smaller { SCRIPT_GAP } else { 0.1 })
        } else if drop.abs() <= 0.2 && (0.5..1.7).contains(&scale) {
            // Small capitals stand in for subscripts, with as loose a fit.
            let is_small_capitals = scale < 0.85 && self.text.len() == 1 && text.starts_with(char::is_uppercase);
            let usual = if run.is_level_with(&self.last) { TOUCHING } else { LETTER_GAP };
            (Level::Base, if is_small_capitals { SCRIPT_GAP } else { usual })
        } else if follows_raised_mark() && (self.text.starts_with(char::is_alphabetic) || text == "C") {
            (Level::Base, LETTER_GAP)
        } else {
            return None;
        };
        (gap > -0.35 && gap < widest).then_some((level, gap.abs() + drop.abs()))
    }

    fn extend(&mut self, text: &str, run: Run, level: Level) {
        match (self.level == Level::Super, level == Level::Super) {
            (false, true) => self.text.push_str("^{"),
            (true, false) => self.text.push('}'),
            (true, true) if run.left - self.last.right > LETTER_GAP * run.size => self.text.push(' '),
            _ => {}
        }
        if level == Level::Base && self.text.chars().count() == 1 {
            if run.baseline - self.place.baseline > 0.2 * run.size && ["o", "O", "0"].contains(&self.text.as_str()) {
                self.text = "°".into();
            }
            if run.size > self.place.size || run.baseline > self.place.baseline {
                self.place = Run { left: self.place.left, ..run };
            }
        }
        self.text.push_str(text);
        self.place.right = self.place.right.max(run.right);
        (self.last, self.last_length, self.level) = (run, text.len(), level);
    }

    /// Bold is often faked by drawing the text again, a hair to the side.
    fn is_overprinted_by(&self, text: &str, run: &Run) -> bool {
        self.last.is_level_with(run)
            && (run.left - self.last.left).abs() < 0.12 * run.size
            && self.text[self.text.len() - self.last_length..] == *text
    }

    fn finish(mut self) -> Word {
        if self.level == Level::Super {
            self.text.push('}');
        }
        let Run { left, right, baseline, size } = self.place;
        Word::on_baseline(self.text, left, right, baseline, size)
    }
}

/// Sweeps the page from left to right, giving each run to the word that it fits best.
pub fn assemble(Runs { mut runs, .. }: Runs) -> Vec<Word> {
    runs.sort_by(|a, b| a.1.left.total_cmp(&b.1.left));
    let (mut words, mut open) = (Vec::new(), Vec::<Growing>::new());
    for (text, run) in runs {
        let passed = |word: &mut Growing| word.place.right + SCRIPT_GAP * word.place.size < run.left;
        words.extend(open.extract_if(.., passed).map(Growing::finish));
        let near =
            open.iter_mut().filter(|word| (word.place.baseline - run.baseline).abs() < word.place.size.max(run.size));
        let near: Vec<_> = near.collect();
        if near.iter().any(|word| word.is_overprinted_by(&text, &run)) {
            continue;
        }
        let fits = near.into_iter().filter_map(|word| Some((word.fit(&text, &run)?, word)));
        match fits.min_by(|a, b| a.0.1.total_cmp(&b.0.1)) {
            Some(((level, _), word)) => word.extend(&text, run, level),
            None => open.push(Growing { last_length: text.len(), text, place: run, last: run, level: Level::Base }),
        }
    }
    words.extend(open.into_iter().map(Growing::finish));
    words
}
