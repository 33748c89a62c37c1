//! The columns of an ordering table.

use advisor_core::{
    model::words::{OrderingWords, PhraseList},
    text::{Kind, Text},
};

use super::{code, row::Role};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, lines},
};

const MOST_HEADING_WORDS: usize = 6;
/// In font sizes: how far below its heading the first code may stand, and how high a header may be.
const FIRST_CODE_GAP: f32 = 7.0;
const TALLEST: f32 = 6.0;
/// In font sizes: the widest gap between the lines of an unruled header.
const LINE_GAP: f32 = 0.5;
/// As shares of the page's width: the widest column, and the widest gap between two unruled headings.
const WIDEST_COLUMN: f32 = 0.7;
const WIDEST_GAP: f32 = 0.3;
/// Print that differs by more than this share is not the table's.
const SIZE_SPREAD: f32 = 0.15;
/// In points: how far the cells of an unruled table may reach beyond its headings, and how far inside its rules a column lies.
const OVERHANG: f32 = 40.0;
const RULE_INSET: f32 = 1.0;
/// The codes of one row's columns start with so many bytes in common.
const SHARED_START: usize = 2;

#[derive(Clone)]
pub struct Header {
    pub bounds: Rect,
    /// That of the codes.
    pub size: f32,
    /// From left to right.
    pub columns: Vec<Column>,
}

#[derive(Clone)]
pub struct Column {
    /// With the headings that it shares with its neighbours.
    pub heading: Text,
    pub role: Role,
    extent: Rect,
    /// Whether it is a heading over several others, which takes only the cells that stand under none of them.
    is_shared: bool,
}

/// Whether a phrase is a heading of order codes, with at most a remark or a footnote after it.
pub fn heads_codes(phrase: &Phrase, words: &OrderingWords) -> bool {
    if phrase.words.len() > MOST_HEADING_WORDS
        || !phrase.as_str().starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
    {
        return false;
    }
    let lists = [&words.order_codes, &words.part_numbers, &words.finishes];
    let Some(end) = lists.iter().filter_map(|list| list.end_from(&phrase.text, 0)).max() else { return false };
    let rest = &phrase.text.tokens()[end..];
    rest.first().is_none_or(|next| matches!(next.kind, Kind::Mark('(' | '/')))
        || rest.iter().all(|next| next.kind != Kind::Word)
        || words.finishes.is_in(&Text::new(&phrase.as_str()[rest[0].span.start..]))
}

/// What heads the first code under a title, whatever its words.
pub fn over_first_code<'a>(title: &Phrase, page: &'a PageLayout, words: &OrderingWords) -> Option<&'a Phrase> {
    let bottom = title.bounds.bottom + (TALLEST + FIRST_CODE_GAP) * page.body_size;
    let below = Rect::new(title.bounds.left - OVERHANG, title.bounds.bottom, page.width, bottom);
    let is_code = |phrase: &&Phrase| !code::of_cell(phrase.as_str(), words).is_empty();
    let first = page.within(below).filter(is_code).find(|phrase| !heads_longer_code(phrase, page, words))?;
    let above = Rect { top: below.top, bottom: first.bounds.top, ..first.bounds };
    page.within(above).next_back().filter(|heading| Role::of(&heading.text, words) != Role::Ignored)
}

impl Header {
    /// The header that `seed` is a heading of, if codes stand under it.
    pub fn around(seed: &Phrase, page: &PageLayout, words: &OrderingWords) -> Option<Self> {
        let reach = extent(seed, page);
        let below = Rect::new(0.0, seed.bounds.bottom, page.width, seed.bounds.bottom + FIRST_CODE_GAP * seed.size);
        let is_code = |phrase: &&Phrase| !code::of_cell(phrase.as_str(), words).is_empty();
        let mut codes = page.within(below).filter(|phrase| phrase.bounds.overlap_x(&reach) > 0.0).filter(is_code);
        // The name of a package may head a column, under `Order codes`.
        let first = codes.find(|phrase| !heads_longer_code(phrase, page, words))?;

        let mut rules = page.grid.rules_above(first.bounds.centre_x(), first.bounds.centre_y());
        let rule = rules.next().filter(|rule| rule.top > seed.bounds.centre_y());
        let (left, right) =
            rule.and_then(|rule| ruled_edges(rule, page)).unwrap_or_else(|| unruled_edges(seed, page, words));
        let bottom = rule.map_or(first.bounds.top, |rule| rule.top);
        let mut bounds = Rect::new(left, seed.bounds.top, right, bottom);
        bounds.top = top(seed, &bounds, page, words);

        let headings: Vec<_> = page.within(bounds).collect();
        let mut header = Self { bounds, size: first.size, columns: columns(&headings, page, words) };
        header.find_code_columns(first, page, words);
        header.columns.iter().any(|column| column.role == Role::Codes).then_some(header)
    }

