//! `advisor load`: files and folders to parts in the database.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tracing::{info, warn};

use super::{Access, Exit, Globals, progress::Progress};
use crate::{
    mine::{LoadStats, load_files},
    parts::Fingerprints,
    scout,
    wording::count,
    worker,
};

#[derive(clap::Args)]
pub struct Args {
    /// PDF or HTML files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The vendor whose datasheets they are; it needs no catalog
    #[arg(long, value_name = "NAME")]
    vendor: String,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let vendor = args.vendor.trim();
    ensure!(!vendor.is_empty(), "--vendor needs a name");
    let (files, unreadable) = worker::list_files(&args.paths);
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(!files.is_empty(), "found no file to read");

    let loading = globals.with_database(Access::Load, async |db, models| {
        let vendor = models.vendor(vendor).map_or(vendor, |catalog| &catalog.name);
        let (workers, progress) = (globals.workers(models, !args.no_ocr), Progress::new("Loading", Some(files.len())));
        let (fingerprints, on_file) = (Fingerprints::new(models).with_ocr(workers.has_ocr()), || progress.advance());
        let stats = load_files(files, &unreadable, vendor, &workers, db, &fingerprints, &on_file).await?;
        scout::refresh(db, models, Some(vendor)).await;
        Ok(stats)
    });
    let LoadStats { parts, new, changed, unchanged, skipped, failed } = loading.await?;

    let (parts, datasheets) = (count(parts, "part"), count(new + changed + unchanged, "datasheet"));
    let news = format!("{new} new, {changed} changed, {unchanged} unchanged");
    info!("{parts} in {datasheets} ({news}); {skipped} skipped, {failed} failed");
    Ok(Exit::after(failed))
}
