//! `advisor reread`: the archive through the present models and extractor.

use anyhow::Result;
use tracing::info;

use super::{Exit, Globals, mine::until_interrupted, progress::Progress};
use crate::{
    mine::{Miner, Rereading},
    scout::{
        classify,
        directory::{self, Descriptors},
    },
    store::Store,
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let models = globals.models()?;
    let store = Store::open(globals.data_dir(), globals.database_url(), &models).await?;
    let miner = Miner::new(&models, globals.reader(!args.no_ocr), store.clone());
    let rereading = async {
        let tally = reread(&miner).await?;
        classify::refresh(&store, &models, None).await;
        directory::refresh(&store, &models, Descriptors::Replace).await;
        Ok(tally)
    };
    let tally = store.close_after(until_interrupted(rereading)).await?;
    if total(&tally) == 0 {
        info!("nothing was read again");
    }
    Ok(Exit::after(tally.failed))
}

pub(super) async fn reread(miner: &Miner<'_>) -> Result<Rereading> {
    let progress = Progress::new("Reading the archive again", None);
    let tally = miner.reread(&|tally| progress.set_message(&count(total(tally), "document"))).await?;
    if total(&tally) > 0 {
        let (documents, Rereading { changed, unchanged, failed }) = (count(total(&tally), "document"), tally);
        info!("read {documents} of the archive again ({changed} changed, {unchanged} unchanged, {failed} failed)");
    }
    Ok(tally)
}

fn total(tally: &Rereading) -> usize {
    tally.changed + tally.unchanged + tally.failed
}
