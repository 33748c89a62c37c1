//! Part numbers in text, with contracted lists written out.

use std::ops::Range;

use crate::{
    extract::structure::cell,
    text::{Kind, Text},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Name {
    pub text: String,
    pub span: Range<usize>,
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
    let main = name.split('-').next().filter(|main| cell::is_name(main)).unwrap_or(name);
    let digits = |at: usize| main[..=at].bytes().rev().take_while(u8::is_ascii_digit).count();
    let ends: Vec<_> = main.char_indices().filter(|(_, c)| c.is_ascii_digit()).map(|(at, _)| at).collect();
    ends.iter().rfind(|at| digits(**at) >= 2).or(ends.last()).map_or(main, |end| &main[..=*end])
}

fn is_whole(piece: &str) -> bool {
    let is_word = || {
        Text::new(piece)
            .tokens()
            .first()
            .is_some_and(|token| token.kind == Kind::Word && (token.span.len() > 1 || piece.len() > 6))
    };
    let number_follows_letter =
        piece.trim_start_matches(|c: char| c.is_ascii_digit()).contains(|c: char| c.is_ascii_digit());
    piece.len() <= 32 && cell::is_name(piece) && (number_follows_letter || piece.len() > 4) && is_word()
}

/// What a short form after `whole` stands for: `548`, `1R`, `-25` or `LA`.
fn complete(whole: &str, piece: &str, is_slashed: bool) -> Option<String> {
    let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
    let tail_is_capitals = piece[digits..].bytes().all(|c| c.is_ascii_uppercase()) && piece.len() - digits <= 3;
    let number_end = whole.rfind(|c: char| c.is_ascii_digit())? + 1;
    let number = whole[..number_end].bytes().rev().take_while(u8::is_ascii_digit).count();
    let kept = if piece.starts_with('-') && piece.len() > 1 && piece.len() <= 5 {
        whole.rfind('-').unwrap_or(whole.len())
    } else if digits > 0
        && tail_is_capitals
        && digits <= number
        && (is_slashed
            || digits == number
                && Text::new(piece).tokens()[0]
                    .amount()
                    .is_none_or(|amount| amount.first.unit.is_none() || whole.ends_with(&piece[digits..])))
    {
        number_end - digits
    } else if digits == 0 && tail_is_capitals && (is_slashed || piece.len() == 1) {
        number_end + usize::from(whole[number_end..].starts_with('-'))
    } else {
        return None;
    };
    Some(format!("{}{piece}", &whole[..kept]))
}

/// Every name in a text. `XY546/7A/8` gives three, and so does `AB/CD/EF5532`.
pub fn find_all(text: &str) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return names;
    }
    let mut prefixes: Vec<(&str, Range<usize>)> = Vec::new();
    let mut end = 0;
    for piece in text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|piece| !piece.is_empty()) {
        let start = piece.as_ptr() as usize - text.as_ptr() as usize;
        let between = text[end..start].trim();
        let previous = names.last().filter(|name| name.span.end == end && ["/", ","].contains(&between)).cloned();
        end = start + piece.len();
        if between != "/" {
            prefixes.clear();
        }
        let short = previous.and_then(|previous| complete(&previous.text, piece, between == "/"));
        let piece = piece.trim_matches('-');
        if let Some(text) = short {
            names.push(Name { text, span: start..end });
        } else if is_whole(piece) {
            let number = piece.trim_start_matches(char::is_alphabetic);
            let fitting = prefixes.drain(..).filter(|(prefix, _)| prefix.len() == piece.len() - number.len());
            names.extend(fitting.map(|(prefix, span)| Name { text: format!("{prefix}{number}"), span }));
            // Two names joined by a dash.
            let halves = piece.split_once('-').filter(|(a, b)| is_whole(a) && is_whole(b) && a.get(..2) == b.get(..2));
            names.extend(
                halves
                    .map_or(vec![piece], |(a, b)| vec![a, b])
                    .into_iter()
                    .map(|name| Name { text: name.to_owned(), span: start..end }),
            );
        } else if piece.bytes().all(|c| c.is_ascii_uppercase()) {
            prefixes.push((piece, start..end));
        }
    }
    names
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
