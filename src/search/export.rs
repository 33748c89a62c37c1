//! An answer as a file. Numbers are in base units, and text never becomes a formula.

use advisor_core::quantity::{Decimal, Dimension, Quantity};
use mime::Mime;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Workbook, XlsxError};
use serde_json::json;

use super::{Answer, Field, Mark, PartRow, Query, Rows, Value};

/// The longest text that a cell of a workbook holds.
const LONGEST_CELL: usize = 32_767;
const SECONDS_PER_DAY: u32 = 86_400;
/// The backgrounds of marked cells.
const AMBER: u32 = 0xFF_E6_B3;
const GREEN: u32 = 0xD0_F0_D8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Json,
    Xlsx,
}

impl Format {
    /// From `csv`, `json` or `xlsx`.
    pub fn from_extension(extension: &str) -> Option<Self> {
        [Self::Csv, Self::Json, Self::Xlsx]
            .into_iter()
            .find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Xlsx => "xlsx",
        }
    }

    pub fn media_type(self) -> Mime {
        const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        match self {
            Self::Csv => mime::TEXT_CSV_UTF_8,
            Self::Json => mime::APPLICATION_JSON,
            Self::Xlsx => XLSX.parse().expect("it is a media type"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot write CSV: {0}")]
    Csv(#[from] csv::Error),
    #[error("cannot write the workbook: {0}")]
    Xlsx(#[from] XlsxError),
}

pub fn export(query: &Query, answer: &Answer, format: Format) -> Result<Vec<u8>, ExportError> {
    Ok(match format {
        Format::Csv => as_csv(&columns(query, format), &answer.rows)?,
        Format::Json => format!("{}\n", as_json(&query.subject.fields, answer)).into_bytes(),
        Format::Xlsx => as_xlsx(&columns(query, format), &answer.rows)?,
    })
}

/// Gives a column's value in a row.
type Cell<'a> = Box<dyn Fn(&PartRow) -> Option<Value> + 'a>;

struct Column<'a> {
    name: String,
    /// Empty unless it holds the values of a field that has one.
    unit: String,
    cell: Cell<'a>,
}

impl<'a> Column<'a> {
    fn new(name: &str, cell: impl Fn(&PartRow) -> Option<Value> + 'a) -> Self {
        Self { name: name.into(), unit: String::new(), cell: Box::new(cell) }
    }

    fn text(name: &str, text: impl Fn(&PartRow) -> Option<String> + 'a) -> Self {
        Self::new(name, move |row| text(row).filter(|text| !text.is_empty()).map(Value::Text))
    }
}

/// A workbook has the units in its headings. CSV, whose headings programs read, has them in columns at the end.
fn columns(query: &Query, format: Format) -> Vec<Column<'_>> {
    let fields = &query.subject.fields;
    let mut columns = vec![
        Column::text("vendor", |row| Some(row.vendor.clone())),
        Column::text("part", |row| Some(row.part.clone())),
        Column::text("grade", |row| row.grade.clone()),
    ];
    for (index, field) in fields.iter().enumerate() {
        columns.push(Column { unit: field.unit(), ..Column::new(&field.name, move |row| row.values[index].clone()) });
    }
    let marked = |mark: Mark| {
        Column::text(mark.word(), move |row| {
            let names = row.marks.iter().filter(|(_, own)| **own == mark).map(|(name, _)| name.as_str());
            Some(names.collect::<Vec<_>>().join(", "))
        })
    };
    let mut others = vec![
        Column::text("datasheet_url", |row| Some(row.datasheet_url.clone())),
        Column::text("offer", |row| row.offer.as_ref().map(ToString::to_string)),
        Column::text("currency", |row| row.offer.as_ref()?.currency.clone()),
        Column::new("lead_time_days", lead_time_in_days),
        Column::text("maker", |row| row.maker.clone()),
        Column::text("lifecycle", |row| row.lifecycle.clone()),
        Column::text("order_codes", |row| Some(row.order_codes.join(", "))),
        match query.rows {
            Rows::Parts => Column::text("packages", |row| Some(row.packages.join(", "))),
            Rows::Orderables => Column::text("packing", |row| row.packing.clone()),
        },
        marked(Mark::Doubtful),
        marked(Mark::Corrected),
    ];
    for (index, field) in fields.iter().enumerate() {
        if field.is_stated() {
            let conditions = move |row: &PartRow| Some(row.places.get(&field.name)?.conditions.clone());
            others.push(Column::text(&format!("{}_conditions", field.name), conditions));
        }
        if format == Format::Csv && !field.unit().is_empty() {
            let unit = move |row: &PartRow| row.values[index].is_some().then(|| field.unit());
            others.push(Column::text(&format!("{}_unit", field.name), unit));
        }
    }
    // A model's own characteristic keeps its name.
    others.retain(|other| other.name == "offer" || fields.iter().all(|field| field.name != other.name));
    columns.extend(others);
    columns
}

fn lead_time_in_days(row: &PartRow) -> Option<Value> {
    let seconds = row.values.iter().flatten().find(|value| matches!(value, Value::Wait(_)))?.number()?;
    let days = (seconds / Decimal::from(SECONDS_PER_DAY)).round_dp(2).normalize();
    Some(Value::Number(Quantity { value: days, dimension: Dimension::NONE }))
}

fn as_csv(columns: &[Column], rows: &[PartRow]) -> csv::Result<Vec<u8>> {
    let text = |value: Value| match value.number() {
        Some(number) => number.to_string(),
        None => crate::tabular::no_formula(&value.to_string()).into_owned(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.iter().map(|column| crate::tabular::no_formula(&column.name).into_owned()))?;
    for row in rows {
        writer.write_record(columns.iter().map(|column| (column.cell)(row).map(text).unwrap_or_default()))?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn as_json(fields: &[Field], answer: &Answer) -> serde_json::Value {
    let row = |row: &PartRow| {
        let member = |(Field { name, .. }, value): (&Field, &Option<Value>)| {
            let mut value = json!(value.as_ref()?);
            if let Some(mark) = row.marks.get(name) {
                value["mark"] = mark.word().into();
            }
            if let Some(place) = row.places.get(name) {
                value["place"] = json!(place);
            }
            Some((name.clone(), value))
        };
        let values: serde_json::Map<_, _> = fields.iter().zip(&row.values).filter_map(member).collect();
        json!({
            "part_id": row.part_id, "vendor": row.vendor, "part": row.part, "grade": row.grade,
            "product_type": row.product_type, "datasheet_url": row.datasheet_url, "values": values,
            "offer": row.offer, "maker": row.maker, "lifecycle": row.lifecycle, "order_codes": row.order_codes,
            "packages": row.packages, "packing": row.packing,
        })
    };
    let counts = answer.pick_lists.iter().map(|list| {
        let counts = list.counts.iter().map(|count| (count.value.clone(), json!(count.rows)));
        (list.field.name.clone(), serde_json::Value::Object(counts.collect()))
    });
    json!({
        "total": answer.total,
        "counts": counts.collect::<serde_json::Map<_, _>>(),
        "rows": answer.rows.iter().map(row).collect::<Vec<_>>(),
    })
}

fn as_xlsx(columns: &[Column], rows: &[PartRow]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let plain = rust_xlsxwriter::Format::new();
    let [doubtful, corrected] = [AMBER, GREEN].map(|colour| plain.clone().set_background_color(colour));
    let (mut last_line, mut last_column) = (0, 0);
    for (place, Column { name, unit, cell }) in (0..).zip(columns) {
        let title = if unit.is_empty() { name.clone() } else { format!("{name} ({unit})") };
        sheet.write_string_with_format(0, place, title, &plain.clone().set_bold())?;
        for (line, row) in (1..).zip(rows) {
            last_line = line;
            let Some(value) = cell(row) else { continue };
            match value.number().and_then(|number| number.to_f64()) {
                Some(number) => sheet.write_number(line, place, number)?,
                None => {
                    sheet.write_string(line, place, String::from_iter(value.to_string().chars().take(LONGEST_CELL)))?
                }
            };
            if let Some(mark) = row.marks.get(name) {
                sheet.set_cell_format(line, place, if *mark == Mark::Doubtful { &doubtful } else { &corrected })?;
            }
        }
        last_column = place;
    }
    sheet.autofilter(0, 0, last_line, last_column)?.set_freeze_panes(1, 3)?.autofit();
    workbook.save_to_buffer()
}
