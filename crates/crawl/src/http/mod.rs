//! All HTTP: scope, robots.txt, pacing, retries and size limits. Knows no product family.
//!
//! A [`SiteClient`] serves one vendor and sends one request at a time. A `MultiSiteClient` keeps one for each site that it is led to.

mod address;
mod cache;
mod error;
mod headers;
mod host;
mod message;
mod multi_site;
mod retry;
mod scope;

use std::{collections::HashMap, sync::Arc, time::Duration};

use advisor_core::model::Vendor;
use reqwest::{Client, StatusCode, header, redirect};
use url::{Origin, Url};

use self::{
    address::GuardedResolver,
    headers::Headers,
    host::{Host, Robots},
    message::Limit,
    scope::Scope,
};
pub use self::{address::is_private, multi_site::MultiSiteClient};
pub use self::{
    cache::{CacheEntry, HttpCache, Validators},
    error::HttpError,
    message::{Body, Request, Response},
};

/// The name under which robots.txt can address this program.
const ROBOT_NAME: &str = "component-advisor";
const USER_AGENT: &str = concat!("component-advisor/", env!("CARGO_PKG_VERSION"), " (datasheet crawler)");
const ACCEPT: &str = "text/html,application/xhtml+xml,application/pdf,*/*;q=0.8";
const MAX_REDIRECTS: usize = 10;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(30);
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(300);

/// What one exchange with a server gave.
enum Answer {
    Content(Response),
    Redirect { url: Url, keeps_body: bool },
}

/// A polite client for one vendor's hosts.
pub struct SiteClient {
    client: Client,
    scope: Scope,
    headers: Headers,
    delay: Duration,
    hosts: HashMap<Origin, Host>,
    copies: Arc<HttpCache>,
}

impl SiteClient {
    pub fn new(vendor: &Vendor) -> Result<Self, HttpError> {
        Self::guarded(vendor, GuardedResolver::new(&vendor.home, Scope::of(vendor)))
    }

    /// For a site that no user has named, which must be public.
    fn of_stranger(vendor: &Vendor) -> Result<Self, HttpError> {
        Self::guarded(vendor, GuardedResolver::public(&vendor.home, Scope::of(vendor))?)
    }

    fn guarded(vendor: &Vendor, resolver: GuardedResolver) -> Result<Self, HttpError> {
        // Fails only if a provider is installed already.
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let scope = Scope::of(vendor);
        let headers = Headers::of(vendor, |name| std::env::var(name).ok())?;
        let mut builder = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .cookie_store(true)
            .dns_resolver(Arc::new(resolver))
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(SILENCE_TIMEOUT)
            .timeout(TRANSFER_TIMEOUT);
        if address::is_loopback(&vendor.home) {
            builder = builder.no_proxy();
            // So that the demo also runs on a machine that has no root certificates.
            if vendor.home.scheme() == "http" && vendor.hosts.is_empty() {
                builder = builder.tls_certs_only([]);
            }
        }
        Ok(Self {
            client: builder.build()?,
            headers,
            scope,
            delay: vendor.delay,
            hosts: HashMap::new(),
            copies: Arc::default(),
        })
    }

    /// Asks for these documents only if they have changed, and otherwise answers with their copies.
    pub fn with_cache(self, copies: Arc<HttpCache>) -> Self {
        Self { copies, ..self }
    }

    /// Fetches a page or a file. Each hop of a redirect is held to the scope and to robots.txt.
    pub async fn fetch(&mut self, request: &Request) -> Result<Response, HttpError> {
        let mut hop = request.clone();
        for _ in 0..=MAX_REDIRECTS {
            match self.hop(&hop).await? {
                Answer::Content(response) => return Ok(response),
                Answer::Redirect { url, keeps_body } => {
                    hop = Request { url, body: hop.body.filter(|_| keeps_body), ..hop }
                }
            }
        }
        Err(HttpError::TooManyRedirects)
    }

    /// Calls a service that the user has set up for this program. Its robots.txt speaks to crawlers, and is not asked.
    pub async fn call(&mut self, url: Url) -> Result<Response, HttpError> {
        self.scope.check(&url)?;
        match self.exchange(&Request::get(url), Limit::ByContent).await? {
            Answer::Content(response) => Ok(response),
            Answer::Redirect { url, .. } => Err(HttpError::Network(format!("it redirects to {url}"))),
        }
    }

