//! Arguments and output, one file per command. Results go to standard output, all else to standard error.

mod alternatives;
mod backup;
mod bom;
mod database;
mod demo;
mod explain;
mod extract;
mod fetch;
mod format;
mod globals;
mod import;
mod kicad;
mod load;
mod lookup;
mod mine;
mod model;
pub mod output;
pub mod progress;
#[cfg(test)]
mod reference;
mod report;
mod reread;
mod restore;
mod scout;
mod search;
mod serve;
mod sql;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

pub use self::{database::Access, globals::Globals};
use crate::worker;

/// Mines manufacturers' sites and datasheets into a parametric parts database.
#[derive(Parser)]
#[command(name = "advisor", version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Mine a built-in site of invented manufacturers and query the result
    Demo(demo::Args),
    /// Print the parts in datasheets, with no database
    Extract(extract::Args),
    /// Put the parts in datasheets into the database
    Load(load::Args),
    /// Find the datasheets on manufacturers' sites and put their parts into the database
    Mine(mine::Args),
    /// Read archived datasheets again after the models or the program have changed
    Reread(reread::Args),
    /// Say what changed in the last run, or since a date
    Report(report::Args),
    /// Search, check and correct parts in a browser
    Serve(serve::Args),
    /// Find parts by their characteristics, price, stock or part number
    Search(search::Args),
    /// Run a read-only SQL query
    Sql(sql::Args),
    /// Bring in suppliers' offers
    Import(import::Args),
    /// Say what each part number or order code is, with the values that hold for it
    Lookup(lookup::Args),
    /// Rank the parts that are at least as good as one, with their differences
    Alternatives(alternatives::Args),
    /// Check each line of a bill of materials, cost the build, and save it for the report
    Bom(bom::Args),
    /// Write libraries for KiCad
    Kicad(kicad::Args),
    /// Find new types, suppliers and addresses in the pages and datasheets that are stored
    Scout(scout::Args),
    /// Say why a datasheet gives the values that it does, and why it gives no others
    Explain(explain::Args),
    /// Work on models and vendor catalogs
    Model(model::Args),
    /// Write the database and the archive into one file
    Backup(backup::Args),
    /// Put a backup into a new data folder or an empty database
    Restore(restore::Args),
    #[command(name = worker::WORKER_COMMAND, hide = true)]
    Worker,
    #[cfg(feature = "embedded")]
    #[command(name = crate::db::HOST_COMMAND, hide = true)]
    Host,
}

impl Command {
    fn run(self, globals: &Globals) -> Result<Exit> {
        match self {
            Self::Demo(args) => block_on(demo::run(args, globals)),
            Self::Extract(args) => block_on(extract::run(args, globals)),
            Self::Load(args) => block_on(load::run(args, globals)),
            Self::Mine(args) => block_on(mine::run(args, globals)),
            Self::Reread(args) => block_on(reread::run(args, globals)),
            Self::Report(args) => block_on(report::run(args, globals)),
            Self::Serve(args) => block_on(serve::run(args, globals)),
            Self::Search(args) => block_on(search::run(args, globals)),
            Self::Sql(args) => block_on(sql::run(args, globals)),
            Self::Import(args) => block_on(import::run(args, globals)),
            Self::Lookup(args) => block_on(lookup::run(args, globals)),
            Self::Alternatives(args) => block_on(alternatives::run(args, globals)),
            Self::Bom(args) => block_on(bom::run(args, globals)),
            Self::Kicad(args) => block_on(kicad::run(args, globals)),
            Self::Scout(args) => block_on(scout::run(args, globals)),
            Self::Explain(args) => block_on(explain::run(args, globals)),
            Self::Model(args) => model::run(args, globals),
            Self::Backup(args) => block_on(backup::run(args, globals)),
            Self::Restore(args) => block_on(restore::run(args, globals)),
            Self::Worker => Ok(worker::work().map(|()| Exit::Done)?),
            #[cfg(feature = "embedded")]
            Self::Host => crate::db::host::run(globals.data_dir()).map(|()| Exit::Done),
        }
    }
}

const EXIT_STATUS: &str = "Exit status: 0 done; 1 done, but some input failed; 2 nothing could be done.";

/// How a command ended. One that returns an error ends as [`Exit::NothingDone`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// Each input that failed has been named.
    SomeFailed = 1,
    NothingDone = 2,
}

impl Exit {
    /// The end of a run in which so many inputs failed.
    pub fn after(failures: usize) -> Self {
        if failures == 0 { Self::Done } else { Self::SomeFailed }
    }
}

fn block_on(command: impl Future<Output = Result<Exit>>) -> Result<Exit> {
    tokio::runtime::Runtime::new()?.block_on(command)
}

/// Runs the command on the program's command line.
pub fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse();
    progress::start_logging(globals.log_level());
    let exit = command.run(&globals).unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(output::OutputError::is_closed_pipe) {
            return Exit::Done;
        }
        format!("{error:#}").lines().for_each(|line| tracing::error!("{line}"));
        Exit::NothingDone
    });
    ExitCode::from(exit as u8)
}
