//! Adds rows to a CSV file that someone else keeps, in its own delimiter and order of columns.

use super::{Column, TableError, no_formula, read_table};

/// The bytes to put at the end of `file`. Each row has a cell for each of `columns`, and loses those of the optional
/// ones that the file lacks.
pub fn addition(file: &[u8], columns: &[Column], rows: &[Vec<String>]) -> Result<Vec<u8>, TableError> {
    let anywhere = columns.iter().enumerate().map(|(at, column)| Column { required: at == 0, ..column.clone() });
    let table = read_table(file, &anywhere.collect::<Vec<_>>())?;
    let delimiter = table.delimiter.filter(|_| str::from_utf8(file).is_ok()).ok_or(TableError::NoAppending)?;
    if let Some((column, _)) = columns.iter().zip(&table.places).find(|(column, at)| column.required && at.is_none()) {
        return Err(TableError::NoPlace(column.headings[0].to_owned()));
    }

    let line_end = if file.contains(&b'\r') { "\r\n" } else { "\n" };
    let terminator = if line_end == "\n" { csv::Terminator::Any(b'\n') } else { csv::Terminator::CRLF };
    let start = if file.ends_with(b"\n") { Vec::new() } else { line_end.into() };
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).terminator(terminator).from_writer(start);
    for row in rows {
        let mut cells = vec![String::new(); table.width];
        for (cell, place) in row.iter().zip(&table.places) {
            if let Some(place) = *place {
                cells[place] = no_formula(cell).into_owned();
            }
        }
        writer.write_record(cells).map_err(std::io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
