//! The texts of a symbol: its value, maker, order code, datasheet and key values.

use super::{Component, Symbol, style::Style, symbol::Figure, symbols::SIZE, text};

const MOST_CODES: usize = 20;
const VALUES_IN_DESCRIPTION: usize = 4;
/// Titles that mean something else to KiCad, in lower case.
const RESERVED: [&str; 6] = ["reference", "value", "footprint", "datasheet", "description", "keywords"];

/// A symbol that still lacks its name and its footprint. `codes` are the order codes that it stands for.
pub fn labelled(figure: Figure, component: &Component, style: &Style, package: &str, codes: &[&str]) -> Symbol {
    let number = match (&component.line, codes) {
        (Some(line), _) => &line.code,
        (None, [only]) => *only,
        (None, _) => &component.name,
    };
    let shown = component.line.as_ref().map(|line| line.value.clone());
    let shown = shown.or_else(|| component.value(style.shows.filter(|_| style.drawing.is_passive())?));
    let choices = if codes.len() > 1 { codes[..codes.len().min(MOST_CODES)].join(", ") } else { String::new() };
    let key_values = key_values(component, style);
    let own = [
        ("Manufacturer", component.maker.clone().unwrap_or_default()),
        ("MPN", number.to_owned()),
        ("Order codes", choices),
        ("Package", package.to_owned()),
    ];

    let mut fields: Vec<(String, String)> = Vec::new();
    for (title, value) in own.iter().chain(&key_values) {
        let (title, value) = (text::plain(title), text::plain(value));
        let key = title.to_lowercase();
        let is_taken = fields.iter().any(|(other, _)| other.to_lowercase() == key);
        if !(value.is_empty() || key.is_empty() || is_taken || key.starts_with("ki_") || RESERVED.contains(&&*key)) {
            fields.push((title, value));
        }
    }

    let own_type = style.family.and_then(|family| family.lineage(component.product_type.as_deref()).next());
    let kind = own_type.map(|it| &it.title).or(style.family.map(|it| &it.title)).unwrap_or(&component.family);
    let values = key_values.iter().take(VALUES_IN_DESCRIPTION).map(|(_, value)| value.as_str());
    let description: Vec<_> =
        [kind.as_str()].into_iter().chain(values).chain([package]).filter(|it| !it.is_empty()).collect();
    let keywords = [Some(&component.family), component.product_type.as_ref(), component.maker.as_ref()];
    let keywords: Vec<_> =
        keywords.into_iter().flatten().map(String::as_str).chain(codes.iter().copied().take(MOST_CODES)).collect();
    Symbol {
        name: String::new(),
        reference: text::plain(style.reference),
        value: text::plain(shown.as_ref().unwrap_or(&component.name)),
        footprint: String::new(),
        footprint_filters: Vec::new(),
        datasheet: text::address(component.datasheet_url.as_deref().unwrap_or_default()),
        description: text::plain(&description.join(", ")),
        keywords: text::plain(&keywords.join(" ")),
        fields,
        figure,
    }
}

/// Those by which the model compares parts, with their titles.
fn key_values<'a>(component: &Component, style: &Style<'a>) -> Vec<(&'a str, String)> {
    let characteristics = style.family.into_iter().flat_map(|family| &family.characteristics);
    let telling = characteristics.filter(|it| it.better.is_some() && !["package", SIZE].contains(&it.name.as_str()));
    telling.filter_map(|it| Some((it.title.as_str(), component.value(&it.name)?))).collect()
}
