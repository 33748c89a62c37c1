//! `advisor model check`: every mistake in the YAML.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{
    cli::{
        Exit, Globals,
        output::{self, count},
    },
    model::{ModelError, Models},
};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of models, a folder named `vendors`, or a folder that holds `models` or `vendors`
    dir: Option<PathBuf>,
}

pub fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let (models, vendors) = args.dir.as_deref().map(folders_in).transpose()?.unwrap_or_default();
    match Models::load(models.or(globals.models.clone()).as_deref(), vendors.or(globals.vendors.clone()).as_deref()) {
        Ok(models) => {
            let families: Vec<_> = models.families.iter().map(|family| family.name.as_str()).collect();
            let catalogs = count(models.vendors.len(), "vendor catalog");
            output::line(&format!("No mistakes in the models of {} or in {catalogs}.", families.join(", ")))?;
            Ok(Exit::Done)
        }
        Err(ModelError(mistakes)) => {
            for mistake in &mistakes {
                mistake.to_string().lines().try_for_each(output::line)?;
            }
            tracing::info!("{}", count(mistakes.len(), "mistake"));
            Ok(Exit::SomeFailed)
        }
    }
}

/// The folders of models and of catalogs that `dir` stands for.
fn folders_in(dir: &Path) -> Result<(Option<PathBuf>, Option<PathBuf>)> {
    ensure!(dir.is_dir(), "{} is not a folder", dir.display());
    let child = |name| Some(dir.join(name)).filter(|folder| folder.is_dir());
    Ok(match (child("models"), child("vendors")) {
        (None, None) if dir.ends_with("vendors") => (None, Some(dir.to_owned())),
        (None, None) => (Some(dir.to_owned()), None),
        found => found,
    })
}
