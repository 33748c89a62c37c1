//! What the sheets call their products.

use advisor_core::text::{Pattern, Text};
use advisor_extract::survey::Survey;

use super::{by_frequency, wording};

const MOST_TERMS: usize = 4;

/// The family's name and the `known` terms, and then whichever words cover the most titles that have none so far.
pub fn of(family: &str, known: Vec<String>, sheets: &[Survey]) -> Vec<String> {
    let name = family.replace('_', " ");
    let numbered = with_generations(&name, sheets);
    let mut terms: Vec<_> = [name].into_iter().chain(numbered).chain(known).collect();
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

/// One term for all titles in which one of the `qualifiers` comes before the product's noun: `lip|face ... seal`.
pub fn qualified(qualifiers: &[String], sheets: &[Survey]) -> Option<String> {
    let is_qualified = |line: &&String| {
        let line = Text::new(*line);
        qualifiers.iter().filter_map(|word| Pattern::of_words(word)).any(|word| word.is_in(&line))
    };
    let products = sheets.iter().flat_map(|sheet| &sheet.headlines).filter(is_qualified);
    let nouns = products.filter_map(|line| wording::product(&wording::plain_words(line).next_back()?));
    let nouns = by_frequency(nouns.filter(|noun| !qualifiers.contains(noun)));
    let qualifiers: Vec<_> = qualifiers.iter().map(|word| word.replace(' ', "-")).collect();
    (!nouns.is_empty()).then(|| format!("{} ... {}", qualifiers.join("|"), nouns.join("|")))
}

/// A sheet that numbers a generation of its product, as in `IGBT3`, has siblings with other numbers.
fn with_generations(name: &str, sheets: &[Survey]) -> Option<String> {
    let numbered: Vec<_> = (1..=9).map(|generation| format!("{name}{generation}")).collect();
    let term = numbered.join("|");
    let pattern = Pattern::of_words(&term).filter(|_| !name.contains(' '))?;
    let mut passages = sheets.iter().flat_map(|sheet| &sheet.passages);
    passages.any(|passage| pattern.is_in(&Text::new(&passage.text))).then_some(term)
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
