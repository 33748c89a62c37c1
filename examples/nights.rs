//! Mines generated sheets from loopback vendors for two nights, and prints the cost of each. Linux only.
//!
//! It works in a database of its own on the server of `DATABASE_URL`, and drops it afterwards.
//!
//! ```text
//! cargo build --release && cargo run --release --example nights -- 400 4000
//! ```

mod cost;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{self, Command},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use advisor_testkit::pdf;
use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
};
use clap::Parser;
use tokio::{net::TcpListener, task::block_in_place};
use tokio_postgres::{Client, NoTls};
use url::Url;

const VENDORS: usize = 20;
const SHEETS_PER_PAGE: usize = 50;

static DOWNLOADS: AtomicUsize = AtomicUsize::new(0);

#[derive(Parser)]
struct Args {
    /// How many sheets to mine; each number is a trial of its own
    #[arg(required = true)]
    sheets: Vec<usize>,
    /// A server without TLS, and a role that may create databases
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Url,
    /// The program to measure [default: the one built with this profile]
    #[arg(long)]
    advisor: Option<PathBuf>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(args.sheets.iter().all(|&sheets| sheets >= VENDORS), "each of the {VENDORS} vendors needs a sheet");
    let advisor = args.advisor.unwrap_or(env::current_exe()?.with_file_name("../advisor"));
    let (server, name) = (connect(&args.database_url).await?, format!("advisor_nights_{}", process::id()));
    println!(
        "{:>7}{:>7}{:>11}{:>9}{:>9}{:>13}{:>9}",
        "sheets", "night", "downloads", "CPU s", "wall s", "ms per sheet", "peak MB"
    );
    for sheets in args.sheets {
        server.batch_execute(&format!("create database {name}")).await?;
        let mut database = args.database_url.clone();
        database.set_path(&name);
        let outcome = trial(&advisor, &database, sheets).await;
        server.batch_execute(&format!("drop database {name} with (force)")).await?;
        outcome?;
    }
    Ok(())
}

async fn connect(url: &Url) -> Result<Client> {
    let (client, driver) = tokio_postgres::connect(url.as_str(), NoTls).await.context("cannot reach the server")?;
    tokio::spawn(driver);
    Ok(client)
}

async fn trial(advisor: &Path, database: &Url, sheets: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let catalogs = folder.path().join("vendors");
    fs::create_dir(&catalogs)?;
    for vendor in 0..VENDORS {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let catalog =
            format!("vendor: v{vendor}\nhome: http://{}/\nfamilies: [mosfet]\ndelay: 0", listener.local_addr()?);
        fs::write(catalogs.join(format!("v{vendor}.yaml")), catalog)?;
        let site = Router::new().fallback(async move |uri, headers| answer(vendor, sheets, &uri, &headers));
        tokio::spawn(axum::serve(listener, site).into_future());
    }
    for night in 1..=2 {
        let mut mine = Command::new(advisor);
        mine.args(["mine", "--all", "--own-catalogs", "--vendors"]).arg(&catalogs);
        mine.env("DATABASE_URL", database.as_str()).env("ADVISOR_DATA_DIR", folder.path());
        let cost = block_in_place(|| cost::measure([mine]))?;
        ensure!(cost.failures == 0, "night {night} ended with an error");
        let parts: i64 = connect(database).await?.query_one("select count(rds_on_max) from mosfet", &[]).await?.get(0);
        ensure!(parts as usize == sheets, "night {night} left {parts} parts of {sheets}");

        let (cpu, wall, peak) = (cost.cpu.as_secs_f64(), cost.wall.as_secs_f64(), cost.peak_bytes as f64 / 1e6);
        let (downloads, each) = (DOWNLOADS.swap(0, Relaxed), wall * 1e3 / sheets as f64);
        println!("{sheets:>7}{night:>7}{downloads:>11}{cpu:>9.1}{wall:>9.1}{each:>13.2}{peak:>9.0}");
    }
    Ok(())
}

/// A home page, a list of many pages, and sheets with entity tags.
fn answer(vendor: usize, sheets: usize, uri: &Uri, headers: &HeaderMap) -> Response {
    let number = |prefix, suffix| uri.path().strip_prefix(prefix)?.strip_suffix(suffix)?.parse::<usize>().ok();
    if let Some(sheet) = number("/sheets/XYN", ".pdf") {
        let etag = format!("\"sheet-{sheet:06}\"");
        if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == etag) {
            return StatusCode::NOT_MODIFIED.into_response();
        }
        DOWNLOADS.fetch_add(1, Relaxed);
        ([(header::ETAG, etag)], datasheet(sheet)).into_response()
    } else if let Some(page) = number("/mosfets/", "") {
        let mut rest = (vendor..sheets).step_by(VENDORS).skip(page * SHEETS_PER_PAGE);
        let link = |sheet| format!("<li><a href='/sheets/XYN{sheet:05}.pdf'>XYN{sheet:05} datasheet</a>");
        let links: String = rest.by_ref().take(SHEETS_PER_PAGE).map(link).collect();
        let next = rest.next().map(|_| format!("<a href='/mosfets/{}'>Next</a>", page + 1)).unwrap_or_default();
        Html(format!("<!doctype html><h1>MOSFETs</h1><ul>{links}</ul>{next}")).into_response()
    } else if uri.path() == "/" {
        Html("<!doctype html><h1>Products</h1><a href='/mosfets/0'>MOSFETs</a>").into_response()
    } else {
        StatusCode::NOT_FOUND.into_response()
    }
}

fn datasheet(number: usize) -> Vec<u8> {
    let (volts, amperes, milliohms) = (20 + number % 19 * 10, 5 + number % 47, 4 + number % 89);
    let ratings = format!(
        "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | {volts} | V
         Gate-source voltage | VGS | 20 | V
         Continuous drain current | ID | {amperes} | A
         Power dissipation | PD | 45 | W"
    );
    let characteristics = format!(
        "Parameter | Symbol | Conditions | Min | Typ | Max | Unit
         Gate threshold voltage | VGS(th) | ID = 1 mA | 1 | 1.8 | 2.5 | V
         Drain-source on-resistance | RDS(on) | VGS = 10 V | - | {} | {milliohms} | mOhm
         Input capacitance | Ciss | VDS = 15 V | - | 980 | - | pF
         Total gate charge | Qg | VGS = 10 V | - | 21 | - | nC",
        milliohms - 1
    );
    let front = pdf::Pdf::new().title(&format!("XYN{number:05}")).line("N-channel power MOSFET");
    let sheet = front.heading("Absolute Maximum Ratings").table(&ratings);
    sheet.heading("Electrical Characteristics").table(&characteristics).finish()
}
