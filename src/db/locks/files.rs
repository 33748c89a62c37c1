//! Locks on files in the data folder, for the processes that share the embedded database.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::sleep;

use super::LockKey;
use crate::db::DbError;

const ASK_EVERY: Duration = Duration::from_millis(50);

pub(super) struct FileLocks {
    folder: PathBuf,
    /// Closing a file frees its lock.
    held: Mutex<HashMap<LockKey, File>>,
}

impl FileLocks {
    pub fn new(folder: PathBuf) -> Result<Self, DbError> {
        fs::create_dir_all(&folder).map_err(DbError::file(&folder))?;
        Ok(Self { folder, held: Mutex::default() })
    }

    pub async fn lock(&self, key: LockKey) -> Result<(), DbError> {
        while !self.try_lock(key)? {
            sleep(ASK_EVERY).await;
        }
        Ok(())
    }

    pub fn try_lock(&self, key: LockKey) -> Result<bool, DbError> {
        let name = match key {
            LockKey::Single(key) => format!("{key:x}"),
            LockKey::Pair(class, id) => format!("{class:x}-{id}"),
        };
        let (file, is_ours) = self.open(&name).map_err(DbError::file(&self.folder))?;
        if is_ours {
            self.held().insert(key, file);
        }
        Ok(is_ours)
    }

    pub fn unlock(&self, key: LockKey) {
        self.held().remove(&key);
    }

    /// The class has one file, which holds the id. Whoever finds it unlocked writes a new one.
    pub async fn join_shared(&self, class: i32, new_id: i32) -> Result<i32, DbError> {
        let (door, name) = (LockKey::Single(class.into()), format!("{class:x}-shared"));
        let join = || {
            let (file, is_first) = self.open(&name)?;
            if is_first {
                fs::write(self.folder.join(&name), new_id.to_string())?;
                file.unlock()?;
            }
            file.lock_shared()?;
            io::Result::Ok((file, fs::read_to_string(self.folder.join(&name))?.parse().unwrap_or(new_id)))
        };
        self.lock(door).await?;
        let joined = join();
        self.unlock(door);
        let (file, id) = joined.map_err(DbError::file(&self.folder))?;
        self.held().insert(LockKey::Pair(class, id), file);
        Ok(id)
    }

    /// Also gives whether it got the lock.
    fn open(&self, name: &str) -> io::Result<(File, bool)> {
        let file = File::options().append(true).create(true).open(self.folder.join(name))?;
        match file.try_lock() {
            Ok(()) => Ok((file, true)),
            Err(TryLockError::WouldBlock) => Ok((file, false)),
            Err(TryLockError::Error(cause)) => Err(cause),
        }
    }

    fn held(&self) -> MutexGuard<'_, HashMap<LockKey, File>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
