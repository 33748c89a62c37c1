//! XLSX. Cells are streamed, since one stray cell far out would make a grid of the sheet huge.

use std::{
    collections::HashMap,
    fmt::Display,
    io::{self, Cursor, Read},
    iter,
};

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};

use super::{Cell, Column, MAX_UNPACKED_BYTES, Row, Table, TableError, header::Header};

/// Cells further right are not read.
const MAX_COLUMNS: u32 = 1024;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the first visible sheet that has the header.
pub(super) fn read(bytes: &[u8], columns: &[Column]) -> Result<Table, TableError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut near_misses = Vec::new();
    for sheet in
        sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        let mut rows = rows(&mut workbook, &sheet.name)?;
        match Header::find(&mut rows, columns)? {
            Some(header) if header.is_complete() => return header.pick(rows),
            header => near_misses.extend(header),
        }
    }
    Err(near_misses
        .into_iter()
        .max_by_key(Header::likeness)
        .and_then(|header| header.fault())
        .unwrap_or(TableError::Empty))
}

fn damaged(cause: impl Display) -> TableError {
    TableError::Workbook(cause.to_string())
}

/// Unpacks to count, because the sizes that an archive states need not be true.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), TableError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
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

/// The rows of a sheet that have any content.
fn rows(workbook: &mut Workbook, sheet: &str) -> Result<impl Iterator<Item = Result<Row, TableError>>, TableError> {
    let links = workbook.hyperlinks_by_sheet_name(sheet).map_err(damaged)?;
    let mut links: HashMap<_, _> =
        links.into_iter().filter_map(|link| Some((link.range.start, link.target?))).collect();
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let cells = iter::from_fn(move || reader.next_cell_with_formula().transpose()).map(move |cell| {
        let cell = cell.map_err(damaged)?;
        let link = cell.formula.as_deref().and_then(formula_link).or_else(|| links.remove(&cell.pos));
        let is_number = matches!(cell.value, DataRef::Float(_) | DataRef::Int(_));
        Ok((cell.pos, Cell { link, is_number, ..Cell::new(&text(&cell.value)) }))
    });
    let is_idle = |((_, column), cell): &((u32, u32), Cell)| cell.is_empty() || *column >= MAX_COLUMNS;
    let mut cells = cells.filter(move |cell| !cell.as_ref().is_ok_and(is_idle)).peekable();
    Ok(iter::from_fn(move || {
        let index = match cells.peek()? {
            Ok(((index, _), _)) => *index,
            Err(_) => return cells.next()?.err().map(Err),
        };
        let mut row = Row { number: u64::from(index) + 1, cells: Vec::new() };
        while let Some(Ok(((_, column), cell))) = cells.next_if(|cell| matches!(cell, Ok(((at, _), _)) if *at == index))
        {
            row.cells.resize(row.cells.len().max(column as usize + 1), Cell::default());
            row.cells[column as usize] = cell;
        }
        Some(Ok(row))
    }))
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::DateTime(time) if time.is_datetime() => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        // A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        other => other.as_string().unwrap_or_default(),
    }
}

/// The address in `HYPERLINK("address", "text")`, unless it is computed.
fn formula_link(formula: &str) -> Option<String> {
    let (function, arguments) = formula.split_once('(')?;
    let (address, rest) = arguments.trim_start().strip_prefix('"')?.split_once('"')?;
    let is_link = function.trim_matches(['=', ' ']).eq_ignore_ascii_case("HYPERLINK");
    (is_link && rest.trim_start().starts_with([',', ')'])).then(|| address.to_owned())
}
