//! Part numbers in text, with contracted lists written out.

use advisor_core::part_number::looks_like_part_number;
use std::ops::Range;

use advisor_core::text::{Kind, Text, leading_digits};

/// In bytes.
const LONGEST: usize = 32;
/// The longest short forms after a name: of capitals, and of a grade with its dash.
const LONGEST_SUFFIX: usize = 3;
const LONGEST_GRADE: usize = 5;
/// Two numbers further apart are two parts, and no range.
const WIDEST_RANGE: u32 = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct PartName {
    pub text: String,
    pub span: Range<usize>,
    /// Not printed, but lying within a range such as `XY546 ... XY549`.
    pub is_implied: bool,
}

/// Capitals and digits only. A lower-case x stays: it stands for any character.
pub fn key(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| {
        if c == 'µ' {
            'U'
        } else if c == 'x' {
            c
        } else {
            c.to_ascii_uppercase()
        }
    })
    .collect()
}

/// The name up to the end of its number: `XY817` of `XY817K-16`.
pub fn stem(name: &str) -> &str {
    let main = name.split('-').next().filter(|main| looks_like_part_number(main)).unwrap_or(name);
    let digits = |at: usize| main[..=at].bytes().rev().take_while(u8::is_ascii_digit).count();
    let ends: Vec<_> = main.char_indices().filter(|(_, c)| c.is_ascii_digit()).map(|(at, _)| at).collect();
    ends.iter().rfind(|at| digits(**at) >= 2).or(ends.last()).map_or(main, |end| &main[..=*end])
}

fn is_whole_name(piece: &str) -> bool {
    let is_word = || {
        Text::new(piece)
            .tokens()
            .first()
            .is_some_and(|token| token.kind == Kind::Word && (token.span.len() > 1 || piece.len() > 6))
    };
    let number_follows_letter =
        piece.trim_start_matches(|c: char| c.is_ascii_digit()).contains(|c: char| c.is_ascii_digit());
    piece.len() <= LONGEST && looks_like_part_number(piece) && (number_follows_letter || piece.len() > 4) && is_word()
}

/// What a short form after `whole` stands for: `548`, `1R`, `-25` or `LA`.
fn complete(whole: &str, piece: &str, is_slashed: bool) -> Option<String> {
    if let Some((main, grade)) = piece.split_once('-').filter(|(main, _)| !main.is_empty() && !whole.contains('-')) {
        return Some(format!("{}-{grade}", complete(whole, main, is_slashed)?));
    }
    Some(format!("{}{piece}", whole.get(..shared_start(whole, piece, is_slashed)?)?))
}

/// How many bytes of `whole` a short form leaves out, if it is one.
fn shared_start(whole: &str, piece: &str, is_slashed: bool) -> Option<usize> {
    let number_end = whole.rfind(|c: char| c.is_ascii_digit())? + 1;
    if piece.starts_with('-') && (2..=LONGEST_GRADE).contains(&piece.len()) {
        return Some(whole.rfind('-').unwrap_or(whole.len()));
    }
    let (digits, suffix) = piece.split_at(leading_digits(piece));
    if suffix.len() > LONGEST_SUFFIX || !suffix.bytes().all(|c| c.is_ascii_uppercase()) {
        return None;
    }
    if digits.is_empty() {
        return (is_slashed || suffix.len() == 1)
            .then(|| number_end + usize::from(whole[number_end..].starts_with('-')));
    }
    let number_length = whole[..number_end].bytes().rev().take_while(u8::is_ascii_digit).count();
    // After a comma, `100V` is an amount.
    let is_amount = || {
        let has_unit = Text::new(piece).tokens()[0].amount().is_some_and(|amount| amount.first.unit.is_some());
        has_unit && !whole.ends_with(suffix)
    };
    let replaces_number =
        if is_slashed { digits.len() <= number_length } else { digits.len() == number_length && !is_amount() };
    replaces_number.then(|| number_end - digits.len())
}

