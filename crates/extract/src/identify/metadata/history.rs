//! The date of a sheet whose title page has none, from its revision history or the foot of a later page.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Snippet, ascii_regex,
    date::{self, Date},
};

static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(
        r"(?i-u)^(?:[0-9.]+|appendix [a-z][:. -]*)? ?(?:document |data ?sheet )?(?:revision|change|version) (?:history|record|log)$",
    )
});
/// The date of an entry opens its phrase, which is short; a longer phrase tells of the change.
const LONGEST_ENTRY: usize = 32;

/// The latest date that one page gives. `year` is what the title page gives, as a copyright does.
pub(super) fn latest_date<'s>(
    page: &[Snippet],
    next_page: impl FnOnce() -> Vec<Snippet<'s>>,
    year: Option<u32>,
) -> Option<Date> {
    let mut revised = entries(page.iter().skip_while(|snippet| !HEADING.is_match(snippet.text)));
    // A history that starts with the first edition may end on the next page.
    if !revised.is_empty() && revised.first() <= revised.last() {
        revised.extend(entries(next_page().iter()));
    }
    let revised = revised.into_iter().max().filter(|date| year.is_none_or(|year| date[0] >= year));
    // Legal notices and lists of offices have dates of their own, but no document number, or not the sheet's year.
    let in_numbers = page
        .iter()
        .filter(|snippet| snippet.is_in_margin())
        .filter_map(|snippet| date::in_document_number(snippet.text));
    revised.or_else(|| in_numbers.filter(|date| year.is_none_or(|year| date[0] == year)).max())
}

fn entries<'s>(snippets: impl Iterator<Item = &'s Snippet<'s>>) -> Vec<Date> {
    let entries = snippets.filter(|snippet| !snippet.is_in_margin() && snippet.text.len() <= LONGEST_ENTRY);
    entries.flat_map(|snippet| date::dates_in(snippet.text)).filter(date::has_month).collect()
}
