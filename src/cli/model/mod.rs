//! `advisor model`: commands for those who edit the YAML.

mod check;

use anyhow::Result;

use super::{Exit, Globals};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Name every mistake in the models and catalogs, with its file, line and column
    Check(check::Args),
}

pub fn run(args: Args, globals: &Globals) -> Result<Exit> {
    match args.command {
        Command::Check(args) => check::run(args, globals),
    }
}