/// Every name in a text. `XY546/7A/8` gives three, and so does `AB/CD/EF5532`.
pub fn find_all(text: &str) -> Vec<PartName> {
    let mut names: Vec<PartName> = Vec::new();
    if text.bytes().filter(u8::is_ascii_digit).nth(1).is_none() {
        return names;
    }
    let mut prefixes: Vec<(&str, Range<usize>)> = Vec::new();
    let mut end = 0;
    let printed = |text: String, span: Range<usize>| PartName { text, span, is_implied: false };
    for piece in text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).filter(|piece| !piece.is_empty()) {
        let start = piece.as_ptr() as usize - text.as_ptr() as usize;
        let between = text[end..start].trim();
        let previous = names.last().filter(|name| name.span.end == end && ["/", ","].contains(&between));
        end = start + piece.len();
        if between != "/" {
            prefixes.clear();
        }
        let short = previous.and_then(|previous| complete(&previous.text, piece, between == "/"));
        let piece = piece.trim_matches(['-', '_']);
        if let Some(text) = short {
            names.push(printed(text, start..end));
        } else if is_whole_name(piece) {
            let number = piece.trim_start_matches(char::is_alphabetic);
            let fitting = prefixes.drain(..).filter(|(prefix, _)| prefix.len() == piece.len() - number.len());
            names.extend(fitting.map(|(prefix, span)| printed(format!("{prefix}{number}"), span)));
            let halves =
                piece.split_once('-').filter(|(a, b)| is_whole_name(a) && is_whole_name(b) && a.get(..2) == b.get(..2));
            for name in halves.map_or(vec![piece], |(a, b)| vec![a, b]) {
                let name = without_open_suffix(name);
                let first =
                    names.last().filter(|first| first.span.end == end || is_range_mark(&text[first.span.end..start]));
                let implied = first.map(|first| names_between(&first.text, &name)).unwrap_or_default();
                names.extend(implied.into_iter().map(|text| PartName { text, span: start..end, is_implied: true }));
                names.push(printed(name, start..end));
            }
        } else if piece.bytes().all(|c| c.is_ascii_uppercase()) {
            prefixes.push((piece, start..end));
        }
    }
    names
}

/// `XY546xBK` is `XY546` with any suffix. A blank stands for any character, as an x does.
fn without_open_suffix(name: &str) -> String {
    let stem = stem(name);
    let open = name[stem.len()..].find('x').or(name[stem.len()..].find("-XX")).filter(|at| *at > 0 || stem.len() > 4);
    open.map_or(name, |at| name[..stem.len() + at].trim_end_matches('-')).replace('_', "x")
}

fn is_range_mark(between: &str) -> bool {
    let between = between.trim().to_ascii_lowercase();
    between.len() < 8 && between.starts_with("..") && !between.contains(',')
        || ["thru", "through", "to", "~", "-"].contains(&between.as_str())
}

/// The names between two that differ in their number.
fn names_between(first: &str, last: &str) -> Vec<String> {
    let split = |name: &str| {
        let prefix = stem(name).trim_end_matches(|c: char| c.is_ascii_digit());
        (prefix.to_owned(), stem(name)[prefix.len()..].to_owned(), name[stem(name).len()..].to_owned())
    };
    let ((prefix, low, suffix), (other_prefix, high, other_suffix)) = (split(first), split(last));
    let suffix_of_all = if suffix == other_suffix { suffix.as_str() } else { "" };
    match (low.parse::<u32>(), high.parse::<u32>()) {
        _ if prefix != other_prefix => Vec::new(),
        (Ok(from), Ok(to)) if from < to && to - from <= WIDEST_RANGE => {
            (from + 1..to).map(|number| format!("{prefix}{number:0width$}{suffix_of_all}", width = low.len())).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_out_contracted_lists() {
        for (text, names) in [
            ("XY546/547/48B", "XY546 XY547 XY548B"),
            ("XYZ71/1R/2", "XYZ71 XYZ71R XYZ72"),
            ("XY29, A, B", "XY29 XY29A XY29B"),
            ("XY817-16 / -25", "XY817-16 XY817-25"),
            ("AB/CD5532/5532A", "AB5532 CD5532 CD5532A"),
            ("9Q3904, 100V 256Kx8 and 9Q3906.", "9Q3904 9Q3906"),
        ] {
            assert_eq!(find_all(text).into_iter().map(|name| name.text).collect::<Vec<_>>().join(" "), names, "{text}");
        }
    }
}
