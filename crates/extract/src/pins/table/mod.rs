//! Pin tables: a reading for each column of numbers and each block of rows, over as many pages as they take.

mod body;
mod header;
mod rows;

use advisor_core::text::Text;

use self::{
    body::{Cell, Line},
    header::Header,
    rows::{Paired, Rows},
};
use super::{
    name, number,
    page::PinPage,
    reading::{Kind, Reading},
};
use crate::document::Rect;

/// So many lines in a row that are no rows end a table.
const MOST_STRAY_LINES: usize = 3;
/// A ruled row of one line is lower than this.
const ONE_LINE: f32 = 2.2;
/// As shares of a page's height: a table that ends below the first may go on above the second on the next page.
const NEAR_FOOT: f32 = 0.72;
const NEAR_HEAD: f32 = 0.2;
const FEWEST_PINS: usize = 2;

/// The pins of one column of numbers so far.
struct Draft {
    reading: Reading,
    /// Which of how many columns of numbers it is.
    column: (usize, usize),
    last_page: usize,
    pad: Option<String>,
    are_descriptions: bool,
}

#[derive(Default)]
pub struct Tables {
    drafts: Vec<Draft>,
    /// The header of a table that reached the foot of the last page, with that page.
    open: Option<(Header, usize)>,
}

impl Tables {
    /// Gives the areas of the tables on the page.
    pub fn read(&mut self, page: &PinPage) -> Vec<Rect> {
        let mut headers = header::find_all(page);
        let open = self.open.take().filter(|(_, before)| before + 1 == page.layout.index);
        let is_near_head = |header: &Header| header.bounds.top < NEAR_HEAD * page.layout.height;
        let continued =
            open.filter(|_| !headers.iter().any(is_near_head)).and_then(|(header, _)| continued(header, page));
        let is_continued = continued.is_some();
        headers.splice(..0, continued);
        let (mut areas, mut taken) = (Vec::new(), Vec::<Rect>::new());
        for (index, header) in headers.iter().enumerate() {
            let names = header.columns[header.names].span;
            let below =
                headers.iter().filter(|it| it.bounds.top > header.bounds.bottom && it.bounds.overlap_x(&names) > 0.0);
            let floor = below.map(|it| it.bounds.top).fold(f32::MAX, f32::min);
            let (lines, reaches_foot) = body::read(header, floor, page);
            taken.retain(|span| span.overlap_y(&header.bounds) > 0.0);
            let numbers = body::number_columns(header, &lines, &taken, page.words);
            if numbers.is_empty() {
                continue;
            }
            taken.extend(numbers.iter().chain([&header.names]).map(|column| header.columns[*column].span));
            let blocks = blocks(&lines, header, &numbers, page);
            let added = blocks.iter().filter_map(|(heading, lines)| {
                self.add_block(lines, heading, header, &numbers, is_continued && index == 0, page)
            });
            let Some(area) = added.reduce(Rect::union) else { continue };
            if reaches_foot && area.bottom > NEAR_FOOT * page.layout.height {
                self.open = Some((header.clone(), page.layout.index));
            }
            areas.push(Rect { top: header.bounds.top, ..area });
        }
        areas
    }

