//! A checked bill of materials as a file. Text never becomes a formula.

use advisor_core::quantity::Decimal;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde_json::{Value as Json, json};

use super::{CheckedBom, Entry};
use crate::{search::ExportError, supply::offers::DAY, tabular::no_formula, wording::shortened};

/// A cell of a workbook holds little more.
const LONGEST_CELL: usize = 32_000;
/// In pixels.
const WIDEST_COLUMN: u32 = 400;

enum Cell {
    Text(String),
    Number(Decimal),
    /// In seconds.
    Wait(i64),
    Empty,
}

fn text(text: Option<impl ToString>) -> Cell {
    text.map_or(Cell::Empty, |text| Cell::Text(text.to_string()))
}

fn number(number: Option<impl Into<Decimal>>) -> Cell {
    number.map_or(Cell::Empty, |number| Cell::Number(number.into()))
}

/// A column's name in CSV, its heading in a workbook, and its cell.
type Column = (&'static str, &'static str, fn(&Entry) -> Cell);

const COLUMNS: [Column; 24] = [
    ("line", "Line", |it| number(Some(it.line.line))),
    ("references", "References", |it| text(Some(&it.line.references))),
    ("quantity", "Quantity", |it| text(Some(&it.line.quantity))),
    ("code", "Code", |it| text(Some(&it.line.code))),
    ("match", "Match", |it| text(Some(it.r#match.words()))),
    ("vendor", "Vendor", |it| text(it.found.as_ref().and_then(|found| found.record.vendor.as_ref()))),
    ("part", "Part", |it| text(it.found.as_ref().and_then(|found| found.record.part.as_ref()))),
    ("grade", "Grade", |it| text(it.part().and_then(|part| part.grade.as_ref()))),
    ("status", "Status", |it| text(it.status())),
    ("price", "Unit price", |it| number(it.offer().and_then(|offer| offer.price))),
    ("currency", "Currency", |it| text(it.offer().and_then(|offer| offer.currency.as_ref()))),
    ("stock", "Stock (pieces)", |it| number(it.offer().and_then(|offer| offer.stock))),
    ("lead_time", "Lead time (days)", |it| {
        it.purchase.as_ref().and_then(|it| it.lead_time).map_or(Cell::Empty, Cell::Wait)
    }),
    ("changes", "Recent changes", |it| text(Some(it.changes.join("; ")))),
    ("alternatives", "Alternatives", |it| text(Some(it.named_alternatives()))),
    ("datasheet_url", "Datasheet", |it| text(it.found.as_ref().and_then(|found| found.record.datasheet_url.as_ref()))),
    ("maker", "Maker", |it| text(it.found.as_ref().and_then(|found| found.record.maker.as_ref()))),
    ("description", "Description", |it| text(Some(it.description()))),
    ("is_fitted", "Fitted", |it| text(Some(it.line.is_fitted))),
    ("findings", "Findings", |it| text(Some(Vec::from_iter(it.findings.iter().map(|it| &*it.message)).join("; ")))),
    ("supplier", "Supplier", |it| text(it.offer().map(|offer| &offer.supplier))),
    ("offered_code", "Offered code", |it| text(it.offer().map(|offer| &offer.code))),
    ("sku", "Supplier's number", |it| text(it.offer().and_then(|offer| offer.sku.as_ref()))),
    ("seen_at", "Offer seen (UTC)", |it| text(it.offer().map(|offer| offer.seen_at.format("%Y-%m-%d %H:%M")))),
];

const COSTING: [Column; 5] = [
    ("needed", "Needed (pieces)", |it| number(it.needed)),
    ("order_quantity", "To order (pieces)", |it| number(it.order().map(|order| order.quantity))),
    ("unit_price", "", |it| number(it.offer().and_then(|offer| offer.price))),
    ("cost", "Cost", |it| number(it.order().and_then(|order| order.cost()))),
    ("ordered_with", "Ordered with line", |it| number(it.ordered_with)),
];

fn columns(bom: &CheckedBom) -> Vec<Column> {
    COLUMNS.into_iter().chain(COSTING.into_iter().filter(|_| bom.boards.is_some())).collect()
}

/// Lead times are in seconds.
pub fn as_csv(bom: &CheckedBom) -> Result<Vec<u8>, ExportError> {
    let (columns, mut writer) = (columns(bom), csv::Writer::from_writer(Vec::new()));
    writer.write_record(columns.iter().map(|(name, ..)| name))?;
    for entry in &bom.entries {
        writer.write_record(columns.iter().map(|(.., cell)| match cell(entry) {
            Cell::Text(text) => no_formula(&text).into_owned(),
            Cell::Number(number) => number.to_string(),
            Cell::Wait(seconds) => seconds.to_string(),
            Cell::Empty => String::new(),
        }))?;
    }
    Ok(writer.into_inner().map_err(|error| csv::Error::from(error.into_error()))?)
}

pub fn as_json(bom: &CheckedBom) -> Json {
    let row = |entry: &Entry| {
        let mut row = json!(entry.line);
        let supply = ["supplier", "offered_code", "price", "currency", "stock", "lead_time"];
        let is_wanted = |name: &&str| supply.contains(name) || ["sku", "seen_at"].contains(name);
        let costing = COSTING.into_iter().filter(|_| bom.boards.is_some());
        for (name, _, cell) in COLUMNS.into_iter().filter(|(name, ..)| is_wanted(name)).chain(costing) {
            row[name] = match cell(entry) {
                Cell::Text(text) => text.into(),
                Cell::Number(number) => number.to_string().parse().map_or(Json::Null, Json::Number),
                Cell::Wait(seconds) => seconds.into(),
                Cell::Empty => Json::Null,
            };
        }
        row["match"] = json!(entry.r#match);
        row["part"] = json!(entry.found.as_ref().map(|found| {
            let mut part = found.part.as_ref().map_or_else(|| json!(found.record), |part| json!(part));
            (part["source"], part["values"]) = (json!(found.record.source), json!(found.record.values));
            // The line's own offer, and not the best of the part's, which may be for another code.
            for name in supply {
                part[name] = if entry.r#match.is_own() { row[name].clone() } else { Json::Null };
            }
            part
        }));
        (row["status"], row["findings"]) = (json!(entry.status()), json!(entry.findings));
        (row["changes"], row["alternatives"]) = (json!(entry.changes), json!(*entry.alternatives));
        row
    };
    bom.entries.iter().map(row).collect()
}

pub fn as_xlsx(bom: &CheckedBom) -> Result<Vec<u8>, ExportError> {
    const FIRST: [&str; 14] = [
        "line",
        "references",
        "quantity",
        "code",
        "match",
        "description",
        "supplier",
        "needed",
        "order_quantity",
        "price",
        "cost",
        "currency",
        "stock",
        "lead_time",
    ];
    let mut columns = columns(bom);
    columns.retain(|(_, heading, _)| !heading.is_empty());
    columns.sort_by_key(|(name, ..)| FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len()));
    let mut workbook = Workbook::new();
    add_lines(&mut workbook, bom, &columns)?;
    add_totals(&mut workbook, bom)?;
    Ok(workbook.save_to_buffer()?)
}

fn add_lines(workbook: &mut Workbook, bom: &CheckedBom, columns: &[Column]) -> Result<(), XlsxError> {
    let sheet = workbook.add_worksheet().set_name("Lines")?;
    sheet.write_row_with_format(0, 0, columns.iter().map(|(_, heading, _)| *heading), &Format::new().set_bold())?;
    for (row, entry) in (1..).zip(&bom.entries) {
        for (column, (.., cell)) in (0..).zip(columns) {
            match cell(entry) {
                Cell::Text(text) => sheet.write_string(row, column, shortened(&text, LONGEST_CELL))?,
                Cell::Number(number) => sheet.write(row, column, number.to_f64())?,
                Cell::Wait(seconds) => sheet.write_number(row, column, seconds as f64 / DAY as f64)?,
                Cell::Empty => continue,
            };
        }
    }
    sheet.autofilter(0, 0, bom.entries.len() as u32, columns.len() as u16 - 1)?.set_freeze_panes(1, 4)?;
    sheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
    Ok(())
}

fn add_totals(workbook: &mut Workbook, bom: &CheckedBom) -> Result<(), XlsxError> {
    let (sheet, totals) = (workbook.add_worksheet().set_name("Totals")?, bom.totals());
    let sentences = [vec![totals.matches()], totals.sentences()].concat();
    sheet.write_column(0, 0, &sentences)?;
    let costs = totals.costs.iter().filter(|_| bom.boards.is_some());
    for (row, (currency, cost)) in (sentences.len() as u32 + 1..).zip(costs) {
        sheet.write(row, 0, "Total")?.write(row, 1, cost.to_f64())?.write_string(row, 2, currency)?;
    }
    Ok(())
}
