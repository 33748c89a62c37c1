//! `advisor demo`: the whole job, on a built-in site of invented manufacturers.

use advisor_core::model::Models;
use anyhow::{Context, Result};
use chrono::Utc;
use clap::{CommandFactory, parser::ValueSource};
use tracing::info;

use super::{
    Access, Cli, Exit, Globals, bom::print_table as print_bom, import, mine::mine_all, output, search::print_table,
};
use crate::{
    db::Database,
    mine::{Miner, Schedule},
    sample_site::SampleSite,
    scout::directory::{self, Descriptors},
    search::{self, Query},
    supply::{
        bom,
        offers::{self, Defaults, OfferList},
    },
};

const OFFERS: &[u8] = include_bytes!("../../samples/offers.csv");
const BOARD: &[u8] = include_bytes!("../../samples/bom.csv");
const BOARDS: u64 = 500;

/// Each question in words, and as the subject and terms of a search.
const QUESTIONS: [(&str, &str, [&str; 2]); 2] = [
    ("Which MOSFETs stand at least 40 V, lowest on-resistance first?", "mosfet", ["vds_max>=40V", "sort=rds_on_max"]),
    (
        "Which flash parts have a cycle time of at most 120 ns and can be had within two weeks?",
        "flash",
        ["cycle_time<=120ns", "lead_time<=2weeks"],
    ),
];

/// Commands to try on the demo's data.
const NEXT: [&str; 4] = [
    "search memory 'access_time<=90ns' 'stock>=100' --sort price",
    "sql \"select part, grade, price from flash join supply using (part_id) where lead_time <= si('2 weeks')\"",
    "alternatives LKM29F040-120JI",
    "serve",
];

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: Args, globals: &Globals) -> Result<Exit> {
    // Invented parts must not reach a real database just because the environment names one.
    let database_url = globals.database_url().filter(|_| is_on_command_line("database_url"));
    let is_kept = database_url.is_some() || is_on_command_line("data_dir");
    let scratch = (!is_kept).then(tempfile::tempdir).transpose().context("cannot make a temporary folder")?;
    let data_dir = scratch.as_ref().map_or(globals.data_dir(), |folder| folder.path());

    let globals = Globals { data_dir: data_dir.into(), database_url: database_url.map(Into::into), ..globals.clone() };
    let exit = globals.with_database(Access::Load, async |db, models| show(models, db, &globals).await).await?;
    let place = match (database_url, is_kept) {
        (Some(_), _) => "--database-url URL".into(),
        (None, true) => format!("--data-dir '{}'", data_dir.display()),
        (None, false) => "--data-dir demo".into(),
    };
    if is_kept {
        info!("To go on with these parts:");
    } else {
        info!("Nothing was kept. To keep these parts and go on with them:");
        info!("  advisor {place} demo");
    }
    NEXT.iter().for_each(|command| info!("  advisor {place} {command}"));
    Ok(exit)
}

fn is_on_command_line(option: &str) -> bool {
    Cli::command().get_matches().value_source(option) == Some(ValueSource::CommandLine)
}

async fn show(models: &Models, db: &Database, globals: &Globals) -> Result<Exit> {
    let site = SampleSite::start().await.context("cannot serve the sample site")?;
    info!("Serving a site of invented manufacturers at {}", site.root);
    let miner = Miner::new(models, globals.workers(models, false), db.clone());
    let exit = mine_all(&miner, db, models, &site.vendors(), Schedule::default()).await?;
    directory::refresh(db, models, Descriptors::Replace).await;
    let list = OfferList::read(OFFERS, &Defaults::default(), &models.words)?;
    let imported = offers::import_offers(db, &list.offers, list.replaces(true), &[]).await?;
    info!("{}", import::summary(&list, &imported));
    for (question, subject, terms) in QUESTIONS {
        let query = Query::parse(models, subject, terms)?;
        format!("\n# {question}\nadvisor search {subject} '{}'\n\n", terms.join("' '"))
            .lines()
            .try_for_each(output::line)?;
        print_table(&query, &search::run(db, &query).await?)?;
    }
    format!("\n# What do {BOARDS} boards cost?\nadvisor bom samples/bom.csv --boards {BOARDS}\n\n")
        .lines()
        .try_for_each(output::line)?;
    let lines = bom::read(BOARD, &models.words.supply, &[])?.lines;
    let options = bom::Options { boards: Some(BOARDS), since: Utc::now(), most_alternatives: 1 };
    print_bom(&bom::check(Some(db), models, &lines, &options).await?)?;
    output::line("")?;
    Ok(exit)
}
