//! A quick way to rule out that one text contains another.

/// Which pairs of neighbouring bytes a text has. Several pairs share a bit, so it can rule out but never confirm.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LetterPairs([u64; 4]);

impl LetterPairs {
    pub fn of(bytes: &[u8]) -> Self {
        let mut bits = [0; 4];
        for pair in bytes.windows(2) {
            let bit = pair[0].wrapping_mul(37).wrapping_add(pair[1]);
            bits[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
        Self(bits)
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, wanted)| own & wanted == wanted)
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
