//! Works through many vendors at once, and shares them with other processes.

use std::time::Duration;

use advisor_core::model::Vendor;
use futures::{TryStreamExt, stream::FuturesUnordered};
use tokio::{sync::Semaphore, time::sleep};

use super::Miner;
use crate::store::StoreError;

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
    pub async fn each_due<T, E: From<StoreError>>(
        &self,
        vendors: &[Vendor],
        schedule: Schedule,
        work: impl AsyncFn(&Vendor) -> Result<T, E>,
    ) -> Result<Vec<Option<T>>, E> {
        let claims = self.store.claims().await?;
        let night = if schedule.shared { Some(claims.join_night().await?) } else { None };
        let jobs = Semaphore::new(schedule.jobs);
        let turn = async |vendor: &Vendor| {
            let mut has_waited = false;
            loop {
                let job = jobs.acquire().await.expect("the semaphore is never closed");
                if let Some(claim) = claims.take(&vendor.name).await? {
                    let is_done = self.store.was_mined(&vendor.name, night, schedule.skip_recent).await?;
                    let result = if is_done {
                        tracing::info!("{}: already mined", vendor.name);
                        None
                    } else {
                        Some(work(vendor).await?)
                    };
                    claims.release(claim).await?;
                    return Ok(result);
                }
                drop(job);
                if !std::mem::replace(&mut has_waited, true) {
                    tracing::info!("{}: another process has it; standing by", vendor.name);
                }
                sleep(ASK_EVERY).await;
            }
        };
        tokio::select! {
            results = vendors.iter().map(turn).collect::<FuturesUnordered<_>>().try_collect() => results,
            lost = claims.hold() => Err(lost.into()),
        }
    }
}
