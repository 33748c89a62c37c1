//! Times searches, with their counts and first page, among generated MOSFETs.
//!
//! It needs a superuser on the server of `DATABASE_URL`. The parts stay in the database `advisor_search_PARTS`, so
//! that a second run only measures; `--drop` removes it afterwards.
//!
//! ```text
//! cargo run --release --example search -- 1000000
//! ```

use std::time::Instant;

use advisor_core::model::Models;
use anyhow::{Context, Result};
use clap::Parser;
use component_advisor::{
    db::Database,
    search::{self, Query},
};
use tokio_postgres::{Client, NoTls};
use url::Url;

const VOLTS: [u32; 10] = [20, 30, 40, 60, 80, 100, 150, 200, 600, 650];
const AMPERES: [u32; 7] = [1, 2, 5, 10, 20, 50, 100];
const MILLIOHMS: [u32; 9] = [2, 5, 10, 20, 50, 100, 200, 500, 1000];
const SEARCHES: usize = 60;

/// Gives the terms of the nth search. The lists' lengths share no factor, so that the combinations vary.
type Terms = fn(usize) -> [String; 4];

const KINDS: [(&str, Terms); 3] = [
    ("a voltage class, two limits", |n| {
        let volts = VOLTS[n % 10];
        [format!("vds_max={volts}..{}V", volts * 3 / 2), current(n), resistance(n), "sort=rds_on_max".into()]
    }),
    ("three open limits", |n| [voltage(n), current(n), resistance(n), String::new()]),
    ("a choice, two open limits", |n| {
        [format!("channel={}", ["N", "P"][n / 10 % 2]), voltage(n), resistance(n), "sort=-id_max".into()]
    }),
];

/// Searches that the grid serves less well, or not at all.
const OTHER_KINDS: [(&str, Terms); 3] = [
    ("three limits, two not round", |n| {
        let (amperes, milliohms) = (AMPERES[n % 7] * 1300, MILLIOHMS[n % 9] * 1400);
        [voltage(n), format!("id_max>={amperes}mA"), format!("rds_on_max<={milliohms}uohm"), String::new()]
    }),
    ("a main and two other numbers", |n| {
        [
            voltage(n),
            format!("qg_typ<={}nC", AMPERES[n % 7]),
            format!("pd_max>={}W", MILLIOHMS[n % 9] / 5),
            String::new(),
        ]
    }),
    ("a piece of an order code", |n| [format!("XY{:05X}", n * 17_000), String::new(), String::new(), String::new()]),
];

fn voltage(n: usize) -> String {
    format!("vds_max>={}V", VOLTS[n % 10])
}

fn current(n: usize) -> String {
    format!("id_max>={}A", AMPERES[n % 7])
}

fn resistance(n: usize) -> String {
    format!("rds_on_max<={}mohm", MILLIOHMS[n % 9])
}

#[derive(Parser)]
struct Args {
    parts: u32,
    /// A server without TLS, and its superuser
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Url,
    /// Drop the generated database at the end
    #[arg(long)]
    drop: bool,
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    let (server, name) = (connect(&args.database_url).await?, format!("advisor_search_{}", args.parts));
    if server.query_opt("select from pg_database where datname = $1", &[&name]).await?.is_none() {
        server.batch_execute(&format!("create database {name}")).await?;
    }
    let mut url = args.database_url.clone();
    url.set_path(&name);
    let (models, folder) = (advisor_testkit::load_models(None, None)?, tempfile::tempdir()?);
    let db = Database::open(folder.path(), Some(url.as_str()), &models).await?;
    generate(&connect(&url).await?, args.parts).await?;

    println!("{:<30}{:>16}{:>11}{:>9}{:>12}", "filters", "median matches", "median ms", "90% ms", "slowest ms");
    let mut all = Vec::new();
    for (kind, terms) in KINDS {
        let trials = time(&db, &models, terms).await?;
        print(kind, &trials);
        all.extend(trials);
    }
    print("all three", &all);
    for (kind, terms) in OTHER_KINDS {
        print(kind, &time(&db, &models, terms).await?);
    }
    db.close().await?;
    if args.drop {
        server.batch_execute(&format!("drop database {name} with (force)")).await?;
    }
    Ok(())
}

/// The matches and the milliseconds of each search.
async fn time(db: &Database, models: &Models, terms: Terms) -> Result<Vec<(u64, f64)>> {
    let mut trials = Vec::new();
    for n in 0..SEARCHES {
        let query = Query { limit: Some(50), ..Query::parse(models, "mosfet", terms(n))? };
        let start = Instant::now();
        trials.push((search::run(db, &query).await?.total, start.elapsed().as_secs_f64() * 1e3));
    }
    Ok(trials)
}

async fn connect(url: &Url) -> Result<Client> {
    let (client, driver) = tokio_postgres::connect(url.as_str(), NoTls).await.context("cannot reach the server")?;
    tokio::spawn(driver);
    Ok(client)
}

async fn generate(database: &Client, parts: u32) -> Result<()> {
    if database.query_opt("select from mosfet limit 1", &[]).await?.is_none() {
        eprintln!("Generating {parts} parts");
        database.batch_execute(&include_str!("search.sql").replace(":parts", &parts.to_string())).await?;
        database.batch_execute("vacuum analyze").await?;
    }
    Ok(())
}

fn print(kind: &str, trials: &[(u64, f64)]) {
    let (mut matches, mut times): (Vec<_>, Vec<_>) = trials.iter().copied().unzip();
    matches.sort_unstable();
    times.sort_by(f64::total_cmp);
    let [median, most, slowest] = [50, 90, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{kind:<30}{:>16}{median:>11.1}{most:>9.1}{slowest:>12.1}", matches[matches.len() / 2]);
}
