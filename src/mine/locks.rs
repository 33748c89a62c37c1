//! Shares vendors between the processes that mine into one database.

use std::time::Duration;

use serde::Deserialize;

use crate::{
    db::{Database, DbError, LockKey, LockSession},
    parts,
};

/// The first halves of the locks' keys. The second is a vendor's id, or that of the last run before the batch.
const VENDOR_LOCKS: i32 = i32::from_be_bytes(*b"advv");
const BATCH_LOCKS: i32 = i32::from_be_bytes(*b"advn");
/// One slow vendor can keep a batch going into the next night, in which the others are due again.
const LONGEST_BATCH: Duration = Duration::from_hours(12);

/// The vendors that this process is working on. It holds them until this is dropped.
pub(super) struct VendorLocks<'a> {
    db: &'a Database,
    session: LockSession,
}

/// The right to write one vendor's data.
#[must_use]
pub(super) struct VendorLock {
    vendor_id: i32,
}

/// The runs since the first of the processes that now work together began.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    after_run: i32,
}

impl<'a> VendorLocks<'a> {
    pub async fn new(db: &'a Database) -> Result<Self, DbError> {
        Ok(Self { db, session: db.lock_session().await? })
    }

    /// Joins the batch of the processes that are at work, or begins one. Each holds a shared lock whose key names it.
    pub async fn join_batch(&self) -> Result<Batch, DbError> {
        let last_run = self.db.column("select id from store.run order by id desc limit 1", &[]).await?.pop();
        Ok(Batch { after_run: self.session.join_shared(BATCH_LOCKS, last_run.unwrap_or(0)).await? })
    }

    /// `None` while another process has the vendor.
    pub async fn take(&self, vendor: &str) -> Result<Option<VendorLock>, DbError> {
        let vendor_id = parts::vendor_id(self.db, vendor).await?;
        let is_taken = self.session.try_lock(LockKey::Pair(VENDOR_LOCKS, vendor_id)).await?;
        Ok(is_taken.then_some(VendorLock { vendor_id }))
    }

    pub async fn release(&self, lock: VendorLock) -> Result<(), DbError> {
        self.session.unlock(LockKey::Pair(VENDOR_LOCKS, lock.vendor_id)).await
    }

    /// Drops `work` if the locks are lost, since another process may then take its vendors.
    pub async fn hold_during<T, E: From<DbError>>(&self, work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        self.session.hold_during(work).await
    }
}

/// Whether a run of the locked vendor has come to its end in this batch, or within the time given.
pub(super) async fn was_mined(
    db: &Database,
    lock: &VendorLock,
    batch: Option<Batch>,
    within: Duration,
) -> Result<bool, DbError> {
    #[derive(Deserialize)]
    struct LastRun {
        id: i64,
        age_seconds: f64,
    }
    let sql = "select id, greatest(extract(epoch from now() - finished_at), 0) as age_seconds
        from store.run where vendor_id = $1 and finished_at is not null order by id desc limit 1";
    let Some(LastRun { id, age_seconds }) = db.rows(sql, &[&lock.vendor_id]).await?.pop() else { return Ok(false) };
    let age = Duration::from_secs_f64(age_seconds);
    let is_in_batch = age < LONGEST_BATCH && batch.is_some_and(|batch| id > batch.after_run.into());
    Ok(age < within || is_in_batch)
}
