//! XLSX. Cells are streamed, since one stray cell far out would make a grid of the sheet huge.

use std::{
    collections::HashMap,
    io::Cursor,
    iter,
    sync::{Arc, LazyLock},
};

use calamine::{DataRef, Reader, Xlsx};
use regex::Regex;

use super::{Placed, Visitor, cell, damaged, rows, visible_names};
use crate::tabular::{Cell, TableError};

/// Stands for a formula that was saved without its result, as programs other than spreadsheets do.
const NO_RESULT: &str = "#NOT CALCULATED!";

/// The currencies that share a sign, by the language code that a format gives beside it.
const LOCAL_CURRENCIES: [(&str, &[&str], &str); 16] = [
    ("¥", &["411", "JA-JP"], "JPY"),
    ("￥", &["411", "JA-JP"], "JPY"),
    ("¥", &["804", "ZH-CN"], "CNY"),
    ("￥", &["804", "ZH-CN"], "CNY"),
    ("$", &["409", "EN-US"], "USD"),
    ("$", &["1009", "C0C", "EN-CA", "FR-CA"], "CAD"),
    ("$", &["C09", "EN-AU"], "AUD"),
    ("$", &["1409", "EN-NZ"], "NZD"),
    ("$", &["1004", "4809", "EN-SG"], "SGD"),
    ("$", &["C04", "3C09", "ZH-HK"], "HKD"),
    ("$", &["404", "ZH-TW"], "TWD"),
    ("$", &["80A", "ES-MX"], "MXN"),
    ("kr", &["41D", "SV-SE"], "SEK"),
    ("kr", &["414", "814", "NB-NO"], "NOK"),
    ("kr", &["406", "DA-DK"], "DKK"),
    ("kr.", &["406", "DA-DK"], "DKK"),
];

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
type Units = HashMap<(u32, u32), Arc<str>>;

pub(super) fn each_sheet(bytes: &[u8], visit: &mut Visitor) -> Result<(), TableError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in visible_names(workbook.sheets_metadata()) {
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        if visit(&name, &mut rows(cells(&mut workbook, &name)?, merged))?.is_break() {
            break;
        }
    }
    Ok(())
}

fn cells(workbook: &mut Workbook, sheet: &str) -> Result<impl Iterator<Item = Result<Placed, TableError>>, TableError> {
    let links = workbook.hyperlinks_by_sheet_name(sheet).map_err(damaged)?;
    let mut links: HashMap<_, _> =
        links.into_iter().filter_map(|link| Some((link.range.start, link.target?))).collect();
    let mut units = units(workbook, sheet)?;
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    Ok(iter::from_fn(move || reader.next_cell_with_formula().transpose()).map(move |read| {
        let read = read.map_err(damaged)?;
        let link = read.formula.as_deref().and_then(formula_link).or_else(|| links.remove(&read.pos));
        let cell = match read.value {
            DataRef::Empty if read.formula.is_some() && link.is_none() => Cell::new(NO_RESULT),
            value => cell(&value.into()),
        };
        let unit = units.remove(&read.pos).filter(|_| cell.is_number);
        Ok((read.pos, Cell { link, unit, ..cell }))
    }))
}

/// A pass of its own, since the reader gives either a cell's formula or its style.
fn units(workbook: &mut Workbook, sheet: &str) -> Result<Units, TableError> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let of_styles = reader.styles().iter().map(|style| unit(&style.number_format.as_ref()?.format_code));
    let of_styles: Vec<Option<Arc<str>>> = of_styles.map(|unit| unit.map(Arc::from)).collect();
    let mut units = Units::new();
    if of_styles.iter().any(Option::is_some) {
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            if let (DataRef::Float(_) | DataRef::Int(_), Some(Some(unit))) = (cell.get_value(), of_styles.get(style)) {
                units.insert(cell.get_position(), unit.clone());
            }
        }
    }
    Ok(units)
}

/// What a number format writes beside a positive number.
fn unit(format: &str) -> Option<String> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        // Padding, colours and conditions write nothing.
        Regex::new(r#"\[\$(?<sign>[^\]-]*)-?(?<language>[^\]]*)\]|"(?<quoted>[^"]*)"|\\(?<escaped>.)|[_*].|\[[^\]]*\]|(?<bare>\p{Sc})"#)
            .unwrap()
    });
    let mut unit = String::new();
    for piece in PIECE.captures_iter(format.split(';').next()?) {
        let text = |name| piece.name(name).map_or("", |found| found.as_str());
        let (sign, language) = (text("sign"), text("language").trim_start_matches('0').to_uppercase());
        let local = LOCAL_CURRENCIES.iter().find(|local| local.0 == sign && local.1.contains(&language.as_str()));
        unit.extend([local.map_or(sign, |local| local.2), text("quoted"), text("escaped"), text("bare")]);
    }
    let unit = unit.trim_matches(|c: char| c.is_whitespace() || "()-,".contains(c));
    (!unit.is_empty()).then(|| unit.to_owned())
}

/// The address in `HYPERLINK("address", "text")`, unless it is computed.
fn formula_link(formula: &str) -> Option<String> {
    let (function, arguments) = formula.split_once('(')?;
    let (address, rest) = arguments.trim_start().strip_prefix('"')?.split_once('"')?;
    let is_link = function.trim_matches(['=', ' ']).eq_ignore_ascii_case("HYPERLINK");
    (is_link && rest.trim_start().starts_with([',', ')'])).then(|| address.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_gives_its_currency() {
        for (format, expected) in [
            ("[$¥-411]#,##0", Some("JPY")),
            ("[$$-1009]#,##0.00;[Red]-[$$-1009]#,##0.00", Some("CAD")),
            (r#"#,##0.00\ "€""#, Some("€")),
            (r#"_("$"* #,##0.00_);_("$"* \(#,##0.00\)"#, Some("$")),
            (r"#,##0.00\ [$CHF]", Some("CHF")),
            (r"_-* #,##0.00\ _€_-", None),
            ("[$-409]0.00", None),
            ("General", None),
        ] {
            assert_eq!(unit(format).as_deref(), expected, "{format}");
        }
    }
}
