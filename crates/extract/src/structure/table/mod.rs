//! Tables with a row for each parameter, whether ruled, half ruled or not at all.

mod band;
mod body;
mod column;
mod flatten;
mod header;
mod inherit;
mod lists;
mod role;
mod rows;

use advisor_core::text::Text;
pub use header::Header;
pub use role::Role;

use self::body::Entry;
use super::cell;
use crate::{
    document::Rect,
    page::{PageText, lines},
    statement::Statement,
};

/// The share of a page's height above which a table may go on from the page before, and below which it may break off.
const MARGIN: f32 = 0.2;
/// The share of a page's height that is no caption, however near a table.
const RUNNING_HEAD: f32 = 0.085;
/// Headers that share more width than this, in points, stand above one another and not side by side.
const SHARED_WIDTH: f32 = 20.0;

pub struct Table {
    pub header: Header,
    /// From the header to the last row.
    pub bounds: Rect,
    pub statements: Vec<Statement>,
    caption: Text,
}

/// `unfinished` is the last table of the page before.
pub fn find_all(page: &PageText, unfinished: Option<&Table>) -> Vec<Table> {
    let headers = header::find_all(page);
    let limit = |header: &Header| {
        let below = headers.iter().find(|other| {
            other.bounds.top > header.bounds.bottom && other.bounds.overlap_x(&header.bounds) > SHARED_WIDTH
        });
        below.map_or(page.height, |next| next.bounds.top)
    };
    let read = |header: &Header, caption: Text| read(header, &body::entries(header, limit(header), page), caption);
    let mut tables: Vec<_> = headers.iter().filter_map(|header| read(header, caption(header, page))).collect();
    if let Some(before) = unfinished.filter(|before| before.bounds.bottom > (1.0 - MARGIN) * page.height) {
        let rest = continuation(&before.header, page)
            .filter(|rest| !headers.iter().any(|header| header.bounds.top < rest.bounds.bottom + rest.size));
        tables.splice(0..0, rest.and_then(|rest| read(&rest, before.caption.clone())));
    }
    tables
}

fn read(header: &Header, entries: &[Entry], caption: Text) -> Option<Table> {
    let rows = rows::assemble(entries);
    let statements: Vec<_> = rows
        .iter()
        .zip(lists::names_in_order(&rows))
        .flat_map(|(row, names)| flatten::statements(row, &names, &header.columns, &caption))
        .collect();
    let used = rows.iter().flat_map(|row| row.numbers.iter().chain(&row.own));
    let bottom = used.map(|entry| entry.phrase.bounds.bottom).reduce(f32::max)?;
    (!statements.is_empty()).then(|| Table {
        header: header.clone(),
        bounds: Rect { bottom, ..header.bounds },
        statements,
        caption,
    })
}

/// The header again, over the first line of a page that has a label, a number and a unit in the same columns.
fn continuation(header: &Header, page: &PageText) -> Option<Header> {
    let area = Rect { top: 0.0, bottom: MARGIN * page.height, ..header.bounds };
    let is_under = |bounds: &Rect, is_wanted: fn(&column::Column) -> bool| {
        header.columns.iter().any(|column| is_wanted(column) && column.bounds.overlap_x(bounds) > 0.0)
    };
    let first = lines(page.within(area)).into_iter().find(|line| {
        line.iter().any(|phrase| {
            cell::amounts(&phrase.text).is_some() && is_under(&phrase.bounds, |column| column.limit().is_some())
        }) && line.iter().any(|phrase| {
            cell::unit(phrase.as_str()).is_some() && is_under(&phrase.bounds, |column| column.role == Role::Unit)
        })
    })?;
    let top = page.grid.cell(&first[0].bounds).top.max(first[0].bounds.top - 2.0 * header.size);
    Some(Header { bounds: Rect { top, bottom: top, ..header.bounds }, ..header.clone() })
}

/// The few lines of text right above a table.
fn caption(header: &Header, page: &PageText) -> Text {
    let area = Rect {
        top: (header.bounds.top - 7.0 * header.size).max(RUNNING_HEAD * page.height),
        bottom: header.bounds.top,
        ..header.bounds
    };
    let (mut caption, mut top) = (Vec::new(), header.bounds.top);
    for line in lines(page.within(area)).into_iter().rev() {
        let is_row = line.len() > 3 || line.iter().skip(1).any(|phrase| cell::unit(phrase.as_str()).is_some());
        if is_row || top - line[0].bounds.bottom > if caption.is_empty() { 2.5 } else { 1.3 } * header.size {
            break;
        }
        top = line[0].bounds.top;
        caption.splice(0..0, line.iter().map(|phrase| phrase.as_str()));
        if line[0].size > 1.1 * header.size {
            break;
        }
    }
    Text::join(caption)
}
