//! `advisor mine`: manufacturers' sites to parts in the database.

use std::time::Duration;

use advisor_core::model::{Models, OwnFile, Vendor, VendorHost};
use anyhow::{Context, Result};
use tokio::signal::unix::{SignalKind, signal};
use tracing::{error, info};
use url::Url;

use super::{Access, Exit, Globals, output, progress::Progress, reread::reread};
use crate::{
    db::Database,
    mine::{MineError, Miner, RunStats, Schedule},
    scout::{
        self, classify,
        directory::{self, Descriptors},
    },
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// Catalogued vendors to mine; with none, they are listed
    #[arg(value_name = "VENDOR", conflicts_with_all = ["all", "vendor", "url"])]
    names: Vec<String>,
    /// Mine every catalogued vendor
    #[arg(long, conflicts_with_all = ["vendor", "url"])]
    all: bool,
    /// Limit --all to the catalogs in the folder of --vendors, or without it to those that the database keeps
    #[arg(long, requires = "all")]
    own_catalogs: bool,
    /// How many vendors to mine at once
    #[arg(long, value_name = "NUMBER", default_value_t = Schedule::default().jobs as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Leave out the vendors that any process has finished within so many hours
    #[arg(long, value_name = "HOURS", default_value_t = 0)]
    skip_recent: u16,
    /// The name under which the parts of the site at --url are stored
    #[arg(long, value_name = "NAME", value_parser = Vendor::parse_name)]
    vendor: Option<String>,
    /// The page to start from, for a site that has no catalog
    #[arg(long, requires = "vendor", value_parser = Vendor::parse_address)]
    url: Option<Url>,
    /// The families to look for [default: those of the catalog, or all]
    #[arg(long = "family", value_name = "FAMILY", value_delimiter = ',')]
    families: Vec<String>,
    /// Another host that belongs to the vendor, such as one for its documents
    #[arg(long = "host", value_name = "HOST")]
    hosts: Vec<VendorHost>,
    /// The pause between requests to a host; robots.txt can lengthen it [default: that of the catalog, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = Vendor::parse_delay, allow_negative_numbers = true)]
    delay: Option<Duration>,
    /// Stop after so many pages of a site [default: that of the catalog, or 20000]
    #[arg(long, value_name = "NUMBER", value_parser = Vendor::parse_page_limit)]
    max_pages: Option<usize>,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    if args.names.is_empty() && args.vendor.is_none() && !args.all {
        return globals.with_optional_database(async |_, models| list(models)).await;
    }
    let mining = async |db: &Database, models: &Models, vendors: Vec<Vendor>| {
        let miner = Miner::new(models, globals.workers(models, !args.no_ocr), db.clone());
        until_interrupted(async {
            let failed = reread(&miner).await?.failed;
            let exit = mine_all(&miner, db, models, &vendors, args.schedule()).await?;
            directory::refresh(db, models, Descriptors::Replace).await;
            Ok(if exit == Exit::Done { Exit::after(failed) } else { exit })
        })
        .await
    };
    globals.with_database_after(Access::Load, |models| args.vendors(models, globals), mining).await
}

/// Drops the work on Ctrl-C or SIGTERM, so that the database can be closed in order.
pub(super) async fn until_interrupted<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    tokio::select! {
        biased;
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        result = work => return result,
    }
    anyhow::bail!("interrupted; what was loaded is kept, and the next run goes on from there")
}

impl Args {
    fn schedule(&self) -> Schedule {
        Schedule {
            jobs: self.jobs.into(),
            shared: self.all,
            skip_recent: Duration::from_hours(self.skip_recent.into()),
        }
    }

    /// The vendors that were asked for, with the options laid over their catalogs.
    fn vendors(&self, models: &Models, globals: &Globals) -> Result<Vec<Vendor>> {
        let families = self.families.iter().map(|name| Vendor::parse_family(name, &models.families));
        let families: Vec<_> = families.collect::<Result<_, _>>().map_err(anyhow::Error::msg)?;
        let mut vendors = match (&self.vendor, &self.url) {
            (Some(name), Some(url)) => vec![uncatalogued(name, url, models)],
            _ => self.catalogued(&families, models, globals)?,
        };
        for vendor in &mut vendors {
            if !families.is_empty() {
                vendor.families.clone_from(&families);
            }
            vendor.hosts.extend_from_slice(&self.hosts);
            vendor.delay = self.delay.unwrap_or(vendor.delay);
            vendor.max_pages = self.max_pages.unwrap_or(vendor.max_pages);
        }
        Ok(vendors)
    }

