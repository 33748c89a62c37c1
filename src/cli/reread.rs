//! `advisor reread`: the archive through the present models and extractor.

use advisor_core::model::Models;
use anyhow::Result;
use tracing::info;

use super::{Access, Exit, Globals, mine::until_interrupted, progress::Progress};
use crate::{
    db::Database,
    mine::{Miner, RereadStats},
    scout,
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    globals
        .with_database(Access::Update, async |db, models| bring_up_to_date(db, models, globals, !args.no_ocr).await)
        .await
}

pub(super) async fn bring_up_to_date(db: &Database, models: &Models, globals: &Globals, ocr: bool) -> Result<Exit> {
    let miner = Miner::new(models, globals.workers(models, ocr), db.clone());
    let rereading = async {
        let stats = reread(&miner).await?;
        scout::refresh(db, models, None).await;
        Ok(stats)
    };
    let stats = until_interrupted(rereading).await?;
    if total(&stats) == 0 {
        info!("nothing was read again");
    }
    Ok(Exit::after(stats.failed))
}

pub(super) async fn reread(miner: &Miner<'_>) -> Result<RereadStats> {
    let progress = Progress::new("Reading the archive again", None);
    let stats = miner.reread(&|stats| progress.set_message(&count(total(stats), "document"))).await?;
    if total(&stats) > 0 {
        let (documents, RereadStats { changed, unchanged, failed }) = (count(total(&stats), "document"), stats);
        info!("read {documents} of the archive again ({changed} changed, {unchanged} unchanged, {failed} failed)");
    }
    Ok(stats)
}

fn total(stats: &RereadStats) -> usize {
    stats.changed + stats.unchanged + stats.failed
}
