//! `advisor bom`: how each line of a bill of materials stands.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chrono::{DateTime, Local, Utc};
use tracing::info;

use super::{
    Access, Exit, Globals,
    alternatives::{SUPPLY, exact_supply},
    format::Tabular,
    output,
};
use crate::{
    report::parse_date,
    supply::{
        Part,
        alternatives::{Alternative, Suitability},
        bom::{self, CheckedLine, Match},
    },
    tabular,
    wording::{count, shortened},
};

/// A table cuts a longer list of references short.
const SHOWN_REFERENCES: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    /// CSV or XLSX, as KiCad, Altium or an ERP exports it
    file: PathBuf,
    /// Give the changes since a date, such as 2026-03-14 or monday
    #[arg(long, value_name = "DATE", default_value = "90 days ago")]
    #[arg(value_parser = |text: &str| parse_date(text, &Local::now()))]
    since: DateTime<Utc>,
    /// Give at most so many alternatives for a line
    #[arg(long, value_name = "NUMBER", default_value_t = 3)]
    alternatives: u32,
    /// How to print the lines
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let cannot_read = || format!("cannot read {}", args.file.display());
    let bytes = tabular::file_bytes(&args.file).with_context(cannot_read)?;
    let entries = globals
        .with_database(Access::Read, async |db, models| {
            let lines = bom::read(&bytes, &models.words.supply, &[]).with_context(cannot_read)?.lines;
            Ok(bom::check(db, models, lines, args.since, args.alternatives).await?)
        })
        .await?;
    let total = entries.len();

    match args.format {
        Tabular::Table => print(&entries)?,
        Tabular::Csv => print_csv(&entries)?,
        Tabular::Json => output::json(&entries)?,
    }
    let [exact, none] = [Match::Exact, Match::None].map(|how| entries.iter().filter(|it| it.r#match == how).count());
    info!("{}: {exact} matched, {} to check, {none} unmatched.", count(total, "line"), total - exact - none);
    Ok(Exit::Done)
}

fn alternatives(entry: &CheckedLine) -> String {
    let name = |Alternative { part, verdict, .. }: &Alternative| {
        let doubt = (*verdict != Suitability::AtLeastAsGood).then(|| verdict.words().to_owned());
        let notes: Vec<_> = [Some(part.vendor.clone()), doubt, part.caution()].into_iter().flatten().collect();
        format!("{} ({})", part.name(), notes.join(", "))
    };
    entry.alternatives.iter().map(name).collect::<Vec<_>>().join("; ")
}

/// The lines, then below them what is too long for a column.
fn print(entries: &[CheckedLine]) -> Result<()> {
    let row = |CheckedLine { line, r#match, part, status, .. }: &CheckedLine| {
        let references = shortened(&line.references, SHOWN_REFERENCES);
        let own = [line.line.to_string(), references, line.quantity.clone(), line.code.clone(), r#match.words().into()];
        let found = [part.as_ref().map(Part::full_name), status.clone()].map(Option::unwrap_or_default);
        [&own[..], &found, &part.as_ref().map(Part::supply).unwrap_or_default()].concat()
    };
    let header = ["line", "references", "quantity", "code", "match", "part", "status", "price", "stock", "lead time"];
    output::table(&header, &entries.iter().map(row).collect::<Vec<_>>())?;

    let note = |entry: &CheckedLine, text: String| {
        vec![entry.line.line.to_string(), entry.part.as_ref().map(Part::full_name).unwrap_or_default(), text]
    };
    let changes = entries.iter().flat_map(|entry| entry.changes.iter().map(move |change| note(entry, change.clone())));
    let others = entries.iter().filter(|entry| !entry.alternatives.is_empty()).map(|it| note(it, alternatives(it)));
    for (title, rows) in [("recent changes", Vec::from_iter(changes)), ("alternatives", others.collect())] {
        output::line("")?;
        if rows.is_empty() {
            output::line(&format!("No {title}."))?;
        } else {
            output::table(&["line", "part", title], &rows)?;
        }
    }
    Ok(())
}

fn print_csv(entries: &[CheckedLine]) -> Result<()> {
    let leading = ["line", "references", "quantity", "code", "match", "vendor", "part", "grade", "status"];
    let rows = entries.iter().map(|entry| {
        let CheckedLine { line, r#match, part, changes, .. } = entry;
        let own =
            [&line.line.to_string(), &line.references, &line.quantity, &line.code, r#match.words()].map(String::from);
        let names = |it: &Part| [it.vendor.clone(), it.part.clone(), it.grade.clone().unwrap_or_default(), it.status()];
        let (names, supply) = part.as_ref().map(|part| (names(part), exact_supply(part))).unwrap_or_default();
        let url = part.as_ref().map(|part| part.datasheet_url.clone()).unwrap_or_default();
        [&own[..], &names, &supply, &[changes.join("; "), alternatives(entry), url]].concat()
    });
    output::csv([[&leading[..], &SUPPLY, &["changes", "alternatives", "datasheet_url"]].concat()])?;
    Ok(output::csv(rows)?)
}
