//! The options that every command takes.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use advisor_core::model::{Models, OwnYaml};
use anyhow::Result;
use clap::value_parser;
use tracing::Level;

use crate::{
    shipped,
    worker::{Limits, WorkerOptions, WorkerPool},
};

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
    /// Folder of models that add to the shipped ones or override them; load, mine and reread keep them in the database
    #[arg(long, global = true, value_name = "DIR")]
    pub models: Option<PathBuf>,
    /// Folder of vendor catalogs that add to the shipped ones or override them; they are kept as models are
    #[arg(long, global = true, value_name = "DIR")]
    pub vendors: Option<PathBuf>,
    /// Give up on a document that takes longer to read
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = Limits::default().time.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    pub(super) time_limit: u64,
    /// Give up on a document that takes more memory to read
    #[arg(long, global = true, value_name = "MB", default_value_t = Limits::default().megabytes)]
    #[arg(value_parser = value_parser!(u64).range(64..=1_000_000))]
    pub(super) memory_limit: u64,
    /// Report only warnings and errors
    #[arg(long, short, global = true)]
    pub(super) quiet: bool,
    /// Report each step
    #[arg(long, short, global = true)]
    pub(super) verbose: bool,
}

impl Globals {
    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// The server's URL; an empty `DATABASE_URL` counts as none.
    pub fn database_url(&self) -> Option<&str> {
        self.database_url.as_deref().filter(|url| !url.trim().is_empty())
    }

    /// The shipped models with the given folders, for a command that works on files alone. One that has a database
    /// gets its models from [`Self::with_database`].
    pub fn models_of_files(&self) -> Result<Models> {
        Ok(shipped::load_models(self.models.as_deref(), self.vendors.as_deref())?)
    }

    /// The files of `--models` and `--vendors`.
    pub fn given_yaml(&self) -> Result<OwnYaml> {
        Ok(OwnYaml::read(self.models.as_deref(), self.vendors.as_deref())?)
    }

    /// Processes that read documents by `models`.
    pub fn workers(&self, models: &Models, ocr: bool) -> WorkerPool {
        let limits = Limits { time: Duration::from_secs(self.time_limit), megabytes: self.memory_limit };
        WorkerPool::new(WorkerOptions { own: models.own.clone(), ocr, limits })
    }

    pub(super) fn log_level(&self) -> Level {
        match (self.verbose, self.quiet) {
            (true, _) => Level::DEBUG,
            (_, true) => Level::WARN,
            _ => Level::INFO,
        }
    }
}
