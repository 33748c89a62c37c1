//! `advisor load`: files and folders to parts in the database.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::{Exit, Globals, progress::Progress};
use crate::{
    extract::Outcome,
    mine,
    reader::{self, InputFile, Reader},
    scout::{
        classify,
        directory::{self, Descriptors},
    },
    store::{Delivery, Loaded, Store, StoreError},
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

#[derive(Default)]
struct Tally {
    parts: usize,
    new: usize,
    changed: usize,
    unchanged: usize,
    skipped: usize,
    failed: usize,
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
        let tally = load_all(files, vendor, globals.reader(!args.no_ocr), &store).await?;
        classify::refresh(&store, &models, Some(vendor)).await;
        directory::refresh(&store, &models, Descriptors::Replace).await;
        anyhow::Ok(tally)
    };
    let Tally { parts, new, changed, unchanged, skipped, failed } = store.close_after(loading).await?;

    let failed = failed + unreadable.len();
    let (parts, datasheets) = (count(parts, "part"), count(new + changed + unchanged, "datasheet"));
    let news = format!("{new} new, {changed} changed, {unchanged} unchanged");
    info!("{parts} in {datasheets} ({news}); {skipped} skipped, {failed} failed");
    Ok(Exit::after(failed))
}

async fn load_all(files: Vec<InputFile>, vendor: &str, reader: Reader, store: &Store) -> Result<Tally> {
    let progress = Progress::new("Loading", Some(files.len()));
    // As tasks, so that reading goes on while the database works.
    let read = |file: InputFile| {
        let (reader, vendor) = (reader.clone(), vendor.to_owned());
        tokio::spawn(async move { (reader.read_file(&file, Some(&vendor)).await, file.path) })
    };
    let mut readings = stream::iter(files).map(read).buffered(reader.workers() * 4);

    let mut tally = Tally::default();
    while let Some(task) = readings.next().await {
        let (reading, path) = task?;
        let stored = async {
            let (bytes, outcome) = reading?;
            // A file that is neither PDF nor HTML comes with no bytes, and is not worth keeping.
            let loaded = if bytes.is_empty() {
                Loaded::Unchanged
            } else {
                let url = mine::file_url(&path).context("the path cannot be written as a URL")?;
                store.load(Delivery { vendor, url: &url, bytes: &bytes, outcome: &outcome, run: None }).await?
            };
            anyhow::Ok((outcome, loaded))
        };
        match stored.await {
            Ok((Outcome::Datasheet(sheet), loaded)) => {
                tally.parts += sheet.records.iter().filter(|record| record.grade.is_none()).count();
                match loaded {
                    Loaded::New => tally.new += 1,
                    Loaded::Changed => tally.changed += 1,
                    Loaded::Unchanged => tally.unchanged += 1,
                }
            }
            Ok((Outcome::Skipped(reason), _)) => {
                info!("skipped {}: {reason}", path.display());
                tally.skipped += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(reader::ReadError::is_by_choice) => {
                info!("skipped {}: {error}", path.display());
                tally.skipped += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(StoreError::is_fatal) => {
                return Err(error.context(format!("stopped at {}", path.display())));
            }
            Err(error) => {
                warn!("{}: {error}", path.display());
                tally.failed += 1;
            }
        }
        progress.advance();
    }
    mine::transcribe(&reader, store, vendor).await?;
    Ok(tally)
}
