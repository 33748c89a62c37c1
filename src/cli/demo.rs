//! `advisor demo`: the whole job, on a built-in site of invented manufacturers.

use anyhow::{Context, Result};
use clap::{CommandFactory, parser::ValueSource};
use tracing::info;

use super::{Cli, Exit, Globals, mine::mine_all, output};
use crate::{
    mine::{Miner, SampleSite, Schedule},
    model::Models,
    store::{Cell, Rows, Store},
};

/// Each question in words and in SQL.
const QUESTIONS: [(&str, &str); 2] = [
    (
        "Which memories can be read in 120 ns or less?",
        "select vendor, part, memory_type, capacity / 1024 as kbit, access_time * 1e9 as access_ns\n\
         from memory where access_time <= 120e-9 and grade is null order by access_time, part",
    ),
    (
        "Which MOSFETs stand at least 40 V, lowest on-resistance first?",
        "select vendor, part, channel, vds_max, id_max, rds_on_max\n\
         from mosfet where vds_max >= 40 order by rds_on_max, part",
    ),
];

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: Args, globals: &Globals) -> Result<Exit> {
    let models = globals.models()?;
    // Invented parts must not reach a real database just because the environment names one.
    let database_url = globals.database_url().filter(|_| is_on_command_line("database_url"));
    let is_kept = database_url.is_some() || is_on_command_line("data_dir");
    let scratch = (!is_kept).then(tempfile::tempdir).transpose().context("cannot make a temporary folder")?;
    let data_dir = scratch.as_ref().map_or(globals.data_dir(), |folder| folder.path());

    let store = Store::open(data_dir, database_url, &models).await?;
    let exit = show(&models, &store, globals).await;
    let closed = store.close().await;
    let exit = exit?;
    closed?;
    if !is_kept {
        info!("Nothing was kept. To query these parts yourself, give --data-dir DIR to `demo` and then to `sql`.");
    }
    Ok(exit)
}

fn is_on_command_line(option: &str) -> bool {
    Cli::command().get_matches().value_source(option) == Some(ValueSource::CommandLine)
}

async fn show(models: &Models, store: &Store, globals: &Globals) -> Result<Exit> {
    let site = SampleSite::start().await.context("cannot serve the sample site")?;
    info!("Serving a site of invented manufacturers at {}", site.root);
    let exit =
        mine_all(&Miner::new(models, globals.reader(false), store.clone()), &site.vendors(), Schedule::default())
            .await?;
    for (question, query) in QUESTIONS {
        let Rows { columns, rows } = store.query(query).await?;
        format!("\n-- {question}\n{query};\n\n").lines().try_for_each(output::line)?;
        let rows: Vec<_> = rows.iter().map(|row| row.iter().map(Cell::to_string).collect()).collect();
        output::table(&columns, &rows)?;
    }
    Ok(exit)
}
