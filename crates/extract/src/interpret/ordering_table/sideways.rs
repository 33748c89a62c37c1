//! Ordering tables with their headings down the side, and a column for each package.

use advisor_core::{model::words::OrderingWords, text::Text};

use super::{
    OrderingTable, code,
    row::{OrderingCell, OrderingRow, Role},
};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

/// In font sizes: how far from the codes the row of packages may be, as a picture may lie between, and how high a row may be.
const FURTHEST_PACKAGES: f32 = 12.0;
const TALLEST_ROW: f32 = 6.0;
const MOST_HEADING_WORDS: usize = 2;

/// The codes to the right of `seed`, if a row of the same table gives their packages.
pub fn read(seed: &Phrase, page: &PageLayout, words: &OrderingWords) -> Option<OrderingTable> {
    let area = row_beside(seed, page);
    let codes: Vec<_> = page.within(area).filter(|it| !code::of_cell(it.as_str(), words).is_empty()).collect();
    codes.first()?;
    let reach = FURTHEST_PACKAGES * seed.size;
    let heads_packages = |phrase: &&Phrase| {
        phrase.words.len() <= MOST_HEADING_WORDS
            && phrase.bounds.overlap_x(&seed.bounds) > 0.0
            && Role::of(&phrase.text, words) == Role::Package
    };
    let distance = |phrase: &Phrase| (phrase.baseline - seed.baseline).abs();
    let side = page.within(Rect::new(0.0, seed.bounds.top - reach, area.left + seed.size, seed.bounds.bottom + reach));
    let heading = side.filter(heads_packages).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let packages: Vec<_> = page.within(row_beside(heading, page)).collect();

    let mut rows = Vec::new();
    for printed in &codes {
        let is_in_column = |package: &&Phrase| match page.grid.cell(&package.bounds) {
            cell if cell.width().is_finite() => (cell.left..cell.right).contains(&printed.bounds.centre_x()),
            _ => package.bounds.overlap_x(&printed.bounds) > 0.0,
        };
        let own: Vec<_> = packages.iter().copied().filter(is_in_column).collect();
        if own.is_empty() {
            continue;
        }
        rows.extend(code::of_cell(printed.as_str(), words).into_iter().map(|code| OrderingRow {
            code,
            printed: (*printed).clone(),
            heading: seed.text.clone(),
            cells: vec![OrderingCell::new(&heading.text, Role::Package, &own)],
        }));
    }
    let bounds = codes.iter().fold(seed.bounds, |bounds, code| bounds.union(code.bounds));
    let table = OrderingTable { page: page.index, ocr: page.ocr, bounds, caption: Text::default(), rows, header: None };
    (!table.rows.is_empty()).then_some(table)
}

/// The area to the right of a heading: between its rules, or else on its line.
fn row_beside(heading: &Phrase, page: &PageLayout) -> Rect {
    let cell = page.grid.cell(&heading.bounds);
    let is_alone = || page.within(Rect { top: cell.top, bottom: cell.bottom, ..heading.bounds }).count() == 1;
    let row = if cell.height() < TALLEST_ROW * heading.size && is_alone() { cell } else { heading.bounds };
    Rect { left: heading.bounds.right, right: page.width, ..row }
}
