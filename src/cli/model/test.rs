//! `advisor model test`: what the models read, against what the expert expects.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indexmap::IndexSet;
use tracing::warn;

use super::next_step::command;
use crate::{
    cli::{Exit, Globals, format::Nested, output, progress::Progress},
    wording::count,
    workbench::expected::{self, Fault, Miss, Score, TestResults},
};

const SCORE_HEADER: [&str; 7] = ["characteristic", "expected", "right", "wrong", "missing", "precision %", "recall %"];

#[derive(clap::Args)]
pub struct Args {
    /// Lists of expected values, or folders to search for expected.csv and expected.xlsx
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Nested,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let models = globals.models_of_files()?;
    let (lists, unreadable) = expected::lists(&args.paths);
    for (path, error) in &unreadable {
        warn!("{}: {error}", path.display());
    }
    ensure!(
        !lists.is_empty(),
        "found no expected.csv; write one beside the sheets, with the columns file, part, characteristic and value"
    );

    let progress = Progress::new("Reading", None);
    let results =
        TestResults::run(&lists, &models, &globals.workers(&models, !args.no_ocr), &|| progress.advance()).await;
    drop(progress);
    results.mistakes.iter().for_each(|mistake| warn!("{mistake}"));
    ensure!(results.sheets > 0, "there is no sheet to test");
    match args.format {
        Nested::Table => print_table(&results, globals)?,
        Nested::Json => output::json(&results)?,
    }
    Ok(if results.has_passed() { Exit::after(unreadable.len()) } else { Exit::SomeFailed })
}

fn print_table(results: &TestResults, globals: &Globals) -> Result<()> {
    // All values of a skipped sheet, or of a part that was not found, miss for one reason.
    let misses: IndexSet<_> = results.misses.iter().map(|miss| describe(miss, globals)).collect();
    for lines in &misses {
        lines.iter().try_for_each(|line| output::line(line))?;
        output::line("")?;
    }
    let scores = results.characteristics.iter().map(|(name, score)| (name.as_str(), score));
    let rows: Vec<_> = scores.chain([("all", &results.overall)]).map(score_row).collect();
    output::table(&SCORE_HEADER, &rows)?;
    let ending = match (results.misses.len(), results.mistakes.len()) {
        (0, 0) => "all is as expected".to_owned(),
        (misses, 0) => format!("{misses} not as expected"),
        (misses, mistakes) => format!("{misses} not as expected, and {} in the list", count(mistakes, "mistake")),
    };
    output::line("")?;
    Ok(output::line(&format!("{}: {ending}", count(results.sheets, "sheet")))?)
}

fn score_row((name, score): (&str, &Score)) -> Vec<String> {
    let counts = [score.expected, score.right, score.wrong, score.missing].map(|number| number.to_string());
    // Rounded down, so that 100.0 means no miss.
    let percent = |share: f64| format!("{:.1}", (share * 1000.0).floor() / 10.0);
    let shares = [score.precision, score.recall].map(|share| share.map(percent).unwrap_or_default());
    [name.to_owned()].into_iter().chain(counts).chain(shares).collect()
}

fn describe(miss: &Miss, globals: &Globals) -> Vec<String> {
    let Miss { file, shortfall, .. } = miss;
    let grade = if miss.grade.is_empty() { String::new() } else { format!("grade {}", miss.grade) };
    let name = miss.characteristic.as_deref().unwrap_or_default();
    let expected = format!("expected {} (row {})", miss.expected.as_deref().unwrap_or("no value"), miss.row);
    let (sheet, part, value) = ([file.as_str()], [file, &*miss.part, &grade], [file, &*miss.part, &grade, name]);
    let (fault, subject): (_, &[&str]) = match shortfall.fault {
        Fault::Wrong => ("wrong", &value),
        Fault::Missing => ("missing", &value),
        Fault::Withheld => ("withheld", &value),
        Fault::PartNotFound => ("part not found", &part),
        Fault::Skipped => ("skipped", &sheet),
        Fault::Unreadable => ("unreadable", &sheet),
        Fault::OtherFamily => ("other family", &sheet),
        Fault::NotSkipped => ("should be no datasheet", &sheet),
    };
    let is_of_value = subject.len() == value.len();
    let subject: Vec<_> = subject.iter().copied().filter(|word| !word.is_empty()).collect();

    let mut details = Vec::from_iter(is_of_value.then_some(expected));
    details.extend(shortfall.reason.clone());
    for found in &shortfall.found {
        details
            .push(format!("read {} from `{}` on page {}: {:.120}", found.value, found.text, found.page, found.context));
    }
    if shortfall.fault != Fault::Unreadable {
        details.push(command("explain", &[file, if is_of_value { name } else { "" }], globals));
    }
    let heading = format!("{fault}: {}", subject.join(", "));
    [heading].into_iter().chain(details.iter().map(|detail| format!("  {detail}"))).collect()
}
