//! A bill of materials, line by line: the part that it means, what is amiss with it, what it costs, and what could take
//! its place.

mod checks;
mod contradictions;
mod cost;
mod entry;
mod export;
mod line;
mod matching;
mod read;
pub mod saved;
mod totals;

use std::{collections::HashMap, sync::Arc};

use advisor_core::model::Models;
use chrono::{DateTime, Utc};
use indexmap::IndexMap;

pub use self::{
    entry::{Entry, Match},
    export::{as_csv, as_json, as_xlsx},
    line::Line,
    matching::entries,
    read::{BomFile, NamedColumn, read},
    totals::Totals,
};
use super::alternatives::{self, Original};
use crate::{
    db::{Database, DbError},
    report::{Report, changes::Period},
};

pub const MOST_BOARDS: u64 = 1_000_000_000;

pub struct Options {
    /// With `None`, the offers are those for one board, and nothing is added up.
    pub boards: Option<u64>,
    /// Changes are given from then on.
    pub since: DateTime<Utc>,
    pub most_alternatives: u32,
}

pub struct CheckedBom {
    /// One for each line, or several if it is ambiguous.
    pub entries: Vec<Entry>,
    pub boards: Option<u64>,
}

/// With no database, only the schemes know codes, and there are no offers.
pub async fn check(
    db: Option<&Database>,
    models: &Models,
    lines: &[Line],
    options: &Options,
) -> Result<CheckedBom, DbError> {
    let mut entries = entries(db, models, lines).await?;
    cost::add_purchases(db, &mut entries, options.boards.unwrap_or(1)).await?;
    if let Some(db) = db {
        add_changes(db, &mut entries, options.since).await?;
        add_alternatives(db, models, &mut entries, options.most_alternatives).await?;
    }
    for entry in &mut entries {
        entry.findings = checks::findings(entry, models);
    }
    Ok(CheckedBom { entries, boards: options.boards })
}

impl CheckedBom {
    pub fn totals(&self) -> Totals {
        Totals::of(&self.entries, self.boards)
    }
}

async fn add_changes(db: &Database, entries: &mut [Entry], since: DateTime<Utc>) -> Result<(), DbError> {
    let report = Report::of_parts(db, Period::Since(since)).await?;
    for entry in entries {
        let news = entry.part().map(|part| report.news_of(part.headline_id, part.grade.as_deref()));
        entry.changes = news.unwrap_or_default();
    }
    Ok(())
}

async fn add_alternatives(db: &Database, models: &Models, entries: &mut [Entry], limit: u32) -> Result<(), DbError> {
    if limit == 0 {
        return Ok(());
    }
    let key = |(part, code): Original| (part.part_id, code.map(str::to_owned));
    let originals: IndexMap<_, _> = entries.iter().filter_map(Entry::original).map(|it| (key(it), it)).collect();
    let (keys, originals): (Vec<_>, Vec<_>) = originals.into_iter().unzip();
    let options = alternatives::Options { second_source: true, limit, ..Default::default() };
    let found = alternatives::of_each(db, models, &originals, &options).await?;
    let found: HashMap<_, Arc<[_]>> = keys.into_iter().zip(found.into_iter().map(Arc::from)).collect();
    for entry in entries {
        entry.alternatives = entry.original().and_then(|it| found.get(&key(it))).cloned().unwrap_or_default();
    }
    Ok(())
}

impl BomFile {
    /// A sentence on which column was taken for what.
    pub fn columns_read(&self) -> String {
        let columns = self.columns.iter().map(|NamedColumn { role, heading }| format!("{role} from `{heading}`"));
        format!("Reading {}.", columns.collect::<Vec<_>>().join(", "))
    }
}
