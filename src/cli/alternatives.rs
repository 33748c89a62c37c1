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
    /// Also give parts that are worse in up to so many characteristics [default: 3 if no part is as good, else 0]
    #[arg(long, value_name = "NUMBER")]
    allow_worse: Option<u16>,
    /// In each class, give the parts of other makers first
    #[arg(long)]
    second_source: bool,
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
    let options = Options {
        ignore: args.ignore,
        allow_worse: args.allow_worse,
        second_source: args.second_source,
        limit: args.limit,
    };
    let found = globals
        .with_database(Access::Read, async |db, models| {
            let (part, code) = Part::find(db, &args.part, args.vendor.as_deref()).await?;
            Ok(alternatives::of(db, models, (&part, code.as_deref()), &options).await?)
        })
        .await?;

    match args.format {
        Tabular::Table => print(&found)?,
        Tabular::Csv => print_csv(&found.alternatives)?,
        Tabular::Json => output::json(&found)?,
    }
    match found.alternatives.len() {
        0 => info!("No part comes near {}. --allow-worse and --ignore widen the search.", found.original.name()),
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

fn print(Alternatives { original, order_code, alternatives }: &Alternatives) -> Result<()> {
    if alternatives.is_empty() {
        return Ok(());
    }
    let code = order_code.as_ref().filter(|code| **code != original.name()).map(|code| format!(" as {code}"));
    let (name, status) = (original.full_name() + &code.unwrap_or_default(), original.status());
    output::line(&format!("Alternatives to {name}; its status: {status}"))?;
    output::line("")?;
    let row = |(it, rank): (&Alternative, u32)| {
        let names = [rank.to_string(), it.part.vendor.clone(), it.name(), it.package.clone().unwrap_or_default()];
        let judgement = [it.class_words().into(), it.verdict.words().into(), it.part.status()];
        names.into_iter().chain(judgement).chain(it.part.supply()).collect()
    };
    let header = ["rank", "vendor", "part", "package", "class", "verdict", "status", "price", "stock", "lead time"];
    output::table(&header, &alternatives.iter().zip(1..).map(row).collect::<Vec<_>>())?;
    alternatives.iter().zip(1..).try_for_each(|(alternative, rank)| print_differences(original, alternative, rank))
}

fn print_differences(original: &Part, alternative: &Alternative, rank: u32) -> Result<()> {
    let Alternative { part, verdict, layout_reason, differences, not_compared, .. } = alternative;
    output::line("")?;
    output::line(&format!("{rank}. {}: {}; {}", part.full_name(), alternative.class_words(), verdict.words()))?;
    output::line(&format!("Layout: {layout_reason}."))?;
    let rows = differences.iter().map(|difference| {
        let [old, new] = difference.values();
        vec![difference.characteristic.clone(), old, new, difference.standing.word().into(), difference.conditions()]
    });
    match rows.collect::<Vec<_>>() {
        rows if rows.is_empty() => output::line("No known value differs.")?,
        rows => output::table(&["characteristic", &original.name(), &part.name(), "standing", "conditions"], &rows)?,
    }
    if !not_compared.is_empty() {
        output::line(&format!("Not compared, since neither has a value: {}", not_compared.join(", ")))?;
    }
    Ok(())
}

fn print_csv(alternatives: &[Alternative]) -> Result<()> {
    let header = [
        &["rank", "vendor", "part", "grade", "verdict", "status"][..],
        &SUPPLY,
        &["differences", "not_compared", "class", "order_code", "package", "layout_reason"],
    ];
    let rows = alternatives.iter().zip(1..).map(|(it, rank)| {
        let Alternative { part, verdict, differences, not_compared, .. } = it;
        let [grade, code, package] =
            [&part.grade, &it.order_code, &it.package].map(|text| text.clone().unwrap_or_default());
        let names =
            [format!("{rank}"), part.vendor.clone(), part.part.clone(), grade, verdict.words().into(), part.status()];
        let differences = differences.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
        let layout = [it.class_words().into(), code, package, it.layout_reason.clone()];
        [&names[..], &exact_supply(part), &[differences, not_compared.join("; ")], &layout].concat()
    });
    output::csv([header.concat()])?;
    Ok(output::csv(rows)?)
}
