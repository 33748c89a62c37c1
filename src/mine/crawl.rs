//! The first stage: takes the navigator's steps and hands on the documents that they reach.

use std::collections::HashSet;

use advisor_core::model::{Vendor, Words};
use advisor_crawl::{
    http::{HttpError, Response, SiteClient, SiteConfig},
    navigate::{Navigator, Step, StepId, StepOutcome},
    page::ParsedResponse,
};
use sha2::{Digest, Sha256};

use super::{
    MineError, feeds, folder,
    link_refresher::LinkRefresher,
    queue::{IsWanted, QueueSender},
    sections::{JoinError, join_sections},
    stats::{RunRecorder, Skip},
    texts::PageKeeper,
};

/// How many documents of unknown family are fetched before the family of the first is awaited.
const MAX_PENDING: usize = 8;

pub(super) struct Crawl<'a> {
    vendor: &'a Vendor,
    navigator: Navigator<'a>,
    sender: QueueSender<'a>,
    keeper: PageKeeper<'a>,
    recorder: &'a RunRecorder<'a>,
    /// Hashes of the documents handed on. One file often has many addresses.
    contents: HashSet<[u8; 32]>,
    /// Documents of which the navigator waits to hear what they are.
    pending: Vec<(StepId, IsWanted)>,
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
        sender: QueueSender<'a>,
        keeper: PageKeeper<'a>,
        recorder: &'a RunRecorder<'a>,
    ) -> Self {
        let (contents, pending) = Default::default();
        Self {
            vendor,
            navigator,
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

    /// Gives back its client, with the site's cookies and pace, unless the site is not to be asked any more.
    pub async fn run(mut self, words: &Words) -> Result<Option<SiteClient>, MineError> {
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
            let answer = refresher.fetch(&mut client, &step).await;
            self.keeper.note(&step.request, &answer).await?;
            match answer {
                Ok(parsed) => self.receive(id, &step, parsed, &mut client).await,
                Err(error) if !self.has_reached_site && step.request.url == *home => return Err(unreachable(error)),
                Err(error) => self.record_error(id, &step, error),
            }
        }
        if self.contents.is_empty() && !self.is_barred {
            self.recorder.fail(home, "no datasheet was found; a catalog can name start pages, more hosts and synonyms");
        }
        Ok(Some(client))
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
        for (id, is_wanted) in self.pending.drain(..oldest) {
            if is_wanted.await == Ok(true) { self.navigator.confirm(id) } else { self.navigator.reject(id) }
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
        let response = parsed.into_response();
        self.recorder.state(self.navigator.take_statuses());
        if step.is_promising() && matches!(outcome, StepOutcome::PageInPlaceOfDatasheet | StepOutcome::OtherFile) {
            self.recorder.skipped_link(url, false);
        }
        match outcome {
            StepOutcome::Document { sure } => return self.submit(id, response, sure).await,
            StepOutcome::TableOfContents(sections) => match join_sections(response, &sections, client).await {
                Ok(whole) => return self.submit(id, whole, false).await,
                Err(JoinError::Fetch(_, error @ HttpError::Forbidden)) => return self.record_error(id, step, error),
                Err(error) => self.recorder.fail(url, error),
            },
            StepOutcome::Page => {}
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
        if !self.contents.insert(Sha256::digest(&response.body).into()) {
            self.count_page();
            self.recorder.skip(&response.url, Skip::Duplicate, "the same file was found before", false);
            return self.sender.submit_duplicate(response).await;
        }
        self.recorder.update(|stats| stats.documents += 1);
        let is_wanted = self.sender.submit(response).await;
        if sure { self.navigator.confirm(id) } else { self.pending.push((id, is_wanted)) }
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
