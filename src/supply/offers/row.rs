//! One row of a list to its offers.

use advisor_core::{lifecycle::Lifecycle, model::words::Words};

use super::{
    DateOrder, Defaults, Offer, breaks, date,
    headings::{Columns, Hints},
    lead_time,
    number::Numbers,
    price_columns::{self, PriceColumn},
    prices::prices_fall,
    stock::{Stock, StockWords},
};
use crate::{
    supply::code,
    tabular::{Cell, Table},
};

pub(super) struct RowReader<'a> {
    pub table: &'a Table,
    pub defaults: &'a Defaults,
    words: &'a Words,
    pub numbers: Numbers,
    pub hints: Hints,
    stock_words: StockWords,
    pub price_columns: Vec<PriceColumn>,
    date_order: Option<DateOrder>,
    /// Whether the column `Quantity` is that from which a price holds, rather than a broker's stock.
    quantity_is_break: bool,
}

impl<'a> RowReader<'a> {
    pub fn new(table: &'a Table, defaults: &'a Defaults, words: &'a Words) -> Self {
        let (headings, offers) = (Columns::of(&table.headings), &words.supply.offers);
        let price_columns = price_columns::find(headings.numbered, !headings.price.is_empty(), offers);
        let rows = || table.rows.iter().map(|row| Columns::of(&row.cells));
        let figures = rows().flat_map(|cells| {
            let prices = price_columns.iter().map(move |column| &cells.numbered[column.at]);
            [cells.price, cells.price_breaks, cells.stock, cells.min_quantity, cells.price_break]
                .into_iter()
                .chain(prices)
        });
        let numbers = Numbers::of(figures, defaults.decimal, table.is_comma_separated());
        let quantity_is_break = !headings.quantity.is_empty()
            && headings.price_break.is_empty()
            && (!headings.stock.is_empty() || prices_fall(rows(), &numbers));
        Self {
            table,
            defaults,
            words,
            numbers,
            hints: Hints::of(&headings, offers),
            stock_words: StockWords::new(offers),
            price_columns,
            date_order: defaults.date_order.or_else(|| DateOrder::shown_by(rows().map(|cells| cells.date))),
            quantity_is_break,
        }
    }

    /// What is read from which headings; `None` if there is no price, stock or lead time.
    pub fn columns(&self) -> Option<Vec<(&'static str, Vec<String>)>> {
        let headings = Columns::of(&self.table.headings);
        let numbered = self.price_columns.iter().map(|column| &headings.numbered[column.at]);
        let columns = [
            ("part", vec![headings.part]),
            ("price", [headings.price, headings.price_breaks].into_iter().chain(numbered).collect()),
            ("stock", vec![headings.stock]),
            ("lead time", vec![headings.lead_time]),
            ("price break", vec![self.break_of(&headings)]),
            ("minimum order", vec![headings.min_quantity, headings.min_and_multiple]),
            ("multiple", vec![headings.multiple, headings.min_and_multiple]),
            ("SKU", vec![headings.sku]),
            ("lifecycle", vec![headings.lifecycle]),
            ("date", vec![headings.date]),
        ];
        let columns =
            columns.map(|(what, all)| (what, Vec::from_iter(all.into_iter().filter(|it| !it.is_empty()).cloned())));
        let (main, further) = columns.split_at(4);
        let further = further.iter().filter(|(_, headings)| !headings.is_empty());
        main[1..]
            .iter()
            .any(|(_, headings)| !headings.is_empty())
            .then(|| main.iter().chain(further).cloned().collect())
    }

