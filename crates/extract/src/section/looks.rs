//! Tells a heading from a cell, a caption or a sentence with the same words.

use advisor_core::{
    model::{DocumentModel, Structure},
    text::Text,
};

use super::Heading;
use crate::{
    document::Rect,
    page::{PageText, Phrase},
    structure::cell,
};

/// The share of a page's height that running heads take.
const HEAD_MARGIN: f32 = 0.1;
/// Print that is this much larger than the body's looks like a heading; from the second, even an unknown one.
const LARGE: f32 = 1.08;
const LARGER: f32 = 1.12;
const SENTENCE_WORDS: [&str; 10] = ["the", "is", "are", "may", "see", "See", "under", "in", "listed", "than"];

pub fn could_be_heading(phrase: &Phrase, page: &PageText) -> bool {
    let is_large = phrase.size > LARGE * page.body_size;
    let text = phrase.as_str().trim_start_matches(['•', ' ']);
    let lead = text.split(['(', '=', '@', ',']).next().unwrap_or(text);
    let is_sentence = || lead.split(' ').count() > 9 || lead.split(' ').any(|word| SENTENCE_WORDS.contains(&word));
    let states_value = || lead.split_once(':').is_some_and(|(_, value)| cell::starts_with_number(value.trim_start()));
    let is_item = phrase.as_str().starts_with('•')
        && !is_large
        && lead.split(' ').any(|word| word.starts_with(char::is_lowercase));
    let is_aside = ["Fig", "FIG", "Note", "NOTE", "-", "("].iter().any(|start| text.starts_with(start));
    let looks_it =
        is_large || phrase.size > 0.8 * page.body_size && !text.starts_with(char::is_lowercase) && !is_sentence();
    text.len() >= 6 && looks_it && !is_aside && !is_item && !states_value()
}

/// A heading that a narrow column broke in two.
pub fn with_next_line(phrase: &Phrase, page: &PageText) -> Option<Text> {
    let below = Rect {
        top: phrase.bounds.bottom,
        bottom: phrase.bounds.bottom + phrase.size,
        left: phrase.bounds.left,
        right: phrase.bounds.right + 40.0,
    };
    let next = page
        .within(below)
        .find(|next| (next.size - phrase.size).abs() < 0.1 && (next.bounds.left - phrase.bounds.left).abs() < 2.0)?;
    (phrase.size > LARGE * page.body_size && phrase.words.len() <= 3)
        .then(|| Text::join([phrase.as_str(), next.as_str()]))
}

/// An entry of a table of contents has a page number at the far end of its line, as its neighbours have.
pub fn is_in_contents(phrase: &Phrase, page: &PageText) -> bool {
    let margin = Rect::new(
        phrase.bounds.right,
        phrase.bounds.top - 2.5 * phrase.size,
        page.width,
        phrase.bounds.bottom + 2.5 * phrase.size,
    );
    let numbers: Vec<_> = page
        .within(margin)
        .filter(|other| other.as_str().parse::<u8>().is_ok() && (other.size / phrase.size - 1.0).abs() < 0.15)
        .collect();
    let is_next = |number: &Phrase| {
        !page.within(Rect { left: phrase.bounds.right, right: number.bounds.left, ..phrase.bounds }).any(|_| true)
    };
    let own = numbers.iter().find(|number| number.is_level_with(phrase) && is_next(number));
    own.is_some_and(|own| {
        numbers.iter().filter(|other| (other.bounds.right - own.bounds.right).abs() < 1.5).count() > 1
    })
}

/// Whether a phrase is in a table, with others on its line. A remark such as `(TA = 25 °C)` does not count.
pub fn is_cell(phrase: &Phrase, page: &PageText, tables: &[Rect]) -> bool {
    let Some(table) = tables.iter().find(|table| table.holds_middle_of(&phrase.bounds)) else { return false };
    let is_in_corner = phrase.bounds.top <= table.top + 1.5 * phrase.size
        && phrase.words.len() > 1
        && phrase.bounds.left <= table.left + 0.3 * table.width();
    let is_neighbour = |other: &Phrase| {
        other.bounds.left > phrase.bounds.right && !other.as_str().starts_with(['(', '@', 'T'])
            || other.bounds.right < phrase.bounds.left
    };
    !is_in_corner && page.within(Rect { left: table.left, right: table.right, ..phrase.bounds }).any(is_neighbour)
}

/// Whether a phrase heads a table or some of its rows. `is_known` if it names a section.
pub fn is_caption(phrase: &Phrase, is_known: bool, tables: &[Rect]) -> bool {
    let stands_over = |table: &Rect| (-2.0..4.0 * phrase.size).contains(&(table.top - phrase.bounds.bottom));
    phrase.as_str().to_ascii_lowercase().starts_with("table ")
        || tables.iter().any(|table| is_known && stands_over(table) || table.holds_middle_of(&phrase.bounds))
}

/// Whether a phrase ends the `current` section by its size alone.
pub fn outranks(phrase: &Phrase, current: &Heading, page: &PageText) -> bool {
    phrase.size > 0.97 * current.size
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
        && phrase.size < 0.9 * current.size
}
