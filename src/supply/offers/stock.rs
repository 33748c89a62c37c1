//! Stock as distributors word it: `1,250 In Stock`, `Auf Lager: 640`, `1500 On Order`.

use std::{collections::HashSet, sync::LazyLock};

use advisor_core::model::words::OfferHeadings;
use regex::Regex;

use super::{lead_time, number::Numbers};
use crate::tabular::{Cell, NUMBER, heading_key};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stock {
    Unknown,
    /// In stock, with no number.
    Available,
    Pieces(i64),
}

pub(super) struct StockWords {
    in_stock: HashSet<String>,
    not_in_stock: HashSet<String>,
}

/// `None` if the text gives no number that can be read.
pub fn pieces_in_stock(text: &str, words: &OfferHeadings) -> Option<i64> {
    match StockWords::new(words).read(&Cell::new(text), &Numbers::of([].iter(), None, false)) {
        Ok(Stock::Pieces(pieces)) => Some(pieces),
        _ => None,
    }
}

impl StockWords {
    pub fn new(words: &OfferHeadings) -> Self {
        let keys = |list: &[String]| list.iter().map(|word| heading_key(word)).collect();
        Self { in_stock: keys(&words.in_stock), not_in_stock: keys(&words.not_in_stock) }
    }

    pub fn read(&self, cell: &Cell, numbers: &Numbers) -> Result<Stock, String> {
        static BETWEEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[;|\n(]|, | / | - ").unwrap());
        let cause = match numbers.count(cell) {
            Ok(count) => return Ok(count.map_or(Stock::Unknown, Stock::Pieces)),
            Err(cause) => cause,
        };
        // What follows tells of the pieces that are still to come.
        let first = BETWEEN.split(&cell.text).next().unwrap_or_default().trim();
        self.of_phrase(first, numbers).unwrap_or(Err(cause))
    }

    fn of_phrase(&self, phrase: &str, numbers: &Numbers) -> Option<Result<Stock, String>> {
        static COUNT: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(&format!(r"(?i){NUMBER}(?:k\b)?\+?(?:\s*(?:pcs|pieces|units|stück|stk)\b)?")).unwrap()
        });
        let count = COUNT.find(phrase);
        let words = heading_key(&COUNT.replace(phrase, ""));
        if self.not_in_stock.contains(&words) {
            return Some(Ok(Stock::Pieces(0)));
        }
        let is_in_stock = self.in_stock.contains(&words);
        match count {
            Some(count) if is_in_stock => {
                Some(numbers.count(&Cell::new(count.as_str())).map(|count| count.map_or(Stock::Unknown, Stock::Pieces)))
            }
            None if is_in_stock || lead_time::says_in_stock(phrase) => Some(Ok(Stock::Available)),
            _ => None,
        }
    }
}
