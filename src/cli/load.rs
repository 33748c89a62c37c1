//! `advisor load`: files and folders to parts in the database.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tracing::{info, warn};

use super::{Exit, Globals, progress::Progress};
use crate::{
    mine::{Loading, load_files},
    reader,
    scout::{
        classify,
        directory::{self, Descriptors},
    },
    store::Store,
    wording::count,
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
    let models = globals.models()?;
    let vendor = args.vendor.trim();
    ensure!(!vendor.is_empty(), "--vendor needs a name");
    let vendor = models.vendor(vendor).map_or(vendor, |catalog| &catalog.name);
    let (files, unreadable) = reader::list_files(&args.paths);
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(!files.is_empty(), "found no file to read");

    let store = Store::open(globals.data_dir(), globals.database_url(), &models).await?;
    let loading = async {
        let (reader, progress) = (globals.reader(!args.no_ocr), Progress::new("Loading", Some(files.len())));
        let tally = load_files(files, vendor, &reader, &store, &|| progress.advance()).await?;
        classify::refresh(&store, &models, Some(vendor)).await;
        directory::refresh(&store, &models, Descriptors::Replace).await;
        anyhow::Ok(tally)
    };
    let Loading { parts, new, changed, unchanged, skipped, failed } = store.close_after(loading).await?;

    let failed = failed + unreadable.len();
    let (parts, datasheets) = (count(parts, "part"), count(new + changed + unchanged, "datasheet"));
    let news = format!("{new} new, {changed} changed, {unchanged} unchanged");
    info!("{parts} in {datasheets} ({news}); {skipped} skipped, {failed} failed");
    Ok(Exit::after(failed))
}
