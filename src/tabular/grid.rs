//! All the cells of a file, for a reader that finds the header by itself.

use std::ops::ControlFlow;

use regex::Regex;

use super::{Cell, MAX_CELLS, Row, TableError, aligned, delimited, is_workbook, workbook};

/// Each open quote costs another pass over the text below it.
const MOST_OPEN_QUOTES: usize = 100;

/// A sheet of a workbook, or a text as one of the delimiters parts it.
#[derive(Debug, Default)]
pub struct Grid {
    pub sheet: Option<String>,
    pub delimiter: Option<u8>,
    /// Those that have any content, with all their cells.
    pub rows: Vec<Row>,
    /// The rows that have a quote which is never closed. Each was read without the rows below it.
    pub open_quotes: Vec<u64>,
    /// Whether it has more rows than were asked for.
    pub is_cut: bool,
}

/// Each visible sheet, or the text by each delimiter with the commonest first, and last by its alignment.
pub fn grids(bytes: &[u8], most_rows: usize) -> Result<Vec<Grid>, TableError> {
    let (mut grids, mut room) = (Vec::new(), MAX_CELLS);
    if is_workbook(bytes)? {
        workbook::each_sheet(bytes, &mut |sheet, rows| {
            grids.push(Grid { sheet: Some(sheet.into()), ..grid(rows, most_rows, &mut room)? });
            Ok(ControlFlow::Continue(()))
        })?;
        return Ok(grids);
    }
    let text = delimited::text(bytes)?;
    if text.trim_start().starts_with('<') && text.trim_end().ends_with('>') {
        return Err(TableError::Markup);
    }
    let mut failure = None;
    for delimiter in delimited::DELIMITERS.into_iter().rev() {
        if delimiter != b',' && !text.as_bytes().contains(&delimiter) {
            continue;
        }
        // The parser takes a quote for text if a space comes before it, as in `R1, "10k, 1%"`.
        let padded = Regex::new(&format!(r#"(?m)(^|\x{delimiter:02x}) +""#)).expect("any byte has such an escape");
        let text = padded.replace_all(&text, "$1\"");
        match grid(delimited::Rows::new(&text, delimiter), most_rows, &mut room) {
            Ok(grid) => grids.push(Grid { delimiter: Some(delimiter), ..grid }),
            Err(error @ TableError::OpenQuote(_)) => failure = Some(error),
            Err(error) => return Err(error),
        }
    }
    if let Some(rows) = aligned::rows(&text) {
        grids.push(grid(rows.map(Ok), most_rows, &mut room)?);
    }
    failure.filter(|_| grids.is_empty()).map_or(Ok(grids), Err)
}

/// `room` is how many more cells may be held.
fn grid(
    rows: impl Iterator<Item = Result<Row, TableError>>,
    most_rows: usize,
    room: &mut usize,
) -> Result<Grid, TableError> {
    let mut grid = Grid::default();
    for row in rows {
        match row {
            Ok(_) if grid.rows.len() == most_rows => return Ok(Grid { is_cut: true, ..grid }),
            Ok(row) => {
                // A workbook can repeat a long text at little cost, so that counts as several cells.
                let size = row.cells.iter().map(|cell| 1 + cell.text.len() / size_of::<Cell>()).sum();
                *room = room.checked_sub(size).ok_or(TableError::TooManyCells)?;
                grid.rows.push(row);
            }
            Err(TableError::OpenQuote(row)) if grid.open_quotes.len() < MOST_OPEN_QUOTES => grid.open_quotes.push(row),
            Err(error) => return Err(error),
        }
    }
    Ok(grid)
}
