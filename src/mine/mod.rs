//! The controller: runs the crawl, the extractor and the loader side by side.
//!
//! ```text
//! navigate ◄──► fetch ──► queue (read on all cores) ──► load
//!     ▲                     │
//!     └───── families ──────┘
//! ```

mod crawl;
mod feed;
mod feeds;
mod files;
mod folder;
mod link_refresher;
mod loader;
mod locks;
mod memory;
mod queue;
mod recover;
mod reread;
mod schedule;
mod scripts;
mod sections;
mod stats;
mod texts;

use advisor_core::model::{Models, Vendor};
use advisor_crawl::{
    browser::{Renderer, find_chromium},
    http::{HttpCache, HttpError},
    navigate::{Navigator, SiteHistory},
};
use futures::TryFutureExt;
use url::Url;

use self::{
    crawl::Crawl,
    loader::Loader,
    queue::{ByteBudget, KnownDocuments},
    recover::Recovery,
    stats::RunRecorder,
    texts::PageKeeper,
};
pub use self::{
    feeds::file_url,
    files::{LoadStats, load_files},
    reread::RereadStats,
    schedule::Schedule,
    stats::RunStats,
    texts::store_document_texts,
};
use crate::{
    db::{Database, DbError},
    moved, page_store,
    parts::{self, Failure, Fingerprints, RunResult},
    worker::WorkerPool,
};

/// Why a vendor could not be mined.
#[derive(Debug, thiserror::Error)]
pub enum MineError {
    #[error("cannot start at {home}: {cause}")]
    Unreachable { home: Url, cause: HttpError },
    /// No other vendor would fare better.
    #[error(transparent)]
    Database(#[from] DbError),
}

/// What the runs of all vendors share.
pub struct Miner<'a> {
    models: &'a Models,
    workers: WorkerPool,
    db: Database,
    fingerprints: Fingerprints,
    budget: ByteBudget,
}

impl<'a> Miner<'a> {
    pub fn new(models: &'a Models, workers: WorkerPool, db: Database) -> Self {
        let fingerprints = Fingerprints::new(models).with_ocr(workers.has_ocr());
        Self { models, workers, db, fingerprints, budget: ByteBudget::default() }
    }

    /// Mines one vendor's site for its families, and records the run. `history` is what is known of the site,
    /// and `on_change` sees the counts grow.
    pub async fn mine(
        &self,
        vendor: &Vendor,
        history: SiteHistory,
        on_change: &(dyn Fn(&RunStats) + Sync),
    ) -> Result<RunStats, MineError> {
        let families: Vec<_> = self.models.families.iter().filter(|family| vendor.seeks(family)).collect();
        let names: Vec<_> = families.iter().map(|family| family.name.clone()).collect();

        let run = parts::begin_run(&self.db, &vendor.name).await?;
        let known = self.known_documents(&vendor.name).await?;
        let recorder = RunRecorder::new(on_change);
        let queue = || queue::queue(&self.workers, &self.budget, &vendor.name, names.clone(), &known);
        let (sender, receiver) = queue();
        let keeper = PageKeeper { db: &self.db, vendor: &vendor.name };
        let (remembered, today) = (memory::load(&self.db, vendor, &names).await?, memory::today());
        let navigator = Navigator::new(self.models, &families, vendor, history, remembered.site.on_day(today));
        let renderer = Renderer::new(vendor, find_chromium(), remembered.data_sources, today);
        let crawl = Crawl::new(vendor, navigator, renderer, sender, keeper, &recorder);
        let loader =
            Loader { db: &self.db, fingerprints: &self.fingerprints, vendor: &vendor.name, run, recorder: &recorder };
        let result = async {
            if let (Some((learned, client)), ()) =
                tokio::try_join!(crawl.run(&self.models.words), loader.run(receiver).err_into())?
            {
                memory::keep(&self.db, vendor, &names, &learned).await?;
                let not_seen = moved::datasheets_not_seen(&self.db, run, &vendor.home, &names).await?;
                let (sender, receiver) = queue();
                let recovery = Recovery {
                    vendor,
                    words: &self.models.words.navigation,
                    run,
                    keeper,
                    workers: &self.workers,
                    recorder: &recorder,
                };
                tokio::try_join!(recovery.run(not_seen, client, sender), loader.run(receiver))?;
            }
            Ok(())
        }
        .await;

        let mut stats = recorder.close();
        match &result {
            Ok(()) => {}
            Err(MineError::Unreachable { home, cause }) => {
                stats.failures.push(Failure { url: home.to_string(), cause: cause.to_string() });
            }
            Err(MineError::Database(_)) => return result.map(|()| stats),
        }
        let RunStats { failures, skipped_links, statuses, notes, dead_datasheets, hidden_datasheets, .. } = &stats;
        let (home, reached) = (&vendor.home, result.is_ok());
        parts::finish_run(
            &self.db,
            run,
            RunResult {
                home,
                families: &names,
                reached,
                failures,
                skipped_links,
                statuses,
                notes,
                dead_datasheets,
                hidden_datasheets,
            },
        )
        .await?;
        store_document_texts(&self.workers, &self.db, &vendor.name).await?;
        if reached {
            page_store::forget_old_pages(&self.db, &vendor.name).await?;
        }

        result.map(|()| stats)
    }

    async fn known_documents(&self, vendor: &str) -> Result<KnownDocuments, DbError> {
        let stored_documents = parts::stored_documents(&self.db, &self.fingerprints, vendor)
            .await?
            .into_iter()
            .filter(|stored| !stored.is_outdated);
        let current = stored_documents.map(|stored| (stored.sha256.clone(), stored)).collect();
        Ok(KnownDocuments { http_cache: HttpCache::new(parts::cache_entries(&self.db, vendor).await?).into(), current })
    }
}
