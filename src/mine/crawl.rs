//! The first stage: takes the navigator's steps and hands on the documents that they reach.

use std::collections::HashSet;

use advisor_core::{
    model::{Vendor, Words},
    sha256,
};
use advisor_crawl::{
    browser::Renderer,
    http::{HttpError, Patience, Response, SiteClient, SiteConfig},
    navigate::{Lessons, Navigator, Step, StepId, StepOutcome},
    page::ParsedResponse,
};

use super::{
    MineError, feeds, folder,
    link_refresher::LinkRefresher,
    memory::Memory,
    queue::{IsWanted, QueueSender},
    scripts::ScriptTroubles,
    sections::{JoinError, join_sections},
    stats::{RunRecorder, Skip},
    texts::PageKeeper,
};

/// How many documents of unknown family are fetched before the family of the first is awaited.
const MAX_PENDING: usize = 8;

pub(super) struct Crawl<'a> {
    vendor: &'a Vendor,
    navigator: Navigator<'a>,
    renderer: Renderer,
    script_troubles: ScriptTroubles,
    sender: QueueSender<'a>,
    keeper: PageKeeper<'a>,
    recorder: &'a RunRecorder<'a>,
    /// Hashes of the documents handed on. One file often has many addresses.
    contents: HashSet<String>,
    /// Documents of which the navigator waits to hear what they are, with their hashes.
    pending: Vec<(StepId, String, IsWanted)>,
    pages: usize,
    /// Whether any request has succeeded.
    has_reached_site: bool,
    /// Whether robots.txt has closed a promising way, which explains an empty result.
    is_barred: bool,
}

impl<'a> Crawl<'a> {
    pub fn new(
        vendor: &'a Vendor,
        navigator: Navigator<'a>,
        renderer: Renderer,
        sender: QueueSender<'a>,
        keeper: PageKeeper<'a>,
        recorder: &'a RunRecorder<'a>,
    ) -> Self {
        let (contents, pending) = Default::default();
        Self {
            vendor,
            navigator,
            renderer,
            script_troubles: ScriptTroubles::default(),
            sender,
            keeper,
            recorder,
            contents,
            pending,
            pages: 0,
            has_reached_site: false,
            is_barred: false,
        }
    }

    /// Gives what it has learned, and its client with the site's cookies and pace, if it has come to the site's end.
    pub async fn run(mut self, words: &Words) -> Result<Option<(Memory, SiteClient)>, MineError> {
        if let Some(folder) = &self.vendor.drop_folder {
            folder::read(folder, self.vendor, &words.lifecycle, &self.sender, self.recorder).await;
            return Ok(None);
        }
        let home = &self.vendor.home;
        let unreachable = |cause| MineError::Unreachable { home: home.clone(), cause };
        let client = SiteConfig::of(self.vendor).and_then(|site| SiteClient::new(&site)).map_err(unreachable)?;
        let mut client = client.with_cache(self.sender.http_cache());
        let mut refresher = LinkRefresher::new(&words.navigation);
        for url in feeds::read_all(self.vendor, &words.lifecycle, Some(&mut client), self.recorder).await {
            // The listed datasheets may be on a host that answers although the home page does not.
            self.has_reached_site = true;
            self.navigator.add_listed(url);
        }
        while let Some((id, step)) = self.next_step().await {
            if self.pages >= self.vendor.max_pages && !step.expects_datasheet() {
                self.recorder.fail(home, format!("stopped at the page limit of {}", self.vendor.max_pages));
                return Ok(None);
            }
            tracing::debug!("fetching {}", step.request.url);
            client.set_patience(if step.is_postponed() { Patience::FULL } else { Patience::SHORT });
            let answer = match refresher.fetch(&mut client, &step).await {
                Ok(fetched) => Ok(self.with_scripts(fetched, &step, &mut client).await),
                Err(error) => Err(error),
            };
            client.set_patience(Patience::FULL);
            self.keeper.note(&step.request, &answer).await?;
            match answer {
                Ok(parsed) => self.receive(id, &step, parsed, &mut client).await,
                Err(HttpError::TooSlow) if !step.is_postponed() => self.navigator.postpone(id, &step),
                Err(error) if !self.has_reached_site && step.request.url == *home => return Err(unreachable(error)),
                Err(error) => self.record_error(id, &step, error),
            }
        }
        Ok(Some((self.finish(), client)))
    }

    /// Says what the run has learned, and what may have kept datasheets from it.
    fn finish(self) -> Memory {
        let (recorder, home) = (self.recorder, &self.vendor.home);
        self.script_troubles.close(!self.contents.is_empty(), recorder);
        if self.contents.is_empty() && !self.is_barred && !self.script_troubles.lacks_browser() {
            let advice = self.script_troubles.advice();
            recorder.fail(
                home,
                format!("no datasheet was found; a catalog can name start pages, more hosts and synonyms{advice}"),
            );
        }
        let Lessons { memory, doubts, filters, tracking } = self.navigator.finish();
        doubts.into_iter().for_each(|page| recorder.doubt(page));
        for (list, parts) in filters {
            recorder.note(
                list,
                format!(
                    "these parts of its address only filter or sort it, and are not followed: {}",
                    parts.join(", ")
                ),
            );
        }
        if !tracking.is_empty() {
            recorder.note(
                home,
                format!("these parts of addresses only track visitors, and are ignored: {}", tracking.join(", ")),
            );
        }
        let (data_sources, rendered) = self.renderer.finish();
        recorder.update(|stats| stats.rendered = rendered);
        Memory { site: memory, data_sources }
    }

