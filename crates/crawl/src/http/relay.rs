//! Sends the requests of a page in the browser, under the same rules as the crawler's own.

use reqwest::{
    Method, StatusCode,
    cookie::CookieStore,
    header::{self, HeaderMap, HeaderName},
};
use url::Url;

use super::{
    body::{self, BodyLimit, Patience},
    client::SiteClient,
    error::HttpError,
    retry,
};

/// These describe the connection or the program, which are the client's and not the browser's.
const OWN_REQUEST_HEADERS: [&str; 7] =
    ["user-agent", "cookie", "accept-encoding", "host", "content-length", "connection", "upgrade"];
/// These describe the transfer, which is over, or would make the browser log in or connect by itself.
const SPENT_RESPONSE_HEADERS: [&str; 6] =
    ["content-encoding", "content-length", "transfer-encoding", "connection", "www-authenticate", "alt-svc"];

#[derive(Debug)]
pub(crate) struct RelayedRequest {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// Of any status. The browser follows a redirect with a new request, so each hop is checked.
#[derive(Debug, Clone)]
pub(crate) struct RelayedResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl SiteClient {
    pub(crate) async fn relay(&mut self, request: &RelayedRequest) -> Result<RelayedResponse, HttpError> {
        self.check_allowed(&request.url).await?;
        self.adopt_cookies(request);
        let mut attempt = 0;
        loop {
            self.host(&request.url).wait_turn().await?;
            let result = self.relay_once(request).await;
            if !self.host(&request.url).record_attempt(result.as_ref().err(), attempt) {
                return result;
            }
            attempt += 1;
        }
    }

    /// Each cookie that a request for `url` would carry, as `name=value`.
    pub(crate) fn cookies_for(&self, url: &Url) -> Vec<String> {
        self.cookies.cookies(url).map(|header| split_cookies(header.as_bytes())).unwrap_or_default()
    }

    /// Keeps the cookies that scripts have set, as a download may need them too.
    fn adopt_cookies(&self, request: &RelayedRequest) {
        let Some(sent) = request.headers.get(header::COOKIE) else { return };
        let known = self.cookies_for(&request.url);
        for cookie in split_cookies(sent.as_bytes()).into_iter().filter(|cookie| !known.contains(cookie)) {
            self.cookies.add_cookie_str(&format!("{cookie}; Path=/"), &request.url);
        }
    }

    async fn relay_once(&self, request: &RelayedRequest) -> Result<RelayedResponse, HttpError> {
        let is_own =
            |name: &HeaderName| OWN_REQUEST_HEADERS.contains(&name.as_str()) || name.as_str().starts_with("sec-");
        let mut builder = self.client.request(request.method.clone(), request.url.clone());
        builder = builder.headers(without(&request.headers, is_own)).headers(self.site.headers_for(&request.url));
        if request.method == Method::POST {
            builder = builder.body(request.body.clone());
        }
        let answer = builder.send().await?;
        let status = answer.status();
        let refusal = HttpError::Status { status, retry_after: retry::retry_after(answer.headers()) };
        if retry::is_transient(&refusal) {
            return Err(refusal);
        }
        let headers = without(answer.headers(), |name| SPENT_RESPONSE_HEADERS.contains(&name.as_str()));
        Ok(RelayedResponse { status, headers, body: body::read(answer, BodyLimit::ByFormat, Patience::FULL).await? })
    }
}

fn split_cookies(header: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(header).split("; ").map(str::to_owned).collect()
}

fn without(headers: &HeaderMap, is_dropped: impl Fn(&HeaderName) -> bool) -> HeaderMap {
    headers.iter().filter(|(name, _)| !is_dropped(name)).map(|(name, value)| (name.clone(), value.clone())).collect()
}
