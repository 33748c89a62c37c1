//! Answers a request that the browser has paused, through the site's client or not at all.

use std::collections::{BTreeMap, HashMap};

use base64::{Engine, prelude::BASE64_STANDARD};
use reqwest::{
    Method, StatusCode,
    header::{CONTENT_TYPE, HeaderName, HeaderValue, SET_COOKIE},
};
use serde::Deserialize;
use url::Url;

use crate::{
    address::names_pdf,
    http::{HttpError, RelayedRequest, RelayedResponse, Response, SiteClient},
    navigate::ScriptGuide,
};

/// Scripts and styles are fetched once in a run, up to so many bytes. So much JSON is kept of one page.
const MAX_ASSET_BYTES: usize = 64 << 20;
const MAX_DATA_BYTES: usize = 8 << 20;

/// Scripts and style sheets, which the pages of a site share.
#[derive(Default)]
pub(super) struct Assets {
    by_url: HashMap<Url, RelayedResponse>,
    bytes: usize,
}

/// The event `Fetch.requestPaused`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paused {
    pub request_id: String,
    pub network_id: Option<String>,
    #[serde(default)]
    pub frame_id: String,
    resource_type: String,
    request: PausedRequest,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PausedRequest {
    url: String,
    method: String,
    headers: BTreeMap<String, String>,
    #[serde(default)]
    post_data_entries: Vec<BodyPiece>,
}

#[derive(Deserialize)]
struct BodyPiece {
    #[serde(default)]
    bytes: String,
}

/// JSON that a script has fetched.
pub(super) struct FetchedData {
    pub url: Url,
    pub is_get: bool,
    pub json: serde_json::Value,
}

/// All that one page has asked for.
#[derive(Default)]
pub(super) struct Traffic {
    /// How many requests went to the client.
    pub requests: usize,
    /// The pages and files that scripts have tried to open. They are left to the navigator.
    pub opened: Vec<Url>,
    pub data: Vec<FetchedData>,
    data_bytes: usize,
    pub errors: Vec<(Url, HttpError)>,
}

pub(super) struct Relay<'a> {
    pub client: &'a mut SiteClient,
    pub guide: &'a ScriptGuide<'a>,
    pub assets: &'a mut Assets,
    /// The page as it was fetched, until the browser has asked for it.
    pub page: Option<&'a Response>,
    pub traffic: Traffic,
}

impl Relay<'_> {
    /// `None` refuses it. `is_of_main_frame` tells a way off the page from a frame within it.
    pub async fn answer(&mut self, paused: &Paused, is_of_main_frame: bool) -> Option<RelayedResponse> {
        let request = paused.request.parse()?;
        let is_get = request.method == Method::GET;
        match paused.resource_type.as_str() {
            "Document" if is_of_main_frame && self.page.is_some() => {
                self.page.take().map(|page| self.first_answer(page))
            }
            // A form that a script sends is no more sent than any other of unknown purpose.
            "Document" if !is_get => None,
            "Document" if is_of_main_frame || names_pdf(&request.url) => self.leave_to_navigator(request.url),
            "Script" | "Stylesheet" if is_get => self.asset(request).await,
            "XHR" | "Fetch" | "Preflight" if is_get && names_pdf(&request.url) => self.leave_to_navigator(request.url),
            "XHR" | "Fetch" | "Preflight" => self.data(request).await,
            "Document" | "Other" if is_get && !request.url.path().ends_with(".ico") => self.fetch(&request).await,
            _ => None,
        }
    }

    /// With the client's cookies, which scripts may read.
    fn first_answer(&self, page: &Response) -> RelayedResponse {
        let encoding = advisor_core::markup::encoding(&page.body, &page.content_type).name();
        let cookies =
            self.client.cookies_for(&page.url).into_iter().map(|cookie| (SET_COOKIE, format!("{cookie}; Path=/")));
        let headers = cookies.chain([(CONTENT_TYPE, format!("text/html; charset={encoding}"))]);
        let headers = headers.filter_map(|(name, value)| Some((name, HeaderValue::try_from(value).ok()?)));
        RelayedResponse { status: StatusCode::OK, headers: headers.collect(), body: page.body.clone() }
    }

    fn leave_to_navigator(&mut self, url: Url) -> Option<RelayedResponse> {
        self.traffic.opened.push(url);
        None
    }

    async fn asset(&mut self, request: RelayedRequest) -> Option<RelayedResponse> {
        if let Some(known) = self.assets.by_url.get(&request.url) {
            return Some(known.clone());
        }
        let response = self.fetch(&request).await?;
        if self.assets.bytes + response.body.len() <= MAX_ASSET_BYTES {
            self.assets.bytes += response.body.len();
            let mut kept = response.clone();
            kept.headers.remove(SET_COOKIE);
            self.assets.by_url.insert(request.url, kept);
        }
        Some(response)
    }

    async fn data(&mut self, request: RelayedRequest) -> Option<RelayedResponse> {
        if ![Method::GET, Method::HEAD, Method::POST, Method::OPTIONS].contains(&request.method) {
            return None;
        }
        let response = self.fetch(&request).await?;
        let has_room = self.traffic.data_bytes + response.body.len() <= MAX_DATA_BYTES;
        if response.status.is_client_error() || response.status.is_server_error() {
            self.traffic.errors.push((request.url, HttpError::Status { status: response.status, retry_after: None }));
        } else if has_room && let Ok(json) = serde_json::from_slice(&response.body) {
            self.traffic.data_bytes += response.body.len();
            self.traffic.data.push(FetchedData { url: request.url, is_get: request.method == Method::GET, json });
        }
        Some(response)
    }

    async fn fetch(&mut self, request: &RelayedRequest) -> Option<RelayedResponse> {
        if !self.guide.allows_request(&request.url, request.method == Method::POST) {
            return None;
        }
        let answer = self.client.relay(request).await;
        self.traffic.requests += usize::from(!matches!(answer, Err(HttpError::OffSite(_) | HttpError::Forbidden)));
        answer.map_err(|error| self.traffic.errors.push((request.url.clone(), error))).ok()
    }
}

impl PausedRequest {
    fn parse(&self) -> Option<RelayedRequest> {
        let headers = self
            .headers
            .iter()
            .filter_map(|(name, value)| Some((name.parse::<HeaderName>().ok()?, value.parse().ok()?)));
        let pieces = self.post_data_entries.iter().map(|piece| BASE64_STANDARD.decode(&piece.bytes).ok());
        Some(RelayedRequest {
            method: self.method.parse().ok()?,
            url: self.url.parse().ok()?,
            headers: headers.collect(),
            body: pieces.collect::<Option<Vec<_>>>()?.concat(),
        })
    }
}
