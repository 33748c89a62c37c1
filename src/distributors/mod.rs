//! Offers and datasheets from distributors' APIs, for the part numbers of bills of materials.
//!
//! Each answer is stored as it comes, so a run that meets the day's limit loses nothing, and the next one starts with the
//! numbers that have waited longest.

mod answers;
mod client;
mod datasheets;
mod digikey;
mod mouser;
mod quota;
mod wanted;

use std::collections::VecDeque;

use advisor_core::{model::Words, quantity::Decimal};
use chrono::{DateTime, Utc};
use serde_json::Value as Json;
use url::Url;

use self::{
    client::{Client, Key},
    quota::Quota,
    wanted::code_key,
};
pub use self::{
    datasheets::{DatasheetStats, load_datasheets},
    digikey::DigiKey,
    mouser::Mouser,
    quota::Limits,
    wanted::Wanted,
};
use crate::{
    db::{Database, DbError},
    supply::offers::{Imported, Offer},
    wording::local_time,
};

/// After so many failures in a row, the fault is not in the part numbers.
const MOST_FAILURES_IN_A_ROW: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("its limit of calls is reached until {}", local_time(.0))]
    Limit(DateTime<Utc>),
    #[error("it does not accept the keys in {variables}: {cause}")]
    Keys { variables: &'static str, cause: String },
    #[error("{0}")]
    Unavailable(String),
    /// Other numbers may fare better, and so may these if asked for one by one.
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Database(#[from] DbError),
}

/// One distributor's API.
pub trait Api {
    /// The supplier of its offers.
    const NAME: &'static str;
    const ADDRESS: &'static str;
    const LIMITS: Limits;
    const NUMBERS_PER_CALL: usize;

    fn keys(&self) -> Vec<Key>;

    /// What it has for these numbers, which may include other parts.
    async fn look_up(&mut self, client: &mut Client, codes: &[&str], words: &Words) -> Result<Vec<Product>, ApiError>;
}

/// A maker's part as a distributor lists it.
pub struct Product {
    code: String,
    maker: String,
    datasheet: Option<Url>,
    offers: Vec<Offer>,
}

pub struct Options {
    pub address: Url,
    pub limits: Limits,
    pub rates: Vec<(String, Decimal)>,
}

/// What came of the part numbers.
#[derive(Default)]
pub struct Outcome {
    pub listed: usize,
    pub offers: usize,
    pub unlisted: Vec<String>,
    /// Each with its cause.
    pub failed: Vec<(String, String)>,
    /// How many were not asked for, and why.
    pub stopped: Option<(usize, ApiError)>,
    /// Of the last answer.
    pub imported: Option<Imported>,
}

/// Asks for each of `wanted` in turn, and replaces the distributor's offers of it. `on_number` is called after each.
pub async fn import<A: Api>(
    db: &Database,
    mut api: A,
    wanted: &[Wanted],
    options: &Options,
    words: &Words,
    on_number: &dyn Fn(),
) -> Result<Outcome, ApiError> {
    let mut client = Client::new(&options.address, api.keys(), Quota::new(db, A::NAME, options.limits))?;
    let mut batches: VecDeque<_> = wanted.chunks(A::NUMBERS_PER_CALL).collect();
    let (mut outcome, mut failures_in_a_row) = (Outcome::default(), 0);
    while let Some(batch) = batches.pop_front() {
        let codes: Vec<_> = batch.iter().map(|it| it.code.as_str()).collect();
        match api.look_up(&mut client, &codes, words).await {
            Ok(mut products) => {
                let is_for = |product: &Product, code: &str| code_key(&product.code) == code_key(code);
                products.retain(|product| codes.iter().any(|code| is_for(product, code)));
                outcome.imported = Some(answers::store(db, A::NAME, batch, &products, &options.rates).await?);
                outcome.offers += products.iter().map(|product| product.offers.len()).sum::<usize>();
                for code in &codes {
                    if products.iter().any(|product| is_for(product, code)) {
                        outcome.listed += 1;
                    } else {
                        outcome.unlisted.push((*code).into());
                    }
                    on_number();
                }
                failures_in_a_row = 0;
            }
            Err(ApiError::Request(_)) if batch.len() > 1 => {
                let (first, second) = batch.split_at(batch.len() / 2);
                batches.push_front(second);
                batches.push_front(first);
            }
            Err(ApiError::Request(cause)) if failures_in_a_row < MOST_FAILURES_IN_A_ROW => {
                answers::note_failure(db, A::NAME, codes[0]).await?;
                outcome.failed.push((codes[0].into(), cause));
                failures_in_a_row += 1;
                on_number();
            }
            Err(error @ ApiError::Database(_)) => return Err(error),
            Err(error) => {
                outcome.stopped = Some((batch.len() + batches.iter().map(|batch| batch.len()).sum::<usize>(), error));
                break;
            }
        }
    }
    Ok(outcome)
}

/// Both APIs give null for what they do not know.
fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default().trim()
}

/// A count, which may come as text.
fn whole(json: &Json) -> Option<i64> {
    json.as_i64().or_else(|| text(json).parse().ok()).filter(|number| *number >= 0)
}

fn items(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// Digi-Key leaves out the scheme of some.
fn web_address(json: &Json) -> Option<Url> {
    let address = text(json);
    let url = Url::parse(&address.strip_prefix("//").map_or(address.into(), |rest| format!("https://{rest}"))).ok()?;
    (matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 2000).then_some(url)
}
