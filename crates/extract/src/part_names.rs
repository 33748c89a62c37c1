//! Part numbers in text, with contracted lists written out.

use advisor_core::part_number::looks_like_part_number;
use std::{cmp::Ordering, iter, ops::Range};

use advisor_core::text::{Kind, Text, leading_digits, printed_unit};

/// In bytes.
const LONGEST: usize = 32;
/// The longest short forms after a name: of capitals, and of a grade with its dash.
const LONGEST_SUFFIX: usize = 3;
const LONGEST_GRADE: usize = 5;
/// Two numbers further apart are two parts, and no range.
const WIDEST_RANGE: u32 = 12;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PartName {
    pub text: String,
    pub span: Range<usize>,
    /// Not printed, but lying within a range such as `XY546 ... XY549`.
    pub is_implied: bool,
    /// If it ends such a range, the name that starts it.
    pub range_start: Option<String>,
}

/// Capitals, digits and decimal points only. A lower-case x stays: it stands for any character.
pub fn key(name: &str) -> String {
    let kept = name.char_indices().filter(|(at, c)| c.is_alphanumeric() || is_decimal_point(name, *at));
    let mut key = String::with_capacity(name.len());
    key.extend(kept.map(|(_, c)| match c {
        'µ' => 'U',
        'x' => c,
        _ => c.to_ascii_uppercase(),
    }));
    key
}

fn is_decimal_point(text: &str, at: usize) -> bool {
    at > 0 && matches!(text.as_bytes().get(at - 1..=at + 1), Some([b'0'..=b'9', b'.', b'0'..=b'9']))
}

/// Whether a name lies between two others of its series, in the order in which a person would sort them.
pub fn is_between(name: &str, first: &str, last: &str) -> bool {
    let [name, first, last] = [name, first, last].map(sort_key);
    let shared = first.iter().zip(&last).take_while(|(a, b)| a == b).count();
    let has_their_form = (first.len().min(last.len())..=first.len().max(last.len()) + 1).contains(&name.len());
    shared > 0
        && has_their_form
        && name.starts_with(&first[..shared])
        && first <= name
        && name[..name.len().min(last.len())] <= last[..]
}

/// The order in which a person would sort two names.
pub fn compare(a: &str, b: &str) -> Ordering {
    sort_key(a).partial_cmp(&sort_key(b)).unwrap_or(Ordering::Equal)
}

/// Runs of letters as text, and runs of digits as numbers. With a leading zero, as in `6A05`, they are a fraction.
fn sort_key(name: &str) -> Vec<(f64, String)> {
    let key = key(name);
    let is_numeric = |c: &u8| c.is_ascii_digit() || *c == b'.';
    let runs = key.as_bytes().chunk_by(|a, b| is_numeric(a) == is_numeric(b)).map(String::from_utf8_lossy);
    runs.map(|run| match run.parse::<f64>() {
        Ok(_) if run.len() == 2 && run.starts_with('0') => {
            (format!("0.{}", &run[1..]).parse().unwrap_or(0.0), String::new())
        }
        Ok(number) if is_numeric(&run.as_bytes()[0]) => (number, String::new()),
        _ => (0.0, run.into_owned()),
    })
    .collect()
}

/// The name up to the end of its number: `XY817` of `XY817K-16`.
pub fn stem(name: &str) -> &str {
    let main = name.split('-').next().filter(|main| looks_like_part_number(main)).unwrap_or(name);
    let after_two_digits =
        main.as_bytes().windows(2).rposition(|pair| pair.iter().all(u8::is_ascii_digit)).map(|at| at + 2);
    let after_one_digit = || main.bytes().rposition(|byte| byte.is_ascii_digit()).map(|at| at + 1);
    after_two_digits.or_else(after_one_digit).map_or(main, |end| &main[..end])
}

