//! Reads archived documents again once the models or the extractor have changed. Uses no network.

use std::path::Path;

use advisor_extract::Outcome;
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::Miner;
use crate::{
    reader::{ReadError, Reader},
    store::{Delivery, Holding, Loaded, StoreError},
};

/// How many documents were read again, by what came of it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rereading {
    pub changed: usize,
    pub unchanged: usize,
    /// These keep their earlier reading.
    pub failed: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum RereadError {
    #[error("its copy cannot be opened: {0}")]
    Lost(#[from] std::io::Error),
    #[error("its copy is damaged")]
    Damaged,
    #[error(transparent)]
    Url(#[from] url::ParseError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl RereadError {
    pub fn is_by_choice(&self) -> bool {
        matches!(self, Self::Read(error) if error.is_by_choice())
    }
}

impl Miner<'_> {
    /// Brings every outdated reading up to date, except for vendors that another process has.
    pub async fn reread(&self, on_change: &dyn Fn(&Rereading)) -> Result<Rereading, StoreError> {
        let claims = self.store.claims().await?;
        let mut tally = Rereading::default();
        let work = async {
            let mut has_read_all = true;
            for vendor in self.store.outdated_vendors().await? {
                let Some(claim) = claims.take(&vendor).await? else {
                    info!("{vendor}: not read again, since another process has it");
                    has_read_all = false;
                    continue;
                };
                self.reread_vendor(&vendor, &mut tally, on_change).await?;
                claims.release(claim).await?;
            }
            if has_read_all { self.store.note_columns_filled().await } else { Ok(()) }
        };
        tokio::select! {
            done = work => done.map(|()| tally),
            lost = claims.hold() => Err(lost),
        }
    }

    async fn reread_vendor(
        &self,
        vendor: &str,
        tally: &mut Rereading,
        on_change: &dyn Fn(&Rereading),
    ) -> Result<(), StoreError> {
        let outdated = self.store.holdings(vendor).await?.into_iter().filter(|holding| holding.is_outdated);
        // As tasks, so that reading goes on while the database works.
        let start = |holding: Holding| {
            let (reader, vendor) = (self.reader.clone(), vendor.to_owned());
            tokio::spawn(async move { (read_archived(&reader, &vendor, &holding).await, holding) })
        };
        let mut readings = stream::iter(outdated).map(start).buffered(self.reader.workers() * 2);
        while let Some(task) = readings.next().await {
            let (reading, holding) = task.expect("reading is never cancelled, and it panics only in child processes");
            let stored = async {
                let ((bytes, outcome), url) = (reading?, holding.url.parse()?);
                let delivery = Delivery { vendor, url: &url, bytes: &bytes, outcome: &outcome, run: None };
                Ok(self.store.reload(delivery).await?)
            };
            match stored.await {
                Ok(Loaded::Unchanged) => tally.unchanged += 1,
                Ok(_) => tally.changed += 1,
                Err(RereadError::Store(error)) if error.is_fatal() => return Err(error),
                Err(error) if error.is_by_choice() => info!("skipped {}: {error}", holding.url),
                Err(error) => {
                    warn!("{} ({}): {error}", holding.url, holding.path.display());
                    tally.failed += 1;
                }
            }
            on_change(tally);
        }
        Ok(())
    }
}

/// An archived document, and what the present models make of it.
pub async fn read_archived(
    reader: &Reader,
    vendor: &str,
    holding: &Holding,
) -> Result<(Vec<u8>, Outcome), RereadError> {
    let bytes = archived_copy(&holding.path, &holding.sha256).await?;
    let outcome = reader.read(&bytes, Some(vendor)).await?;
    Ok((bytes, outcome))
}

pub async fn archived_copy(path: &Path, sha256: &str) -> Result<Vec<u8>, RereadError> {
    let bytes = tokio::fs::read(path).await?;
    if advisor_core::sha256(&bytes) == sha256 { Ok(bytes) } else { Err(RereadError::Damaged) }
}
