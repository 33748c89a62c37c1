//! ODS. calamine's reader drops currencies and merged cells, without which a price is misread, so the XML is read here.

use std::collections::HashSet;

use calamine::{Data, Dimensions};
use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{MAX_COLUMNS, Placed, Visitor, cell, damaged, rows};
use crate::tabular::{Cell, MAX_BYTES, MAX_CELLS, TableError};

/// `content` is the archive's `content.xml`.
pub(super) fn each_sheet(content: &str, visit: &mut Visitor) -> Result<(), TableError> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    loop {
        let tag = match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table:table" if !attribute(&tag, "table:style-name").is_some_and(|name| hidden_styles.contains(&name)) => {
                let (cells, merged) = read_sheet(&mut reader)?;
                let name = attribute(&tag, "table:name").unwrap_or_default();
                if visit(&name, &mut rows(cells.into_iter().map(Ok), merged))?.is_break() {
                    return Ok(());
                }
            }
            _ => {}
        }
    }
}

/// The cells that have any content, and the merged regions.
fn read_sheet(reader: &mut Reader<&[u8]>) -> Result<(Vec<Placed>, Vec<Dimensions>), TableError> {
    let (mut cells, mut merged, mut in_row) = (Vec::new(), Vec::new(), Vec::new());
    let (mut row, mut column, mut row_repeats, mut bytes) = (0u32, 0u32, 1, 0);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                (column, row_repeats) = (0, count(&tag, "table:number-rows-repeated"));
            }
            Event::Start(tag) if ["table:table-cell", "table:covered-table-cell"].contains(&tag.name().as_ref()) => {
                let (cell, spanned) = (read_cell(reader, &tag)?, count(&tag, "table:number-rows-spanned"));
                let end = column.saturating_add(count(&tag, "table:number-columns-repeated"));
                if !cell.is_empty() && tag.name().as_ref() == "table:table-cell" {
                    in_row.push((column..end.min(MAX_COLUMNS), cell));
                    if spanned > 1 {
                        merged.push(Dimensions::new((row, column), (row.saturating_add(spanned - 1), column)));
                    }
                }
                column = end;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                let end = row.saturating_add(row_repeats);
                in_row.retain(|(columns, _)| !columns.is_empty());
                // A few bytes can repeat a cell a billion times.
                let copies = |columns: &std::ops::Range<u32>| columns.len().saturating_mul(row_repeats as usize);
                let mut total = cells.len();
                for (columns, cell) in &in_row {
                    total = total.saturating_add(copies(columns));
                    let size = cell.text.len() + cell.link.as_ref().map_or(0, String::len);
                    bytes = copies(columns).saturating_mul(size).saturating_add(bytes);
                }
                if total > MAX_CELLS {
                    return Err(TableError::TooManyCells);
                } else if bytes > MAX_BYTES {
                    return Err(TableError::TooLarge);
                }
                for at in (row..end).take_while(|_| !in_row.is_empty()) {
                    for (columns, cell) in &in_row {
                        cells.extend(columns.clone().map(|column| ((at, column), cell.clone())));
                    }
                }
                in_row.clear();
                row = end;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok((cells, merged)),
            Event::Eof => return Err(damaged("a sheet breaks off")),
            _ => {}
        }
    }
}

fn read_cell(reader: &mut Reader<&[u8]>, start: &BytesStart) -> Result<Cell, TableError> {
    let (mut shown, mut link) = (String::new(), None);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "text:p" | "text:line-break" => shown.push('\n'),
                "text:s" | "text:tab" => shown.push(' '),
                "text:a" => link = attribute(&tag, "xlink:href"),
                "text:span" => {}
                // Comments and drawings.
                _ => _ = reader.read_to_end(tag.name()).map_err(damaged)?,
            },
            Event::Text(text) => shown.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => {
                shown.push_str(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?);
            }
            Event::End(tag) if tag.name() == start.name() => break,
            Event::Eof => return Err(damaged("a cell breaks off")),
            _ => {}
        }
    }
    let shown = Cell::new(&shown);
    let number = attribute(start, "office:value").and_then(|number| number.parse().ok());
    let cell = match (number, attribute(start, "office:date-value")) {
        _ if shown.is_error() => shown,
        (Some(number), _) => {
            // A number that is only formatted as money has its sign in the text alone.
            let signs =
                shown.text.trim_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'-".contains(c));
            let unit = attribute(start, "office:currency").or((!signs.is_empty()).then(|| signs.to_owned()));
            Cell { unit: unit.map(Into::into), ..cell(&Data::Float(number)) }
        }
        (None, Some(date)) => Cell::new(date.split('T').next().unwrap_or_default()),
        (None, None) => shown,
    };
    Ok(Cell { link, ..cell })
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
