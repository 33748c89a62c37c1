//! Prices in columns whose headings have a number: `100+`, `Price @ 1k`, `Price per 100`, or `Price 2` beside `Quantity 2`.

use std::sync::LazyLock;

use advisor_core::model::words::OfferHeadings;
use regex::Regex;

use super::money;
use crate::tabular::heading_key;

/// Words that make the number in a heading a quantity.
const QUANTITY_WORDS: [&str; 12] =
    ["at", "for", "from", "ab", "bei", "qty", "pc", "pcs", "pieces", "units", "stk", "stück"];

pub(super) struct PriceColumn {
    /// Among the numbered columns.
    pub at: usize,
    pub from: Start,
    /// How many pieces the price is for.
    pub per: i64,
    pub currency: Option<String>,
}

/// The quantity from which a column's price holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// As for a price whose heading has no number.
    OfRow,
    Heading(i64),
    /// That in another of the numbered columns.
    Column(usize),
}

struct Heading {
    at: usize,
    number: i64,
    /// The key of its words, and of those that tell neither a quantity nor a currency.
    words: String,
    subject: String,
    /// Whether it has a `+`, an `@` or a range.
    has_mark: bool,
    is_per: bool,
}

pub(super) fn find(headings: &[String], has_plain_price: bool, words: &OfferHeadings) -> Vec<PriceColumn> {
    let is_among = |key: &str, list: &[String]| list.iter().any(|known| heading_key(known) == key);
    let parsed: Vec<_> = headings.iter().enumerate().filter_map(|(at, heading)| Heading::of(at, heading)).collect();
    let is_price = |it: &Heading| is_among(&it.subject, &words.price);
    let partner = |price: &Heading| {
        let lists = words.price_break.iter().chain(&words.quantity).map(|known| heading_key(known));
        lists.into_iter().find_map(|key| parsed.iter().find(|it| it.number == price.number && it.words == key))
    };
    let has_priced = parsed.iter().any(is_price);
    // Bare numbers head prices only where nothing else does.
    let is_bare = |it: &Heading| it.subject.is_empty() && (it.has_mark || !has_priced && !has_plain_price);
    let candidates: Vec<_> = parsed.iter().filter(|it| is_price(it) || is_bare(it)).collect();
    // 1, 2, 3 number the columns, and 2025, 2026 are years.
    let is_count_up = candidates.windows(2).any(|pair| pair[0].number + 1 == pair[1].number);

    let column = |it: &&Heading| {
        let (from, per) = match partner(it) {
            _ if it.is_per => (Start::OfRow, it.number.max(1)),
            Some(partner) if is_price(it) && !it.has_mark => (Start::Column(partner.at), 1),
            _ if it.has_mark || is_price(it) && it.words != it.subject => (Start::Heading(it.number), 1),
            _ if candidates.len() > 1 && !is_count_up => (Start::Heading(it.number), 1),
            _ if it.number == 1 && is_price(it) => (Start::OfRow, 1),
            _ => return None,
        };
        let currency = money::in_heading(&headings[it.at]);
        (from != Start::OfRow || !has_plain_price).then_some(PriceColumn { at: it.at, from, per, currency })
    };
    candidates.iter().filter_map(column).collect()
}

impl Heading {
    fn of(at: usize, heading: &str) -> Option<Self> {
        static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
            let number = "[0-9]{1,3}(?:[,. ][0-9]{3}){1,2}|[0-9]{1,8}";
            Regex::new(&format!(r"(?i)^([^0-9]*)({number})((?:k\b)?)((?:\s*[-–~]\s*[0-9][0-9,.]*k?)?)([^0-9]*)$"))
                .unwrap()
        });
        let (_, [before, digits, thousands, range, after]) = NUMBERED.captures(heading)?.extract();
        let number: i64 = digits.replace([',', '.', ' '], "").parse().ok()?;
        let before = before.trim().to_lowercase();
        let without_per = ["per", "/", "pro", "je"].into_iter().find_map(|word| before.strip_suffix(word));
        let text = format!("{} {}", without_per.unwrap_or(&before), after.to_lowercase());
        let words = text.split(|c: char| c.is_whitespace() || "()[]_,".contains(c));
        let words: Vec<_> = words.filter(|word| money::known_currency(word).is_none()).map(heading_key).collect();
        Some(Self {
            at,
            number: if thousands.is_empty() { number } else { number * 1000 },
            subject: words.iter().map(String::as_str).filter(|word| !QUANTITY_WORDS.contains(word)).collect(),
            words: words.concat(),
            has_mark: !range.is_empty() || text.contains(['+', '@', '≥', '>']),
            is_per: without_per.is_some(),
        })
    }
}
