//! Finds a characteristic that was renamed without saying so.

use std::collections::HashSet;

use serde::Serialize;

use super::Change;
use crate::db::views::{Alteration, SchemaChange};

/// The share of the removed column's values that the added one must have too. A rename may come with a small edit.
const ALIKE_PERCENT: usize = 80;

#[derive(Serialize)]
pub struct LikelyRename {
    pub family: String,
    pub from: String,
    pub to: String,
}

pub fn likely(views: &[Alteration], changes: &[Change]) -> Vec<LikelyRename> {
    let columns = |step| views.iter().filter(move |column| column.change == step);
    let values = |column: &Alteration| -> HashSet<_> {
        let of_column =
            changes.iter().filter(|it| it.family == column.family && it.characteristic.as_ref() == Some(&column.name));
        of_column.map(|it| (&it.vendor, &it.part, &it.grade, it.new.as_ref().or(it.old.as_ref()))).collect()
    };
    let heir = |removed: &Alteration| {
        let lost = values(removed);
        let added = columns(SchemaChange::ColumnAdded).filter(|added| added.family == removed.family);
        let (shared, added) =
            added.map(|added| (values(added).intersection(&lost).count(), added)).max_by_key(|(shared, _)| *shared)?;
        let (family, from, to) = (removed.family.clone(), removed.name.clone(), added.name.clone());
        (shared > 0 && shared * 100 >= lost.len() * ALIKE_PERCENT).then_some(LikelyRename { family, from, to })
    };
    columns(SchemaChange::ColumnRemoved).filter_map(heir).collect()
}