fn is_whole_name(piece: &str) -> bool {
    let is_word = || {
        // Most names open so, and no amount does.
        matches!(piece.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', ..])
            || Text::new(piece)
                .tokens()
                .first()
                .is_some_and(|token| token.kind == Kind::Word && (token.span.len() > 1 || piece.len() > 6))
    };
    let number_follows_letter =
        || piece.trim_start_matches(|c: char| c.is_ascii_digit()).contains(|c: char| c.is_ascii_digit());
    piece.len() <= LONGEST && looks_like_part_number(piece) && (piece.len() > 4 || number_follows_letter()) && is_word()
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
    // A series may pass a hundred, as `XY48/88/168` does.
    if is_slashed && (number_length, digits.len()) == (2, 3) && !is_amount() {
        return Some(number_end - number_length);
    }
    let replaces_number =
        if is_slashed { digits.len() <= number_length } else { digits.len() == number_length && !is_amount() };
    replaces_number.then(|| number_end - digits.len())
}

/// Every name in a text. `XY546/7A/8` gives three, and so does `AB/CD/EF5532`.
pub fn find_all(text: &str) -> Vec<PartName> {
    let has_two_digits = text.bytes().filter(u8::is_ascii_digit).nth(1).is_some();
    if has_two_digits { find_with(text, &|_| false) } else { Vec::new() }
}

/// As [`find_all`], and the words of which `is_known` holds, whatever they look like.
pub fn find_with(text: &str, is_known: &dyn Fn(&str) -> bool) -> Vec<PartName> {
    let mut names: Vec<PartName> = Vec::new();
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return names;
    }
    let is_name = |piece: &str| is_whole_name(piece) || piece.contains(|c: char| c.is_ascii_digit()) && is_known(piece);
    let mut prefixes: Vec<(&str, Range<usize>)> = Vec::new();
    let mut end = 0;
    let printed = |text: String, span: Range<usize>| PartName { text, span, ..PartName::default() };
    for span in pieces(text) {
        let (piece, between) = (&text[span.clone()], text[end..span.start].trim());
        let previous = names.last().filter(|name| name.span.end == end && ["/", ","].contains(&between));
        let previous = previous.or(names.last().filter(|name| {
            piece.len() == 1
                && name.text.ends_with(char::is_alphabetic)
                && text[name.span.end..span.start].trim() == "and"
        }));
        end = span.end;
        if between != "/" {
            prefixes.clear();
        }
        let short =
            previous.filter(|_| !is_known(piece)).and_then(|previous| complete(&previous.text, piece, between == "/"));
        let piece = piece.trim_matches(['-', '_']);
        let range_start = || names.last().filter(|first| is_range_mark(&text[first.span.end..span.start]));
        if let Some(text) = short {
            names.push(printed(text, span));
        } else if let Some(last) =
            range_start().filter(|_| between != "-").and_then(|first| ended_by_letter(first, piece))
        {
            names.push(PartName { span, ..last });
        } else if text[end..].starts_with('/') && is_prefix(piece) {
            prefixes.push((piece, span));
        } else if is_name(piece) {
            let first = range_start().map(|first| first.text.clone());
            let (others, piece) = with_each_prefix(piece, std::mem::take(&mut prefixes));
            names.extend(others.into_iter().map(|(name, span)| printed(name, span)));
            let is_range = |(a, b): &(&str, &str)| is_name(a) && is_name(b) && a.get(..2) == b.get(..2);
            match piece.split_once('-').filter(is_range) {
                Some((first, last)) => {
                    names.push(printed(without_open_suffix(first), span.clone()));
                    names.extend(range_to(without_open_suffix(last), Some(first.to_owned()), span));
                }
                None if let Some((first, last)) = shortened_range(&piece) => {
                    names.push(printed(first.to_owned(), span.clone()));
                    names.extend(range_to(last, Some(first.to_owned()), span));
                }
                None => names.extend(range_to(without_open_suffix(&piece), first, span)),
            }
        }
    }
    names
}

/// The runs of letters, digits, dashes, blanks and decimal points.
fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_inside =
        |(at, c): &(usize, char)| c.is_alphanumeric() || matches!(c, '-' | '_') || is_decimal_point(text, *at);
    let mut characters = text.char_indices();
    iter::from_fn(move || {
        let (start, _) = characters.find(is_inside)?;
        Some(start..characters.find(|it| !is_inside(it)).map_or(text.len(), |(end, _)| end))
    })
}

/// What may stand before a slash for the start of the next name: `AB` or `74AB`.
fn is_prefix(piece: &str) -> bool {
    let letters = &piece[leading_digits(piece)..];
    let is_amount = letters.len() < piece.len() && (letters.len() < 2 || printed_unit(letters).is_some());
    !letters.is_empty() && letters.bytes().all(|c| c.is_ascii_uppercase()) && !is_amount
}

