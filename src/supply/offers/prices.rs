//! The prices of a row, from all its columns that have any.

use std::collections::HashMap;

use advisor_core::quantity::Decimal;

use super::{
    PriceBreak, breaks,
    headings::Columns,
    money,
    number::Numbers,
    price_columns::{PriceColumn, Start},
    row::{RowReader, read},
};
use crate::tabular::Cell;

impl RowReader<'_> {
    pub(super) fn prices(&self, cells: &Columns<&Cell>) -> Result<Vec<PriceBreak>, String> {
        let Self { defaults, numbers, hints, .. } = self;
        let pieces = read("price unit", cells.price_unit, |cell| money::price_unit(cell, numbers))?;
        let of_row = read("currency", cells.currency, |cell| money::currency(&cell.text))?;
        let start = |cell: &Cell| read("price break", cell, |cell| breaks::start(cell, numbers));
        let row_start = start(self.break_of::<&Cell>(cells))?;
        let mut prices = Vec::new();
        let mut add = |cell: &Cell, from: Option<i64>, per: i64, of_heading: &Option<String>| {
            read("price", cell, |cell| {
                for (own_start, price) in breaks::in_cell(cell, numbers)? {
                    let currency =
                        money::resolve_currency([&price.currency, &of_row, of_heading], defaults.currency.as_deref())?;
                    if currency.is_empty() && cell.is_number && self.table.hides_units {
                        return Err(
                            "may have a currency that XLS hides; give --currency, or save the file as XLSX".into()
                        );
                    }
                    let per = if per > 1 { Decimal::from(per) } else { pieces };
                    prices.push(PriceBreak { from: own_start.or(from), price: price.amount / per, currency });
                }
                Ok(())
            })
        };
        add(cells.price, row_start, 1, &hints.currencies[0])?;
        add(cells.price_breaks, row_start, 1, &hints.currencies[1])?;
        for PriceColumn { at, from, per, currency } in &self.price_columns {
            let from = match *from {
                Start::OfRow => row_start,
                Start::Heading(quantity) => Some(quantity),
                Start::Column(at) => start(cells.numbered[at])?,
            };
            add(cells.numbered[*at], from, *per, currency)?;
        }
        // Beside breaks, a price with no quantity holds for any order only if none of them is dearer.
        let dearest = prices.iter().filter(|it| it.from.is_some()).map(|it| it.price).max();
        prices.retain(|it| it.from.is_some() || Some(it.price) > dearest);
        Ok(prices)
    }
}

/// Whether some part has several quantities, and none costs more at a larger one.
pub(super) fn prices_fall<'a>(rows: impl Iterator<Item = Columns<'a, Cell>>, numbers: &Numbers) -> bool {
    let (mut by_offer, mut offer) = (HashMap::<_, Vec<_>>::new(), ("", ""));
    for cells in rows {
        if !cells.part.is_empty() {
            offer = (cells.part.text.as_str(), cells.supplier.text.as_str());
        }
        if let (Ok(Some(from)), Ok(Some(price))) =
            (breaks::start(cells.quantity, numbers), money::price(cells.price, numbers))
        {
            by_offer.entry(offer).or_default().push((from, price.amount));
        }
    }
    by_offer.values_mut().for_each(|breaks| breaks.sort_unstable());
    let mut steps = by_offer.values().flat_map(|breaks| breaks.windows(2)).map(|pair| pair[1].1.cmp(&pair[0].1));
    steps.clone().any(std::cmp::Ordering::is_lt) && steps.all(std::cmp::Ordering::is_le)
}
