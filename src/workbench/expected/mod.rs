//! Compares what the models read with the values that an expert expects.

mod check;
mod examples;
pub mod export;
mod list;
mod locate;
mod score;
mod typed;

use std::{
    fmt,
    path::{Path, PathBuf},
    pin::pin,
};

use advisor_core::model::Models;
use advisor_extract::Outcome;
use futures::{StreamExt, stream};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use self::list::{Expectation, Subject};
pub use self::{
    check::{Fault, Miss},
    examples::{Example, examples},
    locate::lists,
    score::Score,
};
use crate::worker::{self, WorkerPool};

/// What the lists came to.
#[derive(Default, Serialize)]
pub struct TestResults {
    pub sheets: usize,
    pub overall: Score,
    pub characteristics: IndexMap<String, Score>,
    pub misses: Vec<Miss>,
    pub mistakes: IndexSet<ListMistake>,
}

/// Something in a list that cannot be tested.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct ListMistake {
    pub list: String,
    pub row: Option<u64>,
    pub message: String,
}

/// A file, and the vendor whose synonyms it is read with.
type SheetKey = (PathBuf, String);

impl TestResults {
    pub async fn run(lists: &[PathBuf], models: &Models, workers: &WorkerPool, on_sheet: &dyn Fn()) -> Self {
        let mut results = Self::default();
        for list in lists {
            let sheets = results.gather(list);
            let readings =
                stream::iter(&sheets).map(async |(sheet, wanted)| (sheet, wanted, read(workers, sheet).await));
            let mut readings = pin!(readings.buffered(workers.size()));
            while let Some(((file, _), wanted, reading)) = readings.next().await {
                for expectation in wanted {
                    results.check(list, file, expectation, &reading, models);
                }
                results.sheets += 1;
                on_sheet();
            }
        }
        results.mistakes.sort();
        results
    }

    pub fn has_passed(&self) -> bool {
        self.misses.is_empty() && self.mistakes.is_empty()
    }

    /// A list's expectations by sheet.
    fn gather(&mut self, list: &Path) -> IndexMap<SheetKey, Vec<Expectation>> {
        let expectations = list::read(list).unwrap_or_else(|message| {
            self.note(list, None, message);
            Vec::new()
        });
        let mut by_name: IndexMap<_, Vec<_>> = IndexMap::new();
        for expectation in expectations {
            by_name.entry((expectation.file.clone(), expectation.vendor.clone())).or_default().push(expectation);
        }
        let mut sheets: IndexMap<_, Vec<_>> = IndexMap::new();
        for ((name, vendor), wanted) in by_name {
            match locate::sheet(list, &name) {
                Ok(path) => sheets.entry((path, vendor)).or_default().extend(wanted),
                Err(message) => self.note(list, Some(wanted[0].row), message),
            }
        }
        sheets
    }

    fn check(
        &mut self,
        list: &Path,
        file: &Path,
        wanted: &Expectation,
        reading: &check::SheetOutcome,
        models: &Models,
    ) {
        let verdict = match check::check(wanted, reading, models) {
            Ok(verdict) => verdict,
            Err(check::Unclear::Heading(message)) => return self.note(list, None, message),
            Err(check::Unclear::Row(message)) => return self.note(list, Some(wanted.row), message),
        };
        self.overall.count(&verdict);
        if let (Subject::Value(_), Some(name)) = (&wanted.subject, &verdict.characteristic) {
            self.characteristics.entry(name.clone()).or_default().count(&verdict);
        }
        self.misses.extend(verdict.into_miss(list, file, wanted));
    }

    fn note(&mut self, list: &Path, row: Option<u64>, message: String) {
        self.mistakes.insert(ListMistake { list: list.display().to_string(), row, message });
    }
}

async fn read(workers: &WorkerPool, (path, vendor): &SheetKey) -> Result<Outcome, String> {
    let (files, _) = worker::list_files(std::slice::from_ref(path));
    let file = files.first().ok_or("the file cannot be opened")?;
    let vendor = Some(vendor.as_str()).filter(|vendor| !vendor.is_empty());
    workers.read_file(file, vendor).await.map_err(|error| error.to_string())
}

impl fmt::Display for ListMistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.row {
            Some(row) => write!(f, "{}, row {row}: {}", self.list, self.message),
            None => write!(f, "{}: {}", self.list, self.message),
        }
    }
}
