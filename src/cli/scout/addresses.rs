//! `advisor scout similar`, `home` and `moved`: addresses, each with its reasons.

use advisor_core::model::{Models, Vendor};
use anyhow::{Context, Result};
use tracing::{info, warn};
use url::Url;

use crate::{
    cli::{Exit, Globals, fetch::FetchArgs, format::Nested, output},
    db::Database,
    moved::{FoundPage, LostPage},
    scout::{self, Candidate, pages::Fetcher},
};

/// The most reasons of one candidate in a table.
const REASONS_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct SimilarArgs {
    /// Vendors, each by its name or the address of its home page
    #[arg(value_name = "VENDOR", required = true)]
    given: Vec<String>,
    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    fetching: FetchArgs,
}

#[derive(clap::Args)]
pub struct HomeArgs {
    /// The manufacturer's name
    #[arg(required = true)]
    name: Vec<String>,
    /// Fetch the best candidates, so that their titles and texts count
    #[arg(long)]
    fetch: bool,
    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    fetching: FetchArgs,
}

#[derive(clap::Args)]
pub struct MovedArgs {
    /// The dead address
    #[arg(value_parser = Vendor::parse_address)]
    url: Url,
    /// The page's title [default: the stored one]
    #[arg(long)]
    title: Option<String>,
    /// Words that the page's text has
    #[arg(long)]
    phrase: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
    #[command(flatten)]
    fetching: FetchArgs,
}

#[derive(clap::Args)]
struct ListArgs {
    /// How many candidates to print
    #[arg(long, value_name = "NUMBER", default_value_t = 10)]
    limit: usize,
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
}

pub async fn similar(args: SimilarArgs, db: &Database, models: &Models, globals: &Globals) -> Result<Exit> {
    let rank = async |fetcher: &mut Fetcher| Ok(scout::similar::rank(&args.given, models, fetcher).await?);
    let (ranked, exit) = args.fetching.with_fetcher(db, models, globals, rank).await?;
    args.list.print(ranked, "no stored page links to them, and no other vendor has their families")?;
    Ok(exit)
}

pub async fn home(args: HomeArgs, db: &Database, models: &Models, globals: &Globals) -> Result<Exit> {
    let name = args.name.join(" ");
    let rank = async |fetcher: &mut Fetcher| Ok(scout::home::rank(&name, fetcher, args.fetch).await?);
    let (ranked, exit) = args.fetching.with_fetcher(db, models, globals, rank).await?;
    args.list.print(ranked, "no stored link, title or datasheet has that name")?;
    Ok(exit)
}

pub async fn moved(args: MovedArgs, db: &Database, models: &Models, globals: &Globals) -> Result<Exit> {
    let mut lost = LostPage::recall(args.url, db).await?;
    lost.tell(args.title, args.phrase);
    let words =
        lost.words().context("nothing is stored of that address; give its --title, or a --phrase that it has")?;
    let seek = async |fetcher: &mut Fetcher| {
        let found = scout::moved::find_anywhere(&lost, &words, fetcher).await?;
        Ok((found, fetcher.is_spent()))
    };
    let ((found, is_spent), _) = args.fetching.with_fetcher(db, models, globals, seek).await?;
    match (&found, args.format) {
        (_, Nested::Json) => output::json(&found)?,
        (Some(FoundPage { url, reasons, .. }), _) => {
            output::line(url.as_str())?;
            reasons.iter().try_for_each(|reason| output::line(&format!("  {reason}")))?;
        }
        (None, _) => {}
    }
    if found.is_none() {
        warn!("{} was not found{}", lost.url, if is_spent { " within the budget" } else { ", and no lead is left" });
    }
    Ok(Exit::after(usize::from(found.is_none())))
}

impl ListArgs {
    fn print(&self, mut ranked: Vec<Candidate>, why_none: &str) -> Result<()> {
        if ranked.is_empty() {
            info!("{why_none}; mine or fetch more pages, or give --searxng");
        }
        ranked.truncate(self.limit);
        if let Nested::Json = self.format {
            return Ok(output::json(&ranked)?);
        }
        for Candidate { name, url, points, reasons } in &ranked {
            let title: Vec<_> = name.iter().chain(url).map(String::as_str).collect();
            output::line(&format!("{points:>4}  {}", title.join("  ")))?;
            for reason in reasons.iter().take(REASONS_SHOWN) {
                output::line(&format!("      {:>+3}  {}", reason.points, reason.reason))?;
            }
            if reasons.len() > REASONS_SHOWN {
                output::line(&format!("           and {} more", reasons.len() - REASONS_SHOWN))?;
            }
        }
        Ok(())
    }
}