    /// The index of the column that a cell is in.
    pub fn column_of(&self, phrase: &Phrase) -> Option<usize> {
        let fit = |index: &usize| {
            let column = &self.columns[*index];
            let overlap = column.extent.overlap_x(&phrase.bounds);
            (overlap > 0.0 && !column.is_shared, overlap)
        };
        (0..self.columns.len()).rev().max_by(|a, b| {
            let (a, b) = (fit(a), fit(b));
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        })
    }

    pub fn holds_code(&self, phrase: &Phrase, words: &OrderingWords) -> bool {
        self.column_of(phrase).is_some_and(|index| self.columns[index].role == Role::Codes)
            && !code::of_cell(phrase.as_str(), words).is_empty()
    }

    pub fn says(&self, phrases: &PhraseList) -> bool {
        self.columns.iter().any(|column| phrases.is_in(&column.heading))
    }

    pub fn has_print_of(&self, phrase: &Phrase) -> bool {
        (phrase.size / self.size - 1.0).abs() < SIZE_SPREAD
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let headings = |header: &Self| Vec::from_iter(header.columns.iter().map(|it| it.heading.squashed().to_owned()));
        headings(self) == headings(other)
    }

    /// Beside a column that is headed as order codes, one of part numbers holds only the names of the parts.
    fn find_code_columns(&mut self, first: &Phrase, page: &PageLayout, words: &OrderingWords) {
        let has_order_codes = self.columns.iter().any(|column| column.role == Role::Codes);
        let own = self.column_of(first);
        let names_codes = |heading: &Text| {
            [&words.order_codes, &words.part_numbers, &words.finishes]
                .iter()
                .any(|list| list.end_from(heading, 0).is_some())
        };
        // Where no heading speaks of codes, each package has a column of them.
        let is_by_package = !self.columns.iter().any(|column| names_codes(&column.heading));
        let body =
            Rect { top: self.bounds.bottom, bottom: self.bounds.bottom + FIRST_CODE_GAP * self.size, ..self.bounds };
        let is_like_first = |phrase: &&Phrase| {
            phrase.as_str().get(..SHARED_START) == first.as_str().get(..SHARED_START)
                && !code::of_cell(phrase.as_str(), words).is_empty()
        };
        let with_codes: Vec<_> = page.within(body).filter(is_like_first).filter_map(|it| self.column_of(it)).collect();
        for (index, column) in self.columns.iter_mut().enumerate().filter(|(index, _)| with_codes.contains(index)) {
            let heading = &column.heading;
            let is_by_packing =
                words.finishes.is_in(heading) || words.packing.is_in(heading) || words.order_codes.is_in(heading);
            let is_part_number =
                !has_order_codes && (own == Some(index) || is_by_package || words.part_numbers.is_in(heading));
            let is_free =
                column.role == Role::Other || column.role == Role::Package && (is_by_package || names_codes(heading));
            if is_free && (is_by_packing || is_part_number) {
                column.role = Role::Codes;
            }
        }
    }
}

/// Whether the cell below is a code that starts otherwise, while this one has the short, dashed form of a package.
fn heads_longer_code(phrase: &Phrase, page: &PageLayout, words: &OrderingWords) -> bool {
    const LONGEST_PACKAGE_LETTERS: usize = 4;
    let text = phrase.as_str();
    let is_package = text.split_once('-').is_some_and(|(letters, _)| {
        letters.len() <= LONGEST_PACKAGE_LETTERS && letters.bytes().all(|c| c.is_ascii_uppercase())
    });
    let below = Rect {
        top: phrase.bounds.bottom,
        bottom: phrase.bounds.bottom + FIRST_CODE_GAP * phrase.size,
        ..phrase.bounds
    };
    let is_other_code = |other: &Phrase| {
        other.as_str().get(..SHARED_START) != text.get(..SHARED_START)
            && !code::of_cell(other.as_str(), words).is_empty()
    };
    is_package && page.within(below).any(is_other_code)
}

