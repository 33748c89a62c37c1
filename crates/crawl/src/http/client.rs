//! The client for one site.

use std::{collections::HashMap, sync::Arc, time::Duration};

use reqwest::{Client, RequestBuilder, StatusCode, cookie::Jar, header, redirect};
use url::{Origin, Url};

use super::{
    body::{self, BodyLimit, Patience, TRANSFER_TIMEOUT},
    cache::HttpCache,
    config::SiteConfig,
    error::HttpError,
    host::Host,
    message::{Body, Request, Response},
    redirect::{Hop, SendHop, follow_redirects},
    resolver::{GuardedResolver, is_loopback},
    retry,
    robots::{self, Robots},
    scope::Scope,
};

pub(crate) const USER_AGENT: &str = concat!("component-advisor/", env!("CARGO_PKG_VERSION"), " (datasheet crawler)");
const ACCEPT: &str = "text/html,application/xhtml+xml,application/pdf,*/*;q=0.8";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const READ_TIMEOUT: Duration = Duration::from_secs(30);

/// A polite client for the hosts of one site.
pub struct SiteClient {
    pub(super) client: Client,
    pub(super) site: SiteConfig,
    pub(super) cookies: Arc<Jar>,
    resolver: GuardedResolver,
    scope: Scope,
    hosts: HashMap<Origin, Host>,
    cache: Arc<HttpCache>,
    patience: Patience,
}

impl SiteClient {
    pub fn new(site: &SiteConfig) -> Result<Self, HttpError> {
        Self::with_resolver(site, GuardedResolver::new(site))
    }

    /// For a site that no user has named, which must be public.
    pub(super) fn public_only(site: &SiteConfig) -> Result<Self, HttpError> {
        Self::with_resolver(site, GuardedResolver::public_only(site)?)
    }

    fn with_resolver(site: &SiteConfig, resolver: GuardedResolver) -> Result<Self, HttpError> {
        // Fails only if a provider is installed already.
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let cookies = Arc::new(Jar::default());
        let accepts_gzip = (header::ACCEPT_ENCODING, header::HeaderValue::from_static("gzip"));
        let mut builder = Client::builder()
            .user_agent(USER_AGENT)
            // `body` unpacks, since the header that says how cannot be trusted.
            .no_gzip()
            .default_headers([accepts_gzip].into_iter().collect())
            .redirect(redirect::Policy::none())
            .cookie_provider(cookies.clone())
            .dns_resolver(Arc::new(resolver.clone()))
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(READ_TIMEOUT)
            .timeout(TRANSFER_TIMEOUT);
        if is_loopback(&site.home) {
            builder = builder.no_proxy();
            // So that the demo also runs on a machine that has no root certificates.
            if site.home.scheme() == "http" && site.hosts.is_empty() {
                builder = builder.tls_certs_only([]);
            }
        }
        Ok(Self {
            client: builder.build()?,
            scope: Scope::of(site),
            site: site.clone(),
            cookies,
            resolver,
            hosts: HashMap::new(),
            cache: Arc::default(),
            patience: Patience::FULL,
        })
    }

    /// Downloads the cached documents only if they have changed, and otherwise answers from the cache.
    pub fn with_cache(self, cache: Arc<HttpCache>) -> Self {
        Self { cache, ..self }
    }

    /// Holds for the transfers from now on.
    pub fn set_patience(&mut self, patience: Patience) {
        self.patience = patience;
    }

    /// Fetches a page or a file. Each hop of a redirect is checked against the scope and robots.txt.
    pub async fn fetch(&mut self, request: &Request) -> Result<Response, HttpError> {
        follow_redirects(self, request.clone()).await
    }

    /// Calls a service that the user has set up for this program. Its robots.txt is for crawlers, and is not read.
    pub async fn call_api(&mut self, url: Url) -> Result<Response, HttpError> {
        self.scope.check(&url)?;
        match self.send_with_retries(&Request::get(url), BodyLimit::ByFormat).await? {
            Hop::Done(response) => Ok(response),
            Hop::Redirect { url, .. } => Err(HttpError::Network(format!("it redirects to {url}"))),
        }
    }

    /// The sitemaps that the robots.txt of `site` names, once something has been fetched from there.
    pub fn sitemaps(&self, site: &Url) -> Vec<Url> {
        let named = self.hosts.get(&site.origin()).map(Host::sitemaps).unwrap_or_default();
        named.iter().filter_map(|sitemap| site.join(sitemap.trim()).ok()).collect()
    }

    pub(super) fn host(&mut self, url: &Url) -> &mut Host {
        self.hosts.entry(url.origin()).or_insert_with(|| Host::new(self.site.delay))
    }