/// The names that `AB/CD5532` and `74AB/ABT20` give before their last, and the last in full.
fn with_each_prefix(last: &str, prefixes: Vec<(&str, Range<usize>)>) -> (Vec<(String, Range<usize>)>, String) {
    let number = last.trim_start_matches(char::is_alphabetic);
    let letters = last.len() - number.len();
    let series = prefixes.first().map_or("", |(first, _)| &first[..leading_digits(first)]);
    if !series.is_empty() && letters > 0 {
        let name = |prefix: &str| format!("{series}{}{number}", &prefix[leading_digits(prefix)..]);
        return (
            prefixes.iter().map(|(prefix, span)| (name(prefix), span.clone())).collect(),
            format!("{series}{last}"),
        );
    }
    let fitting = prefixes.into_iter().filter(|(prefix, _)| prefix.len() == letters);
    (fitting.map(|(prefix, span)| (format!("{prefix}{number}"), span)).collect(), last.to_owned())
}

/// The ends of `XY4001-4003`, whose second is a slightly higher number of the same length.
fn shortened_range(piece: &str) -> Option<(&str, String)> {
    let (first, end) = piece.split_once('-')?;
    let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let (low, high) = (first[prefix.len()..].parse::<u32>().ok()?, end.parse::<u32>().ok()?);
    let is_range = end.len() == first.len() - prefix.len() && end.len() > 2 && low < high && high - low <= WIDEST_RANGE;
    is_range.then(|| (first, format!("{prefix}{end}")))
}

/// The `C` of `XY36A to C`.
fn ended_by_letter(first: &PartName, piece: &str) -> Option<PartName> {
    let start = first.text.strip_suffix(|c: char| c.is_ascii_uppercase())?;
    let text = format!("{start}{piece}");
    let is_later_letter = piece.len() == 1 && piece.bytes().all(|c| c.is_ascii_uppercase()) && text > first.text;
    is_later_letter.then(|| PartName { text, range_start: Some(first.text.clone()), ..PartName::default() })
}

/// A name, after those that the range from `first` implies.
fn range_to(last: String, first: Option<String>, span: Range<usize>) -> Vec<PartName> {
    let between = first.as_ref().map(|first| names_between(first, &last)).unwrap_or_default();
    let implied =
        between.into_iter().map(|text| PartName { text, span: span.clone(), is_implied: true, range_start: None });
    let mut names: Vec<_> = implied.collect();
    names.push(PartName { text: last, span, is_implied: false, range_start: first });
    names
}

/// `XY546xBK` is `XY546` with any suffix. A blank stands for any character, as an x does, unless a code follows it.
fn without_open_suffix(name: &str) -> String {
    let has_code = name.rsplit_once('_').is_some_and(|(start, code)| {
        looks_like_part_number(start)
            && !start.contains('_')
            && code.contains(char::is_alphabetic)
            && code.contains(char::is_numeric)
    });
    if has_code {
        return name.to_owned();
    }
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
            ("XY48/88/168", "XY48 XY88 XY168"),
            ("XYZ71/1R/2", "XYZ71 XYZ71R XYZ72"),
            ("74AB/ABT20", "74AB20 74ABT20"),
            ("XY1117-3.3, XYZ6.0A. XY50R06_B11", "XY1117-3.3 XYZ6.0A XY50R06_B11"),
            ("XY4001-4003", "XY4001 XY4002 XY4003"),
            ("XY36A to C", "XY36A XY36C"),
            ("XY29, A, B", "XY29 XY29A XY29B"),
            ("XY817-16 / -25", "XY817-16 XY817-25"),
            ("AB/CD5532/5532A", "AB5532 CD5532 CD5532A"),
            ("9Q3904, 100V 256Kx8 and 9Q3906.", "9Q3904 9Q3906"),
        ] {
            assert_eq!(find_all(text).into_iter().map(|name| name.text).collect::<Vec<_>>().join(" "), names, "{text}");
        }
    }

    #[test]
    fn a_range_holds_the_names_of_its_series() {
        assert!(
            is_between("XY130B", "XY120", "XY160")
                && is_between("6A2", "6A05", "6A10")
                && is_between("XY1D", "XY1A", "XY1M")
        );
        assert!(!is_between("XY170", "XY120", "XY160") && !is_between("XZ130", "XY120", "XY160"));
    }
}