    pub fn break_of<'c, T>(&self, cells: &Columns<'c, T>) -> &'c T {
        if self.quantity_is_break { cells.quantity } else { cells.price_break }
    }

    /// A row that gives the next break of the offer above may leave all else empty.
    pub fn completed<'c>(&self, cells: &'c [Cell], above: &[&'c Cell]) -> Vec<&'c Cell> {
        let own: Vec<_> = cells.iter().collect();
        if above.is_empty() {
            return own;
        }
        let (this, that) = (Columns::of(&own), Columns::of(above));
        let start = |cells: &Columns<&Cell>| {
            let cell = [self.break_of::<&Cell>(cells), cells.min_quantity].into_iter().find(|cell| !cell.is_empty())?;
            breaks::start(cell, &self.numbers).ok()?
        };
        let names =
            [(this.part, that.part), (this.supplier, that.supplier), (this.sku, that.sku), (this.maker, that.maker)];
        let is_next = names.iter().all(|(own, other)| own.is_empty() || own.text == other.text)
            && !this.price.is_empty()
            && start(&that).is_some_and(|earlier| start(&this) > Some(earlier));
        if !is_next {
            return own;
        }
        let named = own.len() - this.numbered.len();
        let inherited = |(at, cell): (usize, &&'c Cell)| if at < named && cell.is_empty() { above[at] } else { *cell };
        own.iter().enumerate().map(inherited).collect()
    }

    pub fn offers(&self, code: &str, cells: &[&Cell]) -> Result<Vec<Offer>, String> {
        let (Self { defaults, numbers, hints, .. }, cells) = (self, Columns::of(cells));
        let suppliers = [Some(cells.supplier.text.as_str()), defaults.supplier.as_deref().map(str::trim)];
        let supplier = suppliers.into_iter().flatten().find(|name| !name.is_empty());
        let supplier = supplier.ok_or("it names no supplier; fill one in, or give --supplier")?;
        read("supplier", cells.supplier, |_| Ok(()))?;
        read("part number", cells.part, |_| {
            if code::is_rounded(code) {
                Err("was rounded by a spreadsheet; format its column as text".into())
            } else {
                Ok(())
            }
        })?;
        if code::is_blank(code) {
            return Err("it has no part number".into());
        }
        let names = [code, supplier, &cells.maker.text, &cells.sku.text];
        if names.iter().any(|name| name.len() > code::LONGEST || name.contains('\0')) {
            return Err(format!("a part number or a name must be text of up to {} bytes", code::LONGEST));
        }

        let breaks = self.prices(&cells)?;
        let stock = read("stock", cells.stock, |cell| self.stock_words.read(cell, numbers))?;
        let unit = hints.lead_time_unit.or(defaults.lead_time_unit);
        let quoted = read("lead time", cells.lead_time, |cell| lead_time::seconds(&cell.text, unit))?;
        let lead_time = match (stock, quoted) {
            (Stock::Available | Stock::Pieces(1..), _) if hints.is_factory_lead_time => Some(0),
            (Stock::Available, None) => Some(0),
            (_, quoted) => quoted,
        };
        let [min_quantity, multiple] = read("minimum and multiple", cells.min_and_multiple, |cell| {
            let (least, step) =
                cell.text.split_once('/').filter(|_| !code::is_blank(&cell.text)).unwrap_or((&cell.text, ""));
            Ok([numbers.count(&Cell::new(least))?, numbers.count(&Cell::new(step))?])
        })?;
        let stated = |cell: &Cell| (!code::is_blank(&cell.text) && !cell.is_error()).then(|| cell.text.clone());
        let offer = Offer {
            supplier: supplier.into(),
            code: code.into(),
            maker: stated(cells.maker),
            price: None,
            currency: None,
            min_quantity: read("minimum quantity", cells.min_quantity, |cell| breaks::start(cell, numbers))?
                .or(min_quantity),
            multiple: read("multiple", cells.multiple, |cell| numbers.count(cell))?
                .or(multiple)
                .filter(|step| *step > 0),
            stock: if let Stock::Pieces(pieces) = stock { Some(pieces) } else { None },
            lead_time,
            factory_lead_time: quoted.filter(|_| hints.is_factory_lead_time),
            sku: stated(cells.sku),
            lifecycle: stated(cells.lifecycle)
                .and_then(|text| self.words.lifecycle.in_list(&text))
                .map(Lifecycle::name),
            seen_at: read("date", cells.date, |cell| date::seen_at(&cell.text, self.date_order))?,
        };
        Ok(offer.at_breaks(breaks))
    }
}

/// Reads a cell, and names it in the error.
pub(super) fn read<T>(what: &str, cell: &Cell, parse: impl FnOnce(&Cell) -> Result<T, String>) -> Result<T, String> {
    let result = if cell.is_error() { Err("is a formula that has no result".into()) } else { parse(cell) };
    result.map_err(|cause| format!("the {what} `{:.40}` {cause}", cell.text))
}
