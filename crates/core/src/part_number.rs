//! What a part number looks like.

use std::str::FromStr;

use regex::Regex;

const SHORTEST: usize = 4;
const LEAST_DIGITS: usize = 2;
/// More small letters make it a word, as in `Revision12`, unless they follow two capitals, as in `XYmega328`.
const MOST_SMALL_LETTERS: usize = 3;
const MOST_SMALL_LETTERS_IN_SERIES_NAME: usize = 6;

/// Whether a word has the looks of a part number: capitals and at least two digits.
///
/// An amount such as `100V` has them too. Callers cut their text into tokens first, which sets amounts apart.
pub fn looks_like_part_number(word: &str) -> bool {
    let (mut digits, mut capitals, mut small_letters) = (0, 0, 0);
    for byte in word.bytes() {
        digits += usize::from(byte.is_ascii_digit());
        capitals += usize::from(byte.is_ascii_uppercase());
        small_letters += usize::from(byte.is_ascii_lowercase());
    }
    let has_series_name = matches!(word.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..]) && !word.contains('-');
    let most_small_letters = if has_series_name { MOST_SMALL_LETTERS_IN_SERIES_NAME } else { MOST_SMALL_LETTERS };
    word.len() >= SHORTEST && digits >= LEAST_DIGITS && capitals >= 1 && small_letters <= most_small_letters
}

/// A model's shape of part numbers, in which `#` is a number, `?` a letter and `*` any letters and digits.
#[derive(Debug, Clone)]
pub struct Shape(Regex);

impl Shape {
    pub fn fits(&self, word: &str) -> bool {
        self.0.is_match(word)
    }
}

impl FromStr for Shape {
    type Err = &'static str;

    fn from_str(shape: &str) -> Result<Self, Self::Err> {
        if !shape.contains(|c: char| c == '#' || c.is_ascii_digit()) {
            return Err("a shape needs a digit, or `#` for a number, as in `\"XY#?\"`");
        }
        let piece = |character: char| match character {
            '#' => Ok("[0-9]+".to_owned()),
            '?' => Ok("[A-Z]".to_owned()),
            '*' => Ok("[A-Za-z0-9]*".to_owned()),
            '-' | '.' | '_' | 'A'..='Z' | 'a'..='z' | '0'..='9' => Ok(regex::escape(&character.to_string())),
            _ => Err("a shape is one word of letters, digits, `-`, `.`, `_`, `#`, `?` and `*`"),
        };
        let pattern: String = shape.chars().map(piece).collect::<Result<_, _>>()?;
        Regex::new(&format!("^{pattern}$")).map(Self).map_err(|_| "this shape is too long")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_number_has_capitals_and_digits() {
        assert!(["XY100N06", "2N0000", "SiXY870DP", "XYtiny13A"].into_iter().all(looks_like_part_number));
        assert!(!["X12", "DDR3", "2024", "Revision12"].into_iter().any(looks_like_part_number));
    }

    #[test]
    fn a_shape_fits_whole_words() {
        let shape: Shape = "Xy#?-*".parse().unwrap();
        assert!(["Xy1A-", "Xy200B-t3"].into_iter().all(|word| shape.fits(word)));
        assert!(!["XyA-1", "Xy1AB-1", "AXy1A-1"].into_iter().any(|word| shape.fits(word)));
        assert!(["???", "XY #"].into_iter().all(|shape| shape.parse::<Shape>().is_err()));
    }
}
