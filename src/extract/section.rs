//! Finds a page's headings, and tells which section of the document model a place belongs to.

use super::{
    page::{PageText, Phrase},
    structure::cell,
};
use crate::{
    document::Rect,
    model::{Layout, Structure},
    text::{Kind, Text},
};

/// The share of a page's height that running heads take.
const HEAD_MARGIN: f32 = 0.1;
/// Words that may stand before a known heading, as in `AC Electrical Characteristics`.
const MOST_LEADING_WORDS: usize = 3;
const SENTENCE_WORDS: [&str; 10] = ["the", "is", "are", "may", "see", "See", "under", "in", "listed", "than"];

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
        let found = sections().filter_map(|(index, heading)| Some((heading.at(text, start)?.tokens, index)));
        let (tokens, index) = found.max_by_key(|(tokens, _)| tokens.end)?;
        // One word is a heading only by itself: `Features`, but not `Features a fast diode`.
        let stands_alone = || text.tokens().get(tokens.end).is_none_or(|next| next.is_mark()) && start <= first + 1;
        (tokens.len() > 1 || stands_alone()).then_some(index)
    })
}

impl Sections {
    pub fn find(page: &PageText, layout: &Layout, before: &Self, tables: &[Rect]) -> Self {
        let carried = before.last().cloned();
        let mut sections = Self { carried, headings: Vec::new(), middle: page.width / 2.0 };
        let table_of = |phrase: &Phrase| tables.iter().find(|table| table.holds_middle_of(&phrase.bounds));
        let is_cell = |phrase: &Phrase| {
            table_of(phrase)
                .filter(|table| {
                    phrase.bounds.top > table.top + 1.5 * phrase.size
                        || phrase.words.len() == 1
                        || phrase.bounds.left > table.left + 0.3 * table.width()
                })
                .is_some_and(|table| {
                    page.within(Rect { left: table.left, right: table.right, ..phrase.bounds }).any(|other| {
                        other.bounds.left > phrase.bounds.right && !other.as_str().starts_with(['(', '@', 'T'])
                            || other.bounds.right < phrase.bounds.left
                    })
                })
        };
        for phrase in page
            .phrases
            .iter()
            .filter(|phrase| could_be_heading(phrase, page) && !is_cell(phrase) && !is_in_contents(phrase, page))
        {
            let section = named_by(&phrase.text, layout).or_else(|| named_by(&with_next_line(phrase, page)?, layout));
            let current = sections.at(&phrase.bounds);
            let heads_table =
                tables.iter().any(|table| (-2.0..4.0 * phrase.size).contains(&(table.top - phrase.bounds.bottom)));
            let is_caption = phrase.as_str().to_ascii_lowercase().starts_with("table ")
                || heads_table && section.is_some()
                || table_of(phrase).is_some();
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
            let is_tabular = section.is_none_or(|index| layout.sections[index].structure == Structure::Table);
            let is_among_figures = is_tabular
                && current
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

    pub fn last(&self) -> Option<&Heading> {
        self.headings.last().or(self.carried.as_ref())
    }

    /// The heading over a place, in its own column if the page has two.
    pub fn at(&self, place: &Rect) -> Option<&Heading> {
        let is_right = |bounds: &Rect| bounds.left > 0.94 * self.middle;
        // Of two headings side by side, the right one has no say over what lies to its left.
        let is_aside = |heading: &Heading| {
            let is_rival =
                |other: &Heading| other.bounds.overlap_y(&heading.bounds) > 0.0 && other.bounds.left < place.right;
            heading.bounds.left > place.right && self.headings.iter().any(is_rival)
        };
        let above =
            || self.headings.iter().rev().filter(|heading| heading.bounds.top < place.centre_y() && !is_aside(heading));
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

    /// The last heading between a table's header and one of its rows.
    pub fn inside(&self, table: &Rect, row: &Rect) -> Option<&Heading> {
        self.headings.iter().rfind(|heading| Rect { bottom: row.top, ..*table }.holds_middle_of(&heading.bounds))
    }

    /// As `at`, for a table that may reach across both columns.
    pub fn over(&self, table: &Rect) -> Option<&Heading> {
        let above = self.headings.iter().rev().find(|heading| {
            heading.bounds.top < table.top + heading.size
                && heading.bounds.overlap_x(table) > 0.0
                && heading.section.is_some()
        });
        above
            .filter(|heading| table.top - heading.bounds.bottom < 4.0 * heading.size)
            .or_else(|| self.at(&Rect { bottom: table.top, ..*table }))
    }
}

fn could_be_heading(phrase: &Phrase, page: &PageText) -> bool {
    let is_large = phrase.size > 1.08 * page.body_size;
    let text = phrase.as_str().trim_start_matches(['•', ' ']);
    let lead = text.split(['(', '=', '@', ',']).next().unwrap_or(text);
    let is_sentence = || lead.split(' ').count() > 9 || lead.split(' ').any(|word| SENTENCE_WORDS.contains(&word));
    let states_value = || lead.split_once(':').is_some_and(|(_, value)| cell::starts_with_number(value.trim_start()));
    let is_item = phrase.as_str().starts_with('•')
        && !is_large
        && lead.split(' ').any(|word| word.starts_with(char::is_lowercase));
    let is_caption = ["Fig", "FIG", "Note", "NOTE", "-", "("].iter().any(|start| text.starts_with(start));
    let looks_it =
        is_large || phrase.size > 0.8 * page.body_size && !text.starts_with(char::is_lowercase) && !is_sentence();
    text.len() >= 6 && looks_it && !is_caption && !is_item && !states_value()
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

/// An entry of a table of contents has a page number at the far end of its line, as its neighbours have.
fn is_in_contents(phrase: &Phrase, page: &PageText) -> bool {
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
