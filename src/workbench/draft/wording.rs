//! A row's label and symbol, without what is particular to its sheet.

use advisor_core::{
    model::label_words,
    text::{Text, plural, printed_unit},
};

/// These say which limit a row gives, or nothing.
const FILLERS: [&str; 12] =
    ["maximum", "minimum", "typical", "nominal", "max", "min", "typ", "nom", "range", "note", "notes", "see"];
const MOST_WORDS: usize = 6;
const MOST_WORDS_IN_NAME: usize = 5;
/// Leaves room for a suffix within what SQL takes.
const LONGEST_NAME: usize = 50;

/// In lower case, up to its remarks and test conditions.
pub fn label(printed: &str, symbol: &str) -> String {
    let mut words = Vec::new();
    let (mut depth, all) = (0, printed.split(' ').collect::<Vec<_>>());
    for (index, word) in all.iter().enumerate() {
        let is_condition = word.contains(['=', '@']) || all.get(index + 1).is_some_and(|next| next.starts_with('='));
        let is_remark = depth > 0 || word.starts_with(['(', '[']);
        depth += word.matches(['(', '[']).count() as i32 - word.matches([')', ']']).count() as i32;
        let follows_label = is_condition && !words.is_empty();
        let starts_conditions = follows_label || ["at", "for", "with"].contains(&&*word.to_lowercase());
        if starts_conditions && !is_remark {
            break;
        }
        let plain = word.split(['(', '[']).next().unwrap_or(word).trim_matches(|c: char| !c.is_alphanumeric());
        let is_word = plain.len() > 1 && plain.chars().all(|c| c.is_alphabetic() || "-/".contains(c));
        let is_symbol = plain == symbol && (index == 0 || index + 1 == all.len());
        if is_word && !is_remark && !is_condition && !is_symbol && !FILLERS.contains(&&*plain.to_lowercase()) {
            words.push(plain.to_lowercase());
        }
        if word.ends_with([';', ':']) && !words.is_empty() {
            break;
        }
    }
    words.truncate(MOST_WORDS);
    let label = words.join(" ");
    if label_words(&Text::new(&label)).is_empty() { String::new() } else { label }
}

/// Whether a label has all the words of another, in their order.
pub fn has_words(label: &str, wanted: &str) -> bool {
    let (label, wanted) = (Text::new(label), Text::new(wanted));
    let mut words = label.words();
    wanted.words().all(|wanted| words.any(|word| word == wanted))
}

/// Whether a word only joins others, and says nothing by itself.
pub fn is_joining(word: &str) -> bool {
    const JOINING: [&str; 26] = [
        "a", "an", "and", "are", "as", "at", "be", "by", "can", "for", "from", "has", "in", "is", "it", "of", "on",
        "or", "over", "per", "that", "the", "this", "to", "up", "with",
    ];
    JOINING.contains(&word)
}

/// The words of a text that a model could name, in lower case. Those with a hyphen stay whole.
pub fn plain_words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let words = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_plain = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_alphabetic() || c == '-');
    words.filter(is_plain).map(str::to_lowercase)
}

/// Whether a word only names what is measured, and so says no more than the unit does.
pub fn is_measure(word: &str) -> bool {
    const MEASURES: [&str; 22] = [
        "voltage",
        "current",
        "power",
        "energy",
        "loss",
        "charge",
        "resistance",
        "capacitance",
        "inductance",
        "impedance",
        "frequency",
        "time",
        "temperature",
        "speed",
        "rate",
        "pressure",
        "force",
        "torque",
        "length",
        "weight",
        "gain",
        "range",
    ];
    MEASURES.contains(&word)
}

/// The first symbol of a cell, without footnote marks.
pub fn symbol(printed: &str) -> String {
    let joined = printed.replace(" (", "(").replace(" - ", "-");
    let first = joined.split([' ', ',', '@']).next().unwrap_or_default();
    let is_mark = |(_, mark): &(&str, &str)| mark.starts_with("Note") || mark.starts_with(|c: char| c.is_ascii_digit());
    let bare = first.rsplit_once('(').filter(is_mark).map_or(first, |(bare, _)| bare).trim_matches(['*', '|']);
    if bare.starts_with(char::is_alphabetic) { bare.to_owned() } else { String::new() }
}

/// A name that SQL takes.
pub fn name(label: &str, symbol: &str) -> String {
    let text = Text::new(if label.is_empty() { symbol } else { label });
    let words = text.words().filter(|word| !["to", "of", "the", "and", "from", "per"].contains(word));
    let words: Vec<String> = words.map(|word| word.chars().filter(char::is_ascii_alphanumeric).collect()).collect();
    let mut name = words[..words.len().min(MOST_WORDS_IN_NAME)].join("_");
    name.truncate(LONGEST_NAME);
    if name.starts_with(|c: char| c.is_ascii_lowercase()) { name } else { "unnamed".into() }
}

/// The words that say what a product is, at the end of a line of its title: `voltage suppressor`.
pub fn product(headline: &str) -> Option<String> {
    const NO_PRODUCTS: [&str; 16] = [
        "sheet",
        "datasheet",
        "data",
        "specification",
        "specifications",
        "semiconductor",
        "semiconductors",
        "inc",
        "ltd",
        "corporation",
        "series",
        "technology",
        "electronics",
        "preliminary",
        "application",
        "applications",
    ];
    let subject =
        [" with ", " for ", " in ", ","].iter().fold(headline, |text, end| text.split(end).next().unwrap_or(text));
    let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic) && printed_unit(word).is_none();
    let mut words: Vec<_> = subject.rsplit(' ').take_while(is_word).take(2).map(str::to_lowercase).collect();
    words.reverse();
    let last = words.last_mut().filter(|last| !NO_PRODUCTS.contains(&last.as_str()))?;
    *last = plural::singular(last);
    Some(words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_loses_limits_notes_and_conditions() {
        for (printed, plain) in [
            ("Maximum DC blocking voltage (Note 2)", "dc blocking voltage"),
            ("Power dissipation TC = 25 °C", "power dissipation"),
            ("reverse current; 9Q4448", "reverse current"),
            ("Storage Temperature Range", "storage temperature"),
            ("Flow (m3/h) at 50 Hz", "flow"),
            ("and VCC = 5 V", ""),
        ] {
            assert_eq!(label(printed, ""), plain);
        }
    }
}
