//! Words as the names of pins, with the bars that are drawn over them.

use advisor_core::{font_widths::helvetica, text::normalize};

use crate::{
    document::{Rect, Word},
    layout::Phrase,
};

/// Where a bar may lie, from the top of a word's box down, and how far it may stick out of its name.
const BAR_HEIGHTS: std::ops::Range<f32> = -0.36..0.22;
const BAR_OVERHANG: f32 = 0.45;
/// Print below this share of the size before it, and this close, is a subscript.
const SUBSCRIPT_SCALE: f32 = 0.92;
const SUBSCRIPT_GAP: f32 = 0.3;
/// The share of a word's box that lies above its baseline.
const ABOVE_BASELINE: f32 = 0.796;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Direction {
    Right,
    Up,
    Down,
}

/// One word.
#[derive(Debug, Clone, Copy)]
pub struct Label<'a> {
    pub text: &'a str,
    pub bounds: Rect,
    pub direction: Direction,
}

impl<'a> Label<'a> {
    pub fn all_of(phrase: &'a Phrase) -> impl Iterator<Item = Self> {
        let text = phrase.as_str();
        phrase.words.iter().map(|(span, bounds)| Self {
            text: &text[span.clone()],
            bounds: *bounds,
            direction: Direction::Right,
        })
    }

    pub fn sideways(word: &'a Word) -> Self {
        // Only for text that runs up is the baseline measured from the left edge of the page.
        let runs_up =
            (word.bounds.left + ABOVE_BASELINE * word.bounds.width() - word.baseline).abs() < 0.05 * word.size;
        Self { text: &word.text, bounds: word.bounds, direction: if runs_up { Direction::Up } else { Direction::Down } }
    }

    pub fn size(&self) -> f32 {
        self.upright().height()
    }

    /// Its box on a page that is turned so that it reads from left to right.
    pub fn upright(&self) -> Rect {
        self.direction.turn(self.bounds)
    }
}

impl Direction {
    fn turn(self, rect: Rect) -> Rect {
        let Rect { left, top, right, bottom } = rect;
        match self {
            Self::Right => rect,
            Self::Up => Rect::new(-bottom, left, -top, right),
            Self::Down => Rect::new(top, -right, bottom, -left),
        }
    }
}

/// The words of one line, in reading order, with `~{}` around what has a bar among the page's `rules`.
pub fn spell(line: &[Label], rules: &[Rect]) -> String {
    let Some(extent) = line.iter().map(Label::upright).reduce(Rect::union) else { return String::new() };
    let size = line.iter().map(Label::size).fold(0.0, f32::max);
    let is_bar = |rule: &Rect| {
        BAR_HEIGHTS.contains(&((rule.top - extent.top) / size))
            && rule.width() > rule.height()
            && rule.left > extent.left - BAR_OVERHANG * size
            && rule.right < extent.right + BAR_OVERHANG * size
    };
    let bars: Vec<_> = rules.iter().map(|rule| line[0].direction.turn(*rule)).filter(is_bar).collect();
    let mut name = String::new();
    for (index, label) in line.iter().enumerate() {
        let is_subscript = |before: &Label| {
            label.size() < SUBSCRIPT_SCALE * before.size()
                && label.upright().left - before.upright().right < SUBSCRIPT_GAP * size
        };
        if index > 0 && !is_subscript(&line[index - 1]) {
            name.push(' ');
        }
        let plain = (label.direction != Direction::Right).then(|| normalize(label.text));
        let text = plain.as_deref().unwrap_or(label.text);
        if bars.is_empty() { name.push_str(text) } else { push_barred(text, label.upright(), &bars, &mut name) }
    }
    name.replace("} ~{", " ").replace("}~{", "").replace("}_~{", "_").replace(" /", "/").replace("/ ", "/")
}

/// Where each letter stands is estimated, so a run of letters or of digits is barred as a whole or not at all.
fn push_barred(text: &str, bounds: Rect, bars: &[Rect], name: &mut String) {
    let width = |text: &str| text.chars().map(|c| helvetica(c, false)).sum::<f32>();
    let scale = bounds.width() / width(text);
    let characters: Vec<_> = text.chars().collect();
    let mut left = bounds.left;
    for run in characters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric()) {
        let run = String::from_iter(run);
        let place = Rect { left, right: left + scale * width(&run), ..bounds };
        let covered: f32 = bars.iter().map(|bar| bar.overlap_x(&place).max(0.0)).sum();
        if covered > place.width() / 2.0 && run.starts_with(char::is_alphanumeric) {
            name.extend(["~{", &run, "}"]);
        } else {
            name.push_str(&run);
        }
        left = place.right;
    }
}
