//! Tables of the codes by which parts are ordered, with each code's package, packing and whatever else its row says.

mod body;
mod code;
mod header;
mod row;
mod sideways;

use advisor_core::{model::words::OrderingWords, text::Text};
pub use code::codes_in;
pub use row::{OrderingRow, Role};

use self::header::Header;
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

/// In font sizes: how far above a header its title may stand, and its caption.
const TITLE_GAP: f32 = 7.0;
const CAPTION_GAP: f32 = 2.5;
const MOST_TITLE_WORDS: usize = 8;
/// In bytes.
const SHORTEST_TITLE: usize = 6;
/// The share of a page's height above which a table may go on from the page before, and below which it may break off.
const MARGIN: f32 = 0.2;
/// So many points of evidence make a table an ordering table. What shows it by itself has as many.
const CONVINCING: usize = 2;

pub struct OrderingTable {
    /// Counted from 0.
    pub page: usize,
    pub ocr: bool,
    /// From the header to the last row.
    pub bounds: Rect,
    /// The line above it, which may name a grade.
    pub caption: Text,
    pub rows: Vec<OrderingRow>,
    /// `None` for a table with its headings down the side.
    header: Option<Header>,
}

/// `before` is the last table of the page before.
pub fn find_all(page: &PageLayout, before: Option<&OrderingTable>, words: &OrderingWords) -> Vec<OrderingTable> {
    let mut tables: Vec<OrderingTable> = Vec::new();
    let seeds: Vec<_> = page.phrases.iter().filter(|phrase| header::heads_codes(phrase, words)).collect();
    for seed in &seeds {
        if tables.iter().any(|table| table.bounds.holds_middle_of(&seed.bounds)) {
            continue;
        }
        let upright = Header::around(seed, page, words)
            .filter(|header| evidence(header, before, page, words) >= CONVINCING)
            .and_then(|header| read(header, page, words));
        tables.extend(upright.or_else(|| sideways::read(seed, page, words)));
    }
    for title in page.phrases.iter().filter(|phrase| is_title(phrase, words)) {
        let seed = header::over_first_code(title, page, words)
            .filter(|seed| tables.iter().all(|table| table.bounds.overlap_y(&seed.bounds) < 0.0));
        let header = seed.and_then(|seed| Header::around(seed, page, words));
        let with_packages = header.filter(|header| header.says(&words.package));
        tables.extend(with_packages.and_then(|header| read(header, page, words)));
    }
    if let Some(rest) = before.and_then(|before| continuation(before, &tables, page, words)) {
        tables.insert(0, rest);
    }
    tables
}

fn read(header: Header, page: &PageLayout, words: &OrderingWords) -> Option<OrderingTable> {
    let (rows, bottom) = body::rows(&header, page, words)?;
    let above = Rect { top: header.bounds.top - CAPTION_GAP * header.size, bottom: header.bounds.top, ..header.bounds };
    Some(OrderingTable {
        page: page.index,
        ocr: page.ocr,
        bounds: Rect { bottom, ..header.bounds },
        caption: Text::join(page.within(above).map(Phrase::as_str)),
        rows,
        header: Some(header),
    })
}

/// Many tables have a column of part numbers, so that alone shows nothing.
fn evidence(header: &Header, before: Option<&OrderingTable>, page: &PageLayout, words: &OrderingWords) -> usize {
    let is_repeated = before.and_then(|table| table.header.as_ref()).is_some_and(|other| other.is_like(header));
    if is_repeated || header.says(&words.order_codes) {
        return CONVINCING;
    }
    let has_package = header.says(&words.package);
    let by_title = match title_over(&header.bounds, page, words) {
        Some(title) if header.bounds.top - title.bounds.bottom < TITLE_GAP * header.size => CONVINCING,
        Some(_) => 1,
        None => 0,
    };
    by_title
        + [has_package, header.says(&words.packing), has_package && header.says(&words.marking)]
            .map(usize::from)
            .iter()
            .sum::<usize>()
}

/// The nearest title of ordering information above an area.
fn title_over<'a>(area: &Rect, page: &'a PageLayout, words: &OrderingWords) -> Option<&'a Phrase> {
    page.within(Rect { top: 0.0, bottom: area.top, ..*area }).rfind(|phrase| is_title(phrase, words))
}

fn is_title(phrase: &Phrase, words: &OrderingWords) -> bool {
    phrase.words.len() <= MOST_TITLE_WORDS
        && phrase.as_str().len() >= SHORTEST_TITLE
        && words.titles.is_in(&phrase.text)
}

/// The rows at the top of a page that go on, with no header, from a table that reached the foot of the last.
fn continuation(
    before: &OrderingTable,
    found: &[OrderingTable],
    page: &PageLayout,
    words: &OrderingWords,
) -> Option<OrderingTable> {
    let header = before.header.as_ref().filter(|_| before.bounds.bottom > (1.0 - MARGIN) * page.height)?;
    let top = Rect { top: 0.0, bottom: MARGIN * page.height, ..header.bounds };
    // A running head names a part too, but in other print, and with no cells beside it.
    let starts_row = |phrase: &&Phrase| {
        header.has_print_of(phrase)
            && header.holds_code(phrase, words)
            && page.within(Rect { left: top.left, right: top.right, ..phrase.bounds }).count() > 2
    };
    let first = page.within(top).find(starts_row)?;
    if found.iter().any(|table| table.bounds.top < first.bounds.bottom) {
        return None;
    }
    let edge = first.bounds.top;
    let rest =
        read(Header { bounds: Rect { top: edge, bottom: edge, ..header.bounds }, ..header.clone() }, page, words)?;
    Some(OrderingTable { caption: before.caption.clone(), ..rest })
}