    fn catalogued(&self, families: &[String], models: &Models, globals: &Globals) -> Result<Vec<Vendor>> {
        let names = || self.names.iter().chain(&self.vendor);
        for name in names() {
            models.vendor(name).with_context(|| {
                format!("`{name}` has no catalog; `advisor mine` lists those there are, and --url mines any other site")
            })?;
        }
        let is_named = |vendor: &Vendor| names().any(|name| name.eq_ignore_ascii_case(&vendor.name));
        let makes_any = |vendor: &Vendor| families.is_empty() || families.iter().any(|family| vendor.makes(family));
        let given: Vec<_> = globals.given_yaml()?.vendors.iter().filter_map(OwnFile::vendor).collect();
        let is_own = |vendor: &Vendor| {
            !vendor.shipped && (globals.vendors.is_none() || given.contains(&vendor.name.to_lowercase()))
        };
        let offered: Vec<_> = models.vendors.iter().filter(|vendor| !self.own_catalogs || is_own(vendor)).collect();
        anyhow::ensure!(!offered.is_empty(), "--own-catalogs needs --vendors, with a catalog that is not shipped");
        let chosen = offered.into_iter().filter(|vendor| is_named(vendor) || (self.all && makes_any(vendor)));
        let chosen: Vec<_> = chosen.cloned().collect();
        anyhow::ensure!(!chosen.is_empty(), "no catalog lists {}", families.join(" or "));
        Ok(chosen)
    }
}

/// A catalog of the same name lends its words, but none of its addresses: only the given site is contacted.
fn uncatalogued(name: &str, url: &Url, models: &Models) -> Vendor {
    match models.vendor(name) {
        Some(catalog) => Vendor { synonyms: catalog.synonyms.clone(), ..Vendor::new(&catalog.name, url.clone()) },
        None => Vendor::new(name, url.clone()),
    }
}

fn list(models: &Models) -> Result<Exit> {
    let row = |vendor: &Vendor| {
        let families = if vendor.families.is_empty() { "all".into() } else { vendor.families.join(", ") };
        vec![vendor.name.clone(), vendor.title.clone(), families, vendor.home.to_string()]
    };
    output::table(&["vendor", "title", "families", "home"], &models.vendors.iter().map(row).collect::<Vec<_>>())?;
    info!("Name the vendors to mine, or give --all. For another site, give --vendor, --url and --family.");
    Ok(Exit::Done)
}

/// Mines the vendors side by side. One that cannot be reached does not stop the others.
pub(super) async fn mine_all(
    miner: &Miner<'_>,
    db: &Database,
    models: &Models,
    vendors: &[Vendor],
    schedule: Schedule,
) -> Result<Exit> {
    let exits = miner.each_due(vendors, schedule, async |vendor| mine_one(miner, db, models, vendor).await).await?;
    if exits.iter().all(|exit| *exit == Some(Exit::NothingDone)) {
        return Ok(Exit::NothingDone);
    }
    Ok(Exit::after(exits.iter().flatten().filter(|exit| **exit != Exit::Done).count()))
}

async fn mine_one(miner: &Miner<'_>, db: &Database, models: &Models, vendor: &Vendor) -> Result<Exit> {
    let name = &vendor.name;
    info!("{name}: mining {}", vendor.home);
    let progress = Progress::new(name, None);
    let mined = async {
        let history = classify::site_history(db, models, vendor).await?;
        miner.mine(vendor, history, &|stats| progress.set_message(&progress_message(stats))).await
    }
    .await;
    if !matches!(mined, Err(MineError::Database(_))) {
        scout::refresh(db, models, Some(name)).await;
    }
    let exit = match mined {
        Ok(stats) => {
            info!("{name}: {}", summary(&stats));
            Exit::after(stats.failures.len())
        }
        Err(cause @ MineError::Unreachable { .. }) => {
            error!("{name}: {cause}");
            Exit::NothingDone
        }
        Err(cause) => return Err(cause).with_context(|| format!("stopped while mining {name}")),
    };
    if exit != Exit::Done && !vendor.notes.is_empty() {
        info!("{name}: its catalog notes: {}", vendor.notes);
    }
    Ok(exit)
}

fn progress_message(stats: &RunStats) -> String {
    let (pages, documents) = (count(stats.pages, "page"), count(stats.documents, "document"));
    format!("{pages} read, {documents} found, {} loaded", count(stats.datasheets, "datasheet"))
}

fn summary(stats: &RunStats) -> String {
    let (parts, datasheets) = (count(stats.parts, "part"), count(stats.datasheets, "datasheet"));
    let reasons: Vec<_> = stats.skips.iter().map(|(skip, number)| format!("{number} {skip}")).collect();
    let reasons = if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join(", ")) };
    let moved = if stats.moved == 0 { String::new() } else { format!(", {} moved", stats.moved) };
    let rendered = if stats.rendered == 0 { String::new() } else { format!(" ({} in a browser)", stats.rendered) };
    format!(
        "{parts} in {datasheets} ({} new{moved}) from {}{rendered}; {} skipped{reasons}, {} failed",
        stats.new_datasheets,
        count(stats.pages, "page"),
        stats.skips.values().sum::<usize>(),
        stats.failures.len(),
    )
}
