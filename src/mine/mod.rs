//! The controller: runs the crawl, the extractor and the loader side by side.
//!
//! ```text
//! navigate ◄──► visit ──► queue (read on all cores) ──► store
//!     ▲                     │
//!     └───── verdicts ──────┘
//! ```

mod crawl;
mod deliver;
mod feeds;
mod files;
mod folder;
mod night;
mod queue;
mod recover;
mod reread;
mod retrace;
mod samples;
mod sections;
mod tally;
mod texts;

use advisor_core::model::{Models, Vendor};
use advisor_crawl::{
    http::{HttpCache, HttpError},
    navigate::Navigator,
};
use futures::TryFutureExt;
use url::Url;

use self::{
    crawl::Crawl,
    deliver::Deliverer,
    queue::{Memory, Room},
    recover::Recovery,
    tally::Ledger,
    texts::{PageKeeper, transcribe},
};
pub use self::{
    feeds::file_url,
    files::{Loading, load_files},
    night::Schedule,
    reread::{Rereading, archived_copy, read_archived},
    samples::SampleSite,
    tally::Tally,
};
use crate::{
    reader::Reader,
    scout::classify,
    store::{Ending, Failure, Store, StoreError},
};

/// Why a vendor could not be mined.
#[derive(Debug, thiserror::Error)]
pub enum MineError {
    #[error("cannot start at {home}: {cause}")]
    Unreachable { home: Url, cause: HttpError },
    /// No other vendor would fare better.
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What the runs of all vendors share.
pub struct Miner<'a> {
    models: &'a Models,
    reader: Reader,
    store: Store,
    room: Room,
}

impl<'a> Miner<'a> {
    pub fn new(models: &'a Models, reader: Reader, store: Store) -> Self {
        Self { models, reader, store, room: Room::default() }
    }

    /// Mines one vendor's site for its families, and records the run. `on_change` sees the tally grow.
    pub async fn mine(&self, vendor: &Vendor, on_change: &(dyn Fn(&Tally) + Sync)) -> Result<Tally, MineError> {
        let families: Vec<_> = self.models.families.iter().filter(|family| vendor.makes(&family.name)).collect();
        let names: Vec<_> = families.iter().map(|family| family.name.clone()).collect();

        let run = self.store.begin_run(&vendor.name).await?;
        let memory = self.recall(&vendor.name).await?;
        let ledger = Ledger::new(on_change);
        let queue = || queue::queue(&self.reader, &self.room, &vendor.name, names.clone(), &memory);
        let (intake, outlet) = queue();
        let keeper = PageKeeper { store: &self.store, vendor: &vendor.name };
        let navigator = Navigator::new(self.models, &families, vendor, self.store.lore(&vendor.name, &names).await?);
        let crawl = Crawl::new(vendor, navigator, intake, keeper, &ledger);
        let deliverer = Deliverer { store: &self.store, vendor: &vendor.name, run, ledger: &ledger };
        let ending = async {
            if let (Some(visitor), ()) =
                tokio::try_join!(crawl.run(&self.models.words.lifecycle), deliverer.run(outlet).err_into())?
            {
                let (unmet, (intake, outlet)) = (self.store.unmet(run, &vendor.home, &names).await?, queue());
                let recovery = Recovery { vendor, run, keeper, reader: &self.reader, ledger: &ledger };
                tokio::try_join!(recovery.run(unmet, visitor, intake), deliverer.run(outlet))?;
            }
            Ok(())
        }
        .await;

        let mut tally = ledger.close();
        match &ending {
            Ok(()) => {}
            Err(MineError::Unreachable { home, cause }) => {
                tally.failures.push(Failure { url: home.to_string(), cause: cause.to_string() });
            }
            Err(MineError::Store(_)) => return ending.map(|()| tally),
        }
        let Tally { failures, gaps, statuses, .. } = &tally;
        let (home, reached) = (&vendor.home, ending.is_ok());
        self.store.finish_run(run, Ending { home, families: &names, reached, failures, gaps, statuses }).await?;
        transcribe(&self.reader, &self.store, &vendor.name).await?;
        if reached {
            self.store.forget_old_pages(&vendor.name).await?;
        }
        classify::refresh(&self.store, self.models, Some(&vendor.name)).await;
        ending.map(|()| tally)
    }

    async fn recall(&self, vendor: &str) -> Result<Memory, StoreError> {
        let holdings = self.store.holdings(vendor).await?.into_iter().filter(|holding| !holding.is_outdated);
        let gists = holdings.map(|holding| (holding.sha256, holding.gist)).collect();
        Ok(Memory { copies: HttpCache::new(self.store.copies(vendor).await?).into(), gists })
    }
}
