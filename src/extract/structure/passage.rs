//! Running text: title lines, list items and sentences.

use std::ops::Range;

use super::cell;
use crate::{
    document::Rect,
    extract::{
        page::{PageText, Phrase, lines},
        statement::Place,
    },
    text::{Kind, Text},
};

/// A line of this many characters fills its column, so the next one goes on with it.
const FULL_LINE: usize = 42;

#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub place: Place,
    /// Starts with the item that it is listed under, if any.
    pub text: Text,
    /// Where its own text starts.
    pub start: usize,
    pub bounds: Rect,
    pub size: f32,
    /// Whether it is a sentence of a paragraph rather than a line of its own.
    pub is_prose: bool,
    /// Each word's bytes in the text, and its box.
    pub(super) words: Vec<(Range<usize>, Rect)>,
}

impl Passage {
    pub fn own_text(&self) -> &str {
        &self.text.as_str()[self.start..]
    }

    /// Phrases that belong together without running on, as the cells of a row do.
    pub fn of_cells(cells: &[&Phrase]) -> Self {
        let (mut text, mut words) = (String::new(), Vec::new());
        for cell in cells {
            words.extend(
                cell.words.iter().map(|(span, bounds)| (text.len() + span.start..text.len() + span.end, *bounds)),
            );
            text.extend([cell.as_str(), " | "]);
        }
        text.truncate(text.len().saturating_sub(3));
        Self { text: Text::new(text), words, bounds: cells[0].bounds, size: cells[0].size, ..Self::default() }
    }

    /// Passages as one, without the items that they are listed under.
    pub fn in_a_row(passages: &[Self]) -> Self {
        let (mut text, mut words) = (String::new(), Vec::new());
        for passage in passages {
            let shift = |at: usize| text.len() + at - passage.start;
            words.extend(passage.words.iter().map(|(span, bounds)| (shift(span.start)..shift(span.end), *bounds)));
            text.extend([passage.own_text(), " "]);
        }
        Self { text: Text::new(text), words, place: passages[0].place.clone(), ..Self::default() }
    }

    /// The box around some bytes of the text.
    pub fn bounds_of(&self, span: &Range<usize>) -> Rect {
        let covered = self.words.iter().filter(|(word, _)| word.start < span.end && span.start < word.end);
        covered.map(|(_, bounds)| *bounds).reduce(Rect::union).unwrap_or(self.bounds)
    }
}

/// Phrases that read as one line: a bullet and its text, or a label and the value across a gap.
struct Line<'a> {
    phrases: Vec<&'a Phrase>,
    bounds: Rect,
    size: f32,
    is_item: bool,
}

impl Line<'_> {
    fn length(&self) -> usize {
        self.phrases.iter().map(|phrase| phrase.as_str().len()).sum()
    }

    fn first(&self) -> &str {
        self.phrases[0].as_str()
    }

    fn last(&self) -> &str {
        self.phrases[self.phrases.len() - 1].as_str()
    }

    fn goes_on_with(&self, next: &Self, first: &Self) -> bool {
        let indent = (next.bounds.left - first.bounds.left) / self.size;
        let is_open = self.last().ends_with([',', '-', '/', '=', '@', '('])
            || [" to", " of", " and", " or", " for", " at", " from"].iter().any(|word| self.last().ends_with(word));
        let runs_on = is_open
            || next.first().starts_with(|c: char| c.is_lowercase() || c == '(' || c == '=')
            || self.length() >= FULL_LINE
            || first.is_item && indent > 0.3 && self.length() >= 28 && !self.last().ends_with(':');
        !next.is_item
            && (next.size / self.size - 1.0).abs() < 0.08
            && (-3.0..3.0).contains(&indent)
            && (self.phrases.len() == 1
                || first.is_item && self.phrases.len() == 2 && self.first().chars().count() == 1)
            && next.phrases.len() == 1
            && runs_on
    }
}

