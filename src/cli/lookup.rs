//! `advisor lookup`: what each code is.

use anyhow::Result;
use tracing::info;

use super::{Exit, Globals, output};
use crate::supply::lookup::{CodeRecord, CodeValue, look_up};

pub(super) const NO_DATABASE: &str = "There is no parts database here, so only the schemes of order codes are used.";

#[derive(clap::Args)]
pub struct Args {
    /// Part numbers or order codes, in any letter case
    #[arg(required = true, value_name = "CODE")]
    codes: Vec<String>,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Table,
    /// One JSON object on each line
    Jsonl,
}

pub async fn run(args: Args, globals: &Globals) -> Result<Exit> {
    let looking = globals.with_optional_database(async |db, models| {
        if db.is_none() {
            info!("{NO_DATABASE}");
        }
        Ok(look_up(db, models, &args.codes).await?)
    });
    let records = looking.await?;
    for (index, record) in records.iter().enumerate() {
        match args.format {
            Format::Jsonl => output::json(record)?,
            Format::Table if index == 0 => print(record)?,
            Format::Table => output::line("").map_err(Into::into).and_then(|()| print(record))?,
        }
    }
    Ok(Exit::after(records.iter().filter(|record| record.part.is_none()).count()))
}

fn print(record: &CodeRecord) -> Result<()> {
    let CodeRecord { code, grade, maker, vendor, family, packing, status, fit, series, similar, .. } = record;
    let Some(part) = &record.part else {
        let hint =
            if similar.is_empty() { String::new() } else { format!("; it starts like {}", similar.join(" and ")) };
        return Ok(output::line(&format!("{code}: unknown{hint}"))?);
    };
    let facts = [
        Some(series.as_ref().map_or_else(|| part.clone(), |series| format!("series {series}"))),
        grade.as_ref().map(|grade| format!("grade {grade}")),
        family.clone(),
        maker.as_ref().or(vendor.as_ref()).map(|maker| format!("by {maker}")),
        packing.as_ref().map(|packing| format!("packing {}", packing.replace('_', " "))),
        status.as_ref().filter(|_| series.is_none()).map(|status| format!("status {status}")),
        fit.map(|fit| format!("matched {}", fit.words())),
    ];
    output::line(&format!("{code}: {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", ")))?;
    let row = |CodeValue { title, amount, page, corrected, is_decoded }: &CodeValue| {
        let marks = [corrected.then(|| "corrected".into()), is_decoded.then(|| "decoded".into())];
        let source: Vec<String> =
            marks.into_iter().chain([page.map(|page| format!("page {page}"))]).flatten().collect();
        vec![title.clone(), amount.to_string(), source.join(", ")]
    };
    if !record.values.is_empty() {
        output::table(&["characteristic", "value", "source"], &Vec::from_iter(record.values.values().map(row)))?;
    }
    Ok(())
}
