//! A copy of every document, named by its content.

use std::{
    fs::{self, File, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use advisor_core::{Format, sha256};
use tokio::task::spawn_blocking;

use super::DbError;

#[derive(Clone)]
pub struct Archive {
    data_dir: PathBuf,
}

/// A document that is safely on disk.
#[derive(Debug)]
pub struct Archived {
    pub sha256: String,
    pub size: i64,
    /// Relative to the data folder.
    pub file: String,
}

impl Archive {
    pub(super) fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.to_owned() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.data_dir.join(file)
    }

    /// The bytes of a copy, if its name is one that the archive gives and its content has that digest.
    pub(super) fn read_sound(&self, file: &str) -> io::Result<Vec<u8>> {
        let bytes = fs::read(self.path(file))?;
        if is_name_of(file, &bytes) { Ok(bytes) } else { Err(io::Error::other("it is damaged")) }
    }

    /// Writes a copy under the name that it had in another archive.
    pub(super) fn put_back(&self, file: &str, bytes: &[u8]) -> Result<(), DbError> {
        if !is_name_of(file, bytes) {
            return Err(DbError::BadBackup(format!("{file} is damaged")));
        }
        let path = self.path(file);
        write_atomically(path.parent().unwrap_or(&self.data_dir), &path, bytes).map_err(DbError::file(&path))
    }

    /// Writes the copy, unless a sound one is there.
    pub async fn keep(&self, bytes: &[u8]) -> Result<Archived, DbError> {
        let (archive, bytes) = (self.clone(), bytes.to_vec());
        spawn_blocking(move || archive.write(sha256(&bytes), &bytes)).await.expect("archiving does not panic")
    }

    /// As [`Archive::keep`], for a caller that has the digest of these bytes already.
    pub(crate) async fn keep_as(&self, sha256: String, bytes: Vec<u8>) -> Result<Archived, DbError> {
        let archive = self.clone();
        spawn_blocking(move || archive.write(sha256, &bytes)).await.expect("archiving does not panic")
    }

    fn write(&self, sha256: String, bytes: &[u8]) -> Result<Archived, DbError> {
        let extension = match Format::sniff(bytes) {
            Some(Format::Pdf) => "pdf",
            Some(Format::Html) => "html",
            None => "bin",
        };
        let folder = format!("archive/{}", &sha256[..2]);
        let file = format!("{folder}/{sha256}.{extension}");
        let path = self.path(&file);
        if !fs::read(&path).is_ok_and(|kept| kept == bytes) {
            write_atomically(&self.path(&folder), &path, bytes).map_err(DbError::file(&path))?;
        }
        Ok(Archived { sha256, size: bytes.len() as i64, file })
    }
}

fn is_name_of(file: &str, bytes: &[u8]) -> bool {
    let sha256 = sha256(bytes);
    let extension = file.strip_prefix(&format!("archive/{}/{sha256}.", &sha256[..2]));
    extension.is_some_and(|extension| extension.chars().all(|c| c.is_ascii_alphanumeric()))
}

/// Synced, since the database is about to promise that the file is there.
fn write_atomically(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    File::open(folder)?.sync_all()
}
