//! `advisor model check`: every mistake in the YAML.

use std::path::PathBuf;

use advisor_core::model::{ModelError, locate};
use anyhow::{Error, Result};

use crate::{
    cli::{Exit, Globals, output},
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of models or catalogs, one that holds `models` or `vendors`, one family's folder, or one file
    dir: Option<PathBuf>,
}

pub fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let (models, vendors) = args.dir.as_deref().map(locate).transpose().map_err(Error::msg)?.unwrap_or_default();
    match crate::shipped::load_models(
        models.or(globals.models.clone()).as_deref(),
        vendors.or(globals.vendors.clone()).as_deref(),
    ) {
        Ok(models) => {
            let families: Vec<_> = models.families.iter().map(|family| family.name.as_str()).collect();
            let catalogs = count(models.vendors.len(), "vendor catalog");
            let (families, schemes) = (families.join(", "), count(models.schemes.len(), "scheme"));
            output::line(&format!("No mistakes in the models of {families}, in {schemes} or in {catalogs}."))?;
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
