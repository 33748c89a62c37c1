//! A sample of a text's runs of words. Two texts share as much of it as of all their runs, whatever their layout.

use advisor_core::text::squash;
use sha2::{Digest, Sha256};

use super::full_text::hash_of;

const RUN_LENGTH: usize = 3;
const SIZE: usize = 128;

/// The lowest hashes of the runs, ascending.
#[derive(Default, serde::Serialize)]
pub struct MinHash(Vec<i32>);

impl MinHash {
    pub fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let words: Vec<_> = words.map(squash).filter(|word| !word.is_empty()).map(|word| hash_of(&word)).collect();
        let runs = words.windows(RUN_LENGTH.min(words.len()).max(1));
        let mut hashes: Vec<_> = runs.map(hash_of_run).collect();
        hashes.sort_unstable();
        hashes.dedup();
        hashes.truncate(SIZE);
        Self(hashes)
    }

    /// A near copy has some of the first few too.
    pub fn runs(&self) -> &[i32] {
        &self.0
    }

    /// The share of all the runs of both texts that each has.
    pub fn likeness(&self, other: &Self) -> f64 {
        let mut both = [&self.0[..], &other.0].concat();
        both.sort_unstable();
        let lowest: Vec<_> = both.chunk_by(|a, b| a == b).take(SIZE).collect();
        lowest.iter().filter(|same| same.len() > 1).count() as f64 / lowest.len().max(1) as f64
    }
}

/// The high bits of a product with a large odd number depend on all the bits of the other factor.
fn hash_of_run(words: &[u32]) -> i32 {
    let mix = |hash: u64, word: &u32| (hash.rotate_left(29) ^ u64::from(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (words.iter().fold(0, mix) >> 32) as i32
}

/// The same in every build, so that it can be stored.
pub fn stable_hash(text: &str) -> i64 {
    i64::from_be_bytes(Sha256::digest(text)[..8].try_into().expect("a digest is longer than that"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likeness_is_near_the_share_of_common_runs() {
        let words: Vec<_> = (0..3000).map(|number| format!("w{number}")).collect();
        let of = |range: std::ops::Range<usize>| MinHash::of(words[range].iter().map(String::as_str));
        assert_eq!([0..2000, 2000..3000].map(|range| of(0..2000).likeness(&of(range))), [1.0, 0.0]);
        assert!((of(0..2000).likeness(&of(1000..3000)) - 1.0 / 3.0).abs() < 0.13);
    }
}
