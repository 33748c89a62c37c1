//! Works through many vendors at once, and shares them with other processes.

use std::time::Duration;

use advisor_core::model::Vendor;
use futures::{TryStreamExt, stream::FuturesUnordered};
use tokio::{sync::Semaphore, time::sleep};

use super::{
    Miner,
    locks::{VendorLocks, was_mined},
};
use crate::db::DbError;

/// How often to ask for a vendor that another process has.
const ASK_EVERY: Duration = Duration::from_millis(500);

/// How a process takes its vendors.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    /// How many are mined at once.
    pub jobs: usize,
    /// Whether to leave out those that the processes at work beside this one have finished.
    pub shared: bool,
    /// Leave out those that were finished no longer ago than this.
    pub skip_recent: Duration,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { jobs: 16, shared: false, skip_recent: Duration::ZERO }
    }
}

impl Miner<'_> {
    /// Calls `work` for each vendor that is due, while no other process has it, and gives `None` for each of the others.
    /// It waits for the vendors that others have, so as to take over from one that dies.
    pub async fn each_due<T, E: From<DbError>>(
        &self,
        vendors: &[Vendor],
        schedule: Schedule,
        work: impl AsyncFn(&Vendor) -> Result<T, E>,
    ) -> Result<Vec<Option<T>>, E> {
        let locks = VendorLocks::new(&self.db).await?;
        let batch = if schedule.shared { Some(locks.join_batch().await?) } else { None };
        let jobs = Semaphore::new(schedule.jobs);
        let turn = async |vendor: &Vendor| {
            let mut has_waited = false;
            loop {
                let job = jobs.acquire().await.expect("the semaphore is never closed");
                if let Some(lock) = locks.take(&vendor.name).await? {
                    let is_done = was_mined(&self.db, &lock, batch, schedule.skip_recent).await?;
                    let result = if is_done {
                        tracing::info!("{}: already mined", vendor.name);
                        None
                    } else {
                        Some(work(vendor).await?)
                    };
                    locks.release(lock).await?;
                    return Ok(result);
                }
                drop(job);
                if !std::mem::replace(&mut has_waited, true) {
                    tracing::info!("{}: another process has it; standing by", vendor.name);
                }
                sleep(ASK_EVERY).await;
            }
        };
        locks.hold_during(vendors.iter().map(turn).collect::<FuturesUnordered<_>>().try_collect()).await
    }
}