    /// The sitemaps that the robots.txt of `site` names, once something has been fetched from there.
    pub fn sitemaps(&self, site: &Url) -> Vec<Url> {
        let named = self.hosts.get(&site.origin()).map(Host::sitemaps).unwrap_or_default();
        named.iter().filter_map(|sitemap| site.join(sitemap.trim()).ok()).collect()
    }

    async fn hop(&mut self, request: &Request) -> Result<Answer, HttpError> {
        self.scope.check(&request.url)?;
        self.ask_robots(&request.url).await?;
        self.exchange(request, Limit::ByContent).await
    }

    fn host(&mut self, url: &Url) -> &mut Host {
        self.hosts.entry(url.origin()).or_insert_with(|| Host::new(self.delay))
    }

    async fn ask_robots(&mut self, url: &Url) -> Result<(), HttpError> {
        if self.host(url).needs_robots() {
            let robots = self.fetch_robots(url).await;
            self.host(url).set_robots(robots);
        }
        self.host(url).admit(url)
    }

    /// By RFC 9309, a missing robots.txt allows everything and an unreachable one nothing.
    async fn fetch_robots(&mut self, site: &Url) -> Robots {
        let mut url = site.join("/robots.txt").expect("a web address can be a base");
        for _ in 0..=MAX_REDIRECTS {
            self.scope.check(&url)?;
            match self.exchange(&Request::get(url), Limit::Robots).await {
                Ok(Answer::Content(response)) => return host::parse_robots(&response.body),
                Ok(Answer::Redirect { url: next, .. }) => url = next,
                Err(error @ HttpError::Status { status, .. }) => {
                    let missing = status.is_client_error() && !retry::is_transient(&error);
                    return if missing { Ok(None) } else { Err(HttpError::NoRobots(error.to_string())) };
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// One hop, at the host's pace, tried again while that may help.
    async fn exchange(&mut self, request: &Request, limit: Limit) -> Result<Answer, HttpError> {
        let mut attempt = 0;
        loop {
            self.host(&request.url).wait_turn().await?;
            let answer = self.send(request, limit).await;
            let host = self.host(&request.url);
            let pause = answer.as_ref().err().and_then(|error| retry::pause_after(error, attempt));
            host.rest(pause.unwrap_or_default());
            attempt += 1;
            if pause.is_none() || attempt == retry::ATTEMPTS {
                host.count(answer.as_ref().err().filter(|_| pause.is_some()));
                return answer;
            }
        }
    }

    async fn send(&self, request: &Request, limit: Limit) -> Result<Answer, HttpError> {
        let mut builder = match &request.body {
            None => self.client.get(request.url.clone()),
            Some(Body { content_type, bytes }) => {
                let origin = request.referer.as_ref().unwrap_or(&request.url).origin().ascii_serialization();
                let post = self.client.post(request.url.clone()).header(header::ORIGIN, origin);
                post.header(header::CONTENT_TYPE, content_type).body(bytes.clone())
            }
        };
        builder = builder.header(header::ACCEPT, ACCEPT);
        if let Some(referer) = request.referer_header() {
            builder = builder.header(header::REFERER, referer);
        }
        let cached_response =
            if request.body.is_none() { self.copies.cached_response(&request.url).await } else { None };
        if let Some(cached_response) = &cached_response {
            builder = cached_response.condition(builder);
        }
        let answer = builder.headers(self.headers.to(&request.url)).send().await?;
        let status = answer.status();
        if let (StatusCode::NOT_MODIFIED, Some(cached_response)) = (status, cached_response) {
            return Ok(Answer::Content(cached_response.0));
        }
        if status.is_success() {
            return Ok(Answer::Content(Response::read(answer, limit).await?));
        }
        let redirects = status.is_redirection() && status != StatusCode::NOT_MODIFIED;
        let location = answer.headers().get(header::LOCATION).filter(|_| redirects);
        match location.and_then(|to| request.url.join(&String::from_utf8_lossy(to.as_bytes())).ok()) {
            Some(url) => Ok(Answer::Redirect { url, keeps_body: matches!(status.as_u16(), 307 | 308) }),
            None => Err(HttpError::Status { status, retry_after: retry::retry_after(answer.headers()) }),
        }
    }
}
