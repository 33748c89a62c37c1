//! The lines above a table of codes, and which of their phrases stand over a column.

use super::body::{Body, has_value};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, lines},
    series::vocabulary::Vocabulary,
};

/// In font sizes: how high a header may rise, and the widest gap between its lines where no rules frame them.
const MOST_RISE: f32 = 11.0;
const LINE_GAP: f32 = 1.4;
const FIRST_GAP: f32 = 3.0;
/// Print this much larger than the codes', or a phrase of more words, is a caption.
const LARGEST_HEADING: f32 = 1.35;
const MOST_HEADING_WORDS: usize = 9;
/// A ruled cell that takes more of the table's width is only its frame.
const WIDEST_CELL: f32 = 0.9;
/// In font sizes: how far a heading may miss a column of its own, or one of `Typ` and `Max` below it.
const MISS: f32 = 0.6;
const MISS_OF_LIMIT: f32 = 2.5;

pub struct Header {
    pub top: f32,
    /// From the top down.
    lines: Vec<Vec<Title>>,
}

pub struct Title {
    pub phrase: Phrase,
    /// Its ruled cell, if it is alone on its line in one.
    cell: Option<Rect>,
}

impl Header {
    /// `ceiling` is where the table before it ends.
    pub fn over(body: &Body, ceiling: f32, page: &PageLayout, vocabulary: &Vocabulary) -> Self {
        let (size, mut bounds) = (body.size(), body.bounds);
        // The first rows of a matrix may have no code.
        for line in lines(page.within(Rect { top: ceiling, bottom: bounds.top, ..bounds })).into_iter().rev() {
            if bounds.top - line[0].bounds.bottom > LINE_GAP * size
                || !line.iter().all(|it| !it.as_str().starts_with(char::is_alphabetic))
                || !has_value(line[0], vocabulary)
            {
                break;
            }
            bounds.top = line[0].bounds.top;
        }
        let area = Rect { top: ceiling.max(bounds.top - MOST_RISE * size), bottom: bounds.top, ..bounds };
        let is_framed =
            |line: &[&Phrase]| page.grid.has_vertical_rule_between(area.left, area.right, line[0].bounds.centre_y());
        let (mut top, mut found, mut was_framed) = (bounds.top, Vec::new(), false);
        for line in lines(page.within(area)).into_iter().rev() {
            let gap = (top - line[0].bounds.bottom) / size;
            let is_large = line.iter().all(|it| it.size > LARGEST_HEADING * size);
            let is_sentence = line.iter().all(|it| it.words.len() > MOST_HEADING_WORDS);
            let is_framed = is_framed(&line);
            let is_far = gap > if found.is_empty() || is_framed && was_framed { FIRST_GAP } else { LINE_GAP };
            if is_far || is_large || !is_framed && (was_framed || is_sentence) {
                break;
            }
            was_framed |= is_framed && line.len() > 1;
            top = top.min(line[0].bounds.top);
            let title =
                |phrase: &&Phrase| Title { phrase: (*phrase).clone(), cell: ruled_cell(phrase, &line, &bounds, page) };
            found.insert(0, line.iter().map(title).collect());
        }
        Self { top, lines: found }
    }

    pub fn len(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// From the top down, each with the first phrase of its line.
    pub fn titles_over(&self, column: &Rect, page: &PageLayout) -> Vec<(&Phrase, &Phrase)> {
        let found = self.titles_within(column, 0.0);
        match found[..] {
            [(only, _)] if page.lexicon.value_kind_in(&only.text).is_some() => {
                self.titles_within(column, MISS_OF_LIMIT)
            }
            _ => found,
        }
    }

    /// The second from below may miss the column by so much.
    fn titles_within(&self, column: &Rect, second_miss: f32) -> Vec<(&Phrase, &Phrase)> {
        let (mut found, mut reach) = (Vec::new(), *column);
        for line in self.lines.iter().rev() {
            let cover = |title: &Title| match title.cell {
                Some(cell) if (cell.left..cell.right).contains(&column.centre_x()) => f32::INFINITY,
                Some(_) => f32::NEG_INFINITY,
                None => title.phrase.bounds.overlap_x(&reach) / title.phrase.size,
            };
            let miss = [MISS, second_miss].get(found.len()).copied().unwrap_or_default();
            let best = line.iter().max_by(|a, b| cover(a).total_cmp(&cover(b)));
            let Some(title) = best.filter(|it| cover(it) > -miss) else { continue };
            if found.is_empty() && title.phrase.words.len() == 1 || found.len() == 1 && second_miss > 0.0 {
                reach = reach.union(title.phrase.bounds);
            }
            found.insert(0, (&title.phrase, &line[0].phrase));
        }
        found
    }
}

fn ruled_cell(phrase: &Phrase, line: &[&Phrase], table: &Rect, page: &PageLayout) -> Option<Rect> {
    let cell = page.grid.cell(&phrase.bounds);
    let cell = Rect { left: cell.left.max(table.left), right: cell.right.min(table.right), ..cell };
    let is_alone = line.iter().filter(|other| (cell.left..cell.right).contains(&other.bounds.centre_x())).count() == 1;
    (is_alone && cell.width() < WIDEST_CELL * table.width()).then_some(cell)
}
