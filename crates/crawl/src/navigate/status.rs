//! The lifecycle status that a list gives its parts.

use advisor_core::{lifecycle::Status, model::words::LifecycleWords};

use crate::{page::Page, text::find_part_number};

/// A row speaks of the first part that it names; a later one is a replacement.
pub(super) fn listed_statuses(page: &Page, words: &LifecycleWords) -> Vec<Status> {
    let mut rows: Vec<_> = page.links.iter().filter(|link| !link.in_boilerplate).map(|link| &link.row).collect();
    rows.dedup();
    let status = |row: &String| Some(Status { lifecycle: words.in_list(row)?, part: find_part_number(row)? });
    rows.into_iter().filter_map(status).collect()
}
