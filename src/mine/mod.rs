//! The controller: runs the crawl, the extractor and the loader side by side.
//!
//! ```text
//! navigate ◄──► visit ──► queue (read on all cores) ──► store
//!     ▲                     │
//!     └───── verdicts ──────┘
//! ```

mod crawl;
mod queue;
mod samples;
mod sections;
mod tally;

use url::Url;

use self::{
    crawl::Crawl,
    queue::{Outlet, Reading, Room},
    tally::Ledger,
};
pub use self::{
    samples::SampleSite,
    tally::{Skip, Tally},
};
use crate::{
    extract::Outcome,
    model::{Models, Vendor},
    navigate::Navigator,
    reader::Reader,
    store::{Delivery, Ending, Failure, Loaded, Run, Store, StoreError},
    visit::VisitError,
};

/// Why a vendor could not be mined.
#[derive(Debug, thiserror::Error)]
pub enum MineError {
    #[error("cannot start at {home}: {cause}")]
    Unreachable { home: Url, cause: VisitError },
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
        let ledger = Ledger::new(on_change);
        let (intake, outlet) = queue::queue(&self.reader, &self.room, &vendor.name, names.clone());
        let crawl = Crawl::new(vendor, Navigator::new(self.models, &families, vendor), intake, &ledger);
        let ending = tokio::try_join!(crawl.run(), self.load(vendor, run, outlet, &ledger));

        let mut tally = ledger.close();
        match &ending {
            Ok(_) => {}
            Err(MineError::Unreachable { home, cause }) => {
                tally.failures.push(Failure { url: home.to_string(), cause: cause.to_string() });
            }
            Err(MineError::Store(_)) => return ending.map(|_| tally),
        }
        let Tally { failures, gaps, statuses, .. } = &tally;
        let (home, reached) = (&vendor.home, ending.is_ok());
        self.store.finish_run(run, Ending { home, families: &names, reached, failures, gaps, statuses }).await?;
        ending.map(|_| tally)
    }

    async fn load(&self, vendor: &Vendor, run: Run, mut outlet: Outlet, ledger: &Ledger<'_>) -> Result<(), MineError> {
        while let Some(reading) = outlet.next().await {
            match self.load_one(vendor, run, &reading, ledger).await {
                Err(error) if error.is_fatal() => return Err(error.into()),
                Err(error) => ledger.fail(&reading.response.url, error),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    async fn load_one(&self, vendor: &Vendor, run: Run, read: &Reading, ledger: &Ledger<'_>) -> Result<(), StoreError> {
        let (url, bytes) = (&read.response.url, &read.response.body[..]);
        let outcome = match &read.outcome {
            Ok(outcome) => outcome,
            Err(error) if error.is_by_choice() => {
                ledger.gap(url, false);
                ledger.skip(url, Skip::NeedsOcr, error, true);
                return Ok(());
            }
            Err(error) => {
                ledger.fail(url, error);
                return Ok(());
            }
        };
        let loaded = self.store.load(Delivery { vendor: &vendor.name, url, bytes, outcome, run: Some(run) }).await?;
        match outcome {
            Outcome::Datasheet(sheet) => ledger.update(|tally| {
                tally.datasheets += 1;
                tally.new_datasheets += usize::from(loaded == Loaded::New);
                tally.parts += sheet.records.iter().filter(|record| record.grade.is_none()).count();
            }),
            Outcome::Skipped(reason) => ledger.skip(url, Skip::NoDatasheet, reason, true),
        }
        Ok(())
    }
}
