//! An answer as a file. Numbers are in base units, and text never becomes a formula.

use mime::Mime;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Workbook, XlsxError};
use serde_json::json;

use super::{Answer, Field, PartRow, Query, Value};

/// The longest text that a cell of a workbook holds.
const LONGEST_CELL: usize = 32_767;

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
    let fields = &query.subject.fields;
    Ok(match format {
        Format::Csv => as_csv(fields, &answer.rows)?,
        Format::Json => format!("{}\n", as_json(fields, answer)).into_bytes(),
        Format::Xlsx => as_xlsx(fields, &answer.rows)?,
    })
}

fn header(fields: &[Field], name: fn(&Field) -> String) -> impl Iterator<Item = String> {
    let leading = ["vendor", "part", "grade"].map(String::from);
    leading.into_iter().chain(fields.iter().map(name)).chain(["datasheet_url", "offer"].map(String::from))
}

fn cells(row: &PartRow) -> impl Iterator<Item = Option<Value>> {
    let leading = [Some(&row.vendor), Some(&row.part), row.grade.as_ref()].map(|text| text.cloned().map(Value::Text));
    let trailing = [Some(row.datasheet_url.clone()), row.offer.as_ref().map(ToString::to_string)];
    leading.into_iter().chain(row.values.iter().cloned()).chain(trailing.map(|text| text.map(Value::Text)))
}

fn as_csv(fields: &[Field], rows: &[PartRow]) -> csv::Result<Vec<u8>> {
    let text = |value: Value| match value.number() {
        Some(number) => number.to_string(),
        None => crate::tabular::no_formula(&value.to_string()).into_owned(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header(fields, |field| field.name.clone()))?;
    for row in rows {
        writer.write_record(cells(row).map(|cell| cell.map(text).unwrap_or_default()))?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn as_json(fields: &[Field], answer: &Answer) -> serde_json::Value {
    let member = |(field, value): (&Field, &Option<Value>)| Some((field.name.clone(), json!(value.as_ref()?)));
    let row = |row: &PartRow| {
        let values: serde_json::Map<_, _> = fields.iter().zip(&row.values).filter_map(member).collect();
        json!({
            "part_id": row.part_id, "vendor": row.vendor, "part": row.part, "grade": row.grade,
            "product_type": row.product_type, "datasheet_url": row.datasheet_url, "values": values,
            "offer": row.offer,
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

fn as_xlsx(fields: &[Field], rows: &[PartRow]) -> Result<Vec<u8>, XlsxError> {
    let with_unit = |field: &Field| match field.unit() {
        unit if unit.is_empty() => field.name.clone(),
        unit => format!("{} ({unit})", field.name),
    };
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let bold = rust_xlsxwriter::Format::new().set_bold();
    let mut last_column = 0;
    for (column, title) in (0..).zip(header(fields, with_unit)) {
        sheet.write_string_with_format(0, column, title, &bold)?;
        last_column = column;
    }
    let mut last_line = 0;
    for (line, row) in (1..).zip(rows) {
        for (column, value) in (0..).zip(cells(row)).filter_map(|(column, cell)| Some((column, cell?))) {
            match value.number().and_then(|number| number.to_f64()) {
                Some(number) => sheet.write_number(line, column, number)?,
                None => {
                    sheet.write_string(line, column, String::from_iter(value.to_string().chars().take(LONGEST_CELL)))?
                }
            };
        }
        last_line = line;
    }
    sheet.autofilter(0, 0, last_line, last_column)?.set_freeze_panes(1, 3)?.autofit();
    workbook.save_to_buffer()
}
