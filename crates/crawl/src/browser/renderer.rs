//! Completes the pages of one site that need scripts: from their JSON if that is known, or else in the browser.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
};

use advisor_core::{
    Format,
    model::{BrowserUse, Vendor},
};
use serde_json::Value as Json;
use url::Url;

use super::{
    chromium::Chromium,
    data_source::{DataSource, DataSources},
    error::BrowserError,
    explore::{Explorer, Findings},
    listing::{self, FoundLink},
    relay::{Assets, Relay, Traffic},
    tab::Tab,
};
use crate::{
    http::{HttpError, Response, SiteClient},
    navigate::{Navigator, ScriptGuide, ScriptNeed, Step},
    page::{LinkKind, Page, ParsedResponse},
};

/// For one page.
const MAX_REQUESTS: usize = 2000;
/// Pages of one kind are no longer shown after so many in a row that the browser has added nothing to.
const MOST_IDLE_IF_POSSIBLE: usize = 3;
const MOST_IDLE_IF_PLAIN: usize = 12;
/// The same for all pages that only may need it, on a site where it has never added anything.
const MOST_IDLE_ON_SITE: usize = 8;

/// Why a page may lack something.
#[derive(Debug)]
pub enum Trouble {
    /// It plainly needs a browser, and none is installed.
    NoBrowser,
    /// The same, but the catalog forbids one.
    BrowserForbidden,
    /// `is_plainly_needed` if parts are surely lost by it.
    Browser { error: BrowserError, is_plainly_needed: bool },
    /// A request of one of its scripts gave nothing.
    Request(Url, HttpError),
}

pub struct Rendered {
    /// With all that its scripts have shown.
    pub page: ParsedResponse,
    pub requests: usize,
    pub troubles: Vec<Trouble>,
}

pub struct Renderer {
    when: BrowserUse,
    program: Option<PathBuf>,
    /// Started when first needed.
    chromium: Option<Chromium>,
    assets: Assets,
    sources: DataSources,
    today: i64,
    /// By the need and the shape of the address.
    idle: HashMap<(ScriptNeed, String), usize>,
    /// How many pages the browser has shown, and to how many it has added something.
    shown: usize,
    fruitful: usize,
}

impl Renderer {
    /// `program` is Chromium, if it is installed. Days are counted from any fixed one.
    pub fn new(vendor: &Vendor, program: Option<PathBuf>, sources: DataSources, today: i64) -> Self {
        Self {
            when: vendor.browser,
            program: program.filter(|_| vendor.browser != BrowserUse::Never),
            chromium: None,
            assets: Assets::default(),
            sources,
            today,
            idle: HashMap::new(),
            shown: 0,
            fruitful: 0,
        }
    }

    /// Adds to the page that `step` has reached what its scripts would show, with at most `max_requests`.
    pub async fn complete(
        &mut self,
        fetched: ParsedResponse,
        step: &Step,
        navigator: &Navigator<'_>,
        client: &mut SiteClient,
        max_requests: usize,
    ) -> Rendered {
        let mut rendered = Rendered { page: fetched, requests: 0, troubles: Vec::new() };
        let response = rendered.page.response();
        let (Some(Format::Html), Ok(Some(page))) = (response.format(), rendered.page.page()) else { return rendered };
        let is_forced = self.when == BrowserUse::Always;
        let Some(kind @ (need, _)) = &navigator.script_need(step, page, is_forced) else { return rendered };
        let max_requests = max_requests.clamp(1, MAX_REQUESTS);

        let may_use_source =
            |source: &&DataSource| self.program.is_none() || !is_forced && !source.is_due_for_check(self.today);
        if let Some(source) = self.sources.0.get(response.url.as_str()).filter(may_use_source)
            && let Some(links) = source.fetch(&response.url, client, &mut rendered.requests, max_requests).await
        {
            rendered.page = with_links(response, &links);
            return rendered;
        }
        if self.program.is_none() {
            let lack = if self.when == BrowserUse::Never { Trouble::BrowserForbidden } else { Trouble::NoBrowser };
            rendered.troubles.extend((*need == ScriptNeed::Plain).then_some(lack));
            return rendered;
        }
        if !is_forced && !self.is_worth_showing(kind) {
            return rendered;
        }

        let guide = navigator.script_guide();
        let (mut findings, mut traffic) = (Findings::default(), Traffic::default());
        let (html, error) = self.show(response, client, &guide, max_requests, &mut findings, &mut traffic).await;
        let added = added_links(&findings, page, &guide);
        let is_fruitful = !(added.is_empty() && findings.opened.is_empty() && findings.redirects.is_empty());
        self.count(kind, is_fruitful);
        let is_whole = error.is_none() && findings.opened.is_empty() && step.request.body.is_none();
        match DataSource::learn(&traffic.data, &added, &findings.links, self.today).filter(|_| is_whole) {
            Some(source) => self.sources.0.insert(response.url.to_string(), source),
            None => self.sources.0.remove(response.url.as_str()),
        };
        if let Some(html) = html.filter(|_| is_fruitful || *need == ScriptNeed::Plain || !traffic.data.is_empty()) {
            rendered.page = with_findings(response, &html, &findings, &traffic);
        }
        rendered.requests += traffic.requests;
        rendered.troubles.extend(traffic.errors.into_iter().map(|(url, error)| Trouble::Request(url, error)));
        let is_plainly_needed = *need == ScriptNeed::Plain || is_fruitful;
        rendered.troubles.extend(error.map(|error| Trouble::Browser { error, is_plainly_needed }));
        rendered
    }

