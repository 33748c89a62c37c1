//! Whether the rows of a table are the sheet's parts, or only others that it mentions.

use advisor_core::{
    model::words::PartNumberWords,
    text::{Text, squash},
};

use crate::part_names;

/// No sheet compares its part with so many others.
const MANY_ROWS: usize = 8;

/// The parts of a sheet that names `titled` in its title and lists `listed`; `None` if the title's stand.
pub fn parts<'a>(
    title: &Text,
    titled: &[String],
    listed: &'a [String],
    words: &PartNumberWords,
) -> Option<Vec<&'a str>> {
    let listed: Vec<_> = listed.iter().map(String::as_str).collect();
    let extends =
        |row: &str, part: &str| part_names::key(row).starts_with(part_names::key(part).split('x').next().unwrap_or(""));
    // A title such as `XYZ 5.0C - 170CA` spells the first of many rows, in whatever way.
    let opens_title = listed.len() >= MANY_ROWS && title.squashed().contains(&squash(listed[0]));
    let is_series = titled.is_empty() || opens_title || is_in_title(title, words);
    let parts: Vec<_> = match titled {
        _ if is_series => listed.to_vec(),
        // Any other row compares the part with another product.
        [only] => listed.iter().copied().filter(|row| extends(row, only)).collect(),
        _ if titled.iter().any(|part| listed.iter().any(|row| extends(row, part))) => listed.to_vec(),
        _ => Vec::new(),
    };
    (!parts.is_empty()).then_some(parts)
}

pub fn is_in_title(title: &Text, words: &PartNumberWords) -> bool {
    title.words().any(|word| words.series.contains(word))
}

/// The parts of the title that have no row, and add letters to the name of one: `XY48V` beside the row of `XY48`.
pub fn unlisted_versions<'a>(titled: &'a [String], listed: &[&str]) -> impl Iterator<Item = &'a String> {
    titled.iter().filter(|part| {
        listed.iter().any(|row| is_version_of(part, row)) && !listed.iter().any(|row| row.starts_with(part.as_str()))
    })
}

pub fn is_version_of(part: &str, base: &str) -> bool {
    part.strip_prefix(base).is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|c| c.is_ascii_uppercase()))
}

/// Whether a title has a word such as `series`, or a name with a wildcard.
pub fn is_generic(title: &Text, words: &PartNumberWords) -> bool {
    let has_wildcard =
        |word: &str| (word.contains('x') || word.contains("XX")) && !part_names::find_all(word).is_empty();
    is_in_title(title, words) || title.as_str().split_whitespace().any(has_wildcard)
}
