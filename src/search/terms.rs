//! Cuts a line of terms apart, though values and titles may hold spaces themselves.

use std::sync::LazyLock;

use regex::Regex;

use super::{Subject, query::SETTINGS};

/// No title has more words.
const MOST_TITLE_WORDS: usize = 12;

pub(super) static OPERATOR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r">=|<=|!=|<>|==|[<>=~≥≤≠]").unwrap());

/// A term starts at the name before each operator, whether or not that name is known, so that no term can hide in the
/// value of the one before it. At most `most` are cut off.
pub(super) fn split<'a>(subject: &Subject, line: &'a str, most: usize) -> Vec<&'a str> {
    let (mut starts, mut value_start) = (vec![0], 0);
    for operator in OPERATOR.find_iter(line).take(2 * most) {
        let before = line[value_start..operator.start()].trim_end();
        if let Some(start) = start_of_name(subject, before, operator.as_str(), value_start == 0) {
            starts.push(value_start + start);
        }
        value_start = operator.end();
    }
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    let terms = starts.iter().zip(ends).map(|(&start, end)| line[start..end].trim().trim_end_matches([',', ';']));
    terms.filter(|term| !term.is_empty()).collect()
}

/// Where the name starts in what stands between an operator and the one before it.
fn start_of_name(subject: &Subject, before: &str, operator: &str, is_first: bool) -> Option<usize> {
    if let Some(quoted) = before.strip_suffix('"') {
        return quoted.rfind('"');
    }
    let after_spaces = before.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    let word_starts: Vec<_> = is_first.then_some(0).into_iter().chain(after_spaces).collect();
    let last_words = &word_starts[word_starts.len().saturating_sub(MOST_TITLE_WORDS)..];
    // After a number, a tilde is that of a range.
    let is_name = |name: &str| {
        SETTINGS.contains(&name) || subject.fields_called(name).iter().any(|it| operator != "~" || !it.is_number())
    };
    match last_words.iter().copied().find(|&start| is_name(&before[start..])) {
        Some(start) => Some(start),
        // Words with no digit are no part number, but the label of a parameter.
        None if is_first && !before.contains(|c: char| c.is_ascii_digit()) => Some(0),
        None if operator == "~" && !is_first => None,
        None => last_words.last().copied(),
    }
}
