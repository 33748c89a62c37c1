//! `advisor search`: the parts that pass some filters, as a table or a file.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use tracing::info;

use super::{Access, Exit, Globals, output};
use crate::search::{self, Answer, Grades, PartRow, Query};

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
    let terms = args.filters.into_iter().chain(args.sort.iter().map(|names| format!("sort={names}")));
    let searching = globals.with_database(Access::Read, async |db, models| {
        let mut query = Query::parse(models, &args.family, terms)?;
        query.grades = args.grades.map_or(query.grades, Grades::from);
        let by_default = (args.format == FormatArg::Table).then_some(TABLE_ROWS);
        query.limit = args.limit.map(u64::from).or(query.limit).or(by_default);
        let answer = search::run(db, &query).await?;
        Ok((query, answer))
    });
    let (query, answer) = searching.await?;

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

/// The fields that the query names, then the first others that have values.
pub(super) fn print_table(query: &Query, answer: &Answer) -> Result<(), output::OutputError> {
    let (fields, named) = (&query.subject.fields, query.named_fields());
    let (mut shown, others): (Vec<_>, Vec<_>) = (0..fields.len()).partition(|&index| named.contains(&&fields[index]));
    let filled = others.into_iter().filter(|&index| answer.rows.iter().any(|row| row.values[index].is_some()));
    shown.extend(filled.take(TABLE_FIELDS.saturating_sub(shown.len())));

    let has_grades = answer.rows.iter().any(|row| row.grade.is_some());
    let names = shown.iter().map(|&index| fields[index].name.as_str());
    let has_offers = shown.iter().any(|&index| fields[index].is_supply);
    let header = ["vendor", "part"].into_iter().chain(has_grades.then_some("grade")).chain(names);
    let header: Vec<_> = header.chain(has_offers.then_some("offer")).collect();
    let line = |row: &PartRow| {
        let grade = has_grades.then(|| row.grade.clone().unwrap_or_default());
        let values = shown.iter().map(|&index| row.values[index].as_ref().map(ToString::to_string).unwrap_or_default());
        let offer = has_offers.then(|| row.offer.as_ref().map(ToString::to_string).unwrap_or_default());
        [row.vendor.clone(), row.part.clone()].into_iter().chain(grade).chain(values).chain(offer).collect()
    };
    output::table(&header, &answer.rows.iter().map(line).collect::<Vec<_>>())
}
