//! What the sheets call their products.

use super::{by_frequency, wording};
use crate::{
    extract::survey::Survey,
    text::{Pattern, Text},
};

/// The family's name, and words from the titles that lack it.
pub fn of(family: &str, sheets: &[Survey]) -> Vec<String> {
    let own = family.replace('_', " ");
    let pattern = Pattern::parse(&own, |_| false);
    let has_name = |line: &String| pattern.as_ref().is_some_and(|pattern| pattern.is_in(&Text::new(line)));
    let unnamed = sheets.iter().filter(|sheet| !sheet.headlines.iter().any(has_name));
    // A maker's name is often the largest print, but seldom more than one word.
    let product = |sheet: &Survey| {
        let products = || sheet.headlines.iter().filter_map(|line| wording::product(line));
        products().find(|product| product.contains(' ')).or_else(|| products().next())
    };
    [vec![own.clone()], by_frequency(unnamed.filter_map(product))].concat()
}
