//! Turns the review's decisions into expected values. A list that is there already only ever gains rows.

use std::{
    collections::HashMap,
    fs::{self, OpenOptions},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use advisor_core::model::Models;
use anyhow::{Context, Result, ensure};
use tracing::warn;

use super::{
    list::{self, Expectation, ExpectedValue, Subject},
    typed,
};
use crate::{
    parts::archived_copy,
    tabular::{self, Column},
    workbench::queries::Decided,
};

/// With a byte-order mark, by which Excel knows that µ and Ω are in UTF-8.
const NEW_LIST: &str = "\u{feff}file,vendor,family,part,grade,characteristic,value,note\n";
const LONGEST_STEM: usize = 60;
const DIGITS_OF_DIGEST: usize = 10;

#[derive(Default)]
pub struct Exported {
    pub list: PathBuf,
    pub added: usize,
    /// Decisions that the list had already.
    pub present: usize,
    /// Decisions that it contradicts, or whose sheet could not be copied. Each has been named.
    pub failed: usize,
}

pub async fn write(folder: &Path, decisions: &[(Decided, PathBuf)], models: &Models) -> Result<Exported> {
    let list = super::locate::entry(folder, "expected.csv").unwrap_or_else(|| folder.join("expected.csv"));
    let refusal = || format!("cannot add to {}, so choose another folder", list.display());
    let old = if list.exists() { tabular::file_bytes(&list).with_context(refusal)? } else { Vec::new() };
    let start = if old.is_empty() { NEW_LIST.as_bytes() } else { &[] };
    let file = [&old, start].concat();
    let listed = list::parse(&file).map_err(anyhow::Error::msg).with_context(refusal)?;
    let listed: HashMap<_, _> = listed.iter().filter_map(by_key).collect();
    let columns = columns(decisions.iter().any(|(decided, _)| !decided.grade.is_empty() && !decided.is_withdrawn));
    tabular::addition(&file, &columns, &[]).with_context(refusal)?;

    let (mut exported, mut rows) = (Exported { list: list.clone(), ..Exported::default() }, Vec::new());
    let (mut names, mut copied) = (HashMap::new(), HashMap::new());
    for (decided, source) in decisions {
        let name: &str = names.entry(&decided.sha256).or_insert_with(|| file_name(folder, decided, source));
        let value = decided.stated.shown().unwrap_or_else(|| typed::EMPTY[0].into());
        let row = listed.get(&key([name, &decided.part, &decided.grade, &decided.stated.characteristic]));
        match row.map(|&(row, entry)| (row, says(entry, &value, decided, models))) {
            Some((row, true)) if decided.is_withdrawn => {
                warn!("{}, row {row}: this decision has been withdrawn; delete the row if you agree", list.display());
            }
            _ if decided.is_withdrawn => {}
            Some((row, false)) => {
                warn!("{}, row {row}: {} decided on `{value}`; the row stays as it is", list.display(), decided.author);
                exported.failed += 1;
            }
            _ if !copy_once(source, &decided.sha256, &folder.join(name), &mut copied).await => exported.failed += 1,
            Some(_) => exported.present += 1,
            None => rows.push(cells(name, decided, value)),
        }
    }

    if !rows.is_empty() {
        let addition = [start, &tabular::addition(&file, &columns, &rows)?].concat();
        let appended = OpenOptions::new().create(true).append(true).open(&list);
        appended.and_then(|mut file| file.write_all(&addition)).with_context(refusal)?;
    }
    Ok(Exported { added: rows.len(), ..exported })
}

fn columns(has_grades: bool) -> Vec<Column<'static>> {
    let is_needed =
        |name| ["file", "part", "characteristic", "value"].contains(&name) || (name == "grade" && has_grades);
    let headings = list::OWN.into_iter().chain([&["note", "notes", "comment"][..]]);
    headings.map(|headings| Column { headings: headings.to_vec(), required: is_needed(headings[0]) }).collect()
}

/// In the order of [`columns`]. The value holds its unit.
fn cells(file: &str, decided: &Decided, value: String) -> Vec<String> {
    let Decided { vendor, family, part, grade, stated, author, day, .. } = decided;
    let note = format!("decided by {author} on {day}");
    [file, vendor, family, part, grade, &stated.characteristic, &value, "", &note].map(str::to_owned).into()
}

fn key(file_part_grade_and_characteristic: [&str; 4]) -> [String; 4] {
    file_part_grade_and_characteristic.map(list::cell_key)
}

fn by_key(listed: &Expectation) -> Option<([String; 4], (u64, &ExpectedValue))> {
    let Subject::Value(entry) = &listed.subject else { return None };
    Some((key([&listed.file, &listed.part, &listed.grade, &entry.characteristic]), (listed.row, entry)))
}

/// Whether an entry means `value`, however it is spelt.
fn says(entry: &ExpectedValue, value: &str, decided: &Decided, models: &Models) -> bool {
    let mut characteristics = models.family(&decided.family).into_iter().flat_map(|family| &family.characteristics);
    let model = characteristics.find(|model| model.name == decided.stated.characteristic);
    let as_decided = ExpectedValue { value: value.into(), unit: String::new(), ..entry.clone() };
    match model.map(|model| (model, typed::read(entry, model), typed::read(&as_decided, model))) {
        Some((model, Ok(Some(listed)), Ok(Some(decided)))) => typed::agree(&listed, &decided, model),
        Some((_, Ok(None), Ok(None))) => true,
        _ => entry.value == value,
    }
}

/// The name that an earlier export gave the sheet, or else its part's with some of its digest.
fn file_name(folder: &Path, decided: &Decided, source: &Path) -> String {
    let ending = format!("-{:.DIGITS_OF_DIGEST$}.{}", decided.sha256, source.extension().unwrap_or_default().display());
    super::locate::names_in(folder).into_iter().find(|name| name.ends_with(&ending)).unwrap_or_else(|| {
        let plain = decided.part.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' });
        plain.take(LONGEST_STEM).chain(ending.chars()).collect()
    })
}

/// Whether the sheet is at `target`. `copied` holds the answers so far by digest, so that a failure is named once.
async fn copy_once(source: &Path, sha256: &str, target: &Path, copied: &mut HashMap<String, bool>) -> bool {
    if !copied.contains_key(sha256) {
        let result = copy(source, sha256, target).await.inspect_err(|error| warn!("{}: {error:#}", target.display()));
        copied.insert(sha256.to_owned(), result.is_ok());
    }
    copied[sha256]
}

async fn copy(source: &Path, sha256: &str, target: &Path) -> Result<()> {
    let bytes = archived_copy(source, sha256).await?;
    target.parent().map(fs::create_dir_all).transpose()?;
    match fs::File::create_new(target) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            ensure!(fs::read(target)? == bytes, "it differs from the archived sheet, and stays as it is");
        }
        file => file?.write_all(&bytes)?,
    }
    Ok(())
}
