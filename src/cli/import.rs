//! `advisor import offers`: a supplier's list into the database.

use std::path::{Path, PathBuf};

use advisor_core::{model::Models, quantity::Decimal};
use anyhow::{Context, Result, ensure};
use tracing::{error, info, warn};

use super::{Access, Exit, Globals, output};
use crate::{
    supply::offers::{self, Defaults, Imported, LeadTimeUnit, OfferList, currency_code},
    tabular::{self, DecimalMark},
    wording::count,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Read prices, stock and lead times from a distributor's or an ERP's list
    Offers {
        /// CSV or XLSX, with a column of part numbers or order codes
        file: PathBuf,
        #[command(flatten)]
        defaults: DefaultsArgs,
        /// What one unit of another currency is worth, such as EUR=1.08
        #[arg(long, value_name = "CODE=WORTH", value_parser = rate)]
        rate: Vec<(String, Decimal)>,
        /// Keep the suppliers' earlier offers of parts that this file lacks
        #[arg(long)]
        merge: bool,
    },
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
}

impl From<DefaultsArgs> for Defaults {
    fn from(DefaultsArgs { supplier, currency, lead_time_unit, decimal }: DefaultsArgs) -> Self {
        Self { supplier, currency, lead_time_unit: lead_time_unit.map(Into::into), decimal: decimal.map(Into::into) }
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

fn rate(text: &str) -> Result<(String, Decimal), String> {
    let rate = text.split_once('=').and_then(|(code, worth)| Some((currency_code(code).ok()?, worth.parse().ok()?)));
    rate.filter(|(_, worth)| *worth > Decimal::ZERO).ok_or_else(|| "write it like EUR=1.08".into())
}

pub async fn run(Args { what: What::Offers { file, defaults, rate, merge } }: Args, globals: &Globals) -> Result<Exit> {
    let (list, imported) = globals
        .with_database_after(
            Access::Annotate,
            |models| read(&file, &defaults.into(), models),
            async |db, _, list| {
                let imported = offers::import_offers(db, &list.offers, list.replaces(!merge), &rate).await?;
                Ok((list, imported))
            },
        )
        .await?;

    output::line(&summary(&list, &imported))?;
    if !imported.unmatched.is_empty() {
        let codes = imported.unmatched.join(", ");
        info!("The others, such as {codes}, are kept and will match once their datasheets are loaded.");
    }
    warn_of_currencies(&imported, &rate);
    Ok(Exit::after(list.bad_rows.len()))
}

fn read(file: &Path, defaults: &Defaults, models: &Models) -> Result<OfferList> {
    let name = file.display();
    let list = tabular::file_bytes(file)
        .map_err(Into::into)
        .and_then(|bytes| OfferList::read(&bytes, defaults, &models.words.supply));
    let list = list.with_context(|| format!("cannot import {name}"))?;
    list.bad_rows.iter().for_each(|row| error!("{name}, line {}: {}", row.line, row.cause));
    ensure!(!list.offers.is_empty(), "{name} has no offer that can be read, so nothing was changed");
    let columns = list.columns.iter().map(|(what, heading)| match heading {
        Some(heading) => format!("{what} from `{heading}`"),
        None => format!("no {what}"),
    });
    info!("Reading {}.", columns.collect::<Vec<_>>().join(", "));
    Ok(list)
}

pub(super) fn summary(list: &OfferList, Imported { matched, replaced, .. }: &Imported) -> String {
    let (offers, bad_rows) = (count(list.offers.len(), "offer"), count(list.bad_rows.len(), "bad row"));
    let unmatched = list.offers.len() as i64 - matched;
    format!("Imported {offers}: {matched} matched, {unmatched} unmatched; {replaced} replaced, {bad_rows}.")
}

fn warn_of_currencies(Imported { base, without_rate, .. }: &Imported, rates: &[(String, Decimal)]) {
    let Some(base) = base else { return };
    if rates.iter().any(|(currency, worth)| currency == base && *worth != Decimal::ONE) {
        warn!("Prices are compared in {base}, so its rate stays 1. Give the rates of the other currencies.");
    }
    let base = if base.is_empty() { "the currency of the prices that name none" } else { base };
    for currency in without_rate {
        match currency.as_str() {
            "" => warn!("Prices with no currency do not count beside those in {base}. Import them with --currency."),
            _ => warn!("Prices in {currency} do not count until --rate {currency}=WORTH gives their worth in {base}."),
        }
    }
}
