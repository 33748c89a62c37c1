//! How a component is drawn, by the rules of the word lists.

use advisor_core::model::{
    Family, Models,
    words::kicad::{Drawing, SymbolRule},
};

use super::Component;

const ANY_VALUE: &str = "*";
const DEFAULT_REFERENCE: &str = "U";

pub struct Style<'a> {
    pub family: Option<&'a Family>,
    pub drawing: Drawing,
    pub reference: &'a str,
    pub shows: Option<&'a str>,
    pub filter: Option<&'a str>,
    pub passes_power: bool,
}

impl<'a> Style<'a> {
    pub fn of(component: &Component, models: &'a Models) -> Self {
        let family = models.family(&component.family);
        let fitting: Vec<_> = models.words.kicad.symbols.iter().filter(|rule| fits(rule, component, family)).collect();
        let latest_first = || fitting.iter().rev().copied();
        Self {
            family,
            drawing: latest_first().find_map(|rule| rule.drawing).unwrap_or_default(),
            reference: latest_first().find_map(|rule| rule.reference.as_deref()).unwrap_or(DEFAULT_REFERENCE),
            shows: latest_first().find_map(|rule| rule.shows.as_deref()),
            filter: latest_first().find_map(|rule| rule.filter.as_deref()),
            passes_power: latest_first().find_map(|rule| rule.passes_power).unwrap_or(false),
        }
    }
}

fn fits(rule: &SymbolRule, component: &Component, family: Option<&Family>) -> bool {
    let is_of_type = |wanted: &String| {
        let mut lineage = family.into_iter().flat_map(|family| family.lineage(component.product_type.as_deref()));
        lineage.any(|kind| kind.name.eq_ignore_ascii_case(wanted))
    };
    let has_value = |(characteristic, wanted): (&String, &Vec<String>)| match component.value(characteristic) {
        Some(own) => wanted.iter().any(|value| value == ANY_VALUE || value.eq_ignore_ascii_case(&own)),
        None => wanted.is_empty(),
    };
    let of_line = component.line.iter().flat_map(|line| [&line.code, &line.footprint, &line.description]);
    let mut names = of_line.chain([&component.name]);
    rule.family.eq_ignore_ascii_case(&component.family)
        && rule.product_type.as_ref().is_none_or(is_of_type)
        && rule.values().iter().all(has_value)
        && (rule.named.is_empty() || names.any(|name| rule.named.has(name)))
}

/// The families in which a part may have a symbol without a pin-out.
pub fn families_without_pinouts(models: &Models) -> Vec<&str> {
    let has_two_pins = |rule: &&SymbolRule| rule.drawing.is_some_and(|it| it.is_passive() || it.is_diode());
    let rules = models.words.kicad.symbols.iter().filter(has_two_pins);
    rules.filter_map(|rule| Some(models.family(&rule.family)?.name.as_str())).collect()
}

/// The rule that draws a passive whose references start with these letters.
pub fn passive_with_reference<'a>(letters: &str, models: &'a Models) -> Option<&'a SymbolRule> {
    models.words.kicad.symbols.iter().find(|rule| {
        rule.drawing.is_some_and(Drawing::is_passive)
            && rule.reference.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(letters))
    })
}