    fn is_worth_showing(&self, kind: &(ScriptNeed, String)) -> bool {
        let idle = self.idle.get(kind).copied().unwrap_or(0);
        match kind.0 {
            ScriptNeed::Plain => idle < MOST_IDLE_IF_PLAIN,
            ScriptNeed::Possible => {
                idle < MOST_IDLE_IF_POSSIBLE && (self.fruitful > 0 || self.shown < MOST_IDLE_ON_SITE)
            }
        }
    }

    fn count(&mut self, kind: &(ScriptNeed, String), is_fruitful: bool) {
        let idle = self.idle.entry(kind.clone()).or_default();
        *idle = if is_fruitful { 0 } else { *idle + 1 };
        self.shown += 1;
        self.fruitful += usize::from(is_fruitful);
    }

    /// The HTML of all that the page has shown, as far as it got, and why it got no further.
    async fn show(
        &mut self,
        page: &Response,
        client: &mut SiteClient,
        guide: &ScriptGuide<'_>,
        max_requests: usize,
        findings: &mut Findings,
        traffic: &mut Traffic,
    ) -> (Option<String>, Option<BrowserError>) {
        let start = || Chromium::start(self.program.as_ref().expect("the caller has checked"));
        let mut chromium = match self.chromium.take().map_or_else(start, Ok) {
            Ok(chromium) => chromium,
            Err(error) => return (None, Some(BrowserError::Start(error.to_string()))),
        };
        let relay = Relay { client, guide, assets: &mut self.assets, page: Some(page), traffic: Traffic::default() };
        let mut tab = Tab::new(&mut chromium, relay, max_requests);
        let explored = async {
            tab.open(&page.url).await?;
            Explorer::new(&mut tab, findings).run().await
        };
        let mut error = explored.await.err();
        let mut html = None;
        if matches!(error, None | Some(BrowserError::OverLimit(_))) {
            html = tab.run("html", Json::Null).await.map_err(|cause| error = Some(cause)).ok();
        }
        let is_sound = html.is_some() && tab.close().await.is_ok();
        *traffic = tab.relay.traffic;
        self.chromium = is_sound.then_some(chromium);
        if matches!(error, Some(BrowserError::Start(_))) {
            self.program = None;
        }
        (html, error)
    }

    /// Closes the browser. Gives what is known for later nights, and how many pages it has shown.
    pub fn finish(self) -> (DataSources, usize) {
        (self.sources, self.shown)
    }
}

/// The links to products that the page did not have as it was fetched.
fn added_links<'f>(findings: &'f Findings, page: &Page, guide: &ScriptGuide) -> Vec<&'f FoundLink> {
    let had: HashSet<_> =
        page.links.iter().filter(|link| link.kind != LinkKind::Scripted).map(|link| link.url.as_str()).collect();
    let is_new = |link: &&FoundLink| !had.contains(link.url.split('#').next().unwrap_or_default());
    findings
        .links
        .iter()
        .filter(is_new)
        .filter(|link| guide.is_about_products(&link.url, &link.label, &link.row))
        .collect()
}

fn with_findings(fetched: &Response, html: &str, findings: &Findings, traffic: &Traffic) -> ParsedResponse {
    let redirects = findings.redirects.iter().map(|url| listing::redirect(url));
    let data = traffic.data.iter().map(|data| listing::data(&data.json));
    let added: String = redirects.chain([listing::links(&findings.opened)]).chain(data).collect();
    as_page(fetched, format!("<!doctype html><html>{html}{added}</html>"))
}

fn with_links(fetched: &Response, links: &[FoundLink]) -> ParsedResponse {
    let html = advisor_core::markup::encoding(&fetched.body, &fetched.content_type).decode(&fetched.body).0;
    // The list goes first, where it stands under no heading or footer of the page's.
    as_page(fetched, format!("<!doctype html><html>{}{html}</html>", listing::links(links)))
}

/// The validators of the fetched page say nothing about what its scripts show.
fn as_page(fetched: &Response, html: String) -> ParsedResponse {
    let content_type = mime::TEXT_HTML_UTF_8.to_string();
    ParsedResponse::new(Response { content_type, ..Response::saved(fetched.url.clone(), html.into()) })
}
