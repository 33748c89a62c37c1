//! `advisor restore`: a backup into a new data folder or an empty database.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, Globals, backup::tell};
use crate::db::backup;

#[derive(clap::Args)]
pub struct Args {
    /// A file that `advisor backup` has written
    file: PathBuf,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    Ok(tell("restored", &backup::restore(&args.file, globals.data_dir(), globals.database_url()).await?))
}
