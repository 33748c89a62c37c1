//! Names with wildcards.

use schemars::JsonSchema;
use serde::Deserialize;

/// Longer texts match nothing, which bounds the work that a wildcard can cause.
const LONGEST_TEXT: usize = 300;

/// Whole names, in which `*` is anything, `?` a letter and `#` a number. Of the other marks only `+` and `-` count.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "Vec<String>")]
#[schemars(with = "Vec<String>", inline, description = "")]
pub struct Wildcards(Vec<Vec<char>>);

impl From<Vec<String>> for Wildcards {
    fn from(patterns: Vec<String>) -> Self {
        Self(patterns.iter().map(|pattern| telling_characters(pattern, "+-*?#")).collect())
    }
}

impl Wildcards {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        let name = telling_characters(name, "+-");
        name.len() <= LONGEST_TEXT && self.0.iter().any(|pattern| fits(pattern, &name))
    }
}

fn telling_characters(text: &str, marks: &str) -> Vec<char> {
    let with_hyphens = text.chars().map(|c| if matches!(c, '−' | '–') { '-' } else { c });
    with_hyphens.filter(|c| c.is_alphanumeric() || marks.contains(*c)).map(|c| c.to_ascii_uppercase()).collect()
}

fn fits(pattern: &[char], name: &[char]) -> bool {
    let Some((first, rest)) = pattern.split_first() else { return name.is_empty() };
    let mut lengths = match first {
        '*' => 0..name.len() + 1,
        '#' => 1..name.iter().take_while(|c| c.is_ascii_digit()).count() + 1,
        '?' if name.first().is_some_and(|c| c.is_alphabetic()) => 1..2,
        literal if name.first() == Some(literal) => 1..2,
        _ => return false,
    };
    lengths.any(|length| fits(rest, &name[length..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_name_must_fit() {
        let list = Wildcards::from(["P?#", "VDD*", "V-", "NC"].map(String::from).to_vec());
        assert!(["pa12", "VDD_IO", "V−", "N.C."].into_iter().all(|name| list.has(name)));
        assert!(!["PD", "P12", "AVDD", "V", "SYNC", ""].into_iter().any(|name| list.has(name)));
    }
}
