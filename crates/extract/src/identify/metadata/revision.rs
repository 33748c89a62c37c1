//! The revision of a sheet.

use std::sync::LazyLock;

use regex::Regex;

use super::{Snippet, Zone, ascii_regex, date};

static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(concat!(
        r"\b(?i-u:rev(?:ision)?|ver(?:sion)?|issue)(?:(?:\.? ?(?:No\.|:) ?|\. ?| )(\*[A-Z*]|[A-Z]{1,2}\b|[A-Z]\d{1,2}\b)",
        r"|\.? ?(?:No\.|:)? ?[Vv]?(\d{1,3}(?:\.\d{1,3}){0,2}[A-Za-z]?\b))(?: ?- ?(\d)(?:$|-))?|, [Vv]\.? ?(\d\.\d{1,2})\b"
    ))
});
/// A document number whose last letter is the revision, told from a part number by what follows it.
static IN_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"\b[A-Z]{2}[A-Z0-9]{3,}\d([A-Z])(?:-page \d| ?- ?[A-Z]+ ?\d{4} ?- ?REVISED)"));
/// Words of a revision history, or about the revision of something else.
static OF_OTHER_EDITION: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(r"(?i-u)\b(?:chang|supersed|replac|history|die\b|silicon rev|errata|complian|jedec|to rev|only|with\b)")
});

/// The revision that the margins agree on; failing that, a line of the title page that says little else.
pub(super) fn find(snippets: &[Snippet]) -> Option<String> {
    let stated = |wanted: &dyn Fn(&Snippet) -> bool| -> Vec<String> {
        snippets.iter().filter(|snippet| wanted(snippet)).filter_map(|snippet| stated_in(snippet.text)).collect()
    };
    let mut found = stated(&|snippet| snippet.is_in_margin());
    if found.is_empty() {
        let is_bare =
            |snippet: &Snippet| NAMED.find(snippet.text).is_some_and(|found| found.len() == snippet.text.len());
        found = stated(&|snippet| date::is_stamp(snippet.text) || snippet.zone == Zone::Title && is_bare(snippet));
    }
    found.dedup();
    found.pop().filter(|_| found.is_empty())
}

pub(super) fn stated_in(text: &str) -> Option<String> {
    let found =
        NAMED.captures(text).or_else(|| IN_NUMBER.captures(text)).filter(|_| !OF_OTHER_EDITION.is_match(text))?;
    let steps: Vec<_> = found.iter().skip(1).flatten().map(|step| step.as_str()).collect();
    // In capitals, a short word of prose looks like a revision.
    Some(steps.join("-")).filter(|revision| !["OF", "NO", "IS", "IN", "TO", "ID"].contains(&revision.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for (text, revision) in [
            ("Rev. 7 - 3 May 2019", "7"),
            ("XY100 Rev.1.10.2", "1.10.2"),
            ("Doc 17 Rev. *C", "*C"),
            ("REVISION B2, June 2004", "B2"),
            ("Rev. 3 - 2", "3-2"),
            ("Issue 5", "5"),
            ("ABCD123F - JUNE 1990 - REVISED MAY 2011", "F"),
        ] {
            assert_eq!(stated_in(text).as_deref(), Some(revision), "{text}");
        }
    }

    #[test]
    fn other_revisions_are_not_the_sheets() {
        for text in ["Rev. A to Rev. B", "Revision History", "Die Rev. C", "Version 2009-03-01", "VERSION OF XY1"] {
            assert_eq!(stated_in(text), None, "{text}");
        }
    }
}
