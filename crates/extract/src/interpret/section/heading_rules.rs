//! Tells a heading from a cell, a caption or a sentence with the same words.

use advisor_core::{
    model::{DocumentModel, Structure},
    text::Text,
};

use super::Heading;
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, cell},
};

/// The share of a page's height that running heads take.
const HEAD_MARGIN: f32 = 0.1;
/// Print that is this much larger than the body's looks like a heading; from the second, even an unknown one.
const LARGE: f32 = 1.08;
const LARGER: f32 = 1.12;
/// Print smaller than this share of the body's is no heading.
const SMALLEST: f32 = 0.8;
/// The shortest heading in bytes, the longest in words, and the most words before a break into two lines.
const SHORTEST: usize = 6;
const MOST_WORDS: usize = 9;
const MOST_WORDS_BEFORE_BREAK: usize = 3;
/// In points: how far a heading's second line may reach beyond its first, and how much their left edges and sizes differ.
const SECOND_LINE_OVERHANG: f32 = 40.0;
const ALIGNMENT: f32 = 2.0;
const SIZE_SLACK: f32 = 0.1;
/// The page numbers of a table of contents: how many lines away, how alike in size, and how well aligned in points.
const CONTENTS_REACH: f32 = 2.5;
const CONTENTS_SIZE_SPREAD: f32 = 0.15;
const CONTENTS_ALIGNMENT: f32 = 1.5;
/// A table's top left corner, in font sizes from its top and as a share of its width.
const CORNER_HEIGHT: f32 = 1.5;
const CORNER_WIDTH: f32 = 0.3;
/// How far a caption may reach into its table, in points, and how far above it may stand, in font sizes.
const CAPTION_OVERLAP: f32 = 2.0;
pub const CAPTION_GAP: f32 = 4.0;
/// As shares of a heading's size: print that ranks with it, and print that ranks below it.
const SAME_RANK: f32 = 0.97;
const LOWER_RANK: f32 = 0.9;

pub fn could_be_heading(phrase: &Phrase, page: &PageLayout) -> bool {
    let words = &page.lexicon.words;
    let is_large = phrase.size > LARGE * page.body_size;
    let text = phrase.as_str().trim_start_matches(['•', ' ']);
    let lead = text.split(['(', '=', '@', ',']).next().unwrap_or(text);
    let is_sentence = || {
        lead.split(' ').count() > MOST_WORDS
            || lead.split(' ').any(|word| words.sentence_words.iter().any(|known| known == word))
    };
    let states_value = || lead.split_once(':').is_some_and(|(_, value)| cell::starts_with_number(value.trim_start()));
    let is_item = phrase.as_str().starts_with('•')
        && !is_large
        && lead.split(' ').any(|word| word.starts_with(char::is_lowercase));
    let is_caption_or_note =
        text.starts_with(['-', '(']) || words.caption_starts.iter().any(|start| text.starts_with(start));
    let has_heading_style =
        is_large || phrase.size > SMALLEST * page.body_size && !text.starts_with(char::is_lowercase) && !is_sentence();
    text.len() >= SHORTEST && has_heading_style && !is_caption_or_note && !is_item && !states_value()
}

/// A heading that a narrow column broke in two.
pub fn with_next_line(phrase: &Phrase, page: &PageLayout) -> Option<Text> {
    let below = Rect {
        top: phrase.bounds.bottom,
        bottom: phrase.bounds.bottom + phrase.size,
        left: phrase.bounds.left,
        right: phrase.bounds.right + SECOND_LINE_OVERHANG,
    };
    let next = page.within(below).find(|next| {
        (next.size - phrase.size).abs() < SIZE_SLACK && (next.bounds.left - phrase.bounds.left).abs() < ALIGNMENT
    })?;
    (phrase.size > LARGE * page.body_size && phrase.words.len() <= MOST_WORDS_BEFORE_BREAK)
        .then(|| Text::join([phrase.as_str(), next.as_str()]))
}

