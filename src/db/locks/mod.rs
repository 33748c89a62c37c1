//! Locks between processes that outlast a transaction, and are freed when their holder dies.

mod advisory;
mod files;

use self::{advisory::AdvisoryLocks, files::FileLocks};
use super::{DbError, server::Server};

/// The two forms of key are kept apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LockKey {
    Single(i64),
    /// A class of things, and one of them.
    Pair(i32, i32),
}

/// Holds locks until they are released or this is dropped.
pub struct LockSession(Locks);

enum Locks {
    Advisory(AdvisoryLocks),
    /// All clients of the embedded server share one session, which would be granted every advisory lock.
    Files(FileLocks),
}

impl LockSession {
    pub(super) async fn on(server: &Server) -> Result<Self, DbError> {
        Ok(Self(match server.embedded() {
            Some(embedded) => Locks::Files(FileLocks::new(embedded.folder.locks())?),
            None => Locks::Advisory(AdvisoryLocks::on(server.connect().await?.connection).await?),
        }))
    }

    /// Waits until no other session has the lock.
    pub async fn lock(&self, key: LockKey) -> Result<(), DbError> {
        match &self.0 {
            Locks::Advisory(locks) => locks.lock(key).await,
            Locks::Files(locks) => locks.lock(key).await,
        }
    }

    /// Gives whether it got the lock.
    pub async fn try_lock(&self, key: LockKey) -> Result<bool, DbError> {
        match &self.0 {
            Locks::Advisory(locks) => locks.try_lock(key).await,
            Locks::Files(locks) => locks.try_lock(key),
        }
    }

    pub async fn unlock(&self, key: LockKey) -> Result<(), DbError> {
        match &self.0 {
            Locks::Advisory(locks) => locks.unlock(key).await,
            Locks::Files(locks) => {
                locks.unlock(key);
                Ok(())
            }
        }
    }

    /// Shares the lock of this class that other sessions hold, or else takes `new_id`. Gives the id that it locked.
    pub async fn join_shared(&self, class: i32, new_id: i32) -> Result<i32, DbError> {
        match &self.0 {
            Locks::Advisory(locks) => locks.join_shared(class, new_id).await,
            Locks::Files(locks) => locks.join_shared(class, new_id).await,
        }
    }

    /// Keeps the session alive while `work` runs, and drops the work if the locks are lost.
    pub async fn hold_during<T, E: From<DbError>>(&self, work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let lost = async {
            match &self.0 {
                Locks::Advisory(locks) => locks.heartbeat().await,
                Locks::Files(_) => std::future::pending().await,
            }
        };
        tokio::select! {
            result = work => result,
            lost = lost => Err(lost.into()),
        }
    }
}
