//! What the lines above the rows say of each column.

use advisor_core::{
    quantity::Unit,
    text::{Text, squash},
};

use crate::{
    document::Rect,
    page::{PageText, Phrase, lines},
    statement::Limit,
    structure::cell,
};

/// How far, in lines, a header may rise above the heading of the names.
const MOST_RISE: f32 = 6.0;

pub struct Header<'a> {
    pub top: f32,
    /// From the top down.
    lines: Vec<Vec<&'a Phrase>>,
}

pub struct Heading {
    pub whole: Text,
    /// Up to the test conditions.
    pub label: Text,
    pub symbol: String,
    pub conditions: String,
    pub limit: Limit,
    pub unit: Option<Unit>,
}

impl<'a> Header<'a> {
    /// `seed` heads the names. `None` if the header is that of a table with a row for each parameter.
    pub fn over(body: &Rect, seed: &Phrase, page: &'a PageText) -> Option<Self> {
        let highest = seed.bounds.top - MOST_RISE * seed.size;
        let ceiling = Some(page.grid.cell(&seed.bounds).top).filter(|top| *top > highest);
        let area = Rect { top: ceiling.unwrap_or(highest), bottom: body.top, ..*body };
        let (mut top, mut found) = (seed.bounds.top, Vec::new());
        for line in lines(page.within(area)).into_iter().rev() {
            let is_heading = |phrase: &&Phrase| {
                phrase.size < 1.15 * seed.size
                    && phrase.words.len() <= 8
                    && phrase.bounds.overlap_x(&seed.bounds) <= 0.0
            };
            let is_near = ceiling.is_some() || top - line[0].bounds.bottom < 0.9 * seed.size;
            if line[0].bounds.centre_y() < seed.bounds.top && !(is_near && line.iter().all(is_heading)) {
                break;
            }
            top = top.min(line[0].bounds.top);
            found.insert(0, line);
        }
        let names_rows = |phrase: &&Phrase| ["parameter", "symbol", "unit", "units"].contains(&phrase.text.squashed());
        (!found.iter().flatten().any(names_rows)).then_some(Self { top, lines: found })
    }

    /// `None` if a column has no heading, or stands under two.
    pub fn heading(&self, column: &Rect, page: &PageText) -> Option<Heading> {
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
        (!pieces.is_empty()).then(|| Heading::read(&pieces))
    }
}

/// The extent of `Min Typ Max`, whose common heading may miss the outer ones.
fn limits_around(own: &Phrase, line: &[&Phrase]) -> Option<Rect> {
    let limit = |phrase: &Phrase| Limit::named(phrase.text.squashed());
    limit(own)?;
    let mut runs = line.chunk_by(|a, b| limit(a).is_some() && limit(a) < limit(b));
    let run = runs.find(|run| run.iter().any(|phrase| phrase.bounds == own.bounds))?;
    run.iter().map(|phrase| phrase.bounds).reduce(Rect::union)
}

impl Heading {
    /// `pieces` run from the top down.
    fn read(pieces: &[&str]) -> Self {
        let whole = Text::join(pieces.iter().copied());
        let (lowest, upper) = pieces.split_last().expect("a heading has a piece");
        // A lone letter on top, as the B of a width, is a symbol although it could be a unit.
        let own_line = cell::unit(lowest).filter(|_| !upper.is_empty());
        let last_word = || cell::unit(whole.as_str().rsplit_once(", ").or(whole.as_str().rsplit_once(" in "))?.1);
        let bracketed = cell::bracketed_unit(whole.as_str());
        let named = if own_line.is_some() && (bracketed.is_none() || lowest.len() > 1) { upper } else { pieces };

        let text = named.join(" ");
        let cut = [text.find('@'), text.find(" at ")].into_iter().flatten().min().unwrap_or(text.len());
        let (label, conditions) = text.split_at(cut);
        let is_symbol = |word: &&str| {
            (cell::is_symbol(word) || word.len() == 1 && word.starts_with(char::is_alphabetic))
                && Limit::named(&squash(word)).is_none()
                && !(word.len() > 4 && word.bytes().all(|c| c.is_ascii_uppercase()))
        };
        Self {
            symbol: label.split([' ', ',']).rfind(is_symbol).unwrap_or_default().to_owned(),
            limit: whole.words().filter_map(Limit::named).last().unwrap_or(Limit::Value),
            unit: bracketed.or(own_line).or_else(last_word),
            label: Text::new(label.trim()),
            conditions: conditions.trim().to_owned(),
            whole,
        }
    }
}
