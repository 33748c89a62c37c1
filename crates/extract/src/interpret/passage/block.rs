//! Gathers lines into paragraphs and list items, and cuts those into sentences.

use std::ops::Range;

use advisor_core::text::Text;

use super::{
    Passage,
    line::{self, Line, is_bullet},
};
use crate::{
    document::Rect,
    interpret::statement::Location,
    layout::{PageLayout, Phrase, cell, lines},
};

/// How many blocks back the one above a line is looked for; those between are in other columns.
const MOST_BLOCKS_BACK: usize = 12;
/// In font sizes: the gap to the block above, the widest gap within a block, and the least indent that counts.
const BLOCK_GAP: Range<f32> = -0.4..1.3;
const LINE_GAP: f32 = 0.65;
const INDENT: f32 = 0.4;
/// Print this much larger than an item's is a heading, and no item that others are listed under.
const HEADING_SIZE: f32 = 1.15;
/// The full stop of these ends no sentence.
const ABBREVIATIONS: [&str; 7] = ["Inc.", "max.", "min.", "typ.", "Max.", "Min.", "Typ."];

/// A paragraph or an item.
struct Block<'a> {
    lines: Vec<Line<'a>>,
    /// The index of the block that it is listed under.
    parent: Option<usize>,
}

impl Block<'_> {
    fn last(&self) -> &Line<'_> {
        &self.lines[self.lines.len() - 1]
    }

    fn is_above(&self, line: &Line) -> bool {
        let last = self.last().bounds;
        last.overlap_x(&line.bounds) > 0.0 && BLOCK_GAP.contains(&((line.bounds.top - last.bottom) / line.size))
    }

    fn goes_on_with(&self, line: &Line) -> bool {
        line.bounds.top - self.last().bounds.bottom < LINE_GAP * line.size
            && self.last().goes_on_with(line, &self.lines[0])
    }

    /// Whether a line is listed under it.
    fn leads(&self, line: &Line) -> bool {
        let head = &self.lines[0];
        let is_indented = line.bounds.left > head.bounds.left + INDENT * line.size;
        let is_level = (line.bounds.left - head.bounds.left).abs() < INDENT * line.size;
        let introduces = head.last().ends_with(':') && !head.is_item
            || cell::starts_with_part_number(&line.phrases[0].text) && !head.last().contains(char::is_numeric);
        (is_indented || is_level && introduces) && self.lines.len() <= 2 && head.size < HEADING_SIZE * line.size
    }
}

/// The passages among the given phrases, from top to bottom. Their place is left for the caller to fill in.
pub fn find_all<'a>(phrases: impl Iterator<Item = &'a Phrase>, page: &PageLayout) -> Vec<Passage> {
    let mut blocks: Vec<Block> = Vec::new();
    for line in lines(phrases).into_iter().flat_map(|phrases| line::join(phrases, page)) {
        let above = (0..blocks.len()).rev().take(MOST_BLOCKS_BACK).find(|index| blocks[*index].is_above(&line));
        if let Some(index) = above.filter(|index| blocks[*index].goes_on_with(&line)) {
            blocks[index].lines.push(line);
        } else {
            let parent =
                std::iter::successors(above, |index| blocks[*index].parent).find(|index| blocks[*index].leads(&line));
            blocks.push(Block { lines: vec![line], parent });
        }
    }
    let lead_of = |block: &Block| block.parent.map_or(String::new(), |index| lead(&blocks[index].lines));
    let mut passages = Vec::with_capacity(blocks.len());
    blocks.iter().for_each(|block| add_sentences(&block.lines, &lead_of(block), &mut passages));
    passages
}

/// What an item says to those listed under it: its text up to its own value.
fn lead(block: &[Line]) -> String {
    let phrases = block.iter().flat_map(|line| &line.phrases).take_while(|phrase| phrase.amounts().is_none());
    let text = phrases.map(|phrase| phrase.as_str()).collect::<Vec<_>>().join(" ");
    format!("{}: ", text.split(':').next().unwrap_or(&text))
}

fn add_sentences(block: &[Line], lead: &str, passages: &mut Vec<Passage>) {
    let is_prose = block.len() > 2 && !block[0].is_item;
    let phrases = || block.iter().flat_map(|line| &line.phrases);
    let bytes = lead.len() + phrases().map(|phrase| phrase.as_str().len() + 1).sum::<usize>();
    // The passages get copies of just their size.
    let mut text = String::with_capacity(bytes) + lead;
    let mut words = Vec::with_capacity(phrases().map(|phrase| phrase.words.len()).sum());
    let all =
        phrases().flat_map(|phrase| (0..phrase.words.len()).map(|index| (phrase.word(index), phrase.words[index].1)));
    // A dash may be a minus sign, so it stays.
    let opener = block[0].phrases[0].word(0);
    let mut all = all.skip(usize::from(block[0].is_item && is_bullet(opener) && opener != "-")).peekable();
    while let Some((word, bounds)) = all.next() {
        let next = all.peek().map(|(next, _)| *next);
        let is_hyphenated = word.len() > 2
            && all.peek().is_some_and(|(next, next_bounds)| {
                next_bounds.left < bounds.left && next.starts_with(char::is_lowercase)
            });
        let whole = word.strip_suffix('-').filter(|_| is_hyphenated);
        words.push((text.len()..text.len() + whole.unwrap_or(word).len(), bounds));
        text.push_str(whole.unwrap_or(word));
        let ends_sentence = word.ends_with('.') && word.len() > 2 && block.len() > 1 && !ABBREVIATIONS.contains(&word);
        if next.is_none_or(|next| ends_sentence && next.starts_with(char::is_uppercase)) {
            let bounds = words.iter().map(|(_, bounds)| *bounds).reduce(Rect::union).unwrap_or(bounds);
            passages.push(Passage {
                text: Text::new(&text),
                start: lead.len(),
                bounds,
                size: block[0].size,
                is_prose,
                words: words.clone(),
                location: Location::default(),
            });
            text.truncate(lead.len());
            words.clear();
        } else if whole.is_none() {
            text.push(' ');
        }
    }
}
