//! Digi-Key's Product Information API, version 4.

use std::time::{Duration, Instant};

use advisor_core::{lifecycle::Lifecycle, model::Words, quantity::Decimal};
use reqwest::{RequestBuilder, StatusCode};
use serde_json::{Value as Json, json};

use super::{
    Api, ApiError, Key, Limits, Product,
    client::{Answer, Client, DAY_PAUSE, MINUTE_PAUSE},
    code_key, items, text, web_address, whole,
};
use crate::supply::offers::{LeadTimeUnit, Offer, PriceBreak, currency_code, lead_time_seconds};

const VARIABLES: &str = "DIGIKEY_CLIENT_ID and DIGIKEY_CLIENT_SECRET";
/// Where its errors have their message.
const MESSAGES: [&str; 4] = ["/ErrorMessage", "/detail", "/error_description", "/title"];
/// The ids of two packings. A reel that is cut to order costs a fee, which is in no unit price.
const FULL_REEL: i64 = 1;
const CUT_REEL: i64 = 243;

pub struct DigiKey {
    client_id: Key,
    client_secret: Key,
    site: String,
    currency: String,
    /// With the time at which to ask for a new one.
    token: Option<(Key, Instant)>,
}

impl Api for DigiKey {
    const NAME: &'static str = "Digi-Key";
    const ADDRESS: &'static str = "https://api.digikey.com";
    const LIMITS: Limits = Limits { per_minute: 120, per_day: 1000 };
    const NUMBERS_PER_CALL: usize = 1;

    fn keys(&self) -> Vec<Key> {
        vec![self.client_id.clone(), self.client_secret.clone()]
    }

    async fn look_up(&mut self, client: &mut Client, codes: &[&str], _: &Words) -> Result<Vec<Product>, ApiError> {
        let code = codes[0];
        let url = client.url(&["products", "v4", "search", code, "productdetails"]);
        let details = self.call(client, |http| http.get(url.clone())).await?;
        match self.product(&details.json["Product"], &details.json) {
            Some(product) if code_key(&product.code) == code_key(code) => return Ok(vec![product]),
            None if details.status != StatusCode::NOT_FOUND => {
                return Err(ApiError::Request(details.complaint(&MESSAGES)));
            }
            _ => {}
        }
        // The details are of one product, so a number that several makers use needs a search.
        let url = client.url(&["products", "v4", "search", "keyword"]);
        let body = json!({"Keywords": code, "Limit": 10, "Offset": 0}).to_string();
        let search = |http: &reqwest::Client| {
            http.post(url.clone()).header("Content-Type", "application/json").body(body.clone())
        };
        let found = self.call(client, search).await?;
        if !found.status.is_success() || !found.json["Products"].is_array() {
            return Err(ApiError::Request(found.complaint(&MESSAGES)));
        }
        let exact = Some(items(&found.json["ExactMatches"])).filter(|exact| !exact.is_empty());
        Ok(exact
            .unwrap_or(items(&found.json["Products"]))
            .iter()
            .filter_map(|it| self.product(it, &found.json))
            .collect())
    }
}

impl DigiKey {
    /// `site` is a country's code, such as `US`.
    pub fn from_environment(site: String, currency: String) -> Result<Self, String> {
        let client_id = Key::from_environment("DIGIKEY_CLIENT_ID")?;
        Ok(Self {
            client_id,
            client_secret: Key::from_environment("DIGIKEY_CLIENT_SECRET")?,
            site,
            currency,
            token: None,
        })
    }

    /// A token can lapse while the call waits for its turn, so a refusal gets a second try.
    async fn call(
        &mut self,
        client: &mut Client,
        request: impl Fn(&reqwest::Client) -> RequestBuilder,
    ) -> Result<Answer, ApiError> {
        let mut cause = String::new();
        for _ in 0..2 {
            let (token, due) = match self.token.take().filter(|(_, due)| Instant::now() < *due) {
                Some(current) => current,
                None => self.new_token(client).await?,
            };
            let signed = |http: &reqwest::Client| {
                request(http)
                    .bearer_auth(&token.0)
                    .header("X-DIGIKEY-Client-Id", &self.client_id.0)
                    .header("X-DIGIKEY-Locale-Site", &self.site)
                    .header("X-DIGIKEY-Locale-Language", "en")
                    .header("X-DIGIKEY-Locale-Currency", &self.currency)
            };
            let answer = client.call(signed, pause).await?;
            if matches!(answer.status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) {
                cause = answer.complaint(&MESSAGES);
                continue;
            }
            if let Some(pause) = rest_of_day(&answer) {
                client.quota.pause(pause).await?;
            }
            self.token = Some((token, due));
            return Ok(answer);
        }
        Err(ApiError::Keys { variables: VARIABLES, cause })
    }

