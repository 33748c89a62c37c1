//! Finds a page's headings, and tells which section of the document model a place belongs to.

use super::page::{PageText, Phrase};
use crate::{
    document::Rect,
    model::{Layout, Structure},
    text::{Kind, Text},
};

/// The share of a page's height that running heads take.
const HEAD_MARGIN: f32 = 0.1;
/// Words that may stand before a known heading, as in `AC Electrical Characteristics`.
const MOST_LEADING_WORDS: usize = 3;

#[derive(Debug, Clone)]
pub struct Heading {
    /// `None` for a heading that the model does not know.
    pub section: Option<usize>,
    pub text: String,
    pub bounds: Rect,
    pub size: f32,
}

/// The headings in force on one page.
#[derive(Debug, Clone, Default)]
pub struct Sections {
    /// The last heading of the page before.
    carried: Option<Heading>,
    pub headings: Vec<Heading>,
    middle: f32,
}

/// The section that a heading or bookmark opens: that of the earliest and then longest match.
pub fn named_by(text: &Text, layout: &Layout) -> Option<usize> {
    if !text.as_str().contains(char::is_alphabetic) {
        return None;
    }
    let is_numbering = |index: &usize| {
        let token = text.squashed_token(*index);
        text.tokens()[*index].kind != Kind::Word || token == "table" || token.len() == 1
    };
    let first = (0..text.tokens().len()).find(|index| !is_numbering(index))?;
    let starts =
        (first..text.tokens().len()).filter(|index| !text.tokens()[*index].is_mark()).take(MOST_LEADING_WORDS + 1);
    let sections = || {
        layout
            .sections
            .iter()
            .enumerate()
            .flat_map(|(index, section)| section.headings.iter().map(move |heading| (index, heading)))
    };
    starts.into_iter().find_map(|start| {
        let found =
            sections().filter_map(|(index, heading)| Some((heading.at(text, start, &|_, _| true)?.tokens, index)));
        let (tokens, index) = found.max_by_key(|(tokens, _)| tokens.end)?;
        // One word is a heading only by itself: `Features`, but not `Features a fast diode`.
        let stands_alone = || text.tokens().get(tokens.end).is_none_or(|next| next.is_mark()) && start <= first + 1;
        (tokens.len() > 1 || stands_alone()).then_some(index)
    })
}

impl Sections {
    pub fn find(page: &PageText, layout: &Layout, before: &Self, is_in_table: impl Fn(&Phrase) -> bool) -> Self {
        let carried = before.headings.last().or(before.carried.as_ref()).cloned();
        let mut sections = Self { carried, headings: Vec::new(), middle: page.width / 2.0 };
        for phrase in page.phrases.iter().filter(|phrase| could_be_heading(phrase, page) && !is_in_table(phrase)) {
            let section = named_by(&phrase.text, layout).or_else(|| named_by(&with_next_line(phrase, page)?, layout));
            let current = sections.at(&phrase.bounds);
            let is_caption = phrase.as_str().starts_with("Table ") || phrase.as_str().starts_with("TABLE ");
            let outranks = current.is_some_and(|current| {
                phrase.size > 0.97 * current.size && current.bounds.overlap_y(&phrase.bounds) < -phrase.size
            }) && phrase.size > 1.12 * page.body_size
                && phrase.bounds.top > HEAD_MARGIN * page.height
                && phrase.bounds.bottom < (1.0 - HEAD_MARGIN) * page.height
                && phrase
                    .text
                    .words()
                    .filter(|word| word.len() > 3 && word.bytes().all(|c| c.is_ascii_alphabetic()))
                    .count()
                    > 0
                && !is_caption;
            // The captions of graphs name the very characteristics that open sections.
            let is_among_figures = current
                .and_then(|current| current.section)
                .is_some_and(|index| layout.sections[index].structure == Structure::Ignored)
                && phrase.size < 0.9 * current.map_or(0.0, |current| current.size)
                && !is_caption;
            if (section.is_some() || outranks) && !is_among_figures {
                sections.headings.push(Heading {
                    section,
                    text: phrase.as_str().to_owned(),
                    bounds: phrase.bounds,
                    size: phrase.size,
                });
            }
        }
        sections
    }

    /// The heading over a place, in its own column if the page has two.
    pub fn at(&self, place: &Rect) -> Option<&Heading> {
        let is_right = |bounds: &Rect| bounds.left > 0.94 * self.middle;
        let above = || self.headings.iter().rev().filter(|heading| heading.bounds.top < place.centre_y());
        let nearest = above().find(|heading| !is_right(&heading.bounds) || is_right(place));
        let in_right_column = above().find(|heading| is_right(&heading.bounds) && is_right(place));
        let is_beside = |right: &&Heading| {
            nearest.is_none_or(|left| {
                left.bounds.right < self.middle
                    && place.top - right.bounds.top < self.middle
                    && place.left >= right.bounds.left - 12.0
            })
        };
        in_right_column.filter(is_beside).or(nearest).or(self.carried.as_ref())
    }

    /// As `at`, for a table that may reach across both columns.
    pub fn over(&self, table: &Rect) -> Option<&Heading> {
        let above = self.headings.iter().rev().find(|heading| {
            heading.bounds.top < table.top + 2.0 && heading.bounds.overlap_x(table) > 0.0 && heading.section.is_some()
        });
        above
            .filter(|heading| table.top - heading.bounds.bottom < 4.0 * heading.size)
            .or_else(|| self.at(&Rect { bottom: table.top, ..*table }))
    }
}

fn could_be_heading(phrase: &Phrase, page: &PageText) -> bool {
    let text = phrase.as_str().trim_start_matches(['•', ' ']);
    let is_large = phrase.size > 1.08 * page.body_size;
    let is_sentence = || {
        let lead = text.split(['(', '=', '@', ':', ',']).next().unwrap_or(text);
        lead.split(' ').count() > 9
            || lead
                .split(' ')
                .any(|word| ["the", "is", "are", "may", "see", "See", "under", "in", "listed", "than"].contains(&word))
    };
    let is_caption = ["Fig", "FIG", "Note", "NOTE", "-", "("].iter().any(|start| text.starts_with(start));
    text.len() >= 6
        && !is_caption
        && (is_large || !text.starts_with(char::is_lowercase))
        && phrase.size > 0.8 * page.body_size
        && !is_sentence()
}

/// A heading that a narrow column broke in two.
fn with_next_line(phrase: &Phrase, page: &PageText) -> Option<Text> {
    let below = Rect {
        top: phrase.bounds.bottom,
        bottom: phrase.bounds.bottom + phrase.size,
        left: phrase.bounds.left,
        right: phrase.bounds.right + 40.0,
    };
    let next = page
        .within(below)
        .find(|next| (next.size - phrase.size).abs() < 0.1 && (next.bounds.left - phrase.bounds.left).abs() < 2.0)?;
    (phrase.size > 1.08 * page.body_size && phrase.words.len() <= 3)
        .then(|| Text::join([phrase.as_str(), next.as_str()]))
}
