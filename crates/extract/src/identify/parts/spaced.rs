//! Part numbers that are printed with a space after their letters, as `XYGH 30N60` and `XY 547` are.

use advisor_core::{
    model::{Family, words::PartNumberWords},
    text::{Text, squash},
};

use super::title::{is_part, is_year};
use crate::{
    interpret::{Contents, Passage},
    part_names::{self, PartName},
};

const PREFIX_LETTERS: std::ops::RangeInclusive<usize> = 2..=4;
/// A number without letters has so many digits if it is the rest of a name. A postal code has more.
const NUMBER_DIGITS: std::ops::RangeInclusive<usize> = 3..=4;

/// The names of a line of the title, each joined to its letters where the sheet bears that out.
pub fn joined(
    line: &str,
    mut names: Vec<PartName>,
    contents: &Contents,
    family: &Family,
    words: &PartNumberWords,
) -> Vec<PartName> {
    let pieces: Vec<_> = line.split([' ', ',', '/', ';']).collect();
    for pair in pieces.windows(2) {
        let (letters, number) = (pair[0], pair[1]);
        let whole = format!("{letters}{number}");
        let own = names.iter().position(|name| name.text == number);
        if !is_prefix(letters) || !is_number(number, own.is_some(), words) || !is_part(&whole, family) {
            continue;
        }
        // After a slash, the letters are one of several prefixes.
        let Some(start) = line.find(&format!("{letters} {number}")).filter(|at| !line[..*at].ends_with('/')) else {
            continue;
        };
        // A word such as `NPN`, or the maker's initials, also stands before other words.
        if contents.passages.iter().any(|passage| stands_alone(letters, passage)) {
            continue;
        }
        // A bare number keeps its space, since its letters may be a word of their own.
        let text = if own.is_some() { whole } else { format!("{letters} {number}") };
        let name = PartName { text, span: start..start + letters.len() + 1 + number.len(), ..PartName::default() };
        match own {
            Some(index) => names[index] = name,
            None if names.iter().all(|other| other.span.end <= start || name.span.end <= other.span.start) => {
                names.push(name)
            }
            None => {}
        }
    }
    names
}

fn is_prefix(word: &str) -> bool {
    PREFIX_LETTERS.contains(&word.len()) && word.bytes().all(|c| c.is_ascii_uppercase())
}

/// Whether a word can be the rest of a name. One of the industry's own numbers is whole already.
fn is_number(word: &str, is_name: bool, words: &PartNumberWords) -> bool {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    if is_name {
        return digits > 0 && !words.industry_prefixes.iter().any(|prefix| squash(word).starts_with(prefix));
    }
    let is_year = is_year(&word[..digits]);
    let has_unit = Text::new(word)
        .tokens()
        .first()
        .and_then(|token| token.amount())
        .is_some_and(|it| it.first.unit.is_some() || it.first.thousands > 0);
    NUMBER_DIGITS.contains(&digits) && !is_year && !has_unit && part_names::key(word) == word
}

fn stands_alone(letters: &str, passage: &Passage) -> bool {
    let mut words = passage.own_text().split(' ').peekable();
    std::iter::from_fn(|| Some((words.next()?, words.peek().copied()))).any(|(word, next)| {
        word == letters && next.is_some_and(|next| next.len() > 2 && next.chars().all(char::is_alphabetic))
    })
}
