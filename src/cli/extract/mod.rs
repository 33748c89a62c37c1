//! `advisor extract`: files and folders to parts on standard output.

mod formats;

use std::path::PathBuf;

use advisor_extract::Outcome;
use anyhow::{Result, ensure};
use futures::StreamExt;
use tracing::{info, warn};

use self::formats::Format;
use super::{Exit, Globals, progress::Progress};
use crate::{wording::count, worker};

#[derive(clap::Args)]
pub struct Args {
    /// PDF or HTML files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the parts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let models = globals.models_of_files()?;
    let (files, unreadable) = worker::list_files(&args.paths);
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(!files.is_empty(), "found no file to read");

    let (mut parts, mut datasheets, mut skipped, mut failed) = (0, 0, 0, unreadable.len());
    let progress = Progress::new("Reading", Some(files.len()));
    let mut readings = globals.workers(&models, !args.no_ocr).read_parts(files);
    args.format.print_header()?;
    while let Some((path, reading)) = readings.next().await {
        let file = path.to_string_lossy();
        if let Ok(outcome) = &reading {
            worker::warn_of_gaps(&file, outcome);
        }
        match reading {
            Ok(Outcome::Datasheet(sheet)) => {
                args.format.print(&file, &sheet, &models)?;
                parts += sheet.records.iter().filter(|record| record.grade.is_none()).count();
                datasheets += 1;
            }
            Ok(Outcome::Skipped(reason)) => {
                info!("skipped {file}: {reason}");
                skipped += 1;
            }
            Err(error) if error.is_by_choice() => {
                info!("skipped {file}: {error}");
                skipped += 1;
            }
            Err(error) => {
                warn!("{file}: {error}");
                failed += 1;
            }
        }
        progress.advance();
    }
    drop(progress);
    info!("{} in {}; {skipped} skipped, {failed} failed", count(parts, "part"), count(datasheets, "datasheet"));
    Ok(Exit::after(failed))
}
