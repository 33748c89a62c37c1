//! What the embedded database keeps in the data folder.

use std::{
    fs::File,
    io::{self, Write},
    os::fd::AsRawFd,
    path::{self, Path, PathBuf},
};

use tokio::net::UnixStream;

use crate::db::{DbError, error::is_disk_full};

/// Named as PostgreSQL's clients expect.
pub(super) const QUERY_SOCKET: &str = ".s.PGSQL.5432";
pub(super) const TICKET_SOCKET: &str = "tickets";

const LONGEST_SOCKET_PATH: usize = 100;
/// PostgreSQL's log grows by files of 16 MB.
const MEGABYTES_NEEDED: usize = 18;

pub(in crate::db) struct DataFolder(PathBuf);

impl DataFolder {
    pub fn new(data_dir: &Path) -> Result<Self, DbError> {
        path::absolute(data_dir).map(Self).map_err(DbError::file(data_dir))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn cluster(&self) -> PathBuf {
        self.0.join("postgres")
    }

    /// The host holds a lock on this file.
    pub(super) fn host_lock(&self) -> PathBuf {
        self.0.join("postgres.lock")
    }

    /// The host's sockets and temporary files. The server asks for no password, so only its user may enter this.
    pub(super) fn private(&self) -> PathBuf {
        self.0.join("postgres.run")
    }

    /// The files that stand in for advisory locks.
    pub fn locks(&self) -> PathBuf {
        self.0.join("locks")
    }

    pub(super) async fn connect(&self, socket: &str) -> io::Result<UnixStream> {
        let (path, _folder) = self.socket_path(socket)?;
        UnixStream::connect(path).await
    }

    /// A path that is too long for a socket leads through the open folder, which comes with it.
    pub(super) fn socket_path(&self, socket: &str) -> io::Result<(PathBuf, Option<File>)> {
        let path = self.private().join(socket);
        if path.as_os_str().len() <= LONGEST_SOCKET_PATH || !cfg!(target_os = "linux") {
            return Ok((path, None));
        }
        let folder = File::open(self.private())?;
        Ok((format!("/proc/self/fd/{}/{socket}", folder.as_raw_fd()).into(), Some(folder)))
    }

    /// The server reports a full disk as any other failed write, so this tries one of its own.
    pub fn explain(&self, error: DbError) -> DbError {
        let try_writing = || {
            let (mut file, megabyte) = (tempfile::tempfile_in(&self.0)?, vec![0; 1 << 20]);
            (0..MEGABYTES_NEEDED).try_for_each(|_| file.write_all(&megabyte))
        };
        if error.may_be_of_storage() && try_writing().is_err_and(|cause| is_disk_full(&cause)) {
            return DbError::DiskFull(self.0.clone());
        }
        error
    }
}
