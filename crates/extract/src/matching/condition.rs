//! Test conditions: `VGS = 10 V`, `at 25 °C`, `-40 °C ≤ TA ≤ 85 °C`.

use advisor_core::{
    model::symbol_key,
    quantity::{Decimal, Dimension, Quantity},
    text::{Kind, Number, Text},
};

use crate::interpret::Statement;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Agreement {
    Stated,
    /// Within a range that is stated.
    Covered,
    Unstated,
    Contradicted,
}

/// Whether a statement holds under a condition. The most particular text that speaks of it decides.
pub fn agreement(statement: &Statement, symbol: &str, wanted: Quantity) -> Agreement {
    let own_first = statement.contexts().into_iter().map(|text| in_text(text, symbol, wanted));
    own_first.into_iter().find(|found| *found != Agreement::Unstated).unwrap_or(Agreement::Unstated)
}

fn in_text(text: &Text, symbol: &str, wanted: Quantity) -> Agreement {
    let is_temperature = wanted.dimension == Dimension::TEMPERATURE;
    let size = |value: Decimal| if is_temperature { value } else { value.abs() };
    let tokens = text.tokens();
    for (index, amount) in tokens.iter().enumerate().filter_map(|(index, token)| Some((index, token.amount()?))) {
        let name = (0..index).rev().find(|before| !tokens[*before].is_mark());
        let is_named = name.is_some_and(|name| {
            symbol_key(text.token_text(name)) == symbol
                || name > 0 && format!("{}{}", text.squashed_token(name - 1), text.squashed_token(name)) == symbol
        });
        // `Tjmax = 175 °C` is the limit that a rating keeps to, and not the temperature at which it holds.
        if is_temperature && name.is_some_and(|name| text.squashed_token(name).ends_with("max")) {
            continue;
        }
        // A bare amount counts where nothing else could be meant: `RDS(on) @ 10 V`.
        let is_bare = index == 0 || tokens[index - 1].kind == Kind::Mark('@') || text.squashed_token(index - 1) == "at";
        if amount.dimension().map_or(!is_named, |found| found != wanted.dimension)
            || !(is_temperature || is_named || is_bare)
        {
            continue;
        }
        let value = |number: Number| number.quantity(None, false).map(|quantity| size(quantity.value));
        let (Some(first), target) = (value(amount.first), size(wanted.value)) else { continue };
        let bound = index.checked_sub(1).map(|before| &tokens[before].kind);
        let is_covered = match (amount.last.and_then(value), bound) {
            (Some(last), _) => (first.min(last)..=first.max(last)).contains(&target),
            (None, _) if first == target => return Agreement::Stated,
            (None, Some(Kind::Mark('≤' | '<'))) => target < first,
            (None, Some(Kind::Mark('≥' | '>'))) => target > first,
            _ => false,
        };
        return if is_covered { Agreement::Covered } else { Agreement::Contradicted };
    }
    Agreement::Unstated
}
