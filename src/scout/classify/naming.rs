//! Signals from the models' terms in a short text.

use advisor_core::{
    model::{Family, Models},
    text::{Text, normalize},
};

use super::signal::Signal;

/// Joins texts so that no term runs from one into the next, as it would over a mark.
pub(super) const APART: &str = " or ";

/// The families that a text names, each with the term as it is printed. A family whose model lists another of the
/// text's words as `unlike` is not named; if that leaves none, the text names another product, and so no family.
pub(super) fn named<'m>(models: &'m Models, text: &str) -> Vec<(Option<&'m str>, String)> {
    let text = Text::new(normalize(text));
    let term = |family: &'m Family| text.find_all(&family.phrases.terms).next();
    let unlike = |family: &'m Family| text.find_all(&family.phrases.unlike).next();
    // The fallback family's terms, such as `display` and `switch`, are everyday words of titles and links.
    let families = || models.families.iter().filter(|family| !family.is_fallback);
    let clear = families().filter_map(|family| {
        let term = term(family).filter(|_| unlike(family).is_none())?;
        Some((Some(family.name.as_str()), term.to_owned()))
    });
    let clear: Vec<_> = clear.collect();
    if !clear.is_empty() {
        return clear;
    }
    // "Diodes and transistors" are unlike each other, but no other product.
    let is_foreign = |words: &&str| {
        let words = Text::new(*words);
        let is_term = |family: &Family| words.find_all(&family.phrases.terms).any(|term| term == words.as_str());
        !families().any(is_term)
    };
    let mut others = families().flat_map(|family| text.find_all(&family.phrases.unlike));
    others.find(is_foreign).map(|words| (None, words.to_owned())).into_iter().collect()
}

/// Shares `weight` between what the text names. `says` begins the reason.
pub(super) fn signals(models: &Models, text: &str, weight: f64, says: &str) -> Vec<Signal> {
    let named = named(models, text);
    let signal = |(family, term): &(Option<&str>, String)| {
        let remark = if family.is_some() { "" } else { ", which the models list as another product" };
        Signal::new(*family, weight / named.len() as f64, format!("{says} \"{term}\"{remark}"))
    };
    named.iter().map(signal).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_neighbouring_product_is_not_the_family() {
        let models = crate::shipped::load_models(None, None).unwrap();
        let families = |text| named(&models, text).into_iter().map(|(family, _)| family).collect::<Vec<_>>();
        assert_eq!(families("N-channel MOSFETs with Schottky diode"), [Some("mosfet")]);
        assert_eq!(families("MOSFET drivers"), [None]);
        assert_eq!(families("About us"), []);
    }
}
