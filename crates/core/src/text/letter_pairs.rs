//! A quick way to rule out that one text contains another.

use std::array;

/// Which pairs of neighbouring bytes a text has. Several pairs share a bit, so it can rule out but never confirm.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LetterPairs {
    pairs: [u64; 4],
    singles: u64,
}

/// A bit of its own for each digit and small letter.
pub fn bit_of(byte: u8) -> u64 {
    1 << (byte.wrapping_sub(b'a' - 10).min(byte.wrapping_sub(b'0')) % 64)
}

impl LetterPairs {
    /// Each byte also counts by itself, so that the shortest words have something to be told by.
    pub fn of(bytes: &[u8]) -> Self {
        let mut bits = [0; 4];
        for pair in bytes.windows(2) {
            let bit = pair[0].wrapping_mul(37).wrapping_add(pair[1]);
            bits[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
        Self { pairs: bits, singles: bytes.iter().fold(0, |singles, byte| singles | bit_of(*byte)) }
    }

    /// What either has.
    pub fn union(self, other: Self) -> Self {
        Self { pairs: array::from_fn(|at| self.pairs[at] | other.pairs[at]), singles: self.singles | other.singles }
    }

    /// What both have.
    pub fn intersection(self, other: Self) -> Self {
        Self { pairs: array::from_fn(|at| self.pairs[at] & other.pairs[at]), singles: self.singles & other.singles }
    }

    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        other.singles & !self.singles == 0 && self.pairs.iter().zip(other.pairs).all(|(own, wanted)| wanted & !own == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_covers_its_pieces_and_few_other_words() {
        let text = LetterPairs::of(b"draincurrent");
        assert!(text.covers(&LetterPairs::of(b"current")) && text.covers(&LetterPairs::of(b"d")));
        assert!(!text.covers(&LetterPairs::of(b"voltage")));
    }
}
