//! `advisor sql`: a read-only query's answer on standard output.

use anyhow::Result;
use indexmap::IndexSet;

use super::{Access, Exit, Globals, fetch::FetchArgs, format::Tabular, output};
use crate::{
    db::{Cell, Rows, unit_check},
    scout::pages::{Fetcher, fetch_named},
};

#[derive(clap::Args)]
pub struct Args {
    /// One statement that returns rows, such as "select part, vds_max from mosfet"
    #[arg(allow_hyphen_values = true, value_parser = no_option)]
    query: String,
    /// How to print the rows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
    /// First fetch the pages that the query names in the schema `web`
    #[arg(long)]
    fetch: bool,
    #[command(flatten)]
    fetching: FetchArgs,
}

/// A query may open with a `--` comment, but then it has a second line.
fn no_option(text: &str) -> Result<String, &'static str> {
    if text.starts_with('-') && !text.contains('\n') { Err("there is no such option") } else { Ok(text.into()) }
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let query = args.query.trim_start_matches('\u{FEFF}');
    let access = if args.fetch { Access::Annotate } else { Access::Read };
    let answer = globals.with_database(access, async |db, models| {
        unit_check::check(query, models)?;
        let mut exit = Exit::Done;
        if args.fetch {
            let fetch = async |fetcher: &mut Fetcher| Ok(fetch_named(query, fetcher).await?);
            ((), exit) = args.fetching.with_fetcher(db, models, globals, fetch).await?;
        }
        Ok((db.run_user_sql(query).await?, exit))
    });
    let (Rows { columns, rows }, exit) = answer.await?;

    let as_text = |row: Vec<Cell>| row.iter().map(Cell::to_string).collect::<Vec<_>>();
    match args.format {
        Tabular::Table => output::table(&columns, &rows.into_iter().map(as_text).collect::<Vec<_>>())?,
        Tabular::Csv => output::csv([columns].into_iter().chain(rows.into_iter().map(as_text)))?,
        Tabular::Json => {
            let keys = json_keys(&columns);
            output::line("[")?;
            for (row, number) in rows.iter().zip(1..) {
                let members: Vec<_> =
                    keys.iter().zip(row).map(|(key, cell)| format!("{key}: {}", json(cell))).collect();
                output::line(&format!("  {{{}}}{}", members.join(", "), if number < rows.len() { "," } else { "" }))?;
            }
            output::line("]")?;
        }
    }
    Ok(exit)
}

/// A repeated name is numbered, since JSON readers keep only one member of each.
fn json_keys(columns: &[String]) -> Vec<String> {
    let mut keys = IndexSet::new();
    for name in columns {
        let (mut key, mut number) = (name.clone(), 1);
        while !keys.insert(key) {
            number += 1;
            key = format!("{name}_{number}");
        }
    }
    keys.iter().map(|key| quoted(key)).collect()
}

/// Written directly, since `serde_json` would pass an exact number through a float.
fn json(cell: &Cell) -> String {
    match cell {
        Cell::Null => "null".into(),
        Cell::Text(text) => quoted(text),
        Cell::List(items) => format!("[{}]", items.iter().map(json).collect::<Vec<_>>().join(", ")),
        Cell::Bool(_) | Cell::Number(_) | Cell::Json(_) => cell.to_string(),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
