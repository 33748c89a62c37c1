//! `advisor model export`: the review's decisions as a test for the models.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use super::next_step::command;
use crate::{
    cli::{Exit, Globals},
    db::Database,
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
    let models = globals.models()?;
    let family = models.chosen_family(args.family.as_deref())?;
    let db = Database::open_as_it_is(globals.data_dir(), globals.database_url()).await?;
    let mut decisions = db.close_after(queries::decisions(&db)).await?;
    decisions.retain(|(decided, _)| family.is_none_or(|family| decided.family == family.name));

    let Exported { list, added, present, failed } = export::write(&args.folder, &decisions, &models).await?;
    if added + present + failed == 0 {
        info!("no value has been accepted, corrected or rejected yet; `advisor serve` has the review");
    } else {
        info!("{}: added {}; {present} there already, {failed} failed", list.display(), count(added, "value"));
        info!("test the models against it: {}", command("model test", &[&args.folder.to_string_lossy()], globals));
    }
    Ok(Exit::after(failed))
}
