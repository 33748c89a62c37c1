//! The options and the summary of the commands that fetch pages from any site.

use std::time::Duration;

use advisor_core::model::{Models, Vendor};
use anyhow::Result;
use tracing::{info, warn};
use url::Url;

use super::{Exit, Globals, mine::until_interrupted};
use crate::{
    db::Database,
    scout::{
        directory::{self, Descriptors},
        pages::{FetchOptions, FetchStats, Fetcher},
    },
    wording::count,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Fetching")]
pub struct FetchArgs {
    /// The most pages to ask for
    #[arg(long, value_name = "PAGES", default_value_t = 50)]
    budget: usize,
    /// The pause between requests to a host; robots.txt can lengthen it [default: that of the catalog, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = Vendor::parse_delay, allow_negative_numbers = true)]
    delay: Option<Duration>,
    /// Take a page from the database if it was fetched within so many hours
    #[arg(long, value_name = "HOURS", default_value_t = 24)]
    max_age: u16,
    /// A SearXNG instance to ask, besides the stored pages
    #[arg(long, value_name = "URL", env = "ADVISOR_SEARXNG", value_parser = Vendor::parse_address)]
    searxng: Option<Url>,
}

impl FetchArgs {
    /// Does some work with a fetcher, and says what it fetched. The exit tells whether a page is missing from the result.
    pub async fn with_fetcher<T>(
        &self,
        db: &Database,
        models: &Models,
        globals: &Globals,
        work: impl AsyncFnOnce(&mut Fetcher) -> Result<T>,
    ) -> Result<(T, Exit)> {
        let (budget, delay, engine) = (self.budget, self.delay, self.searxng.clone());
        let options = FetchOptions { budget, delay, engine, max_age: Duration::from_hours(self.max_age.into()) };
        let mut fetcher = Fetcher::new(db, globals.workers(models, false), models, options).await?;
        let result = until_interrupted(work(&mut fetcher)).await?;
        let FetchStats { asked, failures, left_out } = fetcher.close();
        if asked > 0 {
            info!("asked for {} of a budget of {budget}; {failures} failed", count(asked, "page"));
            directory::refresh(db, models, Descriptors::Keep).await;
        }
        if !left_out.is_empty() {
            let more = count(left_out.len(), "more page");
            warn!(
                "the budget of {budget} left out {more}, so the answer may lack rows; run it again, or raise --budget"
            );
        }
        Ok((result, Exit::after(failures + left_out.len())))
    }
}
