//! HTTP to an API. All that comes back passes through here, and loses the keys on the way.

use std::{env, time::Duration};

use advisor_crawl::http::{HttpError, is_private};
use reqwest::{RequestBuilder, StatusCode, header::HeaderMap, redirect};
use serde_json::Value as Json;
use url::{Url, form_urlencoded};

use super::{ApiError, quota::Quota};

const USER_AGENT: &str = concat!("component-advisor/", env!("CARGO_PKG_VERSION"));
const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_BYTES: usize = 16 << 20;
const ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Taking shorter text out of an answer would spoil it.
const SHORTEST_KEY: usize = 8;

/// For when an API does not say how long its limit for a minute or for a day still holds.
pub(super) const MINUTE_PAUSE: Duration = Duration::from_mins(1);
pub(super) const DAY_PAUSE: Duration = Duration::from_hours(1);

/// A secret. It has no way to be printed.
#[derive(Clone)]
pub struct Key(pub(super) String);

impl Key {
    pub fn from_environment(variable: &str) -> Result<Self, String> {
        match env::var(variable).unwrap_or_default().trim() {
            "" => Err(format!("set the environment variable {variable}")),
            key if key.len() >= SHORTEST_KEY && key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Self(key.into())),
            _ => Err(format!("{variable} is no key: it is too short, or has a space or an odd character")),
        }
    }
}

pub(super) struct Answer {
    pub status: StatusCode,
    headers: HeaderMap,
    /// Null if the body is no JSON.
    pub json: Json,
}

impl Answer {
    pub fn number(&self, header: &str) -> Option<u64> {
        self.headers.get(header)?.to_str().ok()?.trim().parse().ok()
    }

    /// The status, and what the body says at the first of these places that has any text.
    pub fn complaint(&self, places: &[&str]) -> String {
        let message =
            places.iter().find_map(|place| self.json.pointer(place)?.as_str().filter(|text| !text.is_empty()));
        match message {
            Some(message) => format!("it answers \"{message:.200}\""),
            None if self.status.is_success() => "its answer has an unknown form".into(),
            None => format!("it answers {}", self.status),
        }
    }
}

pub struct Client {
    http: reqwest::Client,
    address: Url,
    keys: Vec<Key>,
    pub(super) quota: Quota,
}

impl Client {
    pub(super) fn new(address: &Url, keys: Vec<Key>, quota: Quota) -> Result<Self, ApiError> {
        if address.scheme() != "https" && !is_private(address) {
            return Err(ApiError::Unavailable(format!(
                "{address} is no HTTPS address, so the keys are not sent there"
            )));
        }
        // Fails only if a provider is installed already.
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
        rustls::crypto::ring::default_provider().install_default().ok();
        // A redirect would carry the keys to another address.
        let mut builder =
            reqwest::Client::builder().user_agent(USER_AGENT).redirect(redirect::Policy::none()).timeout(TIMEOUT);
        if address.scheme() != "https" {
            builder = builder.no_proxy().tls_certs_only([]);
        }
        let http = builder.build().map_err(|error| ApiError::Unavailable(HttpError::from(error).to_string()))?;
        Ok(Self { http, address: address.clone(), keys, quota })
    }

    /// The API's address with these segments after it, each escaped.
    pub(super) fn url(&self, segments: &[&str]) -> Url {
        let mut url = self.address.clone();
        url.path_segments_mut().expect("a web address has a path").pop_if_empty().extend(segments);
        url
    }

    /// Keeps one more secret out of the answers.
    pub(super) fn conceal(&mut self, key: Key) {
        self.keys.push(key);
    }

    /// A call that counts against the limits. `pause` tells of an answer whether it is a refusal for a limit.
    pub(super) async fn call(
        &self,
        request: impl Fn(&reqwest::Client) -> RequestBuilder,
        pause: fn(&Answer) -> Option<Duration>,
    ) -> Result<Answer, ApiError> {
        let mut cause = String::new();
        for attempt in 0..ATTEMPTS {
            self.quota.take_turn().await?;
            cause = match self.send(&request).await {
                Ok(answer) => {
                    match pause(&answer) {
                        Some(pause) => self.quota.pause(pause).await?,
                        None if answer.status.is_server_error() => {}
                        None => return Ok(answer),
                    }
                    answer.complaint(&[])
                }
                Err(error) => error.to_string(),
            };
            tokio::time::sleep(FIRST_PAUSE * 2u32.pow(attempt)).await;
        }
        Err(ApiError::Unavailable(cause))
    }

    /// One request that does not count.
    pub(super) async fn send(&self, request: impl Fn(&reqwest::Client) -> RequestBuilder) -> Result<Answer, ApiError> {
        let failed = |error: reqwest::Error| {
            ApiError::Unavailable(self.concealed(&HttpError::from(error.without_url()).to_string()))
        };
        let mut response = request(&self.http).header("Accept", "application/json").send().await.map_err(failed)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_BYTES {
                return Err(ApiError::Unavailable(format!(
                    "its answer is larger than the limit of {} MB",
                    MAX_BYTES >> 20
                )));
            }
        }
        let mut json = serde_json::from_slice(&body).unwrap_or_default();
        self.conceal_in(&mut json);
        Ok(Answer { status: response.status(), headers: response.headers().clone(), json })
    }

    fn conceal_in(&self, json: &mut Json) {
        match json {
            Json::String(text) => *text = self.concealed(text),
            Json::Array(items) => items.iter_mut().for_each(|item| self.conceal_in(item)),
            Json::Object(fields) => fields.values_mut().for_each(|field| self.conceal_in(field)),
            _ => {}
        }
    }

    fn concealed(&self, text: &str) -> String {
        let conceal = |text: String, Key(key): &Key| {
            let escaped: String = form_urlencoded::byte_serialize(key.as_bytes()).collect();
            text.replace(key, "***").replace(&escaped, "***")
        };
        self.keys.iter().filter(|key| key.0.len() >= SHORTEST_KEY).fold(text.into(), conceal)
    }
}