    /// Whether a table may go on on the next page.
    pub fn is_unfinished(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a table ended on this page. What follows it under the same title is mostly prose.
    pub fn has_just_ended(&self, page: usize) -> bool {
        self.open.is_none()
            && self.drafts.last().is_some_and(|draft| draft.last_page == page && draft.reading.page < page)
    }

    /// Gives the area of the pins that it added. Rows that have no header of their own only go on with a table.
    fn add_block(
        &mut self,
        lines: &[Line],
        heading: &str,
        header: &Header,
        numbers: &[usize],
        is_headless: bool,
        page: &PinPage,
    ) -> Option<Rect> {
        let is_beside_number = |cell: &Cell| {
            let cells = lines.iter().flat_map(|line| numbers.iter().filter_map(|column| line.cells[*column].as_ref()));
            cells.into_iter().any(|number| number.bounds.overlap_y(&cell.bounds) > number.bounds.height() / 4.0)
        };
        let names =
            rows::entries(lines, header.names, page, |cell| rows::name_of(cell, page), |cell| !is_beside_number(cell));
        let after = numbers.iter().chain([&header.names]).min().copied().unwrap_or(0)..header.columns.len();
        let types = after.into_iter().find(|column| body::is_type_column(header, *column, page.words));
        let types =
            types.map(|column| rows::entries(lines, column, page, |cell| cell.text(), |_| false)).unwrap_or_default();
        let rows = Rows {
            names: &names,
            types: &types,
            are_descriptions: header.has_no_names,
            is_only_column: numbers.len() == 1,
        };
        let mut area: Option<Rect> = None;
        for (rank, column) in numbers.iter().enumerate() {
            let entries = rows::entries(lines, *column, page, |cell| cell.text(), |_| false);
            let Paired { pins, guessed, pad } = rows.pair(&entries, page);
            if pins.is_empty() {
                continue;
            }
            let mut reading =
                Reading { guessed, ocr: page.layout.ocr, ..Reading::new(Kind::Table, page.layout.index, pins) };
            let bounds = reading.bounds;
            reading.bounds.top = if heading.is_empty() { header.bounds.top } else { bounds.top };
            reading.captions =
                vec![vec![heading.to_owned()], header.columns[*column].heading.clone(), header.caption.clone()];
            let caption = Text::join(header.caption.iter().map(String::as_str));
            let is_other = page.words.other_figures.is_in(&caption) && !page.words.titles.is_in(&caption);
            let known = reading.pins.iter().filter(|pin| name::is_known(&pin.name, page.words)).count();
            reading.is_titled = page.words.titles.is_in(&caption)
                || known > 0 && (!header.has_no_names || 2 * known > reading.pins.len());
            let draft = Draft {
                reading,
                column: (rank, numbers.len()),
                last_page: page.layout.index,
                pad,
                are_descriptions: header.has_no_names,
            };
            if !is_other && self.add(draft, is_headless) {
                area = Some(area.map_or(bounds, |area| area.union(bounds)));
            }
        }
        area
    }

    /// Pins go on with those of the same column before them, if they are other pins.
    fn add(&mut self, new: Draft, is_headless: bool) -> bool {
        let heading = |draft: &Draft| name::key(&draft.reading.captions[1].concat());
        let before =
            self.drafts.iter_mut().rfind(|draft| draft.column == new.column && heading(draft) == heading(&new));
        let goes_on = |draft: &&mut Draft| {
            let is_repeated = |number: &&String| draft.reading.pins.iter().any(|pin| pin.number == **number);
            let repeated = new.reading.pins.iter().map(|pin| &pin.number).filter(is_repeated).count();
            draft.last_page + 1 >= new.last_page && 3 * repeated < new.reading.pins.len().min(draft.reading.pins.len())
        };
        match before.filter(goes_on) {
            Some(draft) => {
                if draft.reading.page == new.last_page {
                    draft.reading.bounds = draft.reading.bounds.union(new.reading.bounds);
                }
                draft.reading.pins.extend(new.reading.pins);
                draft.reading.guessed.extend(new.reading.guessed);
                draft.reading.is_titled |= new.reading.is_titled;
                draft.reading.ocr |= new.reading.ocr;
                draft.last_page = new.last_page;
                draft.pad = new.pad.or(draft.pad.take());
            }
            None if is_headless => return false,
            None => self.drafts.push(new),
        }
        true
    }

    pub fn finish(self) -> impl Iterator<Item = Reading> {
        self.drafts.into_iter().filter_map(|Draft { reading, pad, are_descriptions, .. }| {
            let mut reading = reading.checked();
            reading.ends_in_pad = pad.is_some_and(|pad| pad == reading.size.to_string());
            // A table of some pins only, such as those of an interface, is no pin-out that lacks the others.
            let is_most = reading.pins.len() >= FEWEST_PINS && 2 * reading.pins.len() > reading.size;
            (is_most && (reading.is_titled || !are_descriptions)).then_some(reading)
        })
    }
}

/// The header of the page before, over the first line near the head of this page that has a number and a name.
fn continued(mut header: Header, page: &PinPage) -> Option<Header> {
    let head = Rect { top: 0.0, bottom: NEAR_HEAD * page.layout.height, ..header.bounds };
    let names = header.columns[header.names].span;
    let is_number = |phrase: &&crate::layout::Phrase| {
        let mut beside =
            page.layout.within(head).filter(|other| other.is_level_with(phrase) && other.bounds != phrase.bounds);
        (number::plain(phrase.word(0).trim_end_matches(',')).is_some() || number::is_ball(phrase.word(0)))
            && phrase.size < header.size * 1.1
            && beside.any(|other| other.bounds.overlap_x(&names) > 0.0 && other.bounds.width() < 2.0 * names.width())
    };
    let first = page.layout.within(head).find(is_number)?;
    let ruled_top = page.layout.grid.cell(&first.bounds).top;
    let top = if first.bounds.top - ruled_top < ONE_LINE * first.size { ruled_top } else { first.bounds.top };
    header.bounds = Rect { top, bottom: top, ..header.bounds };
    Some(header)
}

/// The runs of rows, each with the line that heads it, which may name a package or a part.
fn blocks<'l, 'a>(
    lines: &'l [Line<'a>],
    header: &Header,
    numbers: &[usize],
    page: &PinPage,
) -> Vec<(String, &'l [Line<'a>])> {
    let is_stray = |line: &Line| {
        let cells: Vec<_> = numbers.iter().filter_map(|column| line.cells[*column].as_ref()).collect();
        let is_list =
            |cell: &&Cell| cell.labels[0].text.starts_with('(') || number::list(&cell.text(), page.words).is_some();
        let name = line.cells[header.names].as_ref();
        let is_wide = name.is_some_and(|name| name.is_wide && !header.has_no_names);
        let has_own_row = |name: &Cell| {
            page.layout.grid.cell(&name.bounds).height() < ONE_LINE * header.size && line.phrases.len() == 1
        };
        // Words among the numbers are a heading, unless they are wrapped in the cell of a row: `Thermal` over `pad`.
        let is_in_row =
            |cell: &&Cell| !cell.is_wide && page.layout.grid.cell(&cell.bounds).width() < header.bounds.width() / 3.0;
        is_wide
            || if cells.is_empty() {
                name.is_some_and(has_own_row)
            } else {
                !cells.iter().any(|cell| is_list(cell) || is_in_row(cell))
            }
    };
    let strays: Vec<_> = lines.iter().map(is_stray).collect();
    let (mut blocks, mut heading, mut start) = (Vec::new(), String::new(), 0);
    for run in strays.chunk_by(|a, b| a == b) {
        let own = &lines[start..start + run.len()];
        start += run.len();
        if !run[0] {
            blocks.push((std::mem::take(&mut heading), own));
        } else if run.len() >= MOST_STRAY_LINES {
            break;
        } else {
            heading = own.iter().map(|line| line.phrases[0].as_str()).collect::<Vec<_>>().join(" ");
        }
    }
    blocks
}