fn is_bullet(text: &str) -> bool {
    let mut characters = text.chars();
    characters.next().is_some_and(|first| !first.is_ascii_digit() && !"(=<>≤±+Ax&".contains(first))
        && characters.next().is_none()
}

/// Joins each value to the label and symbol on its left, and to the unit on its right.
fn join_line<'a>(phrases: Vec<&'a Phrase>, page: &PageText) -> Vec<Line<'a>> {
    let mut joined: Vec<Vec<&Phrase>> = Vec::new();
    for phrase in phrases {
        let is_value = cell::amounts(&phrase.text).is_some()
            || phrase.as_str().starts_with([':', '=', '≤', '<'])
            || phrase.words.len() <= 8
                && phrase
                    .text
                    .tokens()
                    .first()
                    .and_then(|token| token.amount())
                    .is_some_and(|amount| amount.dimension().is_some());
        let mut line = vec![phrase];
        while let Some(before) = joined.last() {
            let (last, gap) = (before[before.len() - 1], line[0].bounds.left - before[before.len() - 1].bounds.right);
            let has_label = line[0].text.words().filter(|word| word.len() > 3).count() > 0
                && !cell::is_symbol(line[0].word(0))
                && !cell::is_qualifier(&line[0].text);
            let is_complete =
                line[0].text.tokens().iter().skip(1).any(|token| matches!(token.kind, Kind::Mark('=' | '<' | '≤')))
                    || line.len() > 1 && last.words.len() > 7;
            let is_adjacent = gap < 1.3 * phrase.size
                && (last.size / phrase.size - 1.0).abs() < 0.1
                && !is_bullet(line[0].word(0))
                && !page.grid.has_wall_between(last.bounds.right, line[0].bounds.left, last.bounds.centre_y())
                && last.words.len() < 8;
            let joins = is_adjacent
                || is_bullet(last.as_str()) && before.len() == 1 && gap < 3.0 * phrase.size
                || is_value
                    && !has_label
                    && !is_complete
                    && line[0].size < 1.25 * last.size
                    && last.as_str().len() < 70
                    && (gap < 0.3 * page.width || line.len() == 1)
                    && !(line.len() > 1 && before.len() > 1)
                || line.len() == 1
                    && cell::amounts(&last.text).is_some()
                    && gap < 8.0 * phrase.size
                    && (cell::unit(phrase.as_str()).is_some() || phrase.as_str().starts_with(['(', '@']));
            if !joins {
                break;
            }
            line.splice(0..0, joined.pop().unwrap_or_default());
        }
        joined.push(line);
    }
    let line = |phrases: Vec<&'a Phrase>| {
        let main = phrases.iter().max_by_key(|phrase| phrase.as_str().len()).unwrap_or(&phrases[0]);
        let bounds =
            Rect { left: phrases[0].bounds.left, right: phrases[phrases.len() - 1].bounds.right, ..main.bounds };
        let is_lone_unit = phrases.len() == 1 && cell::unit(phrases[0].as_str()).is_some();
        let is_item = is_bullet(phrases[0].word(0)) && phrases[0].word(0) != "a" && !is_lone_unit
            || phrases[0].as_str().starts_with('•');
        Line { bounds, size: main.size, is_item, phrases }
    };
    joined.into_iter().map(line).collect()
}

