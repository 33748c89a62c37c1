//! Lays a legend's lists and its value over the example, so that they explain as much of it as they can.

use std::ops::Range;

use advisor_core::scheme::{Entry, ValueCode};

use super::{
    example::{Example, OPEN},
    list::List,
};
use crate::series::vocabulary::Vocabulary;

/// What a tile scores: for each character, for each characteristic, and for following the list before it on the page.
const CHARACTER: i32 = 8;
const CHARACTERISTIC: i32 = 24;
const IN_ORDER: i32 = 4;
/// The same among the lists that give values, which outweighs a character.
const VALUES_IN_ORDER: i32 = 14;
/// What it costs: in any case, for each end that cuts through a piece, and for a start within the series' letters.
const TILE: i32 = 2;
const THROUGH_PIECE: i32 = 20;
const IN_NAME: i32 = 10;
/// What it costs that a value starts with a zero.
const LEADING_ZERO: i32 = 10;
/// Of lists that explain a code equally well, the longer is the likelier. So many entries count.
const LONG_LIST: usize = 3;
const MOST_STEPS: usize = 200_000;

#[derive(Clone, PartialEq)]
pub struct Tile {
    pub span: Range<usize>,
    /// `None` for the value.
    pub list: Option<usize>,
    gives: u64,
    score: i32,
}

struct Search<'a> {
    example: &'a Example,
    lists: &'a [List],
    value: &'a ValueCode,
    /// From left to right.
    tiles: &'a [Tile],
    taken: Vec<&'a Tile>,
    best: Vec<&'a Tile>,
    best_score: i32,
    is_tied: bool,
    steps: usize,
}

/// From left to right. `None` if two ways that give different values are equally good.
pub fn best(example: &Example, lists: &[List], value: &ValueCode, vocabulary: &Vocabulary) -> Option<Vec<Tile>> {
    let tiles = tiles(example, lists, value, vocabulary);
    let mut search = Search {
        example,
        lists,
        value,
        tiles: &tiles,
        taken: Vec::new(),
        best: Vec::new(),
        best_score: 0,
        is_tied: false,
        steps: 0,
    };
    search.go_on(0, 0);
    let is_sure = !search.best.is_empty() && !search.is_tied && search.steps < MOST_STEPS;
    is_sure.then(|| search.best.into_iter().cloned().collect())
}

fn tiles(example: &Example, lists: &[List], value: &ValueCode, vocabulary: &Vocabulary) -> Vec<Tile> {
    let (code, cuts) = (&example.code, &example.cuts);
    let name = code.bytes().take_while(u8::is_ascii_uppercase).count();
    let is_name = |piece: &str| {
        vocabulary.properties.iter().filter_map(|it| it.names.as_ref()).any(|it| !it.of_word(piece).is_empty())
    };
    let mut tiles = Vec::new();
    for span in (0..code.len()).flat_map(|start| (start + 1..=code.len()).map(move |end| start..end)) {
        let piece = &code[span.clone()];
        let off_cuts = [span.start, span.end].iter().filter(|at| !cuts.is_empty() && !cuts.contains(at)).count();
        let is_open = example.is_template && piece.chars().all(|c| c == OPEN);
        if is_open && (off_cuts > 0 || cuts.iter().any(|cut| (span.start + 1..span.end).contains(cut))) {
            continue;
        }
        let is_in_name = (1..name).contains(&span.start) && !cuts.contains(&span.start);
        let score =
            CHARACTER * piece.len() as i32 - TILE - THROUGH_PIECE * off_cuts as i32 - IN_NAME * i32::from(is_in_name);
        for (index, list) in lists.iter().enumerate() {
            let fits = |entry: &&Entry| if is_open { entry.code.len() == piece.len() } else { entry.code == piece };
            if let Some(values) = list.entries.iter().filter(fits).map(|entry| entry.values.len()).max() {
                // An example may have a code of no value, as that of a jumper is.
                let own = CHARACTERISTIC * list.gives.count_ones() as i32
                    + (values + list.entries.len().min(LONG_LIST)) as i32;
                tiles.push(Tile { span: span.clone(), list: Some(index), gives: list.gives, score: score + own });
            }
        }
        let is_value = is_open || value.read(piece).is_some() && !is_name(piece) && !is_padded(piece);
        if span.start > 0 && value.lengths.contains(&piece.len()) && is_value {
            let score = score + CHARACTERISTIC - LEADING_ZERO * i32::from(piece.starts_with('0'));
            tiles.push(Tile { span, list: None, gives: 0, score });
        }
    }
    tiles.retain(|tile| tile.score > 0);
    tiles
}

/// Zeros before a number with a point are another field's.
fn is_padded(piece: &str) -> bool {
    matches!(piece.as_bytes(), [b'0', b'0'..=b'9', ..]) && piece.contains(char::is_alphabetic)
}

impl Search<'_> {
    /// Adds each of the tiles from `first` on that still fits.
    fn go_on(&mut self, first: usize, score: i32) {
        self.steps += 1;
        self.note(score);
        for (index, tile) in self.tiles.iter().enumerate().skip(first) {
            let clashes = |other: &&Tile| {
                other.span.end > tile.span.start || other.list == tile.list || other.gives & tile.gives != 0
            };
            if self.steps >= MOST_STEPS || self.taken.iter().any(clashes) {
                continue;
            }
            let follows = |before: Option<&&Tile>| {
                before
                    .and_then(|it| it.list)
                    .zip(tile.list)
                    .is_some_and(|(a, b)| self.lists[a].comes_before(&self.lists[b]))
            };
            let order = IN_ORDER * i32::from(follows(self.taken.iter().rfind(|it| it.list.is_some())))
                + VALUES_IN_ORDER * i32::from(tile.gives != 0 && follows(self.taken.iter().rfind(|it| it.gives != 0)));
            self.taken.push(tile);
            self.go_on(index + 1, score + tile.score + order);
            self.taken.pop();
        }
    }

    fn note(&mut self, score: i32) {
        if score < self.best_score || !self.taken.iter().any(|tile| tile.list.is_none() && self.is_whole_number(tile)) {
            return;
        }
        let telling = |tiles: &[&Tile]| {
            Vec::from_iter(
                tiles.iter().filter(|it| it.gives != 0 || it.list.is_none()).map(|it| (it.span.clone(), it.gives)),
            )
        };
        if score > self.best_score {
            (self.best, self.best_score, self.is_tied) = (self.taken.clone(), score, false);
        } else {
            self.is_tied |= telling(&self.best) != telling(&self.taken);
        }
    }

    /// Whether nothing unexplained is joined to the value that might be more of it.
    fn is_whole_number(&self, Tile { span, .. }: &Tile) -> bool {
        let is_loose = |at: usize, cut: usize| {
            let is_point = |c: char| {
                at == span.end
                    && !self.example.code[span.clone()].contains(char::is_alphabetic)
                    && self.value.points.iter().any(|it| it.0 == c)
            };
            self.example.code[at..].starts_with(|c: char| c.is_ascii_digit() || is_point(c))
                && !self.example.cuts.contains(&cut)
                && !self.taken.iter().any(|tile| tile.span.contains(&at))
        };
        !is_loose(span.start - 1, span.start) && !is_loose(span.end, span.end)
    }
}
