//! Arguments and output, one file per command. Results go to standard output, all else to standard error.

mod alternatives;
mod bom;
mod demo;
mod explain;
mod extract;
mod fetch;
mod format;
mod import;
mod load;
mod mine;
mod model;
pub mod output;
pub mod progress;
#[cfg(test)]
mod reference;
mod report;
mod reread;
mod scout;
mod search;
mod serve;
mod sql;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use advisor_core::model::Models;
use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};
use tracing::Level;

use crate::worker::{self, Limits, WorkerOptions, WorkerPool};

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
    /// Rank the parts that are at least as good as one, with their differences
    Alternatives(alternatives::Args),
    /// Give the match, status, changes and alternatives for each line of a bill of materials
    Bom(bom::Args),
    /// Find new types, suppliers and addresses in the pages and datasheets that are stored
    Scout(scout::Args),
    /// Say why a datasheet gives the values that it does, and why it gives no others
    Explain(explain::Args),
    /// Work on models and vendor catalogs
    Model(model::Args),
    #[command(name = worker::WORKER_COMMAND, hide = true)]
    Worker,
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
            Self::Alternatives(args) => block_on(alternatives::run(args, globals)),
            Self::Bom(args) => block_on(bom::run(args, globals)),
            Self::Scout(args) => block_on(scout::run(args, globals)),
            Self::Explain(args) => block_on(explain::run(args, globals)),
            Self::Model(args) => model::run(args, globals),
            Self::Worker => Ok(worker::work().map(|()| Exit::Done)?),
        }
    }
}

/// The options that every command takes, before or after its name.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Folder for the datasheet archive and the embedded database
    #[arg(long, global = true, value_name = "DIR", env = "ADVISOR_DATA_DIR", default_value = "advisor-data")]
    pub data_dir: PathBuf,
    /// PostgreSQL server to use in place of the embedded one
    #[arg(long, global = true, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,
    /// Folder of models that add to the shipped ones or override them
    #[arg(long, global = true, value_name = "DIR")]
    pub models: Option<PathBuf>,
    /// Folder of vendor catalogs that add to the shipped ones or override them
    #[arg(long, global = true, value_name = "DIR")]
    pub vendors: Option<PathBuf>,
    /// Give up on a document that takes longer to read
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = Limits::default().time.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    time_limit: u64,
    /// Give up on a document that takes more memory to read
    #[arg(long, global = true, value_name = "MB", default_value_t = Limits::default().megabytes)]
    #[arg(value_parser = value_parser!(u64).range(64..=1_000_000))]
    memory_limit: u64,
    /// Report only warnings and errors
    #[arg(long, short, global = true)]
    quiet: bool,
    /// Report each step
    #[arg(long, short, global = true)]
    verbose: bool,
}

impl Globals {
    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// The server's URL; an empty `DATABASE_URL` counts as none.
    pub fn database_url(&self) -> Option<&str> {
        self.database_url.as_deref().filter(|url| !url.is_empty())
    }

    pub fn models(&self) -> Result<Models> {
        Ok(crate::shipped::load_models(self.models.as_deref(), self.vendors.as_deref())?)
    }

    pub fn workers(&self, ocr: bool) -> WorkerPool {
        let limits = Limits { time: Duration::from_secs(self.time_limit), megabytes: self.memory_limit };
        WorkerPool::new(WorkerOptions { models: self.models.clone(), vendors: self.vendors.clone(), ocr, limits })
    }

    fn log_level(&self) -> Level {
        match (self.verbose, self.quiet) {
            (true, _) => Level::DEBUG,
            (_, true) => Level::WARN,
            _ => Level::INFO,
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
