//! The sheets of a workbook, as rows.

mod ods;
mod xls;
mod xlsx;

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Display,
    io::{self, Cursor, Read},
    iter,
    ops::ControlFlow,
};

use calamine::{Data, Dimensions, Sheet, SheetType, SheetVisible};
use zip::ZipArchive;

use super::{Cell, MAX_UNPACKED_BYTES, Row, TableError};

/// Cells further right are not read.
const MAX_COLUMNS: u32 = 1024;

/// Takes a sheet's name, and its rows that have any content.
type Visitor<'a> =
    dyn FnMut(&str, &mut dyn Iterator<Item = Result<Row, TableError>>) -> Result<ControlFlow<()>, TableError> + 'a;

/// A cell with its row and column, both from 0.
type Placed = ((u32, u32), Cell);

pub(super) fn is_xls(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0])
}

/// Visits the visible sheets in their order.
pub(super) fn each_sheet(bytes: &[u8], visit: &mut Visitor) -> Result<(), TableError> {
    if is_xls(bytes) {
        return xls::each_sheet(bytes, visit);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let content = archive.by_name("content.xml").ok().map(io::read_to_string);
    match content {
        Some(content) => ods::each_sheet(&content.map_err(damaged)?, visit),
        None => xlsx::each_sheet(bytes, visit),
    }
}

fn damaged(cause: impl Display) -> TableError {
    TableError::Workbook(cause.to_string())
}

/// Unpacks to count, because the sizes that an archive states need not be true.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), TableError> {
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = match entry.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or(TableError::UnpacksTooLarge)?;
    }
    Ok(())
}

fn visible_names(sheets: &[Sheet]) -> Vec<String> {
    let is_visible = |sheet: &&Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    sheets.iter().filter(is_visible).map(|sheet| sheet.name.clone()).collect()
}

/// Gathers cells, which come row by row. A cell that is merged over several rows is repeated in each.
fn rows(
    cells: impl Iterator<Item = Result<Placed, TableError>>,
    merged: Vec<Dimensions>,
) -> impl Iterator<Item = Result<Row, TableError>> {
    let last_rows: HashMap<_, _> = merged.into_iter().map(|region| (region.start, region.end.0)).collect();
    let mut repeated: BTreeMap<u32, (u32, Cell)> = BTreeMap::new();
    let is_idle = |((_, column), cell): &Placed| cell.is_empty() || *column >= MAX_COLUMNS;
    let mut cells = cells.filter(move |cell| !cell.as_ref().is_ok_and(is_idle)).peekable();
    iter::from_fn(move || {
        let index = match cells.peek()? {
            Ok(((index, _), _)) => *index,
            Err(_) => return cells.next()?.err().map(Err),
        };
        let mut row = Row { number: u64::from(index) + 1, cells: Vec::new() };
        let mut put = |column: u32, cell| {
            row.cells.resize(row.cells.len().max(column as usize + 1), Cell::default());
            row.cells[column as usize] = cell;
        };
        repeated.retain(|_, (last_row, _)| *last_row >= index);
        repeated.iter().for_each(|(column, (_, cell))| put(*column, cell.clone()));
        while let Some(Ok((place, cell))) = cells.next_if(|cell| matches!(cell, Ok(((at, _), _)) if *at == index)) {
            if let Some(last_row) = last_rows.get(&place) {
                repeated.insert(place.1, (*last_row, Cell { is_merged: true, ..cell.clone() }));
            }
            put(place.1, cell);
        }
        Some(Ok(row))
    })
}

fn cell(value: &Data) -> Cell {
    let text = match value {
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::DateTime(_) => String::new(),
        // A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        other => other.to_string(),
    };
    Cell { is_number: matches!(value, Data::Float(_) | Data::Int(_)), ..Cell::new(&text) }
}