/// The width that a heading has a say over: its ruled cell, if no other heading shares that.
fn extent(heading: &Phrase, page: &PageLayout) -> Rect {
    let cell = page.grid.cell(&heading.bounds);
    let line = Rect { left: cell.left + RULE_INSET, right: cell.right - RULE_INSET, ..heading.bounds };
    if cell.width() < WIDEST_COLUMN * page.width && page.within(line).count() == 1 { line } else { heading.bounds }
}

/// The edges of the table that a rule runs across, also where it is drawn in a piece for each column.
fn ruled_edges(rule: &Rect, page: &PageLayout) -> Option<(f32, f32)> {
    const JOINT: f32 = 3.0;
    let piece_at =
        |x: f32| page.grid.rules_below(x, rule.top - JOINT).next().filter(|next| next.top < rule.top + JOINT);
    let mut whole = *rule;
    while let Some(piece) = piece_at(whole.left - JOINT).or_else(|| piece_at(whole.right + JOINT)) {
        whole = whole.union(*piece);
    }
    page.table_edges(&whole)
}

/// As far as short headings follow each other on the seed's line.
fn unruled_edges(seed: &Phrase, page: &PageLayout, words: &OrderingWords) -> (f32, f32) {
    let mut line: Vec<_> = page.within(Rect { left: 0.0, right: page.width, ..seed.bounds }).collect();
    line.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
    let is_heading = |phrase: &Phrase| phrase.words.len() <= MOST_HEADING_WORDS && !phrase.as_str().starts_with('•');
    let is_known =
        |phrase: &Phrase| [&words.package, &words.packing, &words.marking].iter().any(|list| list.is_in(&phrase.text));
    let mut runs = line.chunk_by(|a, b| {
        is_heading(a) && is_heading(b) && (b.bounds.left - a.bounds.right < WIDEST_GAP * page.width || is_known(b))
    });
    let own = runs.find(|run| run.iter().any(|phrase| phrase.bounds == seed.bounds)).unwrap_or_default();
    let whole = own.iter().fold(seed.bounds, |whole, phrase| whole.union(phrase.bounds));
    (whole.left - OVERHANG, whole.right + OVERHANG)
}

/// Headings of several lines start above the seed.
fn top(seed: &Phrase, header: &Rect, page: &PageLayout, words: &OrderingWords) -> f32 {
    let highest = header.bottom - TALLEST * seed.size;
    let ceilings = page.within(*header).map(|heading| page.grid.cell(&heading.bounds).top);
    let ceiling = ceilings.filter(|top| *top > highest && *top < seed.bounds.centre_y()).reduce(f32::min);
    let mut top = seed.bounds.top;
    for line in lines(page.within(Rect { top: ceiling.unwrap_or(highest), bottom: top, ..*header })).iter().rev() {
        let is_heading = |phrase: &&Phrase| {
            phrase.size < (1.0 + SIZE_SPREAD) * seed.size
                && phrase.words.len() <= MOST_HEADING_WORDS
                && !phrase.as_str().contains(':')
                && (line.len() > 1 || !words.titles.is_in(&phrase.text) || words.order_codes.is_all_of(&phrase.text))
        };
        let is_near = ceiling.is_some() || top - line[0].bounds.bottom < LINE_GAP * seed.size;
        if !is_near || !line.iter().all(is_heading) {
            break;
        }
        top = line[0].bounds.top;
    }
    top
}

/// Each heading that has none below it starts a column, and those above it add their words.
fn columns(headings: &[&Phrase], page: &PageLayout, words: &OrderingWords) -> Vec<Column> {
    // The pieces of each heading from the bottom up, its extent, and whether it is shared.
    let mut found: Vec<(Vec<&str>, Rect, bool)> = Vec::new();
    for line in lines(headings.iter().copied()).iter().rev() {
        let lower = found.len();
        for heading in line {
            let reach = extent(heading, page);
            let mut under: Vec<_> =
                found[..lower].iter_mut().filter(|(_, extent, _)| extent.overlap_x(&reach) > 0.0).collect();
            under.iter_mut().for_each(|(pieces, ..)| pieces.push(heading.as_str()));
            match under.as_mut_slice() {
                [] => found.push((vec![heading.as_str()], reach, false)),
                [(_, extent, _)] => *extent = extent.union(reach),
                _ => found.push((vec![heading.as_str()], reach, true)),
            }
        }
    }
    found.sort_by(|a, b| a.1.left.total_cmp(&b.1.left));
    let column = |(pieces, extent, is_shared): (Vec<&str>, Rect, bool)| {
        let heading = Text::join(pieces.into_iter().rev());
        Column { role: Role::of(&heading, words), heading, extent, is_shared }
    };
    found.into_iter().map(column).collect()
}
