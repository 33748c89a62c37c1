//! Tells whether a path that is to be checked holds models, catalogs or both.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::source::{MAX_YAML_BYTES, SHARED, is_model, plain_text, yaml_files};

/// The models and the catalogs that a folder or a single file stands for.
pub fn locate(path: &Path) -> Result<(Option<PathBuf>, Option<PathBuf>), String> {
    if !path.exists() {
        return Err(format!("{} is not a folder or a file", path.display()));
    }
    let files: Vec<_> = yaml_files(path, usize::MAX).collect();
    if files.is_empty() {
        return Err(format!("found no `.yaml` file in {}; a family is a folder with a `concept.yaml`", path.display()));
    }
    let subfolder = |name| Some(path.join(name)).filter(|folder| folder.is_dir());
    let (models, vendors) = (subfolder("models"), subfolder("vendors"));
    if models.is_some() || vendors.is_some() {
        return Ok((models, vendors));
    }
    let holds_catalogs = !files.iter().any(|file| is_model(file)) && files.iter().any(|file| is_catalog(file));
    if holds_catalogs {
        return Ok((None, Some(path.to_owned())));
    }
    // A model's file is checked together with the others in its folder.
    let parent = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let is_model_file = path.is_file() && (is_model(path) || parent.ends_with(SHARED));
    let models = if is_model_file { parent } else { path };
    Ok((Some(models.to_owned()), None))
}

fn is_catalog(file: &Path) -> bool {
    if file.parent().is_some_and(|folder| folder.ends_with("vendors")) {
        return true;
    }
    if !file.metadata().is_ok_and(|file| file.len() <= MAX_YAML_BYTES) {
        return false;
    }
    let text = plain_text(&fs::read(file).unwrap_or_default()).to_lowercase();
    text.lines().any(|line| line.starts_with("vendor:") || line.starts_with("home:"))
}
