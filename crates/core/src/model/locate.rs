//! Tells whether a path that is to be checked holds models, catalogs or both.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::source::{MOST_BYTES, SHARED, is_model, own_files, plain_text};

/// The models and the catalogs that a folder or a single file stands for.
pub fn locate(path: &Path) -> Result<(Option<PathBuf>, Option<PathBuf>), String> {
    if !path.exists() {
        return Err(format!("{} is not a folder or a file", path.display()));
    }
    let files: Vec<_> = own_files(path, usize::MAX).collect();
    if files.is_empty() {
        return Err(format!("found no `.yaml` file in {}; a family is a folder with a `concept.yaml`", path.display()));
    }
    let child = |name| Some(path.join(name)).filter(|folder| folder.is_dir());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    Ok(match (child("models"), child("vendors")) {
        (None, None) if !files.iter().any(|file| is_model(file)) && files.iter().any(|file| is_catalog(file)) => {
            (None, Some(path.to_owned()))
        }
        (None, None) if path.is_file() && (is_model(path) || folder.ends_with(SHARED)) => (Some(folder.into()), None),
        (None, None) => (Some(path.to_owned()), None),
        found => found,
    })
}

fn is_catalog(file: &Path) -> bool {
    let is_small = file.metadata().is_ok_and(|file| file.len() <= MOST_BYTES);
    let text = || plain_text(&fs::read(file).unwrap_or_default()).to_lowercase();
    file.parent().is_some_and(|folder| folder.ends_with("vendors"))
        || is_small && text().lines().any(|line| line.starts_with("vendor:") || line.starts_with("home:"))
}
