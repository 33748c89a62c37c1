//! `advisor backup`: the database and the archive as one file.

use std::path::PathBuf;

use anyhow::Result;
use tracing::{info, warn};

use super::{Exit, Globals};
use crate::{
    db::backup::{self, Summary},
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// The ZIP file to write; it must not exist yet
    file: PathBuf,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let summary = globals.with_bare_database(async |db| Ok(backup::write(db, &args.file).await?)).await?;
    Ok(tell(&format!("{} has", args.file.display()), &summary))
}

pub(super) fn tell(opening: &str, Summary { tables, rows, documents, omissions }: &Summary) -> Exit {
    omissions.iter().for_each(|omission| warn!("left out {omission}"));
    info!("{opening} {} of {} and {}", count(*rows, "row"), count(*tables, "table"), count(*documents, "document"));
    Exit::after(omissions.len())
}