/// An entry of a table of contents has a page number at the far end of its line, as its neighbours have.
pub fn is_in_contents(phrase: &Phrase, page: &PageLayout) -> bool {
    let margin = Rect::new(
        phrase.bounds.right,
        phrase.bounds.top - CONTENTS_REACH * phrase.size,
        page.width,
        phrase.bounds.bottom + CONTENTS_REACH * phrase.size,
    );
    let numbers: Vec<_> = page
        .within(margin)
        .filter(|other| {
            other.as_str().parse::<u8>().is_ok() && (other.size / phrase.size - 1.0).abs() < CONTENTS_SIZE_SPREAD
        })
        .collect();
    let is_next = |number: &Phrase| {
        page.within(Rect { left: phrase.bounds.right, right: number.bounds.left, ..phrase.bounds }).next().is_none()
    };
    let own = numbers.iter().find(|number| number.is_level_with(phrase) && is_next(number));
    own.is_some_and(|own| {
        numbers.iter().filter(|other| (other.bounds.right - own.bounds.right).abs() < CONTENTS_ALIGNMENT).count() > 1
    })
}

/// Whether a phrase is in a table, with others on its line. A remark such as `(TA = 25 °C)` does not count.
pub fn is_cell(phrase: &Phrase, page: &PageLayout, tables: &[Rect]) -> bool {
    let Some(table) = tables.iter().find(|table| table.holds_middle_of(&phrase.bounds)) else { return false };
    let is_in_corner = phrase.bounds.top <= table.top + CORNER_HEIGHT * phrase.size
        && phrase.words.len() > 1
        && phrase.bounds.left <= table.left + CORNER_WIDTH * table.width();
    let is_neighbour = |other: &Phrase| {
        other.bounds.left > phrase.bounds.right && !is_remark(other) || other.bounds.right < phrase.bounds.left
    };
    !is_in_corner && page.within(Rect { left: table.left, right: table.right, ..phrase.bounds }).any(is_neighbour)
}

/// Whether a phrase heads a table or some of its rows. `is_known` if it names a section.
pub fn is_caption(phrase: &Phrase, is_known: bool, tables: &[Rect]) -> bool {
    let stands_over =
        |table: &Rect| (-CAPTION_OVERLAP..CAPTION_GAP * phrase.size).contains(&(table.top - phrase.bounds.bottom));
    phrase.as_str().to_ascii_lowercase().starts_with("table ")
        || tables.iter().any(|table| is_known && stands_over(table) || table.holds_middle_of(&phrase.bounds))
}

/// Whether a phrase ends the `current` section by its size alone.
pub fn outranks(phrase: &Phrase, current: &Heading, page: &PageLayout) -> bool {
    phrase.size > SAME_RANK * current.size
        && current.bounds.overlap_y(&phrase.bounds) < -phrase.size
        && phrase.size > LARGER * page.body_size
        && phrase.bounds.top > HEAD_MARGIN * page.height
        && phrase.bounds.bottom < (1.0 - HEAD_MARGIN) * page.height
        && phrase.text.words().any(|word| word.len() > 3 && word.bytes().all(|c| c.is_ascii_alphabetic()))
}

/// The captions of graphs name the very characteristics that open sections.
pub fn is_among_figures(
    phrase: &Phrase,
    section: Option<usize>,
    current: &Heading,
    document_model: &DocumentModel,
) -> bool {
    section.is_none_or(|index| document_model.sections[index].structure == Structure::Table)
        && current.section.is_some_and(|index| document_model.sections[index].structure == Structure::Ignored)
        && phrase.size < LOWER_RANK * current.size
}

/// Right under the heading of a table that is not read, `Product  Features` heads its columns.
pub fn heads_ignored_column(phrase: &Phrase, current: &Heading, page: &PageLayout, model: &DocumentModel) -> bool {
    let before_it = Rect { left: current.bounds.left, right: phrase.bounds.left, ..phrase.bounds };
    current.section.is_some_and(|index| model.sections[index].structure == Structure::Ignored)
        && (0.0..CAPTION_GAP * phrase.size).contains(&(phrase.bounds.top - current.bounds.bottom))
        && phrase.size <= current.size
        && page.within(before_it).next().is_some()
}

/// What follows a heading on its line: `(TA = 25 °C)` or `@ 25 °C`.
fn is_remark(phrase: &Phrase) -> bool {
    phrase.as_str().starts_with(['(', '@'])
}
