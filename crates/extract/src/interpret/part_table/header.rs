//! What the lines above the rows say of each column.

use advisor_core::{
    quantity::Unit,
    text::{Text, printed_unit, squash},
};

use crate::{
    document::Rect,
    interpret::statement::Statement,
    layout::{Lexicon, PageLayout, Phrase, ValueKind, cell, lines},
};

/// How far, in lines, a header may rise above the heading of the names.
const MOST_RISE: f32 = 6.0;
/// A line in larger print than this share of the names' heading, or of more words, is no part of the header.
const LARGEST_HEADING: f32 = 1.15;
const MOST_HEADING_WORDS: usize = 8;
/// The widest gap, in font sizes, between the lines of an unruled header.
const LINE_GAP: f32 = 0.9;
/// A longer word in capitals is a word, and no symbol.
const LONGEST_CAPITAL_SYMBOL: usize = 4;

pub struct PartTableHeader<'a> {
    pub top: f32,
    /// From the top down.
    lines: Vec<Vec<&'a Phrase>>,
}

pub struct ColumnHeading {
    pub whole: Text,
    /// Up to the test conditions.
    pub label: Text,
    pub symbol: String,
    pub conditions: String,
    pub kind: ValueKind,
    pub unit: Option<Unit>,
}

impl<'a> PartTableHeader<'a> {
    /// `seed` heads the names. `None` if the header is that of a table with a row for each parameter.
    pub fn over(body: &Rect, names_heading: &Phrase, page: &'a PageLayout) -> Option<Self> {
        let highest = names_heading.bounds.top - MOST_RISE * names_heading.size;
        let ceiling = Some(page.grid.cell(&names_heading.bounds).top).filter(|top| *top > highest);
        let area = Rect { top: ceiling.unwrap_or(highest), bottom: body.top, ..*body };
        let (mut top, mut found) = (names_heading.bounds.top, Vec::new());
        for line in lines(page.within(area)).into_iter().rev() {
            let is_heading = |phrase: &&Phrase| {
                phrase.size < LARGEST_HEADING * names_heading.size
                    && phrase.words.len() <= MOST_HEADING_WORDS
                    && phrase.bounds.overlap_x(&names_heading.bounds) <= 0.0
            };
            let is_near = ceiling.is_some() || top - line[0].bounds.bottom < LINE_GAP * names_heading.size;
            if line[0].bounds.centre_y() < names_heading.bounds.top && !(is_near && line.iter().all(is_heading)) {
                break;
            }
            top = top.min(line[0].bounds.top);
            found.insert(0, line);
        }
        let names_rows = |phrase: &&Phrase| page.lexicon.shows_parameter_table(&phrase.text);
        (!found.iter().flatten().any(names_rows)).then_some(Self { top, lines: found })
    }

    /// `None` if a column has no heading, or stands under two.
    pub fn heading(&self, column: &Rect, page: &PageLayout) -> Option<ColumnHeading> {
        let (mut pieces, mut reach) = (Vec::new(), *column);
        for line in self.lines.iter().rev() {
            let is_over = |phrase: &&Phrase, reach: &Rect| match page.grid.cell(&phrase.bounds) {
                cell if cell.width().is_finite() => (cell.left..cell.right).contains(&column.centre_x()),
                _ => phrase.bounds.overlap_x(reach) > 0.0,
            };
            let over = |reach: &Rect| line.iter().copied().filter(|phrase| is_over(phrase, reach)).collect::<Vec<_>>();
            let over = Some(over(column)).filter(|own| !own.is_empty()).unwrap_or_else(|| over(&reach));
            if over.len() > 1 && page.grid.cell(&over[0].bounds).width().is_infinite() {
                return None;
            }
            reach = over.first().and_then(|own| limits_around(own, line)).unwrap_or(reach);
            pieces.splice(0..0, over.iter().map(|phrase| phrase.as_str()));
        }
        (!pieces.is_empty()).then(|| ColumnHeading::parse(&pieces, &page.lexicon))
    }
}

/// The extent of `Min Typ Max`, whose common heading may miss the outer ones.
fn limits_around(own: &Phrase, line: &[&Phrase]) -> Option<Rect> {
    let limit = |phrase: &Phrase| phrase.names_value_kind();
    limit(own)?;
    let mut runs = line.chunk_by(|a, b| limit(a).is_some() && limit(a) < limit(b));
    let run = runs.find(|run| run.iter().any(|phrase| phrase.bounds == own.bounds))?;
    run.iter().map(|phrase| phrase.bounds).reduce(Rect::union)
}

impl ColumnHeading {
    /// Of a row in a table with a column for each part. Any of its cells may end in the unit.
    pub fn of_row(cells: &[&str], lexicon: &Lexicon) -> Self {
        let heading = Self::parse(cells, lexicon);
        let last_word =
            |cell: &&str| cell.rsplit([' ', '/']).next().filter(|word| word.len() > 1).and_then(printed_unit);
        Self { unit: heading.unit.or_else(|| cells.iter().rev().find_map(last_word)), ..heading }
    }

    /// A statement of a number under it.
    pub fn over(self, statement: Statement) -> Statement {
        let Self { whole: row_text, label, symbol, conditions, unit, .. } = self;
        Statement { row_text, label, symbol, conditions, unit: unit.or(statement.unit), ..statement }
    }

    /// `pieces` run from the top down.
    pub(super) fn parse(pieces: &[&str], lexicon: &Lexicon) -> Self {
        let whole = Text::join(pieces.iter().copied());
        let (lowest, upper) = pieces.split_last().expect("a heading has a piece");
        // A lone letter on top, as the B of a width, is a symbol although it could be a unit.
        let own_line = cell::unit(lowest, lexicon).filter(|_| !upper.is_empty());
        let last_word =
            || cell::unit(whole.as_str().rsplit_once(", ").or(whole.as_str().rsplit_once(" in "))?.1, lexicon);
        let bracketed = cell::bracketed_unit(whole.as_str(), lexicon);
        let named = if own_line.is_some() && (bracketed.is_none() || lowest.len() > 1) { upper } else { pieces };

        let text = named.join(" ");
        let cut = [text.find('@'), text.find(" at ")].into_iter().flatten().min().unwrap_or(text.len());
        let (label, conditions) = text.split_at(cut);
        let is_symbol = |word: &&str| {
            (cell::is_symbol(word) || word.len() == 1 && word.starts_with(char::is_alphabetic))
                && !word.contains('=')
                && lexicon.value_kind(&squash(word)).is_none()
                && !(word.len() > LONGEST_CAPITAL_SYMBOL && word.bytes().all(|c| c.is_ascii_uppercase()))
        };
        Self {
            symbol: label.split([' ', ',']).rfind(is_symbol).unwrap_or_default().to_owned(),
            kind: whole.words().filter_map(|word| lexicon.value_kind(word)).last().unwrap_or(ValueKind::Value),
            unit: bracketed.or(own_line).or_else(last_word),
            label: Text::new(label.trim()),
            conditions: conditions.trim().to_owned(),
            whole,
        }
    }
}
