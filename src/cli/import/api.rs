//! `advisor import digikey` and `advisor import mouser`: offers and datasheets from a distributor's API.

use std::{path::PathBuf, time::Duration};

use advisor_core::{
    model::{Models, Vendor},
    quantity::Decimal,
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::value_parser;
use tracing::{error, info, warn};
use url::Url;

use super::{rate, warn_of_currencies};
use crate::{
    cli::{Access, Exit, Globals, mine::until_interrupted, output, progress::Progress},
    db::Database,
    distributors::{self, Api, ApiError, DatasheetStats, Limits, Options, Outcome, Wanted},
    scout,
    supply::bom::{self, Line, NamedColumn, saved},
    tabular,
    wording::count,
};

/// How many of the numbers that a distributor does not list are named.
const SHOWN_UNLISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A bill of materials [default: all that are saved]
    file: Option<PathBuf>,
    /// Say what a column of the file holds, such as part=MPN
    #[arg(long, value_name = "ROLE=HEADING", requires = "file")]
    column: Vec<NamedColumn>,
    /// Do not ask again for a part number that was answered within so many hours
    #[arg(long, value_name = "HOURS", default_value_t = 20)]
    max_age: u16,
    /// The most calls in 24 hours [default: 1000]
    #[arg(long, value_name = "CALLS", value_parser = value_parser!(u32).range(1..))]
    daily_limit: Option<u32>,
    /// What one unit of another currency is worth, such as EUR=1.08
    #[arg(long, value_name = "CODE=WORTH", value_parser = rate)]
    rate: Vec<(String, Decimal)>,
    /// Another address of the API, such as its sandbox
    #[arg(long, value_name = "URL", value_parser = Vendor::parse_address)]
    api_url: Option<Url>,
    /// Do not fetch the datasheets
    #[arg(long)]
    no_datasheets: bool,
    /// The pause between requests to a datasheet's host; robots.txt can lengthen it [default: that of the catalog, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = Vendor::parse_delay, allow_negative_numbers = true)]
    delay: Option<Duration>,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

/// `api` has the error if its keys are missing.
pub async fn run<A: Api>(api: Result<A, String>, args: Args, globals: &Globals) -> Result<Exit> {
    let api = api.map_err(|cause| anyhow!("{} needs your own keys: {cause}", A::NAME))?;
    let access = match (&args.file, args.no_datasheets) {
        (Some(_), false) => Access::Load,
        (Some(_), true) => Access::Annotate,
        (None, false) => Access::Update,
        (None, true) => Access::Read,
    };
    let work = async |db: &Database, models: &Models, lines: Option<Vec<Line>>| {
        let lines = match lines {
            Some(lines) => lines,
            None => saved::lines_of_all(db).await?,
        };
        ensure!(!lines.is_empty(), "no bill of materials is saved; name a file");
        let wanted = Wanted::of(&lines);
        ensure!(!wanted.is_empty(), "no fitted line has a part number");
        until_interrupted(import(api, &wanted, &args, db, models, globals)).await
    };
    globals.with_database_after(access, |models| args.read(models), work).await
}

impl Args {
    fn read(&self, models: &Models) -> Result<Option<Vec<Line>>> {
        let Some(file) = &self.file else { return Ok(None) };
        let read = tabular::file_bytes(file)
            .map_err(Into::into)
            .and_then(|bytes| bom::read(&bytes, &models.words.supply, &self.column));
        let read = read.with_context(|| format!("cannot read {}", file.display()))?;
        info!("{}", read.columns_read());
        read.oddities.iter().for_each(|oddity| warn!("{oddity}"));
        Ok(Some(read.lines))
    }
}

async fn import<A: Api>(
    api: A,
    wanted: &[Wanted],
    args: &Args,
    db: &Database,
    models: &Models,
    globals: &Globals,
) -> Result<Exit> {
    let options = Options {
        address: args.api_url.clone().map_or_else(|| A::ADDRESS.parse(), Ok)?,
        limits: Limits { per_day: args.daily_limit.unwrap_or(A::LIMITS.per_day), ..A::LIMITS },
        rates: args.rate.clone(),
    };
    let due = Wanted::due(db, A::NAME, wanted, args.max_age).await?;
    let progress = Progress::new(A::NAME, Some(due.len()));
    let outcome = distributors::import(db, api, &due, &options, &models.words, &|| progress.advance()).await;
    drop(progress);
    let outcome = outcome.with_context(|| format!("cannot ask {}", A::NAME))?;
    saved::note_supply(db, models).await?;
    let exit = report(A::NAME, &outcome, wanted.len() - due.len())?;
    outcome.imported.iter().for_each(|imported| warn_of_currencies(imported, &args.rate));

    if !args.no_datasheets {
        let (workers, source) = (globals.workers(models, !args.no_ocr), (A::NAME, &options.address));
        let DatasheetStats { loaded, missed } =
            distributors::load_datasheets(db, models, &workers, source, wanted, args.delay).await?;
        if loaded > 0 {
            scout::refresh(db, models, None).await;
        }
        output::line(&format!("Loaded {}; {missed} could not be.", count(loaded, "datasheet")))?;
    }
    Ok(exit)
}

fn report(name: &str, outcome: &Outcome, recent: usize) -> Result<Exit> {
    let Outcome { listed, offers, unlisted, failed, stopped, imported } = outcome;
    failed.iter().for_each(|(code, cause)| error!("{name}, {code}: {cause}"));
    match stopped {
        Some((left, cause @ ApiError::Limit(_))) => {
            warn!("{name}: {cause}. Run this again then, for the {} left.", count(*left, "part number"));
        }
        Some((_, cause)) if imported.is_none() => bail!("cannot ask {name}: {cause}"),
        Some((left, cause)) => {
            error!("{name}: {cause}. The next run goes on with the {} left.", count(*left, "part number"))
        }
        None => {}
    }
    if !unlisted.is_empty() {
        let more = if unlisted.len() > SHOWN_UNLISTED { " and others" } else { "" };
        info!("{name} does not list {}{more}.", unlisted[..unlisted.len().min(SHOWN_UNLISTED)].join(", "));
    }
    let (offers, left) = (count(*offers, "offer"), stopped.as_ref().map_or(0, |(left, _)| *left));
    output::line(&format!(
        "Imported {offers} of {}; {} not listed, {} failed, {recent} up to date, {left} left.",
        count(*listed, "part number"),
        unlisted.len(),
        failed.len()
    ))?;
    Ok(Exit::after(failed.len() + left))
}
