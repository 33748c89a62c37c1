//! Tables with a row for each parameter, whether ruled, half ruled or not at all.

mod band;
mod body;
mod column;
mod flatten;
mod header;
mod headless;
mod inherit;
mod lists;
mod owner;
mod placement;
mod row;
mod rows;
mod span;

use advisor_core::text::Text;
pub use header::Header;

use self::{body::TableCell, header::SHARED_WIDTH};
use crate::{
    document::Rect,
    interpret::statement::Statement,
    layout::{ColumnRole, Lexicon, PageLayout, lines},
};

/// The share of a page's height above which a table may go on from the page before, and below which it may break off.
const MARGIN: f32 = 0.2;
/// The share of a page's height that is no caption, however near a table.
const RUNNING_HEAD: f32 = 0.085;
/// How far above the first row of a continued table, in font sizes, its cell may start.
const CONTINUED_ROW_RISE: f32 = 2.0;
/// In font sizes: how far above a table its caption may start, the gap below it, and that between its lines.
const CAPTION_HEIGHT: f32 = 7.0;
const CAPTION_GAP: f32 = 2.5;
const CAPTION_LINE_GAP: f32 = 1.3;
/// Print this much larger than the header's is a heading, with which a caption starts.
const HEADING_SIZE: f32 = 1.1;
/// A line of more phrases is a row of the table above.
const MOST_CAPTION_PHRASES: usize = 3;

#[derive(Clone)]
pub struct ParameterTable {
    pub header: Header,
    /// From the header to the last row.
    pub bounds: Rect,
    pub statements: Vec<Statement>,
    caption: Text,
}

/// `unfinished` is the last table of the page before, and `others` are the areas of tables of other kinds.
pub fn find_all(page: &PageLayout, unfinished: Option<&ParameterTable>, others: &[Rect]) -> Vec<ParameterTable> {
    let mut headers = header::find_all(page);
    let heads = |header: &Header, other: &Rect| {
        other.overlap_x(&header.bounds) > SHARED_WIDTH
            && other.overlap_y(&header.bounds) > -header.size
            && header.bounds.top < other.centre_y()
    };
    headers.retain(|header| !others.iter().any(|other| heads(header, other)));
    let limit = |header: &Header| {
        let below = headers.iter().find(|other| {
            other.bounds.top > header.bounds.bottom && other.bounds.overlap_x(&header.bounds) > SHARED_WIDTH
        });
        below.map_or(page.height, |next| next.bounds.top)
    };
    let read = |header: &Header, caption: Text| {
        read(header, &body::entries(header, limit(header), page), caption, &page.lexicon)
    };
    let mut tables: Vec<_> = headers.iter().filter_map(|header| read(header, caption(header, page))).collect();
    if let Some(before) = unfinished.filter(|before| before.bounds.bottom > (1.0 - MARGIN) * page.height) {
        let rest = continuation(&before.header, page)
            .filter(|rest| !headers.iter().any(|header| header.bounds.top < rest.bounds.bottom + rest.size));
        tables.splice(0..0, rest.and_then(|rest| read(&rest, before.caption.clone())));
    }
    let taken: Vec<_> = tables.iter().map(|table| table.bounds).chain(others.iter().copied()).collect();
    tables.extend(headless::find_all(page, &taken).iter().filter_map(|header| read(header, caption(header, page))));
    tables.sort_by(|a, b| a.bounds.top.total_cmp(&b.bounds.top));
    tables
}

fn read(header: &Header, entries: &[TableCell], caption: Text, lexicon: &Lexicon) -> Option<ParameterTable> {
    let rows = rows::assemble(entries);
    let statements: Vec<_> = rows
        .iter()
        .zip(lists::names_in_order(&rows))
        .flat_map(|(row, names)| flatten::statements(row, &names, &header.columns, &caption, lexicon))
        .collect();
    let used = rows.iter().flat_map(|row| row.numbers.iter().chain(&row.own));
    let bottom = used.map(|entry| entry.phrase.bounds.bottom).reduce(f32::max)?;
    (!statements.is_empty()).then(|| ParameterTable {
        header: header.clone(),
        bounds: Rect { bottom, ..header.bounds },
        statements,
        caption,
    })
}

/// The header again, over the first line of a page that has a label, a number and a unit in the same columns.
fn continuation(header: &Header, page: &PageLayout) -> Option<Header> {
    let area = Rect { top: 0.0, bottom: MARGIN * page.height, ..header.bounds };
    let is_under = |bounds: &Rect, is_wanted: fn(&column::Column) -> bool| {
        header.columns.iter().any(|column| is_wanted(column) && column.bounds.overlap_x(bounds) > 0.0)
    };
    let first = lines(page.within(area)).into_iter().find(|line| {
        line.iter().any(|phrase| {
            phrase.amounts().is_some() && is_under(&phrase.bounds, |column| column.value_kind().is_some())
        }) && line
            .iter()
            .any(|phrase| phrase.unit().is_some() && is_under(&phrase.bounds, |column| column.role == ColumnRole::Unit))
    })?;
    let top = page.grid.cell(&first[0].bounds).top.max(first[0].bounds.top - CONTINUED_ROW_RISE * header.size);
    Some(Header { bounds: Rect { top, bottom: top, ..header.bounds }, ..header.clone() })
}

/// The few lines of text right above a table.
fn caption(header: &Header, page: &PageLayout) -> Text {
    let area = Rect {
        top: (header.bounds.top - CAPTION_HEIGHT * header.size).max(RUNNING_HEAD * page.height),
        bottom: header.bounds.top,
        ..header.bounds
    };
    let (mut caption, mut top) = (Vec::new(), header.bounds.top);
    for line in lines(page.within(area)).into_iter().rev() {
        let is_row = line.len() > MOST_CAPTION_PHRASES || line.iter().skip(1).any(|phrase| phrase.unit().is_some());
        let widest_gap = if caption.is_empty() { CAPTION_GAP } else { CAPTION_LINE_GAP };
        if is_row || top - line[0].bounds.bottom > widest_gap * header.size {
            break;
        }
        top = line[0].bounds.top;
        caption.splice(0..0, line.iter().map(|phrase| phrase.as_str()));
        if line[0].size > HEADING_SIZE * header.size {
            break;
        }
    }
    Text::join(caption)
}
