//! Runs of styled text to words, and words to lines.

use std::mem;

use advisor_core::font_widths::helvetica;

use super::style::{Style, TextStyle};
use crate::document::symbol::from_symbol_font;

/// Text is set a little narrow: a line that its author fitted to a cell exactly must not wrap here.
const NARROWING: f32 = 0.97;

/// The width of every character of preformatted text, in ems.
const COLUMN_WIDTH: f32 = 0.6;
const TAB_COLUMNS: usize = 8;

/// This many spaces in a row, with no line break among them, stand for a tab in the printed sheet.
const SPACES_IN_A_TAB: usize = 3;

/// How far a line may exceed its width through rounding, in points.
const WIDTH_TOLERANCE: f32 = 0.01;

/// Text below this share of the ordinary text's size is a script, and a
/// superscript if it is raised by more than this share.
const SCRIPT_SCALE: f32 = 0.9;
const SUPERSCRIPT_RISE: f32 = 0.15;

/// A word that has been measured, but not yet positioned.
#[derive(Default)]
pub(super) struct MeasuredWord {
    pub text: String,
    pub width: f32,
    pub size: f32,
    pub bold: bool,
    /// The space before it.
    gap: f32,
    may_start_line: bool,
    follows_tab: bool,
}

pub(super) struct Paragraph {
    pub style: TextStyle,
    /// The runs between forced line breaks.
    runs: Vec<Vec<MeasuredWord>>,
    /// How far lines after the first are indented, to clear a bullet.
    hanging_indent: f32,
}

/// Words with their distances from the line's start.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub words: Vec<(f32, &'a MeasuredWord)>,
    pub width: f32,
}

impl Paragraph {
    pub fn lines(&self, width: f32) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for run in &self.runs {
            let indent = if lines.is_empty() { self.style.indent } else { self.hanging_indent };
            let mut line = Line { width: indent, ..Line::default() };
            for unbreakable in run.chunk_by(|_, next| !next.may_start_line) {
                let needed: f32 = unbreakable.iter().map(|word| word.gap + word.width).sum();
                if !line.words.is_empty() && line.width + needed > width + WIDTH_TOLERANCE {
                    lines.push(mem::take(&mut line));
                    line.width = self.hanging_indent - unbreakable[0].gap;
                }
                for word in unbreakable {
                    // In a line with a hanging indent, a tab leads to where the other lines start.
                    let earliest = if word.follows_tab { 0.0 } else { f32::MIN };
                    let left = (line.width + word.gap).max(earliest);
                    line.words.push((left, word));
                    line.width = left + word.width;
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The width of its longest line when it is wrapped to `width`.
    pub fn width_within(&self, width: f32) -> f32 {
        self.lines(width).iter().map(|line| line.width).fold(0.0, f32::max)
    }
}

/// Collects one paragraph's text.
#[derive(Default)]
pub(super) struct ParagraphBuilder {
    runs: Vec<Vec<MeasuredWord>>,
    run: Vec<MeasuredWord>,
    word: MeasuredWord,
    in_superscript: bool,
    /// The size and rise of the ordinary text that a script would belong to.
    base: (f32, f32),
    spaces: usize,
    source_line_broke: bool,
    column: usize,
    hanging_indent: f32,
}

impl ParagraphBuilder {
    pub fn push(&mut self, text: &str, style: &Style) {
        for character in text.chars() {
            let space = advance(' ', &style.text);
            match character {
                '\n' if style.text.preformatted => self.break_line(),
                '\t' if style.text.preformatted => {
                    self.push(&" ".repeat(TAB_COLUMNS - self.column % TAB_COLUMNS), style)
                }
                ' ' | '\t' | '\n' | '\r' | '\u{c}' if !style.text.preformatted => {
                    self.end_word();
                    self.spaces += 1;
                    self.source_line_broke |= character == '\n';
                    self.word.may_start_line |= !style.text.no_wrap;
                }
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => {}
                _ if character.is_whitespace() || character == '\u{f020}' => {
                    self.end_word();
                    self.word.gap += space;
                    self.column += 1;
                }
                _ if character.is_control() => {}
                _ => self.push_glyph(character, style),
            }
        }
    }

    /// Starts the paragraph with a list item's bullet or number.
    pub fn push_marker(&mut self, marker: &str, style: &Style) {
        self.push(marker, style);
        self.hanging_indent = self.word.width + advance(' ', &style.text);
        self.push("\u{a0}", style);
    }

    pub fn break_line(&mut self) {
        self.end_word();
        let runs = mem::take(&mut self.runs);
        let run = mem::take(&mut self.run);
        *self = Self { runs, hanging_indent: self.hanging_indent, ..Self::default() };
        self.runs.push(run);
    }

    pub fn finish(mut self, style: TextStyle) -> Option<Paragraph> {
        self.end_word();
        if !self.run.is_empty() {
            self.break_line();
        }
        (!self.runs.is_empty()).then_some(Paragraph { style, runs: self.runs, hanging_indent: self.hanging_indent })
    }

    fn push_glyph(&mut self, character: char, style: &Style) {
        let text = &style.text;
        if self.word.text.is_empty() && !self.run.is_empty() {
            self.word.follows_tab = self.spaces >= SPACES_IN_A_TAB && !self.source_line_broke;
            let spaces = if self.word.follows_tab { self.spaces } else { self.spaces.min(1) };
            self.word.gap += advance(' ', text) * spaces as f32;
        }
        (self.spaces, self.source_line_broke) = (0, false);

        let (base_size, base_rise) = self.base;
        let is_smaller = text.size < SCRIPT_SCALE * base_size;
        let is_raised = style.rise > base_rise.max(0.0) + SUPERSCRIPT_RISE * base_size;
        let superscript = text.superscript || (is_smaller && is_raised);
        if !superscript && !is_smaller {
            self.base = (text.size, style.rise);
        }
        self.set_superscript(superscript);

        // In Symbol text, µ is a micro sign that was already converted, and not that font's "proportional to".
        let is_symbol = (text.symbol_font && character != 'µ') || ('\u{f000}'..='\u{f0ff}').contains(&character);
        let character = if is_symbol { from_symbol_font(character) } else { character };
        if text.size > self.word.size {
            (self.word.size, self.word.bold) = (text.size, text.bold);
        }
        if character == 'C'
            && let Some(number) = self.word.text.strip_suffix("^{o}")
        {
            self.word.text = format!("{number}°");
        }
        self.word.text.push(character);
        self.word.width += advance(character, text);
        self.column += 1;
    }

    fn set_superscript(&mut self, on: bool) {
        if mem::replace(&mut self.in_superscript, on) != on {
            self.word.text.push_str(if on { "^{" } else { "}" });
        }
    }

    fn end_word(&mut self) {
        if !self.word.text.is_empty() {
            self.set_superscript(false);
            self.run.push(mem::take(&mut self.word));
        }
    }
}

fn advance(character: char, style: &TextStyle) -> f32 {
    style.size
        * if style.preformatted { COLUMN_WIDTH } else { helvetica(character, style.bold) * style.stretch * NARROWING }
}
