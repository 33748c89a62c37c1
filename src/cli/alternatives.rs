//! `advisor alternatives`: the parts that can stand in for one, and how each differs.

use anyhow::Result;
use tracing::info;

use super::{Access, Exit, Globals, format::Tabular, output};
use crate::supply::{
    Part,
    alternatives::{self, Alternative, Alternatives, Options},
};

#[derive(clap::Args)]
pub struct Args {
    /// A part number or an order code
    part: String,
    /// Whose part is meant, if several vendors have it
    #[arg(long, value_name = "NAME")]
    vendor: Option<String>,
    /// Characteristics that need not be as good, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Also give parts that are worse in up to so many characteristics
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    allow_worse: u16,
    /// Give at most so many parts
    #[arg(long, value_name = "ROWS", default_value_t = 20)]
    limit: u32,

    /// How to print the parts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Tabular,
}

/// The columns that [`exact_supply`] fills.
const SUPPLY: [&str; 4] = ["price", "currency", "stock", "lead_time"];

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let options = Options { ignore: args.ignore, allow_worse: args.allow_worse, limit: args.limit };
    let found = globals
        .with_database(Access::Read, async |db, models| {
            let original = Part::find(db, &args.part, args.vendor.as_deref()).await?;
            Ok(alternatives::of(db, models, original, &options).await?)
        })
        .await?;

    match args.format {
        Tabular::Table => print(&found)?,
        Tabular::Csv => print_csv(&found.alternatives)?,
        Tabular::Json => output::json(&found)?,
    }
    match found.alternatives.len() {
        0 => info!("No part is as good as {}. --allow-worse and --ignore find near misses.", found.original.name()),
        shown if shown == options.limit as usize => info!("There may be more; --limit gives them."),
        _ => {}
    }
    Ok(Exit::Done)
}

fn exact_supply(part: &Part) -> [String; 4] {
    let [stock, lead_time] = [part.stock, part.lead_time].map(|number| number.map(|number| number.to_string()));
    [part.price.as_ref().map(ToString::to_string), part.currency.clone(), stock, lead_time]
        .map(Option::unwrap_or_default)
}

fn print(Alternatives { original, alternatives }: &Alternatives) -> Result<()> {
    if alternatives.is_empty() {
        return Ok(());
    }
    output::line(&format!("Alternatives to {}; its status: {}", original.full_name(), original.status()))?;
    output::line("")?;
    let row = |(Alternative { part, verdict, .. }, rank): (&Alternative, u32)| {
        let names = [rank.to_string(), part.vendor.clone(), part.name(), verdict.words().into(), part.status()];
        names.into_iter().chain(part.supply()).collect()
    };
    let header = ["rank", "vendor", "part", "verdict", "status", "price", "stock", "lead time"];
    output::table(&header, &alternatives.iter().zip(1..).map(row).collect::<Vec<_>>())?;

    for (Alternative { part, verdict, differences, not_compared }, rank) in alternatives.iter().zip(1..) {
        output::line("")?;
        output::line(&format!("{rank}. {}: {}", part.full_name(), verdict.words()))?;
        let rows = differences.iter().map(|difference| {
            let [old, new] = difference.values();
            vec![difference.characteristic.clone(), old, new, difference.standing.word().into()]
        });
        match rows.collect::<Vec<_>>() {
            rows if rows.is_empty() => output::line("No known value differs.")?,
            rows => output::table(&["characteristic", &original.name(), &part.name(), "standing"], &rows)?,
        }
        if !not_compared.is_empty() {
            output::line(&format!("Not compared, since neither has a value: {}", not_compared.join(", ")))?;
        }
    }
    Ok(())
}

fn print_csv(alternatives: &[Alternative]) -> Result<()> {
    let header =
        [&["rank", "vendor", "part", "grade", "verdict", "status"][..], &SUPPLY, &["differences", "not_compared"]];
    let rows = alternatives.iter().zip(1..).map(|(Alternative { part, verdict, differences, not_compared }, rank)| {
        let grade = part.grade.clone().unwrap_or_default();
        let names =
            [format!("{rank}"), part.vendor.clone(), part.part.clone(), grade, verdict.words().into(), part.status()];
        let differences = differences.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
        [&names[..], &exact_supply(part), &[differences, not_compared.join("; ")]].concat()
    });
    output::csv([header.concat()])?;
    Ok(output::csv(rows)?)
}
