//! The files that a list of paths stands for.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use advisor_core::MAX_FILE_BYTES;
use advisor_extract::document::DocumentError;
use walkdir::WalkDir;

use super::ReadError;

/// A file to read.
#[derive(Debug, Clone)]
pub struct InputFile {
    pub path: PathBuf,
    found_in_folder: bool,
}

impl InputFile {
    /// Whether it only lies among the documents, like a picture or a list. If it is no PDF or HTML, nothing failed.
    pub fn is_bystander(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        self.found_in_folder && !["pdf", "html", "htm"].iter().any(|claim| extension.eq_ignore_ascii_case(claim))
    }

    /// Whether the error only shows that a bystander is no document.
    pub fn is_excused_for(&self, error: &ReadError) -> bool {
        self.is_bystander()
            && matches!(
                error,
                ReadError::TooLarge | ReadError::Document(DocumentError::Empty | DocumentError::UnknownFormat)
            )
    }

    /// The path at which another process finds it, if it is a readable file of a size that is allowed.
    pub(super) fn path_for_worker(&self) -> Option<String> {
        let path = self.path.canonicalize().ok()?;
        let is_plain = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_BYTES as u64);
        if is_plain && File::open(&path).is_ok() { path.into_os_string().into_string().ok() } else { None }
    }

    pub async fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        let path = self.path.clone();
        let bytes = tokio::task::spawn_blocking(move || read_within_limit(&path)).await;
        bytes.unwrap_or_else(|error| Err(error.into())).map_err(ReadError::File)?.ok_or(ReadError::TooLarge)
    }
}

/// A pipe has no size to go by, so reading also stops just past the limit.
fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    const LIMIT: u64 = MAX_FILE_BYTES as u64;
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > LIMIT {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(LIMIT + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_FILE_BYTES).then_some(bytes))
}

/// The files at `paths` in order, folders searched by name and hidden entries left out; and the paths that failed.
pub fn list_files(paths: &[PathBuf]) -> (Vec<InputFile>, Vec<(PathBuf, io::Error)>) {
    let (mut files, mut unreadable) = (Vec::new(), Vec::new());
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
            match entry {
                Ok(entry) if entry.file_type().is_file() || (entry.depth() == 0 && !entry.file_type().is_dir()) => {
                    files.push(InputFile { found_in_folder: entry.depth() > 0, path: entry.into_path() });
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(path).to_owned();
                    let cause = error.into_io_error().unwrap_or_else(|| io::Error::other("the link leads in a circle"));
                    unreadable.push((path, cause));
                }
            }
        }
    }
    (files, unreadable)
}
