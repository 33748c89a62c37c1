//! What a part number looks like.

const SHORTEST: usize = 4;
const LEAST_DIGITS: usize = 2;
/// More small letters make it a word, as in `Revision12`.
const MOST_SMALL_LETTERS: usize = 3;

/// Whether a word has the looks of a part number: capitals and at least two digits.
///
/// An amount such as `100V` has them too. Callers cut their text into tokens first, which sets amounts apart.
pub fn looks_like_part_number(word: &str) -> bool {
    let count = |test: fn(&u8) -> bool| word.bytes().filter(test).count();
    word.len() >= SHORTEST
        && count(u8::is_ascii_digit) >= LEAST_DIGITS
        && count(u8::is_ascii_uppercase) >= 1
        && count(u8::is_ascii_lowercase) <= MOST_SMALL_LETTERS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_number_has_capitals_and_digits() {
        assert!(["XY100N06", "2N0000", "SiXY870DP"].into_iter().all(looks_like_part_number));
        assert!(!["X12", "DDR3", "2024", "Revision12"].into_iter().any(looks_like_part_number));
    }
}
