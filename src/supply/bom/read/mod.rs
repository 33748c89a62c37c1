//! Reads a bill of materials from a file.

use advisor_core::model::words::SupplyWords;
use serde::Serialize;

use super::Line;
use crate::{
    supply::code,
    tabular::{self, Row, TableError},
};

const MOST_LINES: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum BomError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("it has more than the limit of {MOST_LINES} lines")]
    TooLong,
    #[error("it has no line below its header")]
    NoLines,
}

pub struct BomFile {
    pub lines: Vec<Line>,
    /// The columns that were read.
    pub columns: Vec<NamedColumn>,
    /// What was odd in the file, as sentences that name the row.
    pub oddities: Vec<String>,
}

/// A column and what it holds. A user writes it as `ROLE=HEADING`.
#[derive(Debug, Clone, Serialize)]
pub struct NamedColumn {
    pub role: String,
    /// Its heading, or its number counted from 1.
    pub heading: String,
}

impl std::str::FromStr for NamedColumn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (role, heading) = text.split_once('=').ok_or("write it as in part=MPN")?;
        Ok(Self { role: role.trim().into(), heading: heading.trim().into() })
    }
}

/// `named` are the columns that the user has chosen.
pub fn read(bytes: &[u8], words: &SupplyWords, _named: &[NamedColumn]) -> Result<BomFile, BomError> {
    let SupplyWords { parts, bom, .. } = words;
    let mut columns = vec![code::column(&[&parts.part, &parts.item, &bom.value, &parts.vague_item], true)];
    let optional = [&parts.order_code, &bom.value, &parts.maker, &bom.references, &bom.quantity];
    columns.extend(optional.map(|headings| code::column(&[headings], false)));
    let line = |Row { number, cells }: Row| {
        let [part, order_code, value, maker, references, quantity] = &cells[..] else { return None };
        if code::is_total(if part.is_empty() { references } else { part }) {
            return None;
        }
        let stated = |text: &str| if code::is_blank(text) { String::new() } else { text.replace('\0', " ") };
        let (code, value) = (stated(code::best(part, order_code)), stated(&value.text));
        Some(Line {
            line: number,
            references: references.text.clone(),
            quantity: quantity.text.clone(),
            code: if code.is_empty() { value.clone() } else { code },
            maker: stated(&maker.text),
            value,
            footprint: String::new(),
            description: String::new(),
            skus: Vec::new(),
            second_sources: Vec::new(),
            pieces: quantity.text.parse().ok(),
            reference_count: None,
            is_fitted: true,
        })
    };
    let mut rows = tabular::read(bytes, &columns)?;
    code::spell_plainly(&mut rows);
    match rows {
        rows if rows.is_empty() => Err(BomError::NoLines),
        rows if rows.len() > MOST_LINES => Err(BomError::TooLong),
        rows => Ok(BomFile {
            lines: rows.into_iter().filter_map(line).collect(),
            columns: Vec::new(),
            oddities: Vec::new(),
        }),
    }
}