    async fn new_token(&self, client: &mut Client) -> Result<(Key, Instant), ApiError> {
        let url = client.url(&["v1", "oauth2", "token"]);
        let (id, secret) = (self.client_id.0.as_str(), self.client_secret.0.as_str());
        let form = [("client_id", id), ("client_secret", secret), ("grant_type", "client_credentials")];
        let answer = client.send(|http| http.post(url.clone()).form(&form)).await?;
        let token = Key(text(&answer.json["access_token"]).into());
        if token.0.is_empty() {
            let cause = answer.complaint(&MESSAGES);
            let is_refusal = matches!(answer.status.as_u16(), 400 | 401 | 403);
            return Err(if is_refusal {
                ApiError::Keys { variables: VARIABLES, cause }
            } else {
                ApiError::Unavailable(cause)
            });
        }
        client.conceal(token.clone());
        let seconds = whole(&answer.json["expires_in"]).unwrap_or(600).min(86_400).unsigned_abs();
        Ok((token, Instant::now() + Duration::from_secs(seconds * 9 / 10)))
    }

    fn product(&self, product: &Json, answer: &Json) -> Option<Product> {
        let code = Some(text(&product["ManufacturerProductNumber"])).filter(|code| !code.is_empty())?;
        let maker = text(&product["Manufacturer"]["Name"]);
        let currency =
            currency_code(text(&answer["SearchLocaleUsed"]["Currency"])).unwrap_or_else(|_| self.currency.clone());
        let weeks = &product["ManufacturerLeadWeeks"];
        let weeks = whole(weeks).map_or_else(|| text(weeks).into(), |weeks| weeks.to_string());
        let common = Offer {
            supplier: Self::NAME.into(),
            code: code.into(),
            maker: (!maker.is_empty()).then(|| maker.into()),
            lifecycle: lifecycle(product).map(Lifecycle::name),
            ..Offer::default()
        };
        let factory_lead_time = lead_time_seconds(&weeks, Some(LeadTimeUnit::Weeks)).ok().flatten();
        let offers_of = |packing: &Json| {
            let price_break = |it: &Json| {
                let price = it["UnitPrice"].as_number()?.to_string();
                let price = price.parse().or_else(|_| Decimal::from_scientific(&price)).ok()?;
                Some(PriceBreak { from: Some(whole(&it["BreakQuantity"])?), price, currency: currency.clone() })
            };
            let min_quantity = whole(&packing["MinimumOrderQuantity"]).filter(|least| *least > 0);
            let sku = Some(text(&packing["DigiKeyProductNumber"]).to_owned()).filter(|sku| !sku.is_empty());
            let reel = whole(&packing["StandardPackage"]).filter(|pieces| *pieces > 0 && Some(*pieces) <= min_quantity);
            let multiple = reel.or(min_quantity).filter(|_| packing["PackageType"]["Id"] == FULL_REEL);
            Offer { sku, min_quantity, multiple, ..common.clone() }
                .with_supply(whole(&packing["QuantityAvailableforPackageType"]), factory_lead_time)
                .at_breaks(items(&packing["StandardPricing"]).iter().filter_map(price_break).collect())
        };
        let packings = items(&product["ProductVariations"]).iter().filter(|it| it["PackageType"]["Id"] != CUT_REEL);
        let mut offers: Vec<_> = packings.flat_map(offers_of).collect();
        if offers.is_empty() {
            offers.push(common.with_supply(whole(&product["QuantityAvailable"]), factory_lead_time));
        }
        Some(Product {
            code: code.into(),
            maker: maker.into(),
            datasheet: web_address(&product["DatasheetUrl"]),
            offers,
        })
    }
}

/// By the status's id, since its name is translated.
fn lifecycle(product: &Json) -> Option<Lifecycle> {
    match product["ProductStatus"]["Id"].as_i64()? {
        0 => Some(Lifecycle::Active),
        1 => Some(Lifecycle::Obsolete),
        2 => Some(Lifecycle::Discontinued),
        4 => Some(Lifecycle::LastTimeBuy),
        7 => Some(Lifecycle::NotForNewDesigns),
        _ => None,
    }
}

fn pause(answer: &Answer) -> Option<Duration> {
    let asked = answer.number("Retry-After").map(Duration::from_secs);
    let is_of_minute = answer.number("X-BurstLimit-Limit").is_some();
    let usual = if is_of_minute { MINUTE_PAUSE } else { DAY_PAUSE };
    (answer.status == StatusCode::TOO_MANY_REQUESTS).then(|| rest_of_day(answer).max(asked).unwrap_or(usual))
}

/// `None` unless the day's calls are used up, which other programs with the same keys may have done.
fn rest_of_day(answer: &Answer) -> Option<Duration> {
    let reset = answer.number("X-RateLimit-Reset").map_or(DAY_PAUSE, Duration::from_secs);
    (answer.number("X-RateLimit-Remaining") == Some(0)).then_some(reset)
}
