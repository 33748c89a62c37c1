//! Tells what kind of thing a short piece of text is.

use advisor_core::{
    part_number::looks_like_part_number,
    quantity::Unit,
    text::{Amount, Kind, Text, printed_unit},
};
use compact_str::CompactString;

use super::lexicon::Lexicon;

/// In bytes; longer text is no cell of numbers, or of a unit.
const LONGEST_NUMBER_CELL: usize = 48;
const LONGEST_UNIT_CELL: usize = 24;
/// In bytes: of a symbol before its bracket, of all of it, and of one that has fewer than two capitals.
const LONGEST_SYMBOL_STEM: usize = 7;
const LONGEST_SYMBOL: usize = 14;
const LONGEST_SMALL_SYMBOL: usize = 4;

/// The amounts of a cell that holds nothing else, but for remarks in brackets and footnote marks.
pub fn amounts(text: &Text, lexicon: &Lexicon) -> Option<Vec<Amount>> {
    if text.as_str().len() > LONGEST_NUMBER_CELL || !text.as_str().contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (mut amounts, mut depth) = (Vec::new(), 0);
    let tokens = text.tokens();
    for (index, token) in tokens.iter().enumerate() {
        let closes_mark = tokens.get(index + 1).is_some_and(|next| next.kind == Kind::Mark(')'));
        let is_starred = index > 0 && tokens[index - 1].kind == Kind::Mark('*');
        match &token.kind {
            Kind::Mark('(' | '[') => depth += 1,
            Kind::Mark(')' | ']') => depth -= 1,
            _ if depth > 0 => {}
            Kind::Amount(_) if !amounts.is_empty() && (closes_mark || is_starred) => {}
            Kind::Amount(amount) => amounts.push(**amount),
            Kind::Mark('=') if !amounts.is_empty() => return None,
            // An unknown glyph may be the µ of a unit.
            Kind::Mark(char::REPLACEMENT_CHARACTER)
                if !amounts.is_empty() && text.as_str()[token.span.end..].contains(char::is_alphanumeric) =>
            {
                return None;
            }
            Kind::Mark(_) => {}
            Kind::Word => {
                let word = text.token_text(index);
                let is_footnote = !amounts.is_empty() && word.len() == 1 && word != "x";
                if !is_footnote && lexicon.value_kind(text.squashed_token(index)).is_none() {
                    return None;
                }
            }
        }
    }
    (!amounts.is_empty()).then_some(amounts)
}

/// A dash or the like, for a value that is not specified.
pub fn is_blank(text: &str, lexicon: &Lexicon) -> bool {
    text.chars().all(|c| "-_*./ •".contains(c))
        || lexicon.words.blanks.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether what follows an opening bracket refers to a footnote: `1)`, `Note 2)`.
pub fn is_footnote_mark(text: &str) -> bool {
    text.starts_with("Note") || text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a text starts with a digit or a sign.
pub fn starts_with_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || "+-±".contains(c))
}

/// The unit that a cell names, whatever limit or remark follows it.
pub fn unit(text: &str, lexicon: &Lexicon) -> Option<Unit> {
    if text.len() > LONGEST_UNIT_CELL {
        return None;
    }
    let text = text.trim_matches(['[', ']']);
    let bare = text.split('(').find(|piece| !piece.is_empty())?.trim_end_matches(')');
    let counts = |word: &&str| {
        lexicon.value_kind(&CompactString::from(word.trim_end_matches('.')).to_ascii_lowercase()).is_none()
    };
    printed_unit(&bare.split(' ').filter(counts).collect::<CompactString>())
}

/// A unit in brackets, as in the heading `RDS(on) (mΩ)`.
pub fn bracketed_unit(text: &str, lexicon: &Lexicon) -> Option<Unit> {
    text.split(['(', '[']).skip(1).filter_map(|rest| unit(rest.split([')', ']']).next()?, lexicon)).last()
}

pub fn starts_with_part_number(text: &Text) -> bool {
    if !text.as_str().contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let first = text.tokens().iter().position(|token| !token.is_mark());
    first.is_some_and(|index| text.tokens()[index].kind == Kind::Word && looks_like_part_number(text.token_text(index)))
}

/// Whether a word has the looks of a symbol, as `VDS`, `Ciss`, `hFE` and `RDS(on)` do.
pub fn is_symbol(word: &str) -> bool {
    let stem = word.split(['(', ',']).next().unwrap_or(word);
    let capitals = stem.chars().filter(|c| c.is_uppercase()).count();
    let has_vowel = stem.chars().skip(1).any(|c| "aeu".contains(c));
    stem.starts_with(char::is_alphabetic)
        && stem.len() <= LONGEST_SYMBOL_STEM
        && word.len() <= LONGEST_SYMBOL
        && (capitals >= 2 || stem.len() <= LONGEST_SMALL_SYMBOL && !has_vowel)
}

/// Whether text only narrows the label before it: `- Peak`, `TC = 25 °C`, a part number.
pub fn is_qualifier(text: &Text) -> bool {
    let sets_condition =
        text.tokens().iter().take(3).any(|token| matches!(token.kind, Kind::Mark('=' | '≤' | '<' | '≥' | '>')));
    let starts_with_amount = text.tokens().first().is_some_and(|token| token.amount().is_some());
    text.as_str().starts_with(['-', ':', '(', '@'])
        || sets_condition
        || starts_with_amount
        || starts_with_part_number(text)
}
