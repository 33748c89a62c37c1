//! Compares the CPU time of costing a long bill of materials with that of importing its offers. Linux only.
//!
//! It uses the embedded database in a temporary folder, so the server's time is counted too.
//!
//! ```text
//! cargo build --release && cargo run --release --example board
//! ```

mod cost;

use std::{env, fs, path::PathBuf, process::Command};

use advisor_testkit::Pdf;
use anyhow::{Result, ensure};
use clap::Parser;

const LINES: usize = 10_000;
const DATASHEETS: usize = 500;
const SUPPLIERS: usize = 5;
const BREAKS: [usize; 2] = [1, 1000];

#[derive(Parser)]
struct Args {
    /// The program to measure [default: the one built with this profile]
    #[arg(long)]
    advisor: Option<PathBuf>,
}

fn main() -> Result<()> {
    let advisor = Args::parse().advisor.unwrap_or(env::current_exe()?.with_file_name("../advisor"));
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("sheets"))?;
    for number in 0..DATASHEETS {
        fs::write(folder.path().join(format!("sheets/{number}.pdf")), datasheet(number))?;
    }
    let lines = (0..LINES).map(|line| format!("X{line},1,{}\n", code(line)));
    fs::write(folder.path().join("board.csv"), format!("Reference,Qty,MPN\n{}", String::from_iter(lines)))?;
    let offers = String::from_iter((0..LINES).flat_map(offers));
    fs::write(folder.path().join("offers.csv"), format!("MPN,Supplier,Price Break,Unit Price,Stock\n{offers}"))?;

    println!("{:<48}{:>9}{:>9}{:>9}", "", "CPU s", "wall s", "peak MB");
    for words in ["load --vendor acme sheets", "import offers offers.csv", "bom board.csv --boards 500"] {
        let mut command = Command::new(&advisor);
        command.args(words.split(' ')).args(["--data-dir", "data"]).env_remove("DATABASE_URL").current_dir(&folder);
        let cost = cost::measure([command])?;
        ensure!(cost.failures == 0, "advisor {words} ended with an error");
        let (cpu, wall, peak) = (cost.cpu.as_secs_f64(), cost.wall.as_secs_f64(), cost.peak_bytes as f64 / 1e6);
        println!("advisor {words:<40}{cpu:>9.1}{wall:>9.1}{peak:>9.0}");
    }
    Ok(())
}

/// Of every four lines, one has a datasheet, two are decoded by a scheme, and one is unknown.
fn code(line: usize) -> String {
    match line % 4 {
        0 => format!("XYN{:05}", line / 4 % DATASHEETS),
        1 => format!("RC0603FR-07{}K{}L", 1 + line / 40, line / 4 % 10),
        2 => format!("CRCW0805{:03}{}FKEA", 100 + line / 8 % 900, ["R", "K"][line / 4 % 2]),
        _ => format!("ZQ{line}A"),
    }
}

fn offers(line: usize) -> impl Iterator<Item = String> {
    (0..SUPPLIERS).flat_map(move |supplier| {
        // Lines that share a datasheet would repeat their offers.
        let (name, stock) = (line / (4 * DATASHEETS) * SUPPLIERS + supplier, (line * 37 + supplier * 911) % 5000);
        let price = move |least| 20 + (line + supplier * 7) % 70 - least / 100;
        BREAKS.map(|least| format!("{},Supplier {name},{least},$0.{},{stock}\n", code(line), price(least)))
    })
}

fn datasheet(number: usize) -> Vec<u8> {
    let (volts, amperes, watts) = (20 + number % 19 * 10, 5 + number % 47, 10 + number % 89);
    let ratings = format!(
        "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | {volts} | V
         Gate-source voltage | VGS | 20 | V
         Continuous drain current | ID | {amperes} | A
         Power dissipation | PD | {watts} | W"
    );
    let front = Pdf::new().title(&format!("XYN{number:05}")).line("N-channel power MOSFET");
    front.heading("Absolute Maximum Ratings").table(&ratings).finish()
}
