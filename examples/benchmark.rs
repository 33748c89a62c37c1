//! Compares the cost of `advisor extract` and `advisor load` with that of `pdftotext -layout` over the PDFs of a
//! folder. The load goes into a new embedded database, and is then repeated. Linux only.
//!
//! ```text
//! cargo build --release && cargo run --release --example benchmark -- FOLDER [--repeat 10]
//! ```

mod cost;

use std::{env, fs, path::PathBuf, process::Command, thread};

use anyhow::{Result, ensure};
use clap::Parser;
use cost::measure;
use tempfile::tempdir;
use walkdir::WalkDir;

#[derive(Parser)]
struct Args {
    /// Searched for PDFs, with its subfolders
    folder: PathBuf,
    /// Give so many copies of each file, which differ in a comment at their end
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    repeat: u16,
    /// The program to measure [default: the one built with this profile]
    #[arg(long)]
    advisor: Option<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(cfg!(target_os = "linux"), "the benchmark reads /proc, so it needs Linux");
    let mut pdfs = Vec::new();
    for entry in WalkDir::new(&args.folder).follow_links(true).sort_by_file_name() {
        let path = entry?.into_path();
        pdfs.extend(path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")).then_some(path));
    }
    ensure!(!pdfs.is_empty(), "there is no PDF in {}", args.folder.display());
    // Neither program pays for a cold disk.
    pdfs.iter().try_for_each(|path| fs::read(path).map(drop))?;
    let copies = tempdir()?;
    let mut files = pdfs.clone();
    for copy in 1..args.repeat {
        for (number, original) in pdfs.iter().enumerate() {
            let path = copies.path().join(format!("{copy}-{number}.pdf"));
            fs::write(&path, [fs::read(original)?, format!("\n% {copy}\n").into()].concat())?;
            files.push(path);
        }
    }

    let (program, data) = (args.advisor.unwrap_or(env::current_exe()?.with_file_name("../advisor")), tempdir()?);
    let advisor = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        command
            .env_remove("DATABASE_URL")
            .arg("--data-dir")
            .arg(data.path())
            .args(arguments)
            .arg("--no-ocr")
            .args(&files);
        command
    };
    let convert = pdfs.iter().map(|file| {
        let mut command = Command::new("pdftotext");
        command.arg("-layout").arg(file).arg("-");
        command
    });
    // It keeps nothing from one file to the next, so the copies would cost it the same.
    let mut yardstick = measure(convert)?;
    (yardstick.cpu, yardstick.wall) = (yardstick.cpu * args.repeat.into(), yardstick.wall * args.repeat.into());
    let load = ["load", "--vendor", "benchmark"];
    let costs = [
        ("advisor extract", measure([advisor(&["extract", "--format", "jsonl"])])?),
        ("advisor load", measure([advisor(&load)])?),
        ("the same load again", measure([advisor(&load)])?),
    ];

    println!("{} files, {} cores", files.len(), thread::available_parallelism()?);
    println!("{:<22}{:>9}{:>9}{:>9}{:>9}{:>14}", "", "CPU s", "share", "wall s", "peak MB", "error exits");
    for (name, cost) in
        [("pdftotext -layout", &yardstick)].into_iter().chain(costs.iter().map(|(name, it)| (*name, it)))
    {
        let (cpu, wall, peak) = (cost.cpu.as_secs_f64(), cost.wall.as_secs_f64(), cost.peak_bytes as f64 / 1e6);
        let share = cost.cpu.div_duration_f64(yardstick.cpu);
        println!("{name:<22}{cpu:>9.2}{share:>9.2}{wall:>9.2}{peak:>9.0}{:>14}", cost.failures);
    }
    Ok(())
}
