//! Whether two values were measured alike.

use advisor_core::{
    quantity::{Decimal, Quantity},
    text::{Text, normalize},
};

/// Conditions that differ by no more than a tenth are alike.
const TOLERANCE: Decimal = Decimal::from_parts(1, 0, 0, false, 1);

/// `symbols` has the spellings of each condition that counts. A value for which none of them is stated is taken to be
/// measured as its characteristic's title says.
pub(super) fn are_unlike(symbols: &[Vec<String>], one: &str, other: &str) -> bool {
    if symbols.is_empty() || one == other {
        return false;
    }
    let [one, other] = [one, other].map(|printed| {
        let text = Text::new(normalize(printed));
        symbols.iter().map(|spellings| stated(&text, spellings)).collect::<Vec<_>>()
    });
    if [&one, &other].iter().any(|amounts| amounts.iter().all(Option::is_none)) {
        return false;
    }
    let shared: Vec<_> = one.iter().zip(&other).filter_map(|(one, other)| one.zip(*other)).collect();
    shared.is_empty() || shared.iter().any(|(one, other)| !super::criteria::agree(one.value, other.value, TOLERANCE))
}

/// The magnitude that first follows one of the symbols. Of a sweep, such as `VGS = 0 to 10 V`, that is its end.
fn stated(text: &Text, spellings: &[String]) -> Option<Quantity> {
    let tokens = text.tokens();
    let mut symbols = (0..tokens.len()).filter(|&at| spellings.iter().any(|symbol| symbol == text.squashed_token(at)));
    symbols.find_map(|at| {
        let amount = tokens[at + 1..].iter().find(|token| !token.is_mark())?.amount()?;
        let quantity = amount.last.unwrap_or(amount.first).quantity(None, false)?;
        Some(Quantity { value: quantity.value.abs(), ..quantity })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_both_state_can_be_unlike() {
        for (symbols, one, other, expected) in [
            ("vgs", "VDS = 30 V, VGS = 10 V", "VGS=6.5V, ID=2A", true),
            ("vgs", "VGS = 0 to 10 V, ID = 9 A", "VGS = -10V, ID = 2 A", false),
            ("vgs", "VGS = 10 V", "(Note 2)", false),
            ("ic", "(IC = 100 mAdc, VCE = 1.0 Vdc)", "IC = 0.1 A", false),
            ("ic", "(IC = 10 mAdc)", "IC = 10 A", true),
            ("tc ta", "TC = 25 °C", "@ TA = 25°C", true),
        ] {
            let symbols: Vec<_> = symbols.split(' ').map(|symbol| vec![symbol.to_owned()]).collect();
            assert_eq!(are_unlike(&symbols, one, other), expected, "{one}; {other}");
        }
    }
}
