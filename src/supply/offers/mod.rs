//! A distributor's or an ERP's list, as people save it, to offers.

mod headings;
mod lead_time;
mod money;
mod number;
mod queries;

use advisor_core::model::words::SupplyWords;

use self::{
    headings::{Columns, Hints},
    number::Numbers,
    queries::{Offer, Replace},
};
pub use self::{
    lead_time::LeadTimeUnit,
    money::currency_code,
    queries::{Imported, import_offers},
};
use super::code;
use crate::tabular::{Cell, DecimalMark, TableError};

/// What a file may leave unsaid.
#[derive(Debug, Clone, Default)]
pub struct Defaults {
    pub supplier: Option<String>,
    pub currency: Option<String>,
    pub lead_time_unit: Option<LeadTimeUnit>,
    pub decimal: Option<DecimalMark>,
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("it has no column `supplier`; name the supplier with --supplier")]
    NoSupplier,
    #[error("it has no column `price`, `stock` or `lead time`")]
    NoFigures,
}

#[derive(Debug)]
pub struct OfferList {
    pub offers: Vec<Offer>,
    pub bad_rows: Vec<BadRow>,
    /// What each column was taken for, and its heading; `None` if the file lacks it.
    pub columns: [(&'static str, Option<String>); 4],
}

#[derive(Debug)]
pub struct BadRow {
    pub line: u64,
    pub cause: String,
    code: String,
}

impl OfferList {
    pub fn read(bytes: &[u8], defaults: &Defaults, words: &SupplyWords) -> Result<Self, ListError> {
        let mut table = headings::read(bytes, words)?;
        code::spell_plainly(&mut table.rows);
        let headings = Columns::of(&table.headings);
        if headings.supplier.is_empty() && defaults.supplier.is_none() {
            return Err(ListError::NoSupplier);
        }
        if [headings.price, headings.stock, headings.lead_time].iter().all(|heading| heading.is_empty()) {
            return Err(ListError::NoFigures);
        }
        let rows = || table.rows.iter().map(|row| (row.number, Columns::of(&row.cells)));
        let figures = rows().flat_map(|(_, cells)| [cells.price, cells.stock, cells.min_quantity]);
        let numbers = Numbers::of(figures, defaults.decimal, table.is_comma_separated());
        let reader = RowReader { defaults, numbers, hints: Hints::of(&headings, &words.offers) };

        let (mut offers, mut bad_rows) = (Vec::new(), Vec::new());
        for (line, cells) in rows().filter(|(_, cells)| !is_total(cells)) {
            let code = code::best(cells.part, cells.order_code);
            match reader.offer(code, &cells) {
                Ok(offer) => offers.push(offer),
                Err(cause) => bad_rows.push(BadRow { line, cause, code: code.into() }),
            }
        }
        let Columns { part, price, stock, lead_time, .. } = headings;
        let columns = [("part", part), ("price", price), ("stock", stock), ("lead time", lead_time)]
            .map(|(name, heading)| (name, (!heading.is_empty()).then(|| heading.clone())));
        Ok(Self { offers, bad_rows, columns })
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

struct RowReader<'a> {
    defaults: &'a Defaults,
    numbers: Numbers,
    hints: Hints,
}

impl RowReader<'_> {
    fn offer(&self, code: &str, cells: &Columns<Cell>) -> Result<Offer, String> {
        let Self { defaults, numbers, hints } = self;
        let suppliers = [Some(cells.supplier.text.as_str()), defaults.supplier.as_deref().map(str::trim)];
        let supplier = suppliers.into_iter().flatten().find(|name| !name.is_empty());
        let supplier = supplier.ok_or("it names no supplier; fill one in, or give --supplier")?;
        if code::is_blank(code) {
            return Err("it has no part number".into());
        }
        if [code, supplier, &cells.maker.text].iter().any(|name| name.len() > code::LONGEST || name.contains('\0')) {
            return Err(format!("a part number or a name must be text of up to {} bytes", code::LONGEST));
        }
        let about = |what: &str, cell: &Cell| {
            let named = format!("the {what} `{:.40}`", cell.text);
            move |cause: String| format!("{named} {cause}")
        };

        let price = money::price(cells.price, numbers).map_err(about("price", cells.price))?;
        let pieces = money::price_unit(cells.price_unit, numbers).map_err(about("price unit", cells.price_unit))?;
        let column = money::currency(&cells.currency.text).map_err(about("currency", cells.currency))?;
        let currency = price.as_ref().map(|price| {
            money::resolve_currency([&price.currency, &column, &hints.currency], defaults.currency.as_deref())
                .map_err(about("price", cells.price))
        });
        let is_available = lead_time::says_in_stock(&cells.stock.text);
        let stock =
            if is_available { None } else { numbers.count(cells.stock).map_err(about("stock", cells.stock))? };
        let quoted = lead_time::seconds(&cells.lead_time.text, hints.lead_time_unit.or(defaults.lead_time_unit))
            .map_err(about("lead time", cells.lead_time))?;
        let is_on_shelf = is_available || stock.is_some_and(|stock| stock > 0);
        let lead_time = match quoted {
            _ if is_on_shelf && hints.is_factory_lead_time => Some(0),
            None if is_available => Some(0),
            quoted => quoted,
        };
        Ok(Offer {
            supplier: supplier.into(),
            code: code.into(),
            maker: (!code::is_blank(&cells.maker.text)).then(|| cells.maker.text.clone()),
            currency: currency.transpose()?,
            price: price.map(|price| (price.amount / pieces).normalize()).filter(|price| !price.is_zero()),
            min_quantity: numbers.count(cells.min_quantity).map_err(about("minimum quantity", cells.min_quantity))?,
            stock,
            lead_time,
        })
    }
}
