//! `advisor import offers`: a supplier's list into the database.

use std::path::{Path, PathBuf};

use advisor_core::{model::Models, quantity::Decimal};
use anyhow::{Context, Result, ensure};
use tracing::{error, info};

use super::{rate, warn_of_currencies};
use crate::{
    cli::{Access, Exit, Globals, output},
    supply::bom::saved,
    supply::offers::{
        self, BadRow, DateOrder, Defaults, Imported, LeadTimeUnit, OfferList, SheetColumns, currency_code,
    },
    tabular::{self, DecimalMark},
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    /// CSV, XLSX, XLS or ODS, with a column of part numbers or order codes
    file: PathBuf,
    #[command(flatten)]
    defaults: DefaultsArgs,
    /// What one unit of another currency is worth, such as EUR=1.08
    #[arg(long, value_name = "CODE=WORTH", value_parser = rate)]
    rate: Vec<(String, Decimal)>,
    /// Keep the suppliers' earlier offers of parts that this file lacks
    #[arg(long)]
    merge: bool,
}

#[derive(clap::Args)]
struct DefaultsArgs {
    /// The supplier of rows that name none
    #[arg(long, value_name = "NAME")]
    supplier: Option<String>,
    /// The currency of prices that name none, such as EUR
    #[arg(long, value_name = "CODE", value_parser = currency_code)]
    currency: Option<String>,
    /// The unit of lead times that name none
    #[arg(long, value_name = "UNIT", value_enum, ignore_case = true)]
    lead_time_unit: Option<LeadTimeUnitArg>,
    /// The decimal mark, if the file's numbers leave it open
    #[arg(long, value_name = "MARK", value_enum, ignore_case = true)]
    decimal: Option<DecimalMarkArg>,
    /// The order of day and month, if the file's dates leave it open
    #[arg(long, value_name = "ORDER", value_enum, ignore_case = true)]
    dates: Option<DateOrderArg>,
}

impl From<DefaultsArgs> for Defaults {
    fn from(DefaultsArgs { supplier, currency, lead_time_unit, decimal, dates }: DefaultsArgs) -> Self {
        Self {
            supplier,
            currency,
            lead_time_unit: lead_time_unit.map(Into::into),
            decimal: decimal.map(Into::into),
            date_order: dates.map(Into::into),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LeadTimeUnitArg {
    Hours,
    Days,
    WorkingDays,
    Weeks,
    Months,
}

impl From<LeadTimeUnitArg> for LeadTimeUnit {
    fn from(arg: LeadTimeUnitArg) -> Self {
        match arg {
            LeadTimeUnitArg::Hours => Self::Hours,
            LeadTimeUnitArg::Days => Self::Days,
            LeadTimeUnitArg::WorkingDays => Self::WorkingDays,
            LeadTimeUnitArg::Weeks => Self::Weeks,
            LeadTimeUnitArg::Months => Self::Months,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DecimalMarkArg {
    /// 1,234.50
    Point,
    /// 1.234,50
    Comma,
}

impl From<DecimalMarkArg> for DecimalMark {
    fn from(arg: DecimalMarkArg) -> Self {
        match arg {
            DecimalMarkArg::Point => Self::Point,
            DecimalMarkArg::Comma => Self::Comma,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DateOrderArg {
    /// 31/12/2026
    DayFirst,
    /// 12/31/2026
    MonthFirst,
}

impl From<DateOrderArg> for DateOrder {
    fn from(arg: DateOrderArg) -> Self {
        match arg {
            DateOrderArg::DayFirst => Self::DayFirst,
            DateOrderArg::MonthFirst => Self::MonthFirst,
        }
    }
}

pub async fn run(Args { file, defaults, rate, merge }: Args, globals: &Globals) -> Result<Exit> {
    let (list, imported) = globals
        .with_database_after(
            Access::Annotate,
            |models| read(&file, &defaults.into(), models),
            async |db, models, list| {
                let imported = offers::import_offers(db, &list.offers, list.replaces(!merge), &rate).await?;
                saved::note_supply(db, models).await?;
                Ok((list, imported))
            },
        )
        .await?;

    output::line(&summary(&list, &imported))?;
    if !imported.unmatched.is_empty() {
        let codes = imported.unmatched.join(", ");
        info!("The others, such as {codes}, have no datasheet here yet. Bills of materials use them all the same.");
    }
    warn_of_currencies(&imported, &rate);
    Ok(Exit::after(list.bad_rows.len()))
}

fn read(file: &Path, defaults: &Defaults, models: &Models) -> Result<OfferList> {
    let name = file.display();
    let list = tabular::file_bytes(file)
        .map_err(Into::into)
        .and_then(|bytes| OfferList::read(&bytes, defaults, &models.words));
    let list = list.with_context(|| format!("cannot import {name}"))?;
    for BadRow { sheet, line, cause, .. } in &list.bad_rows {
        let sheet = sheet.as_ref().map(|sheet| format!(", sheet `{sheet}`")).unwrap_or_default();
        error!("{name}{sheet}, line {line}: {cause}");
    }
    ensure!(!list.offers.is_empty(), "{name} has no offer that can be read, so nothing was changed");
    for SheetColumns { sheet, columns } in &list.sheets {
        let columns = columns.iter().map(|(what, headings)| match &headings[..] {
            [] => format!("no {what}"),
            _ => format!("{what} from `{}`", headings.join("` and `")),
        });
        let sheet = sheet.as_ref().map(|sheet| format!(" the sheet `{sheet}`:")).unwrap_or_default();
        info!("Reading{sheet} {}.", columns.collect::<Vec<_>>().join(", "));
    }
    Ok(list)
}

pub fn summary(list: &OfferList, Imported { matched, replaced, .. }: &Imported) -> String {
    let (offers, bad_rows) = (count(list.offers.len(), "offer"), count(list.bad_rows.len(), "bad row"));
    let unmatched = list.offers.len() as i64 - matched;
    format!("Imported {offers}: {matched} matched, {unmatched} unmatched; {replaced} replaced, {bad_rows}.")
}
