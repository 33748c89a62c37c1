//! `advisor model export`: the review's decisions as a test for the models.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use super::next_step::command;
use crate::{
    cli::{Access, Exit, Globals},
    wording::count,
    workbench::{
        expected::export::{self, Exported},
        queries,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write expected.csv and the sheets; a list that is there only gains rows
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Only the decisions on parts of this family
    #[arg(long)]
    family: Option<String>,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let exporting = globals.with_database(Access::Inspect, async |db, models| {
        let family = models.chosen_family(args.family.as_deref())?;
        let mut decisions = queries::decisions(db).await?;
        decisions.retain(|(decided, _)| family.is_none_or(|family| decided.family == family.name));
        export::write(&args.folder, &decisions, models).await
    });
    let Exported { list, added, present, failed } = exporting.await?;
    if added + present + failed == 0 {
        info!("no value has been accepted, corrected or rejected yet; `advisor serve` has the review");
    } else {
        info!("{}: added {}; {present} there already, {failed} failed", list.display(), count(added, "value"));
        info!("test the models against it: {}", command("model test", &[&args.folder.to_string_lossy()], globals));
    }
    Ok(Exit::after(failed))
}
