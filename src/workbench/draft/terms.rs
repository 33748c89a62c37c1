//! What the sheets call their products.

use advisor_core::text::{Pattern, Text};
use advisor_extract::survey::Survey;

use super::wording;

const MOST_TERMS: usize = 4;

/// The family's name, and then whichever words cover the most titles that have none of the terms so far.
pub fn of(family: &str, sheets: &[Survey]) -> Vec<String> {
    let mut terms = vec![family.replace('_', " ")];
    while terms.len() < MOST_TERMS {
        let unnamed: Vec<_> = sheets.iter().filter(|sheet| !terms.iter().any(|term| names(term, sheet))).collect();
        let coverage = |term: &String| unnamed.iter().filter(|sheet| names(term, sheet)).count();
        // Of equals the last one wins, which is the longer term from the larger print.
        let candidates = unnamed.iter().flat_map(|sheet| candidates(sheet)).rev();
        match candidates.max_by_key(coverage).filter(|best| coverage(best) > 0) {
            Some(best) => terms.push(best),
            None => break,
        }
    }
    terms
}

fn names(term: &str, sheet: &Survey) -> bool {
    let pattern = Pattern::parse(term, |_| false);
    pattern.is_some_and(|pattern| sheet.headlines.iter().any(|line| pattern.is_in(&Text::new(line))))
}

/// What the title says that the product is, and the last word of that.
fn candidates(sheet: &Survey) -> Vec<String> {
    let products = || sheet.headlines.iter().filter_map(|line| wording::product(line));
    // A maker's name is often the largest print, but seldom more than one word.
    let Some(product) = products().find(|product| product.contains(' ')).or_else(|| products().next()) else {
        return Vec::new();
    };
    let noun = product.rsplit(' ').next().map(str::to_owned);
    [product].into_iter().chain(noun).collect()
}
