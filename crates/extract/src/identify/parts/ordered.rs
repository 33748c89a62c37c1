//! Parts that a title names only in pieces, and an ordering table in full.

use advisor_core::text::Text;

use super::Parts;
use crate::{interpret::Contents, part_names};

/// A shorter number may stand in a title for any reason.
const FEWEST_DIGITS: usize = 3;

impl Parts<'_> {
    /// Adds the stem of each code whose letters and number are words of a title such as `XA/XB 914 / 916`.
    pub(super) fn add_ordered(&mut self, title: &Text, contents: &Contents) {
        let is_in_title = |piece: &str| title.as_str().split([' ', '\n', '/', ',']).any(|word| word == piece);
        for (_, row) in contents.ordering_rows() {
            let stem = part_names::stem(row.code.split('_').next().unwrap_or_default());
            let (letters, number) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
            let is_named =
                number.len() >= FEWEST_DIGITS && !letters.is_empty() && is_in_title(letters) && is_in_title(number);
            if is_named && self.owner(&row.code, |_| true).is_none() {
                self.add(stem, None);
            }
        }
    }
}
