//! The codes that one stretch of an example may have.

use advisor_core::scheme;

use crate::document::Rect;

pub struct List {
    pub entries: Vec<scheme::Entry>,
    /// The characteristics, as bits.
    pub gives: u64,
    /// Whether its codes are surely such, and no numbers of a table.
    pub is_sure: bool,
    pub is_tied: bool,
    /// That of its heading, as in `(2) Tolerance`.
    pub number: Option<u8>,
    pub page: usize,
    pub bounds: Rect,
    pub size: f32,
}

impl List {
    /// Whether they start on one line.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.page == other.page && (self.bounds.top - other.bounds.top).abs() < self.size
    }

    /// By the numbers of their headings, or else in the order of reading: down a column, and then to the right.
    pub fn comes_before(&self, other: &Self) -> bool {
        let (a, b) = (self.bounds, other.bounds);
        match (self.number, other.number) {
            (Some(own), Some(other)) => own < other,
            _ if self.page != other.page => self.page < other.page,
            _ if a.overlap_x(&b) > -self.size => a.top < b.top,
            _ => a.left < b.left,
        }
    }

    /// A list may be set in several columns.
    pub fn is_continued_by(&self, other: &Self) -> bool {
        let is_like =
            |new: &scheme::Entry| self.entries.iter().all(|it| it.code != new.code && it.code.len() == new.code.len());
        self.gives != 0
            && self.gives == other.gives
            && (self.is_tied && other.is_tied || self.is_beside(other))
            && other.entries.iter().all(is_like)
    }
}
