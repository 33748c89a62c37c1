//! `advisor report`: what changed, as text, JSON or HTML on standard output.

use anyhow::Result;
use chrono::{DateTime, Local, Utc};

use super::{Access, Exit, Globals, format::Prose, output};
use crate::report::{Cell, Outline, Report, changes::Period, parse_date};

#[derive(clap::Args)]
pub struct Args {
    /// Report this run in place of the last; a report's table of vendors has the numbers
    #[arg(long, value_name = "NUMBER", conflicts_with = "since")]
    run: Option<i64>,
    /// Report all since a date, such as 2026-03-14, "14 March", monday or "3 days ago"
    #[arg(long, value_name = "DATE", value_parser = |text: &str| parse_date(text, &Local::now()))]
    since: Option<DateTime<Utc>>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Prose,
    /// Print every row of long tables, as JSON and HTML always do
    #[arg(long)]
    all: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let period = args.run.map(Period::Run).or(args.since.map(Period::Since)).unwrap_or(Period::LastRun);
    let report = globals.with_database(Access::Read, async |db, _| Ok(Report::of(db, period).await?)).await?;

    match args.format {
        Prose::Text => print(&report.outline(), args.all)?,
        Prose::Json => output::json(&report)?,
        Prose::Html => report.outline().to_html().lines().try_for_each(output::line)?,
    }
    Ok(Exit::Done)
}

fn print(outline: &Outline, all: bool) -> Result<()> {
    output::line(&format!("{}, made {}", outline.title, outline.made_at))?;
    outline.attention.iter().chain(&outline.news).try_for_each(|sentence| output::line(sentence))?;
    for section in &outline.sections {
        output::line("")?;
        output::line(&format!("{} ({})", section.title, section.rows.len()))?;
        section.note.iter().try_for_each(|note| output::line(note))?;
        let (shown, rest) = if all { (&section.rows[..], &[][..]) } else { section.split() };
        let texts = |row: &Vec<Cell>| row.iter().map(|cell| cell.text.clone()).collect();
        output::table(section.columns, &shown.iter().map(texts).collect::<Vec<_>>())?;
        if !rest.is_empty() {
            output::line(&format!("and {} more, which --all prints", rest.len()))?;
        }
    }
    Ok(())
}
