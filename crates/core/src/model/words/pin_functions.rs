//! Whether two names of a pin mean the same.

use std::collections::{BTreeSet, HashMap};

/// Stands before a function that is active when low.
const LOW: char = '~';
const NUMBER: &str = "#";
const CHANNEL: &str = "?";
const CHANNEL_LETTERS: &str = "ABCD";

/// The functions that the names of pins stand for in one family.
#[derive(Debug)]
pub struct PinFunctions(HashMap<String, String>);

impl PinFunctions {
    /// Of two functions that have one name, the later has it.
    pub(super) fn new<'a>(functions: impl Iterator<Item = (&'a str, &'a [String])>) -> Self {
        let mut by_name = HashMap::new();
        for (function, names) in functions {
            let names = names.iter().map(String::as_str).chain([function]);
            by_name.extend(names.map(|name| (key(name), key(function))));
        }
        Self(by_name)
    }

    /// One datasheet may leave out alternate functions that the other names, but they may not name different ones.
    pub fn are_same(&self, one: &str, other: &str) -> bool {
        let (one, other) = (self.of_pin(one), self.of_pin(other));
        !one.is_empty() && !other.is_empty() && (one.is_subset(&other) || other.is_subset(&one))
    }

    fn of_pin(&self, name: &str) -> BTreeSet<String> {
        alternates(name).iter().filter_map(|name| self.function(name)).collect()
    }

    fn function(&self, name: &str) -> Option<String> {
        let (bare, is_low) = without_low_mark(name);
        let bare = Some(key(bare)).filter(|bare| !bare.is_empty())?;
        if !is_low {
            return Some(self.meaning(&bare));
        }
        // A shutdown that is active when low is an enable.
        let listed = self.0.get(&format!("{LOW}{bare}")).cloned();
        Some(listed.unwrap_or_else(|| format!("{LOW}{}", self.meaning(&bare))))
    }

    fn meaning(&self, name: &str) -> String {
        if let Some(function) = self.0.get(name) {
            return function.clone();
        }
        let filled = |printed: &str, at: usize, slot: &str, number: &str| {
            let shape = format!("{}{slot}{}", &name[..at], &name[at + printed.len()..]);
            Some(self.0.get(&shape)?.replace(slot, number))
        };
        let numbered = name.find(|c: char| c.is_ascii_digit()).and_then(|at| {
            let digits = &name[at..at + crate::text::leading_digits(&name[at..])];
            [NUMBER, CHANNEL].into_iter().find_map(|slot| filled(digits, at, slot, digits))
        });
        let lettered = || {
            name.char_indices().find_map(|(at, letter)| {
                let channel = CHANNEL_LETTERS.find(letter)? + 1;
                filled(&name[at..=at], at, CHANNEL, &channel.to_string())
            })
        };
        numbered.or_else(lettered).unwrap_or_else(|| name.to_owned())
    }
}

/// In capitals, with no spaces or separators.
fn key(name: &str) -> String {
    let plain = name.chars().map(|c| if "−–—".contains(c) { '-' } else { c });
    let kept = plain.filter(|c| c.is_alphanumeric() || "+-#?~".contains(*c));
    kept.flat_map(char::to_uppercase).collect()
}

/// The names that slashes and brackets part. One under an overbar starts with [`LOW`].
fn alternates(name: &str) -> Vec<String> {
    const WHOLE: [(&str, &str); 7] =
        [("I/O", "IO"), ("N/C", "NC"), ("(+)", "+"), ("(-)", "-"), ("(−)", "-"), ("(–)", "-"), ("~{", "{")];
    let name = WHOLE.iter().fold(name.trim().to_owned(), |name, (printed, whole)| name.replace(printed, whole));
    let (mut names, mut current) = (Vec::new(), String::new());
    let (mut is_under_bar, mut is_low) = (false, false);
    for c in name.chars().chain(['/']) {
        match c {
            '{' => is_under_bar = true,
            '}' => is_under_bar = false,
            '/' if current.is_empty() && names.is_empty() => is_low = true,
            '/' | ',' | '(' | ')' => {
                names.push(if is_low { format!("{LOW}{}", current.trim()) } else { current.trim().to_owned() });
                (current, is_low) = (String::new(), false);
            }
            _ => {
                is_low |= is_under_bar;
                current.push(c);
            }
        }
    }
    names
}

/// `~CE`, `CE#`, `#CE`, `CE_N` and `nCE` are all active when low.
fn without_low_mark(name: &str) -> (&str, bool) {
    let after_n = name.strip_prefix('n').filter(|rest| rest.len() > 1 && !rest.contains(char::is_lowercase));
    let bare = after_n.or(name.strip_suffix("_N")).unwrap_or(name).trim_matches([LOW, '#']);
    (bare, bare != name)
}

#[cfg(test)]
mod tests {
    use crate::model::test_models;

    #[test]
    fn names_compare_by_their_meaning_in_the_family() {
        let layouts = test_models().words.layouts;
        for (family, one, other, are_same) in [
            ("mosfet", "G", "Gate", true),
            ("mosfet", "G1", "Gate 2", false),
            ("bjt", "C", "COLLECTOR", true),
            ("diode", "C", "K", true),
            ("opamp", "1OUT", "OUT A", true),
            ("opamp", "OUTB", "Output 2", true),
            ("opamp", "OUT1", "OUT B", false),
            ("opamp", "1IN–", "-IN A", true),
            ("opamp", "IN1 (+)", "1IN-", false),
            ("opamp", "V+", "VCC", true),
            ("opamp", "V−", "GND", true),
            ("regulator", "~{SHDN}", "EN", true),
            ("regulator", "SHDN", "EN", false),
            ("regulator", "GND/ADJ", "Ground", true),
            ("regulator", "NC", "BYP", false),
            ("memory", "CE#", "~{CE}", true),
            ("memory", "/CS", "nCS", true),
            ("memory", "CE", "~{CE}", false),
            ("memory", "I/O7", "DQ7", true),
            ("memory", "A1", "A10", false),
            ("memory", "~{HOLD}/IO3", "HOLD# (DQ3)", true),
            ("memory", "~{HOLD}/IO3", "~{RESET}/IO3", false),
            ("memory", "", "", false),
        ] {
            assert_eq!(layouts.pin_functions(family).are_same(one, other), are_same, "{family}: {one}, {other}");
        }
    }
}
