//! `advisor bom`: checks, costs and saves a bill of materials.

mod table;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use advisor_core::{model::Models, spelling};
use anyhow::{Context, Result, ensure};
use chrono::{DateTime, Local, Utc};
use clap::value_parser;
use tracing::{info, warn};

use super::{Access, Exit, Globals, lookup::NO_DATABASE, output, search::print_text};
use crate::{
    db::Database,
    report::parse_date,
    supply::bom::{
        self, CheckedBom, Line, MOST_BOARDS, NamedColumn, Options,
        saved::{self, SavedBom},
    },
    tabular,
    wording::{count, local_time},
};
pub(super) use table::print as print_table;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    /// CSV, TSV, XLSX, XLS or ODS, as a design tool, a distributor or a spreadsheet saves it
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// Cost the build of so many boards
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u64).range(1..=MOST_BOARDS))]
    boards: Option<u64>,
    /// Say what a column holds, by its heading or its number, as in part=MPN; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADING", requires = "file")]
    columns: Vec<NamedColumn>,
    /// Keep it under this name, in place of any of that name; the report then says what changes for its lines
    #[arg(long, value_name = "NAME", requires = "file", value_parser = saved::parse_name)]
    save: Option<String>,
    /// Check and cost the saved one of this name
    #[arg(long, value_name = "NAME", group = "source")]
    saved: Option<String>,
    /// List the saved ones
    #[arg(long, group = "source")]
    list: bool,
    /// Delete the saved one of this name
    #[arg(long, value_name = "NAME", group = "source")]
    delete: Option<String>,
    /// Give the changes since a date, such as 2026-03-14 or monday
    #[arg(long, value_name = "DATE", default_value = "90 days ago")]
    #[arg(value_parser = |text: &str| parse_date(text, &Local::now()))]
    since: DateTime<Utc>,
    /// Give at most so many alternatives for a line
    #[arg(long, value_name = "NUMBER", default_value_t = 3)]
    alternatives: u32,
    /// How to give the lines
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// Aligned columns
    #[default]
    Table,
    /// A header row, then the rows
    Csv,
    /// One JSON document
    Json,
    /// A workbook, to be redirected to a file
    Xlsx,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    ensure!(args.format != Format::Xlsx || !io::stdout().is_terminal(), "a workbook needs a file: add > board.xlsx");
    let Some(file) = &args.file else {
        return globals.with_database(Access::Read, async |db, models| with_saved(&args, db, models).await).await;
    };
    let bytes = tabular::file_bytes(file).with_context(|| cannot_read(file))?;
    let read = |models: &Models| read(file, &bytes, &args.columns, models);
    let options = args.options(args.boards);
    let checked = if let Some(name) = &args.save {
        let saving = globals.with_database_after(Access::Annotate, read, async |db, models, lines| {
            saved::save(db, models, name, args.boards.unwrap_or(1), &lines).await?;
            info!("Saved as {name}.");
            Ok(bom::check(Some(db), models, &lines, &options).await?)
        });
        saving.await?
    } else {
        let checking = globals.with_optional_database(async |db, models| {
            let lines = read(models)?;
            if db.is_none() {
                info!("{NO_DATABASE}");
            }
            Ok(bom::check(db, models, &lines, &options).await?)
        });
        checking.await?
    };
    print(&checked, args.format)
}

impl Args {
    fn options(&self, boards: Option<u64>) -> Options {
        Options { boards, since: self.since, most_alternatives: self.alternatives }
    }
}

pub(super) fn cannot_read(file: &Path) -> String {
    format!("cannot read {}", file.display())
}

pub(super) fn read(file: &Path, bytes: &[u8], columns: &[NamedColumn], models: &Models) -> Result<Vec<Line>> {
    let read = bom::read(bytes, &models.words.supply, columns).with_context(|| cannot_read(file))?;
    info!("{}", read.columns_read());
    read.oddities.iter().for_each(|oddity| warn!("{oddity}"));
    Ok(read.lines)
}

async fn with_saved(args: &Args, db: &Database, models: &Models) -> Result<Exit> {
    let all = saved::all(db).await?;
    let Some(name) = args.saved.as_ref().or(args.delete.as_ref()) else { return list(&all, args.format) };
    let bom = all.iter().find(|bom| bom.name.to_lowercase() == name.trim().to_lowercase()).with_context(|| {
        format!("no bill of materials is saved as `{name}`; {}", spelling::hint(name, all.iter().map(|it| &*it.name)))
    })?;
    if args.delete.is_some() {
        saved::delete(db, bom.id).await?;
        info!("Deleted {}, which had {}.", bom.name, count(bom.lines, "line"));
        return Ok(Exit::Done);
    }
    let options = args.options(args.boards.or(Some(bom.boards)));
    print(&bom::check(Some(db), models, &saved::lines(db, bom.id).await?, &options).await?, args.format)
}

fn list(all: &[SavedBom], format: Format) -> Result<Exit> {
    let header = ["name", "lines", "boards", "saved"];
    let row =
        |it: &SavedBom| vec![it.name.clone(), it.lines.to_string(), it.boards.to_string(), local_time(&it.saved_at)];
    let rows: Vec<_> = all.iter().map(row).collect();
    match format {
        Format::Json => output::json(&all)?,
        Format::Csv => output::csv([header]).and_then(|()| output::csv(rows))?,
        Format::Table | Format::Xlsx => output::table(&header, &rows)?,
    }
    Ok(Exit::Done)
}

fn print(checked: &CheckedBom, format: Format) -> Result<Exit> {
    let totals = checked.totals();
    match format {
        Format::Table => print_table(checked)?,
        Format::Csv => print_text(&bom::as_csv(checked)?)?,
        Format::Json => output::json(&bom::as_json(checked))?,
        Format::Xlsx => output::write(&bom::as_xlsx(checked)?)?,
    }
    if format != Format::Table {
        totals.sentences().iter().for_each(|sentence| info!("{sentence}"));
    }
    info!("{}", totals.matches());
    Ok(Exit::Done)
}
