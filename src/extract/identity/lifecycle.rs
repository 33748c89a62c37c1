//! The status that a sheet is stamped with.

use std::sync::LazyLock;

use regex::Regex;

use super::{Note, Place, pattern};

/// A stamp is a phrase of its own, which sets it apart from the same words in a disclaimer. The gravest is first.
static STAMPS: LazyLock<[(&str, Regex); 4]> = LazyLock::new(|| {
    let stamp = |words: &str| {
        pattern(&format!(
            r"(?i-u)^(?:(?:this )?(?:part|product|device) (?:is |has been )?)?(?:{words})(?: ?(?:{NOUNS}))*[.!]?(?:$| ?- |,? use )"
        ))
    };
    [
        ("obsolete", stamp("obsolete")),
        ("discontinued", stamp("discontinued|end[ -]of[ -]life")),
        ("not recommended for new designs", stamp("not (?:recommended )?for new designs?|nrnd")),
        (PRELIMINARY, stamp("preliminary|advanced? (?:technical )?information")),
    ]
});
const NOUNS: &str = r"product(?:\(s\))?|part|device|technical|data|sheet|information|specifications?";
const PRELIMINARY: &str = "preliminary";

/// Elsewhere, such words are a cell or a footnote about one order code, or a glossary of statuses.
pub(super) fn find(notes: &[Note]) -> Option<&'static str> {
    let is_stamped = |(status, stamp): &&(&str, Regex)| {
        let is_prominent = |note: &&Note| match note.place {
            Place::Head => true,
            Place::Title => note.alone || *status == PRELIMINARY,
            Place::Foot => *status == PRELIMINARY,
            Place::Body => false,
        };
        notes.iter().filter(|note| note.on_front).filter(is_prominent).any(|note| stamp.is_match(note.text))
    };
    STAMPS.iter().find(is_stamped).map(|(status, _)| *status)
}
