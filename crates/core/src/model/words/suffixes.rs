//! What may be added to a part's number.

use schemars::JsonSchema;
use serde::Deserialize;

/// What may be added to a part's number. Letter case does not count, `#` is a digit and `*` any characters.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the suffixes of order codes")]
pub struct SuffixWords {
    /// Endings that tell only the packing or the plating. A hyphen at the start stands for any separator.
    packing: Vec<String>,
    /// The same in the middle of a code: the letters stand in brackets, between what must come before and after.
    inner_packing: Vec<String>,
    /// Endings of a word of the code that make it another product, such as an automotive version or a board.
    other_products: Vec<String>,
}

/// Regular expressions in PostgreSQL's dialect, for codes in capitals.
impl SuffixWords {
    /// Matches each piece of a code that tells only its packing.
    pub fn packing_pattern(&self) -> String {
        const SEPARATOR: &str = "[-_/#, ]";
        let ending = |suffix: &String| match suffix.trim().strip_prefix('-') {
            Some(rest) => format!("{SEPARATOR}{}", pattern(rest)),
            None => format!("{SEPARATOR}?{}", pattern(suffix)),
        };
        let inner = self.inner_packing.iter().filter_map(|written| {
            let (before, rest) = written.split_once('(')?;
            let (letters, after) = rest.split_once(')')?;
            Some(format!("(?<={}){}(?={})", pattern(before), pattern(letters), pattern(after)))
        });
        let endings = any_of(self.packing.iter().filter(|suffix| has_substance(suffix)).map(ending));
        any_of(inner.chain([format!("{endings}+$")]))
    }

    /// Matches a code that is not the product whose number it starts with.
    pub fn other_product_pattern(&self) -> String {
        let suffixes = self.other_products.iter().filter(|suffix| has_substance(suffix));
        format!("{}(?![A-Z0-9])", any_of(suffixes.map(|suffix| pattern(suffix))))
    }
}

fn has_substance(suffix: &str) -> bool {
    !suffix.trim_matches(['-', '*', ' ']).is_empty()
}

fn any_of(choices: impl Iterator<Item = String>) -> String {
    const NOTHING: &str = "$.";
    format!("(?:{})", choices.reduce(|all, next| format!("{all}|{next}")).unwrap_or_else(|| NOTHING.into()))
}

fn pattern(written: &str) -> String {
    let piece = |character: char| match character {
        '#' => "[0-9]".into(),
        '*' => ".*".into(),
        mark if mark.is_ascii_punctuation() => format!("\\{mark}"),
        letter => letter.to_uppercase().to_string(),
    };
    written.trim().chars().map(piece).collect()
}