    /// The page with what its scripts show, if it needs them. Their requests count as pages.
    async fn with_scripts(&mut self, fetched: ParsedResponse, step: &Step, client: &mut SiteClient) -> ParsedResponse {
        let pages_left = self.vendor.max_pages.saturating_sub(self.pages);
        let rendered = self.renderer.complete(fetched, step, &self.navigator, client, pages_left).await;
        self.pages += rendered.requests;
        for trouble in rendered.troubles {
            self.script_troubles.record(&step.request.url, trouble, self.recorder);
        }
        self.navigator.set_lacks_browser(self.script_troubles.lacks_browser());
        rendered.page
    }

    /// Families are awaited at fixed points, not when they are ready, so the route never depends on the extractor's speed.
    async fn next_step(&mut self) -> Option<(StepId, Step)> {
        self.await_pending(self.pending.len().saturating_sub(MAX_PENDING)).await;
        if let Some(next) = self.navigator.next_promising() {
            return Some(next);
        }
        self.await_pending(self.pending.len()).await;
        self.navigator.next_promising().or_else(|| self.navigator.next_guess())
    }

    async fn await_pending(&mut self, oldest: usize) {
        for (id, hash, is_wanted) in self.pending.drain(..oldest) {
            if is_wanted.await == Ok(true) { self.navigator.confirm(id, hash) } else { self.navigator.reject(id) }
        }
    }

    async fn receive(&mut self, id: StepId, step: &Step, parsed: ParsedResponse, client: &mut SiteClient) {
        self.has_reached_site = true;
        if step.request.url == self.vendor.home {
            self.navigator.add_sitemaps(client.sitemaps(&parsed.response().url));
        }
        let url = &step.request.url;
        let no_datasheet = |cause| self.recorder.skip(url, Skip::NoDatasheet, cause, step.expects_datasheet());
        let outcome = self.navigator.receive(id, step, &parsed);
        let mut response = parsed.into_response();
        // One address gives many documents in answer to a form.
        if step.request.body.is_some() && response.url == *url {
            response.url.set_fragment(Some(&step.fragment()));
            response.validators = Default::default();
        }
        self.recorder.state(self.navigator.take_statuses());
        if step.is_promising() && matches!(outcome, StepOutcome::PageInPlaceOfDatasheet | StepOutcome::OtherFile) {
            self.recorder.skipped_link(url, false);
        }
        match outcome {
            StepOutcome::Document { sure } => return self.submit(id, response, sure).await,
            StepOutcome::TableOfContents(sections) => {
                match join_sections(response, &sections, client, &mut self.navigator).await {
                    Ok(whole) => return self.submit(id, whole, false).await,
                    Err(JoinError::Fetch(_, error @ HttpError::Forbidden)) => {
                        return self.record_error(id, step, error);
                    }
                    Err(error) => self.recorder.fail(url, error),
                }
            }
            // A doubted document is named at the end.
            StepOutcome::Page | StepOutcome::Doubted(_) => {}
            StepOutcome::PageInPlaceOfDatasheet => no_datasheet("it gives a web page, not a datasheet"),
            StepOutcome::Blocked(blocked) if step.is_promising() => self.recorder.fail(url, blocked),
            StepOutcome::Blocked(blocked) => self.recorder.skip(url, Skip::FailedGuess, blocked, false),
            StepOutcome::OtherFile => no_datasheet("it is neither PDF nor HTML"),
            StepOutcome::Unreadable(error) if step.is_promising() => self.recorder.fail(url, error),
            StepOutcome::Unreadable(error) => self.recorder.skip(url, Skip::FailedGuess, error, false),
        }
        self.count_page();
    }

    fn count_page(&mut self) {
        self.pages += 1;
        self.recorder.update(|stats| stats.pages = self.pages);
    }

    async fn submit(&mut self, id: StepId, response: Response, sure: bool) {
        let hash = sha256(&response.body);
        if !self.contents.insert(hash.clone()) {
            self.count_page();
            self.recorder.skip(&response.url, Skip::Duplicate, "the same file was found before", false);
            return self.sender.submit_duplicate(response).await;
        }
        self.recorder.update(|stats| stats.documents += 1);
        let is_wanted = self.sender.submit(response).await;
        if sure { self.navigator.confirm(id, hash) } else { self.pending.push((id, hash, is_wanted)) }
    }

    fn record_error(&mut self, id: StepId, step: &Step, error: HttpError) {
        let is_gone = error.gone().is_some();
        let is_guessed_sitemap = step.is_sitemap() && !step.is_promising();
        if is_guessed_sitemap && (is_gone || error == HttpError::Forbidden) {
            return tracing::debug!("no sitemap at {}", step.request.url);
        }
        let skip = match error {
            HttpError::Forbidden => Some(Skip::Forbidden),
            HttpError::OffSite(_) | HttpError::PrivateAddress(_) => Some(Skip::OffSite),
            _ if is_gone => Some(Skip::DeadLink),
            _ => (!step.is_promising()).then_some(Skip::FailedGuess),
        };
        self.is_barred |= skip == Some(Skip::Forbidden) && step.is_promising();
        if skip.is_some_and(|skip| step.is_promising() || skip == Skip::FailedGuess) {
            self.recorder.skipped_link(&step.request.url, is_gone);
        }
        // A link that may not be followed costs the site nothing, and so counts as no failed guess.
        if !matches!(skip, Some(Skip::Forbidden | Skip::OffSite)) {
            self.navigator.fail(id, step);
        }
        match skip {
            Some(skip) => {
                self.recorder.skip(&step.request.url, skip, error, step.expects_datasheet() || step.is_start())
            }
            None => self.recorder.fail(&step.request.url, error),
        }
    }
}
