//! The product that is asked about, in any letter case and in either number.

use std::str::FromStr;

use advisor_core::text::{normalize, plural};
use regex::{Match, Regex};

const SHORTEST: usize = 2;
const LONGEST: usize = 100;

#[derive(Clone)]
pub struct Keyword {
    /// As it was typed, and then with each ending that its other number may have.
    forms: Vec<String>,
    pattern: Regex,
}

impl FromStr for Keyword {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = normalize(text).to_lowercase();
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let typed = words.join(" ");
        if !(SHORTEST..=LONGEST).contains(&typed.chars().count()) {
            return Err(format!("a keyword has {SHORTEST} to {LONGEST} letters or digits, as `transistor` has"));
        }
        let mut forms = plural::forms(&typed);
        // A last word of one letter is no plural ending.
        forms.retain(|form| form.len() >= SHORTEST && !form.ends_with(' '));
        let pattern = format!(r"(?i)\b(?:{})\b", forms.join("|").replace(' ', r"\W?"));
        Ok(Self { forms, pattern: Regex::new(&pattern).map_err(|error| error.to_string())? })
    }
}

impl Keyword {
    pub fn as_str(&self) -> &str {
        &self.forms[0]
    }

    pub(super) fn forms(&self) -> &[String] {
        &self.forms
    }

    pub(super) fn places<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Match<'a>> {
        self.pattern.find_iter(line)
    }

    pub(super) fn is_in(&self, line: &str) -> bool {
        self.pattern.is_match(line)
    }

    /// Whether a text is the keyword and no more.
    pub(super) fn is(&self, text: &str) -> bool {
        self.places(text).any(|place| place.len() == text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_number_and_hyphens_do_not_count() {
        let finds = |keyword: &str, line| keyword.parse::<Keyword>().unwrap().is_in(line);
        assert!(finds("Memories", "flash MEMORY") && finds("switch", "Reed switches") && finds("LDOs", "an LDO."));
        assert!(finds("op amp", "dual op-amps") && finds("dc/dc converter", "DC-DC converters"));
        assert!(!finds("ram", "a program") && !finds("(.*) fuse", "refuse"));
        assert!("?!".parse::<Keyword>().is_err());
    }
}
