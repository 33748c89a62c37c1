//! Finds the lists of expected values, and the sheets that they name.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use advisor_core::spelling::hint;

use crate::worker;

const LIST_NAMES: [&str; 2] = ["expected.csv", "expected.xlsx"];
/// Windows hides these, so people leave them out.
const ENDINGS: [&str; 4] = ["", ".pdf", ".html", ".htm"];

/// The files among `paths` and the lists in its folders; and the paths that failed.
pub fn lists(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<(PathBuf, io::Error)>) {
    let (files, unreadable) = worker::list_files(paths);
    let is_list = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default();
        paths.contains(path) || LIST_NAMES.iter().any(|wanted| name.eq_ignore_ascii_case(wanted))
    };
    let lists = files.into_iter().map(|file| file.path).filter(is_list);
    (lists.map(|path| path.strip_prefix(".").map_or(path.clone(), Path::to_owned)).collect(), unreadable)
}

/// The file that a list means by `name`, which may have been typed on another system or in another folder.
pub fn sheet(list: &Path, name: &str) -> Result<PathBuf, String> {
    if name.is_empty() {
        return Err("it names no file".into());
    }
    let folder = list.parent().unwrap_or(Path::new(""));
    let steps: Vec<_> = name.split(['/', '\\']).filter(|step| !["", "."].contains(step)).collect();
    // `advisor extract sheets` prints the folder's own name, and a full path holds it too.
    let own_name = fs::canonicalize(folder.join(".")).ok().and_then(|folder| Some(folder.file_name()?.to_owned()));
    let own_step = steps.iter().rposition(|step| own_name.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(step)));
    let found = Some(folder.join(name))
        .filter(|path| path.is_file())
        .or_else(|| follow(folder, &steps))
        .or_else(|| follow(folder, &steps[own_step? + 1..]))
        .or_else(|| follow(Path::new(""), &steps));
    found.ok_or_else(|| {
        let sheets = names_in(folder).into_iter().filter(|name| !LIST_NAMES.contains(&&*name.to_lowercase()));
        let sheets: Vec<_> = sheets.collect();
        format!("there is no file `{name}`; {}", hint(name, sheets.iter().map(String::as_str)))
    })
}

/// Walks down from `folder` in any letter case.
fn follow(folder: &Path, steps: &[&str]) -> Option<PathBuf> {
    let (file, folders) = steps.split_last()?;
    let folder = folders.iter().try_fold(folder.to_owned(), |folder, step| entry(&folder, step))?;
    ENDINGS.iter().find_map(|ending| entry(&folder, &format!("{file}{ending}")).filter(|path| path.is_file()))
}

pub fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let in_other_case = || names_in(folder).into_iter().find(|entry| entry.to_lowercase() == name.to_lowercase());
    Some(folder.join(name)).filter(|path| path.exists()).or_else(|| Some(folder.join(in_other_case()?)))
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}
