//! Where the runs of a table's rows start: under a line that heads them, or at the head of the next page.

use super::{
    body::{Cell, Line},
    header::Header,
};
use crate::{
    document::Rect,
    layout::Phrase,
    pins::{number, page::PinPage},
};

/// So many lines in a row that are no rows end a table.
const MOST_STRAY_LINES: usize = 3;
/// A ruled row of one line is lower than this.
const ONE_LINE: f32 = 2.2;
/// A table goes on above this share of a page's height.
pub const NEAR_HEAD: f32 = 0.2;

/// The header of the page before, over the first line near the head of this page that has a number and a name.
pub fn continued(mut header: Header, page: &PinPage) -> Option<Header> {
    let head = Rect { top: 0.0, bottom: NEAR_HEAD * page.layout.height, ..header.bounds };
    let names = header.columns[header.names].span;
    let is_number = |phrase: &&Phrase| {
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
pub fn blocks<'l, 'a>(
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
