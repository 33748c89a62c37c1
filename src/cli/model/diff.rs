//! `advisor model diff`: what `advisor reread` would change, before it does.

use std::collections::BTreeMap;

use advisor_core::model::Models;
use anyhow::Result;
use tracing::info;

use super::next_step::command;
use crate::{
    cli::{Access, Exit, Globals, format::Tabular, output, progress::Progress},
    db::{
        Database,
        views::{Alteration, SchemaChange},
    },
    wording::count,
    workbench::diff::{Change, Diff, LikelyRename},
};

const ROWS_IN_A_TABLE: usize = 50;
const HEADER: [&str; 12] = [
    "change",
    "vendor",
    "family",
    "part",
    "grade",
    "characteristic",
    "old",
    "new",
    "page",
    "note",
    "datasheet_url",
    "file",
];

#[derive(clap::Args)]
pub struct Args {
    /// Only the changes in this family
    #[arg(long)]
    family: Option<String>,
    /// How to print the changes
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
    /// How many changes to list; by default 50 in a table, and else all
    #[arg(long, value_name = "NUMBER")]
    limit: Option<usize>,
    /// Do not read scanned pages with tesseract
    #[arg(long)]
    no_ocr: bool,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let comparing = globals.with_database(Access::Inspect, async |db, models| {
        let family = models.chosen_family(args.family.as_deref())?;
        let mut diff = compare(db, models, &[], globals, !args.no_ocr).await?;
        if let Some(family) = family {
            diff.keep_family(&family.name);
        }
        Ok(diff)
    });
    let diff = comparing.await?;
    let (failed, has_effect) = (diff.failed, diff.changes.len() + diff.views.len() > 0);
    print(diff, args.format, args.limit)?;
    if has_effect {
        info!("nothing was changed; to apply this, run: {}", command("reread", &[], globals));
    }
    Ok(Exit::after(failed))
}

pub(super) async fn compare(
    db: &Database,
    models: &Models,
    given_up: &[String],
    globals: &Globals,
    ocr: bool,
) -> Result<Diff> {
    let progress = Progress::new("Reading the archive", None);
    Ok(Diff::of(db, models, given_up, &globals.workers(models, ocr), &|| progress.advance()).await?)
}

pub(super) fn print(mut diff: Diff, format: Tabular, limit: Option<usize>) -> Result<()> {
    let (summary, total) = (summary(&diff), diff.changes.len());
    let by_default = if format == Tabular::Table { ROWS_IN_A_TABLE } else { total };
    diff.changes.truncate(limit.unwrap_or(by_default));
    match format {
        Tabular::Table => {
            summary.iter().try_for_each(|line| output::line(line))?;
            print_table(&diff.changes)?;
        }
        Tabular::Csv => output::csv([HEADER.map(String::from)].into_iter().chain(diff.changes.iter().map(cells)))?,
        Tabular::Json => output::json(&diff)?,
    }
    if format != Tabular::Table {
        summary.iter().for_each(|line| info!("{line}"));
    }
    if diff.changes.len() < total {
        info!("{} of {total} changes are listed; --limit or --format csv gives more", diff.changes.len());
    }
    Ok(())
}

fn summary(diff: &Diff) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    diff.changes.iter().for_each(|change| *counts.entry(change.change).or_default() += 1);
    let counted = counts.iter().map(|(effect, &number)| (effect.words(), number));
    let mut counted: Vec<_> = counted.map(|((noun, verb), number)| format!("{} {verb}", count(number, noun))).collect();
    match diff.changes.iter().filter(|change| change.correction.is_some()).count() {
        0 if counted.is_empty() => counted.push("no part or value would change".into()),
        0 => {}
        corrected => counted.push(format!("{corrected} of these under a correction")),
    }
    let mut lines = vec![match diff.read + diff.failed {
        0 => "no archived document awaits these models, so no part or value would change".to_owned(),
        _ => format!("{} read again: {}", count(diff.read, "document"), counted.join(", ")),
    }];

    // A new view's columns go without saying.
    let is_new = |family: &str| diff.views.iter().any(|it| it.change == SchemaChange::ViewAdded && it.name == family);
    let told = diff.views.iter().filter(|it| it.change != SchemaChange::ColumnAdded || !is_new(&it.family));
    lines.extend(told.flat_map(|alteration| [alteration.to_string()].into_iter().chain(consequences(alteration))));
    lines.extend(diff.likely_renames.iter().map(|LikelyRename { family, from, to }| {
        format!(
            "{family}: {to} has the values of {from}; to keep history and corrections, give it `renamed_from: {from}`"
        )
    }));
    lines.extend(
        diff.families_without_model.iter().map(|family| format!("{family}: has no model here, and stays as it is")),
    );
    lines
}

fn consequences(alteration: &Alteration) -> Vec<String> {
    let (for_users, for_corrections) = match alteration.change {
        SchemaChange::ViewAdded | SchemaChange::ColumnAdded => return Vec::new(),
        SchemaChange::ViewRemoved => ("your views and grants stay, and find it empty", ""),
        SchemaChange::ColumnRemoved | SchemaChange::ColumnNarrowed => {
            ("your views and grants stay, and find it null", "no longer shown")
        }
        SchemaChange::ColumnRetyped => (
            "your views and grants stay; between number and text they find it null, and else the new values",
            "withdrawn where they no longer fit",
        ),
        SchemaChange::ColumnRenamed => {
            ("your views and grants follow; a function's text must be edited", "carried over")
        }
    };
    let corrections = count(alteration.corrections as usize, "correction");
    let users = (!alteration.dependents.is_empty()).then(|| format!("  {for_users}"));
    users
        .into_iter()
        .chain((alteration.corrections > 0).then(|| format!("  {corrections}: {for_corrections}")))
        .collect()
}

/// Leaves out the addresses, and the columns in which no change has anything.
fn print_table(changes: &[Change]) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let rows = changes.iter().map(|change| match change.part {
        Some(_) => cells(change),
        None => cells(&Change { part: Some(change.datasheet_url.clone()), ..change.clone() }),
    });
    let rows: Vec<_> = rows.collect();
    let shown: Vec<_> = (0..HEADER.len() - 2).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    let rows: Vec<_> = rows.iter().map(|row| shown.iter().map(|&at| row[at].clone()).collect()).collect();
    output::line("")?;
    Ok(output::table(&shown.iter().map(|&at| HEADER[at]).collect::<Vec<_>>(), &rows)?)
}

fn cells(change: &Change) -> [String; 12] {
    let Change { vendor, family, part, grade, characteristic, old, new, datasheet_url, file, .. } = change.clone();
    let [part, grade, characteristic, old, new] =
        [part, grade, characteristic, old, new].map(Option::unwrap_or_default);
    let (noun, verb) = change.change.words();
    let page = change.page.map(|page| page.to_string()).unwrap_or_default();
    let correction = change.correction.iter().map(|fate| format!("correction: {fate}"));
    let note = change.reason.iter().cloned().chain(correction).collect::<Vec<_>>().join("; ");
    [format!("{noun} {verb}"), vendor, family, part, grade, characteristic, old, new, page, note, datasheet_url, file]
}
