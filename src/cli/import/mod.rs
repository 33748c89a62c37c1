//! `advisor import`: suppliers' offers into the database.

mod api;
mod offers;

use advisor_core::quantity::Decimal;
use anyhow::Result;
use tracing::warn;

pub(super) use self::offers::summary;
use super::{Exit, Globals};
use crate::{
    distributors::{DigiKey, Mouser},
    supply::offers::{Imported, currency_code},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Read prices, stock and lead times from a distributor's or an ERP's list
    Offers(offers::Args),
    /// Ask Digi-Key for the offers and datasheets of a bill of materials; needs DIGIKEY_CLIENT_ID and DIGIKEY_CLIENT_SECRET
    #[command(alias = "digi-key")]
    Digikey {
        #[command(flatten)]
        args: api::Args,
        /// The country whose prices and stock to ask for, such as DE or UK
        #[arg(long, value_name = "COUNTRY", default_value = "US", value_parser = country_code)]
        site: String,
        /// The currency to ask for
        #[arg(long, value_name = "CODE", default_value = "USD", value_parser = currency_code)]
        currency: String,
    },
    /// Ask Mouser for the offers and datasheets of a bill of materials; needs MOUSER_API_KEY
    Mouser(api::Args),
}

pub async fn run(Args { what }: Args, globals: &Globals) -> Result<Exit> {
    match what {
        What::Offers(args) => offers::run(args, globals).await,
        What::Digikey { args, site, currency } => {
            api::run(DigiKey::from_environment(site, currency), args, globals).await
        }
        What::Mouser(args) => api::run(Mouser::from_environment(), args, globals).await,
    }
}

fn country_code(text: &str) -> Result<String, String> {
    let is_code = text.len() == 2 && text.bytes().all(|letter| letter.is_ascii_alphabetic());
    if is_code { Ok(text.to_uppercase()) } else { Err("is no code of two letters, such as DE".into()) }
}

fn rate(text: &str) -> Result<(String, Decimal), String> {
    let rate = text.split_once('=').and_then(|(code, worth)| Some((currency_code(code).ok()?, worth.parse().ok()?)));
    rate.filter(|(_, worth)| *worth > Decimal::ZERO).ok_or_else(|| "write it like EUR=1.08".into())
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
