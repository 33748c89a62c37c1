//! The amounts in a search's terms, and the unit that a bare number takes.

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension, Quantity, Range, Typed},
};
use rust_decimal::prelude::{FromPrimitive, ToPrimitive};

use super::Field;

const SECONDS_PER_DAY: u32 = 86_400;
/// A greater bare number is a lead time in seconds.
const MOST_DAYS: u32 = 1000;

/// The unit of a column whose values are never shown in the base unit, such as nC or days.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct ColumnUnit {
    pub symbol: String,
    /// In base units, as are the others.
    size: Decimal,
    lowest: Decimal,
    highest: Decimal,
}

impl ColumnUnit {
    pub fn days() -> Self {
        let size = Decimal::from(SECONDS_PER_DAY);
        Self { symbol: "days".into(), size, lowest: Decimal::ZERO, highest: size * Decimal::from(MOST_DAYS) }
    }

    /// The unit in which the middle of the plausible range is shown, unless values are shown in the base unit too.
    pub fn for_values_in(Range { low, high, dimension }: Range) -> Option<Self> {
        let is_rate = dimension.to_string().ends_with("/s");
        let shuns_base_unit = high <= Decimal::ONE || low >= Decimal::ONE_THOUSAND || is_rate;
        if !shuns_base_unit || low <= Decimal::ZERO || dimension == Dimension::INFORMATION {
            return None;
        }
        let middle = Decimal::from_f64((low.to_f64()? * high.to_f64()?).sqrt())?.round_sf(2)?;
        let shown = Quantity { value: middle, dimension }.to_string();
        let (_, symbol) = shown.split_once(' ')?;
        let size = format!("1 {symbol}").parse::<Quantity>().ok()?.value;
        (size != Decimal::ONE).then(|| Self { symbol: symbol.into(), size, lowest: low, highest: high })
    }

    /// Whether a bare number makes sense only in the base unit, as a script would write it.
    fn is_far_from(&self, number: Decimal) -> bool {
        let Some(scaled) = number.abs().checked_mul(self.size) else { return true };
        if self.size > Decimal::ONE {
            scaled > self.highest
        } else {
            number.abs() < Decimal::ONE && (number.abs() <= self.highest || scaled < self.lowest)
        }
    }
}

/// The amount in the base unit.
pub(super) fn read(field: &Field, text: &str) -> Result<Decimal, String> {
    let dimension = if let Kind::Number(dimension) = field.kind { dimension } else { Dimension::NONE };
    let typed = Typed { dimension, binary: field.binary };
    if text.contains(',') {
        return Err("write a decimal point and no thousands separator, and part several values with `|`".into());
    }
    if let Some(number) = Typed::bare_number(text).filter(|number| !number.is_zero() && !text.contains(['e', 'E'])) {
        if let Some(unit) = field.column_unit.as_ref().filter(|unit| !unit.is_far_from(number)) {
            return typed.read(&format!("{number} {}", unit.symbol)).map_err(|error| error.to_string());
        }
        if field.is_stated() && dimension != Dimension::NONE {
            return Err(format!("no model says in which multiple of {dimension} it is usual, so add the unit"));
        }
    }
    typed.read_hasty(text).map_err(|error| error.to_string())
}

/// The ends of a range, of which the low one may lack its unit.
pub(super) fn read_ends(field: &Field, low: &str, high: &str) -> Result<(Decimal, Decimal), String> {
    Ok((read(field, &Typed::with_unit_of(low, high))?, read(field, high)?))
}
