//! Long lists, shown a stretch at a time.

use serde::Deserialize;

/// The stretch that a visitor asks for.
#[derive(Clone, Copy, Deserialize)]
pub struct Paging {
    #[serde(default)]
    offset: u32,
}

impl Paging {
    pub const ROWS: usize = 20;

    pub fn offset(self) -> usize {
        self.offset as usize
    }

    /// `address` ends in `?` or `&`.
    pub fn pager(self, address: &str, total: usize) -> Pager {
        Pager::new(self.offset.into(), Self::ROWS as u64, total as u64, |offset| format!("{address}offset={offset}"))
    }
}

/// The links to the stretches before and after one.
pub struct Pager {
    pub previous: Option<String>,
    pub next: Option<String>,
}

impl Pager {
    pub fn new(offset: u64, length: u64, total: u64, link: impl Fn(u64) -> String) -> Self {
        Self {
            previous: (offset > 0).then(|| link(offset.min(total).saturating_sub(length))),
            next: (offset + length < total).then(|| link(offset + length)),
        }
    }
}
