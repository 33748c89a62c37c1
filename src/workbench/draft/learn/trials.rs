//! Has the extractor read the sheets by trial definitions, so that what is learned is what it does.

use std::{fs, path::Path};

use advisor_core::model::OwnYaml;
use advisor_extract::{Record, survey::ReadAs};
use anyhow::{Context, Result};
use futures::future::try_join_all;
use tempfile::TempDir;

use super::{definition::Definition, target::Target};
use crate::{
    workbench::draft::by_frequency,
    worker::{self, InputFile, WorkerPool},
};

/// The family whose characteristics are the definitions on trial.
const FAMILY: &str = "draft_on_trial";
/// So many are read at once, which keeps a model within its limits of size and time.
const BATCH: usize = 250;

/// How a definition does on the expected values.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub right: usize,
    pub wrong: usize,
}

pub struct Trials<'a> {
    folder: TempDir,
    /// The concept model up to its characteristics.
    head: String,
    files: &'a [InputFile],
    workers: &'a WorkerPool,
}

impl<'a> Trials<'a> {
    /// `include` is that line of the concept model, and `document` the document model.
    pub fn new(
        include: &str,
        document: &str,
        files: &'a [InputFile],
        workers: &'a WorkerPool,
        models: &Path,
    ) -> Result<Self> {
        let folder = TempDir::new().context("cannot make a folder in which to try rules")?;
        fs::create_dir(folder.path().join(FAMILY))?;
        fs::write(folder.path().join(FAMILY).join("document.yaml"), document)?;
        for shared in worker::list_files(&[models.join("shared")]).0 {
            let copy = folder.path().join(shared.path.strip_prefix(models)?);
            copy.parent().map(fs::create_dir_all).transpose()?;
            fs::copy(&shared.path, copy)?;
        }
        Ok(Self { folder, head: format!("family: {FAMILY}\n{include}terms: [{FAMILY}]\n"), files, workers })
    }

    /// A tally for each definition of each target.
    pub async fn run(&self, trials: &[(&Target, Vec<Definition>)]) -> Result<Vec<Vec<Tally>>> {
        let all: Vec<_> = trials.iter().flat_map(|(target, own)| own.iter().map(move |it| (*target, it))).collect();
        let mut tallies = Vec::new();
        for batch in all.chunks(BATCH) {
            tallies.extend(self.run_batch(batch).await?);
        }
        Ok(trials.iter().map(|(_, own)| tallies.drain(..own.len()).collect()).collect())
    }

    async fn run_batch(&self, batch: &[(&Target, &Definition)]) -> Result<Vec<Tally>> {
        let names: Vec<_> = (0..batch.len()).map(|number| format!("trial_{number}")).collect();
        let entries: String = batch.iter().zip(&names).map(|((target, it), name)| it.yaml(name, target)).collect();
        let concept = format!("{}characteristics:\n{entries}", self.head);
        fs::write(self.folder.path().join(FAMILY).join("concept.yaml"), concept)?;

        // A worker reads its models once, so each batch needs new ones.
        let workers = self.workers.with_yaml(OwnYaml::read(Some(self.folder.path()), None)?);
        let read_as = ReadAs::Family(FAMILY.into());
        let sheets = by_frequency(batch.iter().flat_map(|(target, _)| &target.cases).map(|case| case.sheet));
        let read = async |&sheet: &usize| {
            let file = &self.files[sheet];
            let survey = workers.survey(file, &read_as).await;
            anyhow::Ok((sheet, survey.with_context(|| format!("cannot try rules on {}", file.path.display()))?.records))
        };
        let readings = try_join_all(sheets.iter().map(read)).await?;
        Ok(batch.iter().zip(&names).map(|((target, _), name)| tally(target, name, &readings)).collect())
    }
}

fn tally(target: &Target, name: &str, readings: &[(usize, Vec<Record>)]) -> Tally {
    let mut tally = Tally::default();
    for case in &target.cases {
        let records = readings.iter().find(|(sheet, _)| *sheet == case.sheet).map(|(_, records)| records);
        match records.and_then(|records| record_of(&case.part, records)?.values.get(name)) {
            Some(found) if case.is_met_by(&found.value) => tally.right += 1,
            Some(_) => tally.wrong += 1,
            None => {}
        }
    }
    tally
}

/// The part of that name or order code, or else the one whose name starts most like it.
fn record_of<'a>(part: &str, records: &'a [Record]) -> Option<&'a Record> {
    let likeness = |record: &&Record| {
        let has_code = record.order_codes.iter().any(|code| code.eq_ignore_ascii_case(part));
        let common_start = record.part.bytes().zip(part.bytes()).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
        (record.part.eq_ignore_ascii_case(part), has_code, common_start)
    };
    records.iter().rev().filter(|record| record.grade.is_none()).max_by_key(likeness)
}
