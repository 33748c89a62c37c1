//! Finds a page's headings, and tells which section of the document model a place belongs to.

mod heading_rules;

use advisor_core::{
    model::DocumentModel,
    text::{Kind, Text},
};

use self::heading_rules::{
    CAPTION_GAP, could_be_heading, heads_ignored_column, is_among_figures, is_caption, is_cell, is_in_contents,
    outranks, with_next_line,
};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

/// Words that may stand before a known heading, as in `AC Electrical Characteristics`.
const MOST_LEADING_WORDS: usize = 3;
/// What starts right of this share of half the page's width is in the right column.
const RIGHT_COLUMN_STARTS: f32 = 0.94;
/// How far, in points, text may start left of its heading.
const OUTDENT: f32 = 12.0;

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
pub fn named_by(text: &Text, document_model: &DocumentModel) -> Option<usize> {
    if !text.as_str().contains(char::is_alphabetic) {
        return None;
    }
    let sections = document_model.sections.iter().enumerate();
    let headings = sections.flat_map(|(index, section)| section.headings.iter().map(move |heading| (index, heading)));
    let possible: Vec<_> = headings.filter(|(_, heading)| heading.may_be_in(text)).collect();
    if possible.is_empty() {
        return None;
    }
    let is_numbering = |index: &usize| {
        let token = text.squashed_token(*index);
        text.tokens()[*index].kind != Kind::Word || token == "table" || token.len() == 1
    };
    let first = (0..text.tokens().len()).find(|index| !is_numbering(index))?;
    let starts =
        (first..text.tokens().len()).filter(|index| !text.tokens()[*index].is_mark()).take(MOST_LEADING_WORDS + 1);
    starts.into_iter().find_map(|start| {
        let found = possible.iter().filter_map(|&(index, heading)| Some((heading.at(text, start)?.tokens, index)));
        let (tokens, index) = found.max_by_key(|(tokens, _)| tokens.end)?;
        // One word is a heading only by itself: `Features`, but not `Features a fast diode`.
        let stands_alone = || text.tokens().get(tokens.end).is_none_or(|next| next.is_mark()) && start <= first + 1;
        (tokens.len() > 1 || stands_alone()).then_some(index)
    })
}

impl Sections {
    pub fn find(page: &PageLayout, document_model: &DocumentModel, before: &Self, tables: &[Rect]) -> Self {
        let carried = before.last().cloned();
        let mut sections = Self { carried, headings: Vec::new(), middle: page.width / 2.0 };
        let stands_apart = |phrase: &&Phrase| !is_cell(phrase, page, tables) && !is_in_contents(phrase, page);
        for phrase in page.phrases.iter().filter(|phrase| could_be_heading(phrase, page)).filter(stands_apart) {
            let section = named_by(&phrase.text, document_model)
                .or_else(|| named_by(&with_next_line(phrase, page)?, document_model));
            let current = sections.at(&phrase.bounds);
            let is_heading = if is_caption(phrase, section.is_some(), tables) {
                section.is_some()
            } else {
                (section.is_some() || current.is_some_and(|current| outranks(phrase, current, page)))
                    && !current.is_some_and(|current| is_among_figures(phrase, section, current, document_model))
                    && !current.is_some_and(|current| heads_ignored_column(phrase, current, page, document_model))
            };
            if is_heading {
                let text = phrase.as_str().to_owned();
                sections.headings.push(Heading { section, text, bounds: phrase.bounds, size: phrase.size });
            }
        }
        sections
    }

    pub fn last(&self) -> Option<&Heading> {
        self.headings.last().or(self.carried.as_ref())
    }

    /// The heading over a place, in its own column if the page has two.
    pub fn at(&self, location: &Rect) -> Option<&Heading> {
        let is_right = |bounds: &Rect| bounds.left > RIGHT_COLUMN_STARTS * self.middle;
        // Of two headings side by side, the right one has no say over what lies to its left.
        let is_of_next_column = |heading: &Heading| {
            let is_rival =
                |other: &Heading| other.bounds.overlap_y(&heading.bounds) > 0.0 && other.bounds.left < location.right;
            heading.bounds.left > location.right && self.headings.iter().any(is_rival)
        };
        let above = || {
            self.headings
                .iter()
                .rev()
                .filter(|heading| heading.bounds.top < location.centre_y() && !is_of_next_column(heading))
        };
        let nearest = above().find(|heading| !is_right(&heading.bounds) || is_right(location));
        let in_right_column = above().find(|heading| is_right(&heading.bounds) && is_right(location));
        let is_beside = |right: &&Heading| {
            nearest.is_none_or(|left| {
                left.bounds.right < self.middle
                    && location.top - right.bounds.top < self.middle
                    && location.left >= right.bounds.left - OUTDENT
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
            .filter(|heading| table.top - heading.bounds.bottom < CAPTION_GAP * heading.size)
            .or_else(|| self.at(&Rect { bottom: table.top, ..*table }))
    }
}
