//! `advisor model`: commands for those who edit the YAML.

mod check;
mod diff;
mod draft;
mod export;
mod files;
mod next_step;
mod reset;
mod schema;
mod test;

use anyhow::Result;

use super::{Exit, Globals, block_on};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Name every mistake in the models and catalogs, with its file, line and column
    Check(check::Args),
    /// Print the JSON Schema by which an editor completes and explains the keys
    Schema(schema::Args),
    /// Draft a new family's models from its datasheets, and from an expected.csv among them
    New(draft::NewArgs),
    /// Print what datasheets state and no characteristic claims, as YAML to paste
    Suggest(draft::SuggestArgs),
    /// Compare what the models read with the values in expected.csv
    Test(test::Args),
    /// Show what the models would change in the database, and change nothing
    Diff(diff::Args),
    /// Write the review's decisions as expected values, with their datasheets
    Export(export::Args),
    /// List the models and catalogs that the database keeps, or write them into a folder
    Files(files::Args),
    /// Show what going back to the shipped models or catalogs would change, and do it if told to
    Reset(reset::Args),
}

pub fn run(args: Args, globals: &Globals) -> Result<Exit> {
    match args.command {
        Command::Check(args) => check::run(args, globals),
        Command::Schema(args) => schema::run(&args),
        Command::New(args) => block_on(draft::new(args, globals)),
        Command::Suggest(args) => block_on(draft::suggest(args, globals)),
        Command::Test(args) => block_on(test::run(args, globals)),
        Command::Diff(args) => block_on(diff::run(args, globals)),
        Command::Export(args) => block_on(export::run(args, globals)),
        Command::Files(args) => block_on(files::run(args, globals)),
        Command::Reset(args) => block_on(reset::run(args, globals)),
    }
}
