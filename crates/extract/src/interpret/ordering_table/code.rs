//! What is an order code, and what only looks like one.

use advisor_core::{model::words::OrderingWords, part_number::looks_like_part_number, text::Text};

/// In bytes.
const LENGTH: std::ops::RangeInclusive<usize> = 4..=40;
/// The longest ending that a space may set off, as in `XY100N06 RLG`.
const LONGEST_ENDING: usize = 4;
/// More small letters in a row make a word, unless they name a series, as in `XYmega328`.
const MOST_SMALL_LETTERS: usize = 2;

/// The codes in running text.
pub fn codes_in(text: &str, words: &OrderingWords) -> Vec<String> {
    let pieces = text.split([' ', '(', ')', '[', ']', ';', '*']).map(trimmed);
    pieces.filter(|piece| is_code(piece, words)).map(plain).collect()
}

/// The codes of a cell that holds nothing else, but for remarks in brackets and footnote marks.
pub(super) fn of_cell(text: &str, words: &OrderingWords) -> Vec<String> {
    let own = without_brackets(text);
    let mut codes: Vec<String> = Vec::new();
    for piece in own.split(' ').flat_map(listed).map(trimmed).filter(|piece| !piece.is_empty()) {
        let is_ending = piece.len() <= LONGEST_ENDING
            && piece.starts_with(|c: char| c.is_ascii_uppercase())
            && !piece.contains(char::is_lowercase);
        let is_footnote = piece.len() == 1 || piece.split(',').all(|mark| mark.len() == 1);
        match codes.last_mut() {
            Some(_) if words.board_codes.iter().any(|letters| piece == letters) => return Vec::new(),
            Some(code) if is_ending => code.extend([" ", piece]),
            Some(_) if is_footnote || piece == "or" => {}
            _ if is_code(piece, words) => codes.push(plain(piece)),
            _ => return Vec::new(),
        }
    }
    codes
}

/// A remark ends a cell's codes. Letters that may be left out, as in `XY256(E)-15J`, do not.
fn without_brackets(text: &str) -> String {
    let Some((start, rest)) = text.split_once(['(', '[']) else { return text.to_owned() };
    let after = rest.split_once([')', ']']).map_or("", |(_, after)| after);
    let goes_on = after.trim_start().starts_with('-') || after.starts_with(char::is_alphanumeric);
    if goes_on {
        [start.trim_end(), after.trim_start().split(['(', '[']).next().unwrap_or(after)].concat()
    } else {
        start.to_owned()
    }
}

/// Whether a cell lists endings to choose from, as `PC, PI, JC` does. The code beside it is then only a start.
pub(super) fn lists_endings(text: &str) -> bool {
    let is_ending = |item: &str| {
        (1..LONGEST_ENDING).contains(&item.len()) && item.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    };
    text.contains(", ") && text.split([',', ' ']).filter(|item| !item.is_empty()).all(is_ending)
}

/// The names of `XY3904/XZ3904`; a slash before an ending, as in `XY100/2K5`, is part of the code.
fn listed(word: &str) -> Vec<&str> {
    let is_whole = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.len() > LONGEST_ENDING + 1 && looks_like_part_number(name)
    };
    if word.split('/').all(is_whole) { word.split('/').collect() } else { vec![word] }
}

/// A dash at the end stays: it shows that the name was cut off.
fn trimmed(piece: &str) -> &str {
    piece
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .trim_end_matches(|c: char| !c.is_alphanumeric() && !"+-_•".contains(c))
}

fn plain(code: &str) -> String {
    code.replace('µ', "u")
}

fn is_code(word: &str, words: &OrderingWords) -> bool {
    let has_the_looks = LENGTH.contains(&word.len())
        && word.contains(|c: char| c.is_ascii_digit())
        && word.contains(|c: char| c.is_ascii_uppercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./#+,:=µ".contains(c));
    has_the_looks
        && !is_open(word)
        && !is_word(word)
        && !is_amount(word)
        && !words.board_codes.iter().any(|letters| word.contains(letters))
}

/// Whether something is left to fill in or to choose, or was cut off.
fn is_open(word: &str) -> bool {
    let mut small_runs = word.split(|c: char| !c.is_ascii_lowercase());
    small_runs.any(|run| !run.is_empty() && run.chars().all(|c| "xyz".contains(c)))
        || ["XX", "X.X", "YY", "..", "__", "/-"].iter().any(|blank| word.contains(blank))
        || word.ends_with(['-', '_'])
        || word.matches('/').count() > 1
}

fn is_word(word: &str) -> bool {
    let after_series = match word.as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z', ..] => word[2..].trim_start_matches(|c: char| c.is_ascii_lowercase()),
        _ => word,
    };
    after_series.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > MOST_SMALL_LETTERS)
}

fn is_amount(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && matches!(Text::new(word).tokens(), [only] if only.amount().is_some())
}
