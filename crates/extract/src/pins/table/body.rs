//! The lines under a header, cut into its columns, as far as the table goes.

use advisor_core::model::words::PinWords;

use super::header::{COLUMN_GAP, Header, says_only};
use crate::{
    document::Rect,
    layout::{Phrase, lines},
    pins::{label::Label, name::is_among, number, page::PinPage},
};

/// A wider gap between two lines ends a table, unless its rules go on; the second ends it in any case.
const WIDEST_GAP: f32 = 3.0;
const WIDEST_RULED_GAP: f32 = 14.0;
/// Print that is this much larger than the table's is the next heading.
const HEADING_SCALE: f32 = 1.18;
/// The foot of a page starts at this share of its height.
const FOOT: f32 = 0.945;
/// How far a cell may stand beside the heading of its column.
const CELL_DRIFT: f32 = 2.5;
/// So many lines tell what the columns hold.
const SAMPLE_LINES: usize = 12;

/// What one line has in one column.
#[derive(Clone)]
pub struct Cell<'a> {
    pub labels: Vec<Label<'a>>,
    pub bounds: Rect,
    /// Whether it runs on into another column.
    pub is_wide: bool,
}

impl Cell<'_> {
    pub fn text(&self) -> String {
        self.labels.iter().map(|label| label.text).collect::<Vec<_>>().join(" ")
    }
}

pub struct Line<'a> {
    pub phrases: Vec<&'a Phrase>,
    /// For each column.
    pub cells: Vec<Option<Cell<'a>>>,
}

/// The lines, and whether they reach the foot of the page with nothing to end them.
pub fn read<'a>(header: &Header, floor: f32, page: &PinPage<'a>) -> (Vec<Line<'a>>, bool) {
    let layout = page.layout;
    let area = Rect { top: header.bounds.bottom, bottom: floor.min(FOOT * layout.height), ..header.bounds };
    let names = header.columns[header.names].span;
    let (mut body, mut reached, mut size) = (Vec::new(), area.top, header.size);
    for phrases in lines(layout.within(area)) {
        let first = phrases[0];
        let gap = (first.bounds.top - reached) / size;
        let is_ruled = || {
            let rule = layout.grid.rules_below(names.centre_x(), first.bounds.centre_y()).next();
            rule.is_some_and(|rule| {
                (rule.left - area.left).abs() < size && rule.top - first.baseline < WIDEST_RULED_GAP * size
            })
        };
        if gap > WIDEST_RULED_GAP || gap > WIDEST_GAP && !is_ruled() {
            break;
        }
        let is_at_left =
            first.bounds.left < names.right && first.bounds.right > header.columns[0].span.left - CELL_DRIFT * size;
        let is_caption = is_among(first.word(0), &page.words.after_table) || first.word(0) == "(1)";
        if is_at_left && (is_caption || !body.is_empty() && first.size > HEADING_SCALE * size) {
            return (body, false);
        }
        if body.is_empty() {
            size = size.max(first.size);
        }
        reached = first.bounds.bottom;
        body.push(Line { cells: cells(&phrases, header), phrases });
    }
    (body, floor > layout.height)
}

fn cells<'a>(phrases: &[&'a Phrase], header: &Header) -> Vec<Option<Cell<'a>>> {
    let (columns, size) = (&header.columns, header.size);
    let mut cells: Vec<Option<Cell>> = vec![None; columns.len()];
    let mut adrift = Vec::new();
    for phrase in phrases {
        let labels: Vec<_> = Label::all_of(phrase).collect();
        let starts_column =
            |label: &Label| columns.iter().any(|column| (column.span.left - label.bounds.left).abs() < size);
        for piece in labels.chunk_by(|a, b| b.bounds.left - a.bounds.right < COLUMN_GAP * size || !starts_column(b)) {
            let bounds = piece[0].bounds.union(piece[piece.len() - 1].bounds);
            let overlap = |index: &usize| columns[*index].span.overlap_x(&bounds);
            let Some(index) = (0..columns.len()).max_by(|a, b| overlap(a).total_cmp(&overlap(b))) else { continue };
            let is_wide = (0..columns.len()).filter(|index| overlap(index) > size).count() > 1;
            let cell = Cell { labels: piece.to_vec(), bounds, is_wide };
            match &mut cells[index] {
                _ if overlap(&index) <= 0.0 => {
                    adrift.extend((overlap(&index) > -CELL_DRIFT * size).then_some((index, cell)))
                }
                Some(before) => {
                    before.labels.extend(piece);
                    before.bounds = before.bounds.union(bounds);
                }
                empty => *empty = Some(cell),
            }
        }
    }
    for (index, cell) in adrift {
        cells[index].get_or_insert(cell);
    }
    cells
}

/// The columns of pin numbers next to the names: on their left, or else on their right. None is among the `taken`.
pub fn number_columns(header: &Header, body: &[Line], taken: &[Rect], words: &PinWords) -> Vec<usize> {
    let is_taken = |index: &usize| {
        taken.iter().any(|span| {
            span.holds_middle_of(&Rect { top: span.top, bottom: span.bottom, ..header.columns[*index].span })
        })
    };
    let holds_numbers = |index: &usize| {
        let cells =
            body.iter().filter_map(|line| line.cells[*index].as_ref()).filter(|cell| !cell.is_wide).take(SAMPLE_LINES);
        let lists: Vec<_> = cells.map(|cell| number::list(&cell.text(), words)).collect();
        let heading = header.columns[*index].heading.join(" ");
        let is_other = says_only(&heading, &words.names, words) || says_only(&heading, &words.descriptions, words);
        !is_other && 2 * lists.iter().flatten().count() > lists.len()
    };
    let is_empty = |index: &usize| body.iter().all(|line| line.cells[*index].as_ref().is_none_or(|cell| cell.is_wide));
    let beside = |outward: &mut dyn Iterator<Item = usize>| {
        let others = outward.filter(|index| !is_empty(index)).skip_while(|index| is_type_column(header, *index, words));
        others
            .take_while(|index| !is_taken(index) && !is_type_column(header, *index, words) && holds_numbers(index))
            .collect::<Vec<_>>()
    };
    let mut columns = beside(&mut (0..header.names).rev());
    columns.reverse();
    if columns.is_empty() && !header.has_no_names {
        columns = beside(&mut (header.names + 1..header.columns.len()));
    }
    columns
}

pub fn is_type_column(header: &Header, index: usize, words: &PinWords) -> bool {
    let heading = header.columns[index].heading.join(" ");
    says_only(heading.trim_start_matches("Signal ").trim_start_matches("SIGNAL "), &words.type_headings, words)
}