    /// Whether the scope and robots.txt let `url` be asked for.
    pub(super) async fn check_allowed(&mut self, url: &Url) -> Result<(), HttpError> {
        self.scope.check(url)?;
        if self.host(url).needs_robots() {
            let robots = self.fetch_robots(url).await;
            self.host(url).set_robots(robots);
        }
        self.host(url).check_allowed(url)
    }

    /// By RFC 9309, a missing robots.txt allows everything and an unreachable one nothing.
    async fn fetch_robots(&mut self, site: &Url) -> Robots {
        let url = site.join("/robots.txt").expect("a web address can be a base");
        match follow_redirects(&mut RobotsClient(self), Request::get(url)).await {
            Ok(response) => robots::parse(&response.body),
            Err(HttpError::TooManyRedirects(_)) => Ok(None),
            Err(error @ HttpError::Status { status, .. }) => {
                let is_missing = status.is_client_error() && !retry::is_transient(&error);
                if is_missing { Ok(None) } else { Err(HttpError::NoRobots(error.to_string())) }
            }
            Err(error) => Err(error),
        }
    }

    /// One hop, at the host's pace, tried again while that may help.
    async fn send_with_retries(&mut self, request: &Request, limit: BodyLimit) -> Result<Hop, HttpError> {
        let mut attempt = 0;
        loop {
            self.host(&request.url).wait_turn().await?;
            let result = self.send(request, limit).await;
            if !self.host(&request.url).record_attempt(result.as_ref().err(), attempt) {
                return result;
            }
            attempt += 1;
        }
    }

    async fn send(&self, request: &Request, limit: BodyLimit) -> Result<Hop, HttpError> {
        let mut builder = self.build(request);
        let cached = if request.body.is_none() { self.cache.cached_response(&request.url).await } else { None };
        if let Some(cached) = &cached {
            builder = cached.validators.add_conditions(builder);
        }
        let answer = builder.headers(self.site.headers_for(&request.url)).send().await?;
        let status = answer.status();
        if let (StatusCode::NOT_MODIFIED, Some(cached)) = (status, cached) {
            return Ok(Hop::Done(cached));
        }
        if status.is_success() {
            let head = Response::of_head(&answer);
            return Ok(Hop::Done(Response { body: body::read(answer, limit, self.patience).await?, ..head }));
        }
        let Some(url) = redirect_target(&answer, &request.url) else {
            return Err(HttpError::Status { status, retry_after: retry::retry_after(answer.headers()) });
        };
        let keeps_body = matches!(status, StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT);
        Ok(Hop::Redirect { url, keeps_body })
    }

    fn build(&self, request: &Request) -> RequestBuilder {
        let mut builder = match &request.body {
            None => self.client.get(request.url.clone()),
            Some(Body { content_type, bytes }) => {
                let origin = request.referer.as_ref().unwrap_or(&request.url).origin().ascii_serialization();
                let post = self.client.post(request.url.clone()).header(header::ORIGIN, origin);
                post.header(header::CONTENT_TYPE, content_type.as_ref()).body(bytes.clone())
            }
        };
        builder = builder.header(header::ACCEPT, ACCEPT);
        if let Some(referer) = request.referer_header() {
            builder = builder.header(header::REFERER, referer);
        }
        builder
    }
}

impl SendHop for SiteClient {
    async fn send_hop(&mut self, request: &Request) -> Result<Hop, HttpError> {
        self.check_allowed(&request.url).await?;
        self.send_with_retries(request, BodyLimit::ByFormat).await
    }
}

/// Fetches robots.txt itself, which by RFC 9309 may redirect to any host.
struct RobotsClient<'a>(&'a mut SiteClient);

impl SendHop for RobotsClient<'_> {
    async fn send_hop(&mut self, request: &Request) -> Result<Hop, HttpError> {
        let Err(off_site) = self.0.scope.check(&request.url) else {
            return self.0.send_with_retries(request, BodyLimit::Robots).await;
        };
        if !matches!(request.url.scheme(), "http" | "https") {
            return Err(off_site);
        }
        // Another host gets none of this site's headers and cookies.
        let other = SiteConfig::new(request.url.clone());
        let mut client =
            if self.0.resolver.is_private_site() { SiteClient::new(&other)? } else { SiteClient::public_only(&other)? };
        client.send_with_retries(request, BodyLimit::Robots).await
    }
}

fn redirect_target(answer: &reqwest::Response, requested: &Url) -> Option<Url> {
    if !answer.status().is_redirection() || answer.status() == StatusCode::NOT_MODIFIED {
        return None;
    }
    let location = answer.headers().get(header::LOCATION)?;
    requested.join(&String::from_utf8_lossy(location.as_bytes())).ok()
}
