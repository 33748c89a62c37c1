//! The lifecycle status that a list gives its parts.

use super::{page::Page, vocabulary::part_number};
use crate::lifecycle::{Lifecycle, Status};

/// A row speaks of the first part that it names; a later one is a replacement.
pub(super) fn stated(page: &Page) -> Vec<Status> {
    let mut rows: Vec<_> = page.links.iter().filter(|link| !link.in_margin).map(|link| &link.row).collect();
    rows.dedup();
    let status = |row: &String| Some(Status { lifecycle: Lifecycle::read(row)?, part: part_number(row)? });
    rows.into_iter().filter_map(status).collect()
}
