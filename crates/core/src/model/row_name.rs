//! The forms in which a model's labels and symbols are compared with those of a row.

use crate::text::{Text, squash};

const STOP_WORDS: [&str; 9] = ["to", "of", "the", "and", "at", "for", "note", "notes", "see"];

/// A symbol without its case, spaces and brackets; the sign of a supply rail stays.
pub fn symbol_key(symbol: &str) -> String {
    let rail = symbol.chars().next_back().filter(|last| "+-".contains(*last));
    squash(symbol).chars().chain(rail).collect()
}

/// As [`symbol_key`], but a lone letter keeps its case: `d` is a bore and `D` an outer diameter.
pub fn row_symbol_key(symbol: &str) -> String {
    let mut letters = symbol.chars().filter(|c| c.is_alphanumeric());
    match (letters.next(), letters.next()) {
        (Some(letter), None) if !symbol.ends_with(['+', '-']) => letter.into(),
        _ => symbol_key(symbol),
    }
}

/// A label's words, without stop words.
pub fn label_words(label: &Text) -> Vec<String> {
    label.words().filter(|word| !STOP_WORDS.contains(word)).map(str::to_owned).collect()
}
