//! The names of pins: which stand for several, and which mean the same.

use advisor_core::model::words::PinWords;

use super::number::counting;

/// In bytes and in words.
const LONGEST: usize = 120;
const MOST_WORDS: usize = 5;
/// The widest bus.
const MOST_IN_RANGE: u16 = 64;

/// Whatever its letter case, and with a full stop or a colon after it or not.
pub fn is_among(word: &str, list: &[String]) -> bool {
    let word = word.trim_end_matches(['.', ':']);
    list.iter().any(|entry| entry.eq_ignore_ascii_case(word))
}

/// Without the marks of footnotes: `NC*`, `cathode[1]`, `RESET (2)`.
pub fn without_marks(name: &str) -> &str {
    let name = name.trim_end_matches(['*', ' ', ',', ';']);
    let Some(open) = name.rfind(['(', '[']).filter(|open| *open > 0 && name.ends_with([')', ']'])) else { return name };
    let inside = &name[open + 1..name.len() - 1];
    let is_mark = matches!(inside.as_bytes(), [b'1'..=b'9']) || inside.to_ascii_lowercase().contains("note");
    if is_mark { without_marks(&name[..open]) } else { name }
}

/// Whether a text is no sentence, dimension or value of a component.
pub fn is_plausible(name: &str) -> bool {
    let is_decimal = name.contains('.') && name.chars().all(|c| c.is_ascii_digit() || ".,()[] -±".contains(c));
    let words = name.split(' ').filter(|word| word.starts_with(char::is_alphanumeric) && !word.ends_with('/'));
    name.len() <= LONGEST
        && words.count() <= MOST_WORDS
        && name.contains(|c: char| c.is_alphanumeric() || "+-".contains(c))
        && !name.contains(['Ω', 'µ', '=', '°', '±', char::REPLACEMENT_CHARACTER])
        && !name.contains(|c: char| c.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&c))
        && !is_decimal
}

/// In capitals, with only the marks that tell pins apart.
pub fn key(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric() || "+-/".contains(*c));
    kept.map(|c| c.to_ascii_uppercase()).collect()
}

/// The groups of synonyms that a key is in.
fn meanings<'w>(key: &str, words: &'w PinWords) -> impl Iterator<Item = &'w Vec<String>> {
    words.synonyms.iter().chain([&words.unconnected]).filter(move |group| group.iter().any(|entry| entry == key))
}

/// Whether it is, or has among its functions, a name that the word lists know.
pub fn is_known(name: &str, words: &PinWords) -> bool {
    keys(name).iter().any(|key| meanings(key, words).next().is_some())
}

/// Whether it is the terminal with this first synonym.
pub fn means(name: &str, terminal: &str, words: &PinWords) -> bool {
    keys(name).iter().any(|key| meanings(key, words).any(|group| group[0] == terminal))
}

pub fn is_pad(name: &str, words: &PinWords) -> bool {
    words.pads.contains(name) || name.split(['(', ')', '/']).any(|piece| words.pads.contains(piece))
}

/// The keys of the whole name and of each of its functions.
fn keys(name: &str) -> Vec<String> {
    let whole = key(name);
    if whole == "N/C" {
        return vec!["NC".into()];
    }
    let mut keys = vec![whole.replace("I/O", "IO")];
    if name.contains(['/', '(', ',', '[']) {
        let functions = name.replace("I/O", "IO");
        let functions = functions.split(['/', '(', ')', ',', '[', ']']).map(key);
        // The sign of `IN (+)` is no function.
        let functions: Vec<_> = functions.filter(|key| !key.is_empty()).collect();
        if functions.iter().all(|key| key.contains(char::is_alphanumeric)) {
            keys.extend(functions);
        }
    }
    keys
}

/// Whether two names have a function in common, letter for letter.
pub fn are_same(a: &str, b: &str) -> bool {
    a == b || {
        let others = keys(b);
        keys(a).iter().any(|key| others.contains(key))
    }
}

/// Whether a table and a diagram may print one pin so.
pub fn agree(a: &str, b: &str, words: &PinWords) -> bool {
    a == b || {
        let others = keys(b);
        keys(a).iter().any(|own| others.iter().any(|other| keys_agree(own, other, words)))
    }
}

fn keys_agree(a: &str, b: &str, words: &PinWords) -> bool {
    // `IN1+` and `+IN1`; a letter O for a zero.
    let sorted = |key: &str| {
        let mut letters: Vec<_> = key.chars().filter(|c| *c != '/').map(|c| if c == 'O' { '0' } else { c }).collect();
        letters.sort_unstable();
        letters
    };
    let digits = |key: &str| key.replace(|c: char| !matches!(c, '1'..='9'), "");
    // `PA0` and `PA0-WKUP`, `RESET` and `nRESET`, but not `PA1` and `PA10`.
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let is_extended = short.len() > 1
        && (long
            .strip_prefix(short)
            .is_some_and(|rest| !rest.starts_with(char::is_numeric) && rest != "+" && rest != "-")
            || long.strip_suffix(short).is_some_and(|start| start.len() == 1 && start != "+" && start != "-"));
    is_extended
        || sorted(a) == sorted(b) && digits(a) == digits(b)
        || meanings(a, words).any(|group| group.iter().any(|entry| entry == b))
}

/// The names that `A0, A1`, `D0-D7`, `1Y to 6Y` or `A[0:2]` stands for.
pub fn expand(name: &str, words: &PinWords) -> Vec<String> {
    let items = name.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
    items.flat_map(|item| range(item, words).unwrap_or_else(|| vec![item.to_owned()])).collect()
}

fn range(item: &str, words: &PinWords) -> Option<Vec<String>> {
    let mut joined =
        item.replace("...", "-").replace("..", "-").replace(':', "-").replace(['[', ']', '<', '>', '(', ')'], "");
    for word in &words.ranges {
        joined = joined.replace(&format!(" {word} "), "-");
    }
    joined = joined.replace(" ~ ", "-").replace(' ', "");
    let mut cuts = joined.match_indices(['-', '~']).filter(|(at, _)| !joined[at + 1..].starts_with('{'));
    cuts.find_map(|(at, _)| between(&joined[..at], &joined[at + 1..]))
}

/// The ends differ in one number, or the last is only a number.
fn between(first: &str, last: &str) -> Option<Vec<String>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = first.char_indices().filter(|(at, c)| is_digit(*c) && !first[..*at].ends_with(is_digit));
    starts.map(|(at, _)| first.split_at(at)).find_map(|(before, rest)| {
        let after = rest.trim_start_matches(is_digit);
        let from: u16 = rest[..rest.len() - after.len()].parse().ok()?;
        let in_full = last.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let to: u16 = in_full.or(after.is_empty().then_some(last))?.parse().ok()?;
        let is_range = from != to && from.abs_diff(to) < MOST_IN_RANGE && before.len() + after.len() > 0;
        is_range.then(|| counting(from, to).map(|number| format!("{before}{number}{after}")).collect())
    })
}
