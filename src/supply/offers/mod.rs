//! A distributor's or an ERP's list, as people save it, to offers.

mod breaks;
mod date;
mod headings;
mod lead_time;
mod money;
mod number;
mod price_columns;
mod prices;
mod queries;
mod row;
mod stock;
#[cfg(test)]
mod tests;

use advisor_core::model::words::Words;

pub use self::{
    breaks::PriceBreak,
    date::DateOrder,
    lead_time::{DAY, LeadTimeUnit, seconds as lead_time_seconds},
    money::currency_code,
    queries::{Imported, Offer, Replace, import_offers, write_offers},
    stock::pieces_in_stock,
};
use self::{headings::Columns, row::RowReader};
use super::code;
use crate::tabular::{Cell, DecimalMark, Table, TableError};

/// What a file may leave unsaid.
#[derive(Debug, Clone, Default)]
pub struct Defaults {
    pub supplier: Option<String>,
    pub currency: Option<String>,
    pub lead_time_unit: Option<LeadTimeUnit>,
    pub decimal: Option<DecimalMark>,
    pub date_order: Option<DateOrder>,
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("{0} has no column `supplier`; name the supplier with --supplier")]
    NoSupplier(String),
    #[error("it has no column `price`, `stock` or `lead time`")]
    NoFigures,
}

#[derive(Debug, Default)]
pub struct OfferList {
    pub offers: Vec<Offer>,
    pub bad_rows: Vec<BadRow>,
    pub sheets: Vec<SheetColumns>,
}

#[derive(Debug)]
pub struct SheetColumns {
    /// `None` if the file has only one table.
    pub sheet: Option<String>,
    /// What each column was taken for, and its headings; none if the file lacks it.
    pub columns: Vec<(&'static str, Vec<String>)>,
}

#[derive(Debug)]
pub struct BadRow {
    pub sheet: Option<String>,
    pub line: u64,
    pub cause: String,
    code: String,
}

impl OfferList {
    pub fn read(bytes: &[u8], defaults: &Defaults, words: &Words) -> Result<Self, ListError> {
        let mut tables = headings::read(bytes, &words.supply)?;
        let (mut list, is_alone) = (Self::default(), tables.len() == 1);
        for table in &mut tables {
            code::spell_plainly(&mut table.rows);
            table.sheet.take_if(|_| is_alone);
            list.add(table, defaults, words)?;
        }
        if list.sheets.is_empty() { Err(ListError::NoFigures) } else { Ok(list) }
    }

    /// A table with no price, stock or lead time is no list of offers.
    fn add(&mut self, table: &Table, defaults: &Defaults, words: &Words) -> Result<(), ListError> {
        let reader = RowReader::new(table, defaults, words);
        let Some(columns) = reader.columns() else { return Ok(()) };
        if Columns::of(&table.headings).supplier.is_empty() && defaults.supplier.is_none() {
            let place = table.sheet.as_ref().map_or("it".into(), |sheet| format!("its sheet `{sheet}`"));
            return Err(ListError::NoSupplier(place));
        }
        let mut above: Vec<&Cell> = Vec::new();
        for row in table.rows.iter().filter(|row| !is_total(&Columns::of(&row.cells))) {
            let cells = reader.completed(&row.cells, &above);
            let Columns { part, order_code, .. } = Columns::of(&cells);
            let code = code::best(&part.text, &order_code.text);
            match reader.offers(code, &cells) {
                Ok(offers) => self.offers.extend(offers),
                Err(cause) => {
                    let code = if part.is_error() || code::is_rounded(code) { String::new() } else { code.into() };
                    self.bad_rows.push(BadRow { sheet: table.sheet.clone(), line: row.number, cause, code });
                }
            }
            above = cells;
        }
        self.sheets.push(SheetColumns { sheet: table.sheet.clone(), columns });
        Ok(())
    }

    /// A whole list takes the place of its suppliers' earlier ones, but a bad row costs no earlier offer.
    pub fn replaces(&self, is_whole: bool) -> Replace<'_> {
        if is_whole && !self.bad_rows.iter().any(|row| code::is_blank(&row.code)) {
            Replace::AllBut(self.bad_rows.iter().map(|row| row.code.as_str()).collect())
        } else {
            Replace::SameCodes
        }
    }
}

fn is_total(cells: &Columns<Cell>) -> bool {
    code::is_total(if cells.part.is_empty() { cells.supplier } else { cells.part })
}
