//! Reads archived documents again once the models or the extractor have changed. Uses no network.

use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::{Miner, locks::VendorLocks};
use crate::{
    db::{DbError, views},
    parts::{self, DocumentToLoad, Loaded, RereadError, StoredDocument, read_archived},
    worker,
};

/// How many documents were read again, by what came of it.
#[derive(Debug, Clone, Copy, Default)]
pub struct RereadStats {
    pub changed: usize,
    pub unchanged: usize,
    /// These keep their earlier reading.
    pub failed: usize,
}

impl Miner<'_> {
    /// Brings every outdated reading up to date, except for vendors that another process has.
    pub async fn reread(&self, on_change: &dyn Fn(&RereadStats)) -> Result<RereadStats, DbError> {
        let locks = VendorLocks::new(&self.db).await?;
        let mut stats = RereadStats::default();
        let work = async {
            let mut has_read_all = true;
            for vendor in parts::outdated_vendors(&self.db, &self.fingerprints).await? {
                let Some(lock) = locks.take(&vendor).await? else {
                    info!("{vendor}: not read again, since another process has it");
                    has_read_all = false;
                    continue;
                };
                self.reread_vendor(&vendor, &mut stats, on_change).await?;
                locks.release(lock).await?;
            }
            if has_read_all { views::note_columns_filled(&self.db, self.fingerprints.families()).await } else { Ok(()) }
        };
        locks.hold_during(work).await?;
        Ok(stats)
    }

    async fn reread_vendor(
        &self,
        vendor: &str,
        stats: &mut RereadStats,
        on_change: &dyn Fn(&RereadStats),
    ) -> Result<(), DbError> {
        let mut outdated = parts::stored_documents(&self.db, &self.fingerprints, vendor).await?;
        outdated.retain(|stored| stored.is_outdated);
        // An older revision is then compared with a fresh reading, and never passes for the better one.
        outdated.sort_by_key(|stored| !stored.is_current);
        // As tasks, so that reading goes on while the database works.
        let start = |stored: StoredDocument| {
            let (workers, vendor) = (self.workers.clone(), vendor.to_owned());
            tokio::spawn(async move { (read_archived(&workers, &vendor, &stored).await, stored) })
        };
        let mut readings = stream::iter(outdated).map(start).buffered(self.workers.size() * 2);
        while let Some(task) = readings.next().await {
            let (reading, stored) = task.expect("reading is never cancelled, and it panics only in child processes");
            let loaded = async {
                let ((bytes, outcome), url) = (reading?, stored.url.parse()?);
                worker::warn_of_gaps(&url, &outcome);
                let content_type = &stored.origin.content_type;
                let file = &self.db.archive().keep_as(stored.sha256.clone(), bytes).await?;
                let document = DocumentToLoad { vendor, url: &url, file, content_type, outcome: &outcome, run: None };
                Ok(parts::reload(&self.db, &self.fingerprints, document).await?)
            };
            match loaded.await {
                Ok(Loaded::Unchanged) => stats.unchanged += 1,
                Ok(_) => stats.changed += 1,
                Err(RereadError::Database(error)) if error.is_fatal() => return Err(error),
                Err(error) if error.is_by_choice() => info!("skipped {}: {error}", stored.url),
                Err(error) => {
                    warn!("{} ({}): {error}", stored.url, stored.path.display());
                    stats.failed += 1;
                }
            }
            on_change(stats);
        }
        Ok(())
    }
}
