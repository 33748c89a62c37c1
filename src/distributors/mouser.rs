//! Mouser's Search API.

use std::{sync::LazyLock, time::Duration};

use advisor_core::{lifecycle::Lifecycle, model::Words, quantity::Decimal};
use regex::Regex;
use reqwest::StatusCode;
use serde_json::{Value as Json, json};

use super::{
    Api, ApiError, Key, Limits, Product,
    client::{Answer, Client, DAY_PAUSE, MINUTE_PAUSE},
    items, text, web_address, whole,
};
use crate::{
    supply::offers::{Offer, PriceBreak, currency_code, lead_time_seconds, pieces_in_stock},
    tabular::{DecimalMark, NUMBER},
};

const VARIABLE: &str = "MOUSER_API_KEY";
/// An answer lists no more parts, however many there are.
const MOST_PARTS: usize = 50;

pub struct Mouser {
    key: Key,
}

impl Mouser {
    pub fn from_environment() -> Result<Self, String> {
        Ok(Self { key: Key::from_environment(VARIABLE)? })
    }
}

impl Api for Mouser {
    const NAME: &'static str = "Mouser";
    const ADDRESS: &'static str = "https://api.mouser.com";
    const LIMITS: Limits = Limits { per_minute: 30, per_day: 1000 };
    const NUMBERS_PER_CALL: usize = 10;

    fn keys(&self) -> Vec<Key> {
        vec![self.key.clone()]
    }

    async fn look_up(&mut self, client: &mut Client, codes: &[&str], words: &Words) -> Result<Vec<Product>, ApiError> {
        // It takes no other numbers, so it lists no such part.
        let is_taken = |code: &&str| (3..=40).contains(&code.chars().count()) && !code.contains('|');
        let codes: Vec<_> = codes.iter().copied().filter(is_taken).collect();
        if codes.is_empty() {
            return Ok(Vec::new());
        }
        let mut url = client.url(&["api", "v1", "search", "partnumber"]);
        url.query_pairs_mut().append_pair("apiKey", &self.key.0);
        let body = json!({"SearchByPartRequest": {"mouserPartNumber": codes.join("|"), "partSearchOptions": "Exact"}});
        let request = |http: &reqwest::Client| {
            http.post(url.clone()).header("Content-Type", "application/json").body(body.to_string())
        };
        let answer = client.call(request, pause).await?;

        let errors = items(&answer.json["Errors"]);
        let cause = answer.complaint(&["/Errors/0/Message", "/Errors/0/Code"]);
        if answer.status == StatusCode::UNAUTHORIZED || errors.iter().any(|error| error["PropertyName"] == "API Key") {
            return Err(ApiError::Keys { variables: VARIABLE, cause });
        }
        match answer.json["SearchResults"]["Parts"].as_array() {
            Some(parts) if parts.len() >= MOST_PARTS && codes.len() > 1 => {
                Err(ApiError::Request("its answer is cut short".into()))
            }
            Some(parts) if errors.is_empty() => Ok(parts.iter().filter_map(|part| product(part, words)).collect()),
            _ if errors.is_empty() => Err(ApiError::Unavailable(cause)),
            _ => Err(ApiError::Request(cause)),
        }
    }
}

fn pause(answer: &Answer) -> Option<Duration> {
    let refusal = items(&answer.json["Errors"]).iter().find(|error| error["Code"] == "TooManyRequests");
    let is_of_day = refusal.is_some_and(|error| error.to_string().to_lowercase().contains("day"));
    let usual = if is_of_day { DAY_PAUSE } else { MINUTE_PAUSE };
    let is_refused = refusal.is_some() || answer.status == StatusCode::TOO_MANY_REQUESTS;
    is_refused.then(|| answer.number("Retry-After").map_or(usual, Duration::from_secs))
}

/// `None` for a part that Mouser knows but does not sell.
fn product(part: &Json, words: &Words) -> Option<Product> {
    let sku = Some(text(&part["MouserPartNumber"])).filter(|sku| !["", "N/A"].contains(sku))?;
    let (code, maker) = (text(&part["ManufacturerPartNumber"]), text(&part["Manufacturer"]));
    let lifecycle = match text(&part["LifecycleStatus"]) {
        "New Product" | "New at Mouser" => Some(Lifecycle::Active),
        status => words.lifecycle.in_list(status),
    };
    let stock = whole(&part["AvailabilityInStock"])
        .or_else(|| pieces_in_stock(text(&part["Availability"]), &words.supply.offers));
    let offer = Offer {
        supplier: Mouser::NAME.into(),
        code: code.into(),
        maker: (!maker.is_empty()).then(|| maker.into()),
        min_quantity: whole(&part["Min"]).filter(|least| *least > 0),
        multiple: whole(&part["Mult"]).filter(|step| *step > 0),
        sku: Some(sku.into()),
        lifecycle: lifecycle.map(Lifecycle::name),
        ..Offer::default()
    };
    let price_break = |it: &Json| {
        let currency = currency_code(text(&it["Currency"])).ok()?.replace("RMB", "CNY");
        Some(PriceBreak {
            from: Some(whole(&it["Quantity"])?),
            price: amount(text(&it["Price"]), &currency)?,
            currency,
        })
    };
    let offers = offer
        .with_supply(stock, lead_time_seconds(text(&part["LeadTime"]), None).ok().flatten())
        .at_breaks(items(&part["PriceBreaks"]).iter().filter_map(price_break).collect());
    Some(Product { code: code.into(), maker: maker.into(), datasheet: web_address(&part["DataSheetUrl"]), offers })
}

/// A price as the account's country writes it. One with thousands also has cents, so a lone mark is the decimal one,
/// except in the currencies that have no cents.
fn amount(price: &str, currency: &str) -> Option<Decimal> {
    static DIGITS: LazyLock<Regex> = LazyLock::new(|| Regex::new(NUMBER).unwrap());
    // The point of `Fr.1.20` is no part of the number.
    let digits = DIGITS.find(price.trim_start_matches(|c: char| !c.is_ascii_digit()))?;
    let [point, comma] = DecimalMark::readings(digits.as_str());
    match currency {
        "JPY" | "KRW" => point.or(comma),
        "CLP" | "IDR" | "VND" => comma.or(point),
        _ => point.into_iter().chain(comma).min(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prices_are_read_in_each_locale() {
        for (price, currency, expected) in [
            ("$0.755", "USD", "0.755"),
            ("$1.234", "USD", "1.234"),
            ("$1,234.50", "USD", "1234.5"),
            ("€ 2,10", "EUR", "2.1"),
            ("1,234 €", "EUR", "1.234"),
            ("1.234,50 €", "EUR", "1234.5"),
            ("1\u{a0}234,50 kr", "SEK", "1234.5"),
            ("¥1,234", "JPY", "1234"),
        ] {
            assert_eq!(amount(price, currency).unwrap().to_string(), expected, "{price}");
        }
    }
}
