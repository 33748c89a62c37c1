//! `advisor search`: the parts that pass some filters, as a table or a file.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use tracing::info;

use super::{Access, Exit, Globals, output};
use crate::search::{self, Answer, Field, Grades, PartRow, Query, Rows};

const TABLE_ROWS: u64 = 50;
/// A table is filled up to so many characteristics.
const TABLE_FIELDS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// A family or a type, such as mosfet or flash
    family: String,
    /// Such as 'vds_max>=60V', 'id_max=2..5A', channel=N, 'lead_time<=2weeks', or a part number
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Names to sort by, with commas between; -NAME puts the highest first
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    sort: Vec<String>,
    /// Names of the table's columns, with commas between
    #[arg(long, value_name = "NAMES")]
    columns: Vec<String>,
    /// Give a row for each order code, with its own package and offer
    #[arg(long)]
    orderables: bool,
    /// Give at most so many rows [default: 50 in a table, and otherwise all]
    #[arg(long, value_name = "ROWS")]
    limit: Option<u32>,
    /// Which rows stand for a part that has grades [default: auto]
    #[arg(long, value_enum, ignore_case = true)]
    grades: Option<GradesArg>,
    /// How to give the rows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: FormatArg,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum FormatArg {
    /// The main characteristics, with units
    #[default]
    Table,
    /// All characteristics, in base units
    Csv,
    /// The total, the counts of each choice, and the rows
    Json,
    /// A workbook, to be redirected to a file
    Xlsx,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GradesArg {
    /// Its grades if a filter names something in which grades can differ, and otherwise its summary
    Auto,
    /// Its grades
    Yes,
    /// Its summary, which holds the best values of any grade
    No,
    /// Both
    All,
}

impl From<GradesArg> for Grades {
    fn from(arg: GradesArg) -> Self {
        match arg {
            GradesArg::Auto => Self::Auto,
            GradesArg::Yes => Self::Yes,
            GradesArg::No => Self::No,
            GradesArg::All => Self::All,
        }
    }
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    ensure!(args.format != FormatArg::Xlsx || !io::stdout().is_terminal(), "a workbook needs a file: add > parts.xlsx");
    let mut terms = args.filters;
    terms.extend(args.sort.iter().map(|names| format!("sort={names}")));
    terms.extend(args.columns.iter().map(|names| format!("columns={names}")));
    terms.extend(args.orderables.then(|| "rows=orderables".into()));
    let searching = globals.with_database(Access::Read, async |db, models| {
        let mut query = Query::of(models, &args.family)?;
        if let Some(mistake) = query.add(db, models, &terms).await?.into_iter().next() {
            return Err(mistake.into());
        }
        query.grades = args.grades.map_or(query.grades, Grades::from);
        let by_default = (args.format == FormatArg::Table).then_some(TABLE_ROWS);
        query.limit = args.limit.map(u64::from).or(query.limit).or(by_default);
        let answer = search::run(db, &query).await?;
        Ok((query, answer))
    });
    let (query, answer) = searching.await?;

    if args.format == FormatArg::Table && !query.filters.is_empty() {
        info!("{}", query.filters.iter().map(search::Filter::words).collect::<Vec<_>>().join("; "));
    }
    let file = |format| search::export(&query, &answer, format);
    match args.format {
        FormatArg::Table => print_table(&query, &answer)?,
        FormatArg::Csv => print_text(&file(search::Format::Csv)?)?,
        FormatArg::Json => print_text(&file(search::Format::Json)?)?,
        FormatArg::Xlsx => output::write(&file(search::Format::Xlsx)?)?,
    }
    match (answer.total, answer.rows.len()) {
        (0, _) => info!("Nothing matches. A part with no value for a filter does not pass it."),
        (total, shown) if total > shown as u64 => info!("These are {shown} of {total} rows; --limit gives more."),
        _ => {}
    }
    Ok(Exit::Done)
}

pub(super) fn print_text(bytes: &[u8]) -> Result<(), output::OutputError> {
    if io::stdout().is_terminal() {
        String::from_utf8_lossy(bytes).lines().try_for_each(output::line)
    } else {
        output::write(bytes)
    }
}

pub(super) fn print_table(query: &Query, answer: &Answer) -> Result<(), output::OutputError> {
    let mut shown = search::shown_columns(query, answer, TABLE_FIELDS);
    shown.retain(|field| field.name != "vendor");
    let has_grades = answer.rows.iter().any(|row| row.grade.is_some());
    let has_codes = query.rows == Rows::Orderables;
    let has_offers = shown.iter().any(|field| field.is_supply());

    let header = ["vendor", "part"].into_iter().chain(has_grades.then_some("grade")).chain(has_codes.then_some("code"));
    let header = header.chain(shown.iter().map(|field| field.name.as_str())).chain(has_offers.then_some("offer"));
    let line = |row: &PartRow| {
        let cell = |field: &&Field| {
            let text = row.shown(&query.subject, field).unwrap_or_default();
            row.marks.get(&field.name).map_or(text.clone(), |mark| format!("{text} ({})", mark.word()))
        };
        let mut cells = vec![row.vendor.clone(), row.part.clone()];
        cells.extend(has_grades.then(|| row.grade.clone().unwrap_or_default()));
        cells.extend(has_codes.then(|| row.order_codes.concat()));
        cells.extend(shown.iter().map(cell));
        cells.extend(has_offers.then(|| row.offer.as_ref().map(ToString::to_string).unwrap_or_default()));
        cells
    };
    output::table(&header.collect::<Vec<_>>(), &answer.rows.iter().map(line).collect::<Vec<_>>())
}