/// The passages among the given phrases, from top to bottom. Their place is left for the caller to fill in.
pub fn find_all<'a>(phrases: impl Iterator<Item = &'a Phrase>, page: &PageText) -> Vec<Passage> {
    // Each block is a paragraph or an item, with the block that it is listed under.
    let mut blocks: Vec<(Vec<Line>, Option<usize>)> = Vec::new();
    for line in lines(phrases).into_iter().flat_map(|line| join_line(line, page)) {
        let is_above = |(block, _): &(Vec<Line>, Option<usize>)| {
            let last = &block[block.len() - 1];
            last.bounds.overlap_x(&line.bounds) > 0.0
                && (-0.4..1.3).contains(&((line.bounds.top - last.bounds.bottom) / line.size))
        };
        let above = (0..blocks.len()).rev().take(12).find(|index| is_above(&blocks[*index]));
        let is_close = |block: &[Line]| line.bounds.top - block[block.len() - 1].bounds.bottom < 0.65 * line.size;
        match above {
            Some(index)
                if is_close(&blocks[index].0)
                    && blocks[index].0[blocks[index].0.len() - 1].goes_on_with(&line, &blocks[index].0[0]) =>
            {
                blocks[index].0.push(line)
            }
            _ => {
                let leads = |index: &usize| {
                    let head = &blocks[*index].0;
                    let is_indented = line.bounds.left > head[0].bounds.left + 0.4 * line.size;
                    let is_level = (line.bounds.left - head[0].bounds.left).abs() < 0.4 * line.size;
                    let introduces = head[0].last().ends_with(':') && !head[0].is_item
                        || cell::starts_with_name(&line.phrases[0].text) && !head[0].last().contains(char::is_numeric);
                    (is_indented || is_level && introduces) && head.len() <= 2 && head[0].size < 1.15 * line.size
                };
                let parent = std::iter::successors(above, |index| blocks[*index].1).find(leads);
                blocks.push((vec![line], parent));
            }
        }
    }
    blocks
        .iter()
        .flat_map(|(block, parent)| sentences(block, parent.map_or(String::new(), |index| lead(&blocks[index].0))))
        .collect()
}

/// What an item says to those listed under it: its text up to its own value.
fn lead(block: &[Line]) -> String {
    let phrases =
        block.iter().flat_map(|line| &line.phrases).take_while(|phrase| cell::amounts(&phrase.text).is_none());
    let text = phrases.map(|phrase| phrase.as_str()).collect::<Vec<_>>().join(" ");
    format!("{}: ", text.split(':').next().unwrap_or(&text))
}

fn sentences(block: &[Line], lead: String) -> Vec<Passage> {
    let is_prose = block.len() > 2 && !block[0].is_item;
    let mut passages = Vec::new();
    let (mut text, mut words) = (lead.clone(), Vec::new());
    let all = block
        .iter()
        .flat_map(|line| &line.phrases)
        .flat_map(|phrase| (0..phrase.words.len()).map(|index| (phrase.word(index), phrase.words[index].1)));
    let mut all = all
        .skip(usize::from(
            block[0].is_item && is_bullet(block[0].phrases[0].word(0)) && block[0].phrases[0].word(0) != "-",
        ))
        .peekable();
    while let Some((word, bounds)) = all.next() {
        let next = all.peek().map(|(next, _)| *next);
        let is_broken = word.len() > 2
            && all.peek().is_some_and(|(next, place)| place.left < bounds.left && next.starts_with(char::is_lowercase));
        let whole = word.strip_suffix('-').filter(|_| is_broken);
        words.push((text.len()..text.len() + whole.unwrap_or(word).len(), bounds));
        text.push_str(whole.unwrap_or(word));
        let ends = word.ends_with('.')
            && word.len() > 2
            && block.len() > 1
            && !["Inc.", "max.", "min.", "typ.", "Max.", "Min.", "Typ."].contains(&word);
        if next.is_none_or(|next| ends && next.starts_with(char::is_uppercase)) {
            let bounds = words.iter().map(|(_, bounds)| *bounds).reduce(Rect::union).unwrap_or(bounds);
            let text = Text::new(std::mem::replace(&mut text, lead.clone()));
            passages.push(Passage {
                text,
                start: lead.len(),
                bounds,
                size: block[0].size,
                is_prose,
                words: std::mem::take(&mut words),
                place: Place::default(),
            });
        } else if whole.is_none() {
            text.push(' ');
        }
    }
    passages
}
