//! One page in the browser. While a command is awaited, the page's requests are answered.

use std::{collections::HashSet, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use tokio::time::{Instant, timeout};
use url::Url;

use super::{
    chromium::{Chromium, MAX_MEGABYTES},
    error::BrowserError,
    relay::{Paused, Relay},
};
use crate::http::RelayedResponse;

const PAGE_SCRIPT: &str = include_str!("page.js");
/// How long the browser may take for one command, and for all of a page. The time of requests is not counted.
const COMMAND_TIME: Duration = Duration::from_secs(30);
const PAGE_TIME: Duration = Duration::from_secs(600);
/// A page that still sends requests after so many pauses is polling, and is taken as it is.
const MOST_PAUSES: usize = 20;
/// The kinds of request that a page is not drawn without.
const AWAITED_TYPES: [&str; 3] = ["XHR", "Fetch", "Script"];

pub(super) struct Tab<'a> {
    chromium: &'a mut Chromium,
    pub relay: Relay<'a>,
    max_requests: usize,
    /// It holds the page with its workers, pop-ups and storage, and takes them along when it is closed.
    context: Json,
    main_frame: String,
    session: Option<String>,
    /// By the ids of the `Network` events, which may come after the request itself.
    announced: HashSet<String>,
    ended: HashSet<String>,
    paused_count: usize,
    time_spent: Duration,
}

impl<'a> Tab<'a> {
    pub fn new(chromium: &'a mut Chromium, relay: Relay<'a>, max_requests: usize) -> Self {
        Self {
            chromium,
            relay,
            max_requests,
            context: Json::Null,
            main_frame: String::new(),
            session: None,
            announced: HashSet::new(),
            ended: HashSet::new(),
            paused_count: 0,
            time_spent: Duration::ZERO,
        }
    }

