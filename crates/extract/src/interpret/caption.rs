//! The short lines under a drawing, which name a package and the part that comes in it.

use super::{Contents, Passage};

const MOST_WORDS: usize = 5;
/// In font sizes: the widest gap between two lines of one caption.
const WIDEST_GAP: f32 = 1.0;

impl Passage {
    pub fn may_be_caption(&self) -> bool {
        !self.is_prose && self.own_text().split(' ').count() <= MOST_WORDS
    }
}

impl Contents {
    /// The short lines right below and right above a line, in that order.
    pub fn lines_beside<'a>(&'a self, line: &'a Passage) -> impl Iterator<Item = &'a Passage> {
        let stacked = move |is_below: bool| {
            self.passages.iter().filter(move |other| {
                let (upper, lower) = if is_below { (line, *other) } else { (*other, line) };
                other.location.page == line.location.page
                    && upper.bounds.centre_y() < lower.bounds.top
                    && lower.bounds.top - upper.bounds.bottom <= WIDEST_GAP * line.size.max(other.size)
                    && upper.bounds.overlap_x(&lower.bounds) > 0.5 * upper.bounds.width().min(lower.bounds.width())
                    && other.may_be_caption()
            })
        };
        stacked(true).chain(stacked(false))
    }
}
