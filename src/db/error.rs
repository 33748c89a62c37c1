//! What can go wrong with the database or the archive.

use std::{
    error::Error,
    io,
    path::{Path, PathBuf},
};

use diesel::{
    pg::sql_state,
    result::{DatabaseErrorKind, SqlState},
};

/// Each message holds its cause, and none a password.
#[derive(Debug, thiserror::Error)]
pub enum DbError {
    #[error("the database URL is not valid: {0}")]
    BadUrl(String),
    #[error("cannot connect to {server}: {cause}")]
    Unreachable { server: String, cause: String },
    #[error("the connection to the database was lost: {0}")]
    Lost(String),
    #[error("the embedded database failed: {0}")]
    Embedded(String),
    #[error("the embedded database in {} is locked by a process that does not share it; wait for that to end", .0.display())]
    Busy(PathBuf),
    #[error("the embedded database in {} belongs to another user; run this as that user", .0.display())]
    OfAnotherUser(PathBuf),
    #[error("this program was built without the embedded database; give --database-url or set DATABASE_URL")]
    NoServer,
    #[error("The disk is full: cannot write {}", .0.display())]
    DiskFull(PathBuf),
    #[error("cannot migrate the database: {0}")]
    Migration(String),
    #[error("cannot restore this backup: {0}")]
    BadBackup(String),
    #[error("{0} is not empty, and is never overwritten; give a new --data-dir, or the URL of an empty database")]
    NotEmpty(String),
    #[error("cannot use this database: {0}")]
    Unsuitable(String),
    #[error("the model of `{family}` does not fit SQL: {cause}")]
    BadName { family: String, cause: String },
    #[error("cannot write {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("the database refused: {}", describe(.0))]
    Refused(diesel::result::Error),
    #[error("{0}")]
    Query(String),
    #[error("the database is closed")]
    Closed,
}

impl DbError {
    /// Whether further documents would fail too, so that a run should stop.
    pub fn is_fatal(&self) -> bool {
        // SQLSTATE classes: bad data, a broken constraint, a deadlock, a value past a limit.
        let of_one_document = ["22", "23", "40", "54"];
        !self.state().is_some_and(|state| of_one_document.iter().any(|class| state.to_string().starts_with(class)))
    }

    /// Whether the role or the server may only read.
    pub(crate) fn is_denial(&self) -> bool {
        self.is(sql_state::INSUFFICIENT_PRIVILEGE) || self.is(sql_state::READ_ONLY_SQL_TRANSACTION)
    }

    /// Passes over a refusal to a role that may only read.
    pub(crate) fn unless_denial(self) -> Result<(), Self> {
        if self.is_denial() { Ok(()) } else { Err(self) }
    }

    /// Whether a write that failed inside the server can look like this.
    pub(super) fn may_be_of_storage(&self) -> bool {
        // SQLSTATE classes: no resources, a system error, an internal error.
        let is_of_system =
            |state: SqlState| ["53", "58", "XX"].iter().any(|class| state.to_string().starts_with(class));
        match self {
            Self::Refused(_) => self.state().is_none_or(is_of_system),
            other => matches!(other, Self::Lost(_) | Self::Embedded(_) | Self::Migration(_)),
        }
    }

    pub(super) fn is(&self, state: SqlState) -> bool {
        self.state() == Some(state)
    }

    pub(super) fn file(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| {
            if is_disk_full(&cause) { Self::DiskFull(path.into()) } else { Self::File { path: path.into(), cause } }
        }
    }

    fn state(&self) -> Option<SqlState> {
        match self {
            Self::Refused(diesel::result::Error::DatabaseError(_, information)) => information.sqlstate(),
            _ => None,
        }
    }
}

impl From<diesel::result::Error> for DbError {
    fn from(error: diesel::result::Error) -> Self {
        Self::Refused(error)
    }
}

/// Whether the disk, the user's quota or the limit on a file's size is used up.
pub(super) fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge)
}

fn describe(error: &diesel::result::Error) -> String {
    match error {
        // The details of these only repeat the row; those of others name the objects in the way.
        diesel::result::Error::DatabaseError(DatabaseErrorKind::Unknown, information) => {
            information.details().map_or_else(|| error.to_string(), |details| format!("{error} ({details})"))
        }
        _ => error.to_string(),
    }
}

/// The server's own words if it answered, and otherwise the whole chain of causes.
pub(super) fn cause_of(error: &tokio_postgres::Error) -> String {
    match error.as_db_error() {
        Some(refusal) => refusal.message().to_owned(),
        None => chain(error),
    }
}

pub(super) fn chain(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
