//! The code that a legend explains: drawn in pieces under its title, or named in its text.

use std::ops::RangeInclusive;

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, lines},
    series::{code, vocabulary::Vocabulary},
};

/// A box that may be left empty, and a character of a template.
pub const BLANK: char = '?';
pub const OPEN: char = 'X';
const LENGTHS: RangeInclusive<usize> = 7..=26;
const FEWEST_PIECES: usize = 3;
const MOST_TITLE_WORDS: usize = 10;
/// In font sizes: how far below a title a drawn example may stand, unless another of its series stands above it.
const TITLE_REACH: f32 = 14.0;
/// So many examples of each kind are tried on a page.
const MOST_EXAMPLES: usize = 4;
/// Those of one legend or series start alike.
const SAME_START: usize = 2;

pub struct Example {
    /// In capitals and digits, with [`BLANK`].
    pub code: String,
    /// Where its pieces start, and where the last ends. Empty if it is in one piece, or a character to each.
    pub cuts: Vec<usize>,
    pub is_template: bool,
    pub is_drawn: bool,
    pub bounds: Rect,
    /// That of the legend.
    pub title: Rect,
}

/// The most telling kind first: drawn ones, those in the text, and templates such as `XY XXXX X XXX`.
pub fn find_all(phrases: &[&Phrase], vocabulary: &Vocabulary) -> Vec<Vec<Example>> {
    let is_title =
        |it: &&Phrase| it.words.len() <= MOST_TITLE_WORDS && vocabulary.words.ordering.legends.is_in(&it.text);
    let titles: Vec<_> = phrases.iter().copied().filter(is_title).collect();
    let Some(first_title) = titles.first() else { return Vec::new() };
    let title_over = |phrase: &Phrase| titles.iter().rfind(|title| title.bounds.top < phrase.bounds.bottom);
    let below: Vec<_> = phrases.iter().copied().filter(|it| it.bounds.bottom > first_title.bounds.top).collect();

    let mut drawn = Vec::<Example>::new();
    for line in lines(below.iter().copied()) {
        for run in line.split(|phrase| pieces(phrase).is_none()).filter(|run| !run.is_empty()) {
            let Some((example, title)) = title_over(run[0]).and_then(|title| Some((of_run(run, title)?, title))) else {
                continue;
            };
            let is_near = run[0].bounds.top - title.bounds.bottom < TITLE_REACH * title.size;
            if is_near || drawn.iter().any(|other| other.starts_as(&example)) {
                drawn.push(example);
            }
        }
    }
    let (mut templates, mut drawn): (Vec<_>, Vec<_>) = drawn.into_iter().partition(|it| it.is_template);
    let named = below.iter().flat_map(|phrase| (0..phrase.words.len()).map(move |index| (phrase, index)));
    let named = named.filter_map(|(phrase, index)| {
        let code = code::printed(phrase.word(index).trim_matches(['.', ',', '(', ')', ':']))?;
        let code: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        let (bounds, title) = (phrase.words[index].1, first_title.bounds);
        (code.len() > LENGTHS.start() + 2).then_some(Example {
            code,
            cuts: Vec::new(),
            is_template: false,
            is_drawn: false,
            bounds,
            title,
        })
    });
    drawn.truncate(MOST_EXAMPLES);
    templates.truncate(MOST_EXAMPLES);
    vec![drawn, named.take(MOST_EXAMPLES).collect(), templates]
}

/// The words of a phrase, if all of them may be pieces of a code.
fn pieces(phrase: &Phrase) -> Option<Vec<String>> {
    let text = phrase.as_str();
    let is_code = text.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || " -_•*".contains(c));
    // A bullet that stands alone is a box. One that is joined to a piece, or opens a phrase, parts the pieces.
    let piece = |word: &str| match word {
        "•" | "*" if phrase.words.len() == 1 => BLANK.to_string(),
        _ => word.chars().filter(char::is_ascii_alphanumeric).collect(),
    };
    is_code.then(|| text.split([' ', '-']).map(piece).filter(|piece| !piece.is_empty()).collect())
}

fn of_run(run: &[&Phrase], title: &Phrase) -> Option<Example> {
    let pieces: Vec<_> = run.iter().filter_map(|phrase| pieces(phrase)).flatten().collect();
    let code = pieces.concat();
    let is_template = pieces.iter().any(|piece| piece.len() > 2 && piece.chars().all(|c| c == OPEN));
    let has_number = code.bytes().filter(u8::is_ascii_digit).count() >= 2;
    let is_code =
        code.contains(|c: char| c.is_ascii_uppercase()) && (is_template || has_number) && !code.starts_with(BLANK);
    if !is_code
        || 2 * code.matches(BLANK).count() > code.len()
        || pieces.len() < FEWEST_PIECES
        || !LENGTHS.contains(&code.len())
    {
        return None;
    }
    let ends = pieces.iter().scan(0, |end, piece| {
        *end += piece.len();
        Some(*end)
    });
    let cuts = if pieces.len() == code.len() { Vec::new() } else { [0].into_iter().chain(ends).collect() };
    let bounds = run.iter().map(|phrase| phrase.bounds).reduce(Rect::union)?;
    Some(Example { code, cuts, is_template, is_drawn: true, bounds, title: title.bounds })
}

impl Example {
    pub fn starts_as(&self, other: &Self) -> bool {
        self.code[..SAME_START] == other.code[..SAME_START]
    }

    /// The part of the page that explains it: all, but for what belongs to another drawn example of its series.
    pub fn area_among(&self, all: &[Self], page: &PageLayout) -> Rect {
        let others = || all.iter().filter(|it| self.is_drawn && it.starts_as(self)).map(|it| it.bounds.top);
        let top = if others().any(|top| top < self.bounds.top) { self.bounds.top } else { 0.0 };
        let bottom = others().filter(|top| *top > self.bounds.bottom).fold(page.height, f32::min);
        Rect::new(0.0, top, page.width, bottom)
    }
}
