//! Part numbers and order codes as they are typed into a search.

use std::sync::LazyLock;

use advisor_core::quantity::{Dimension, Quantity};
use regex::Regex;

use super::Subject;

/// What part numbers are compared without, here and in the SQL function `parametric.code_words`.
const SEPARATORS: &str = "-_/.,#+ ";
/// A shorter beginning of what was typed is not taken for the part that it means.
const SHORTEST_STEM: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct PartNumber {
    pub typed: String,
    /// In capitals and without separators.
    pub key: String,
    /// What is left when a suffix is cut off, the shortest first. No cut falls inside a number.
    pub stems: Vec<String>,
}

impl PartNumber {
    fn new(text: &str) -> Result<Self, String> {
        let (mut key, mut stems, mut after_digit) = (String::new(), Vec::new(), false);
        for c in text.chars() {
            if !SEPARATORS.contains(c) {
                if key.len() >= SHORTEST_STEM && !(after_digit && c.is_ascii_digit()) {
                    stems.push(key.clone());
                }
                key.push(c.to_ascii_uppercase());
            }
            after_digit = c.is_ascii_digit();
        }
        if key.is_empty() {
            Err(format!("`{text}` is no part number"))
        } else {
            Ok(Self { typed: text.into(), key, stems })
        }
    }
}

/// Commas part them as bars do, except before a packing suffix, as in `XY100,215`.
pub(super) fn part_numbers(listed: &str) -> Result<Vec<PartNumber>, String> {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^|,]+(,([0-9]{3}|[A-Za-z]{1,2})\b[^|,]*)?").unwrap());
    let numbers = ITEM.find_iter(listed).map(|item| PartNumber::new(item.as_str().trim()));
    let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
    if numbers.is_empty() { Err(format!("`{listed}` is no part number")) } else { Ok(numbers) }
}

/// A term with no operator, unless it looks like a filter that lacks something.
pub(super) fn bare_part_number<'a>(subject: &Subject, term: &'a str) -> Result<&'a str, String> {
    if !subject.fields_called(term).is_empty() {
        return Err(format!("it has no comparison; in a shell, quote the whole term, as in '{term}>=1'"));
    }
    let has_unit = term.parse::<Quantity>().is_ok_and(|amount| amount.dimension != Dimension::NONE);
    let is_prefixed = term.strip_suffix(['p', 'n', 'u', 'µ', 'k', 'M']).is_some_and(|rest| rest.parse::<f64>().is_ok());
    if has_unit || is_prefixed || term.contains(char::is_whitespace) {
        return Err(format!("say what it is a value of, as in NAME>={term}, or write part={term}"));
    }
    Ok(term)
}