    pub async fn open(&mut self, url: &Url) -> Result<(), BrowserError> {
        // Asked of the browser as a whole, this also pauses the requests of frames, workers and pop-ups.
        if let Err(error) = self.call("Fetch.enable", json!({})).await {
            return Err(BrowserError::Start(self.chromium.last_words().unwrap_or_else(|| error.to_string())));
        }
        self.context = self.call("Target.createBrowserContext", json!({})).await?["browserContextId"].take();
        self.call("Browser.setDownloadBehavior", json!({"behavior": "deny", "browserContextId": self.context})).await?;
        let target =
            self.call("Target.createTarget", json!({"url": "about:blank", "browserContextId": self.context})).await?;
        self.main_frame = target["targetId"].as_str().unwrap_or_default().to_owned();
        let attached =
            self.call("Target.attachToTarget", json!({"targetId": self.main_frame, "flatten": true})).await?;
        self.session = attached["sessionId"].as_str().map(str::to_owned);
        for domain in ["Page", "Network", "Inspector"] {
            self.call(&format!("{domain}.enable"), json!({})).await?;
        }
        // A pop-up must not put the page in the background, where it is not drawn.
        self.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true})).await?;
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": PAGE_SCRIPT})).await?;
        match self.call("Page.navigate", json!({"url": url.as_str()})).await?["errorText"].as_str() {
            Some(error) => Err(BrowserError::Refused(error.to_owned())),
            None => Ok(()),
        }
    }

    pub async fn close(&mut self) -> Result<(), BrowserError> {
        (self.session, self.max_requests) = (None, 0);
        self.call("Target.disposeBrowserContext", json!({"browserContextId": self.context})).await.map(drop)
    }

    /// Calls a function of `page.js`.
    pub async fn run<T: DeserializeOwned>(&mut self, function: &str, argument: Json) -> Result<T, BrowserError> {
        // As text, which is always well formed, and no deeper than its readers allow.
        let expression = format!("componentAdvisor.{function}({argument}).then(it => JSON.stringify(it ?? null))");
        let params =
            json!({"expression": expression, "awaitPromise": true, "returnByValue": true, "userGesture": true});
        let result = self.call("Runtime.evaluate", params).await?;
        serde_json::from_str(result["result"]["value"].as_str().unwrap_or_default()).map_err(|error| {
            let thrown = result["exceptionDetails"]["exception"]["description"].as_str();
            BrowserError::Refused(thrown.map_or(error.to_string(), |text| text.lines().take(1).collect()))
        })
    }

    /// Waits until the page has stopped loading and changing.
    pub async fn settle(&mut self) -> Result<(), BrowserError> {
        for _ in 0..MOST_PAUSES {
            let paused_before = self.paused_count;
            self.run::<()>("pause", Json::Null).await?;
            if self.paused_count == paused_before && self.announced.is_subset(&self.ended) {
                break;
            }
        }
        self.announced.clear();
        if self.relay.traffic.requests >= self.max_requests {
            return Err(BrowserError::OverLimit(format!("{} requests", self.max_requests)));
        }
        if self.time_spent > PAGE_TIME {
            return Err(BrowserError::OverLimit(format!("{} s", PAGE_TIME.as_secs())));
        }
        Ok(())
    }

    async fn call(&mut self, method: &str, params: Json) -> Result<Json, BrowserError> {
        let id = self.chromium.send(self.session.as_deref(), method, params).await?;
        let mut waited = Duration::ZERO;
        loop {
            let start = Instant::now();
            let time_left = COMMAND_TIME.checked_sub(waited).ok_or(BrowserError::Busy(COMMAND_TIME.as_secs()))?;
            let received = timeout(time_left, self.chromium.receive()).await;
            let mut message = received.map_err(|_| BrowserError::Busy(COMMAND_TIME.as_secs()))??;
            waited += start.elapsed();
            if message["id"] != id {
                self.handle(message).await?;
                continue;
            }
            self.time_spent += waited;
            return match message["error"]["message"].as_str() {
                Some(error) => Err(BrowserError::Refused(error.to_owned())),
                None => Ok(message["result"].take()),
            };
        }
    }

    async fn handle(&mut self, event: Json) -> Result<(), BrowserError> {
        let params = &event["params"];
        let request_id = || params["requestId"].as_str().map(str::to_owned);
        match event["method"].as_str().unwrap_or_default() {
            "Fetch.requestPaused" => self.answer(params).await?,
            "Network.requestWillBeSent" if AWAITED_TYPES.iter().any(|kind| params["type"] == *kind) => {
                self.announced.extend(request_id());
            }
            "Network.loadingFinished" | "Network.loadingFailed" => self.ended.extend(request_id()),
            "Page.javascriptDialogOpening" => {
                let dismissal = json!({"accept": false});
                self.chromium.send(event["sessionId"].as_str(), "Page.handleJavaScriptDialog", dismissal).await?;
            }
            "Inspector.targetCrashed" => return Err(BrowserError::Crashed(MAX_MEGABYTES)),
            _ => {}
        }
        Ok(())
    }

    async fn answer(&mut self, params: &Json) -> Result<(), BrowserError> {
        let Ok(paused) = serde::Deserialize::deserialize(params) else { return Ok(()) };
        let Paused { request_id, network_id, frame_id, .. } = &paused;
        let may_ask = self.relay.traffic.requests < self.max_requests;
        let answer = if may_ask { self.relay.answer(&paused, *frame_id == self.main_frame).await } else { None };
        self.paused_count += usize::from(answer.is_some());
        self.ended.extend(network_id.clone());
        match answer {
            Some(response) => {
                self.chromium.send(None, "Fetch.fulfillRequest", fulfilment(request_id, &response)).await?
            }
            // After this reason alone, a page that was to be left stays as it is.
            None => {
                self.chromium
                    .send(None, "Fetch.failRequest", json!({"requestId": request_id, "errorReason": "Aborted"}))
                    .await?
            }
        };
        Ok(())
    }
}

fn fulfilment(request_id: &str, RelayedResponse { status, headers, body }: &RelayedResponse) -> Json {
    let headers = headers
        .iter()
        .map(|(name, value)| json!({"name": name.as_str(), "value": String::from_utf8_lossy(value.as_bytes())}));
    json!({
        "requestId": request_id,
        "responseCode": status.as_u16(),
        "responsePhrase": status.canonical_reason().unwrap_or("Unknown"),
        "responseHeaders": headers.collect::<Json>(),
        "body": BASE64_STANDARD.encode(body),
    })
}
