//! The first stage: takes the navigator's steps and hands on the documents that they reach.

use std::collections::HashSet;

use advisor_core::model::{Vendor, words::LifecycleWords};
use advisor_crawl::{
    http::{HttpError, Response, SiteClient},
    navigate::{Arrival, Navigator, Step, StepId},
};
use sha2::{Digest, Sha256};

use super::{
    MineError, feeds, folder,
    link_refresher::LinkRefresher,
    queue::{QueueSender, Verdict},
    sections::{JoinError, join_sections},
    stats::{RunRecorder, Skip},
    texts::PageKeeper,
};

/// How many documents of unknown family are fetched before the verdict on the first is awaited.
const VERDICTS_AHEAD: usize = 8;

pub(super) struct Crawl<'a> {
    vendor: &'a Vendor,
    navigator: Navigator<'a>,
    sender: QueueSender<'a>,
    keeper: PageKeeper<'a>,
    recorder: &'a RunRecorder<'a>,
    /// Hashes of the documents handed on. One file often has many addresses.
    contents: HashSet<[u8; 32]>,
    /// Documents of which the navigator waits to hear what they are.
    unsure: Vec<(StepId, Verdict)>,
    pages: usize,
    /// Whether any request has succeeded.
    reached: bool,
    /// Whether robots.txt has closed a promising way, which explains an empty result.
    barred: bool,
}

impl<'a> Crawl<'a> {
    pub fn new(
        vendor: &'a Vendor,
        navigator: Navigator<'a>,
        sender: QueueSender<'a>,
        keeper: PageKeeper<'a>,
        recorder: &'a RunRecorder<'a>,
    ) -> Self {
        let (contents, unsure) = Default::default();
        Self { vendor, navigator, sender, keeper, recorder, contents, unsure, pages: 0, reached: false, barred: false }
    }

    /// Gives back its client, with the site's cookies and pace, unless the site is not to be asked any more.
    pub async fn run(mut self, words: &LifecycleWords) -> Result<Option<SiteClient>, MineError> {
        if let Some(folder) = &self.vendor.drop_folder {
            folder::read(folder, self.vendor, words, &self.sender, self.recorder).await;
            return Ok(None);
        }
        let home = &self.vendor.home;
        let unreachable = |cause| MineError::Unreachable { home: home.clone(), cause };
        let mut client = SiteClient::new(self.vendor).map_err(unreachable)?.with_cache(self.sender.cache_entries());
        let mut refresher = LinkRefresher::default();
        for url in feeds::read_all(self.vendor, words, Some(&mut client), self.recorder).await {
            // The listed datasheets may be on a host that answers although the home page does not.
            self.reached = true;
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
                Ok(response) => self.receive(id, &step, response, &mut client).await,
                Err(error) if !self.reached && step.request.url == *home => return Err(unreachable(error)),
                Err(error) => self.account_for(id, &step, error),
            }
        }
        if self.contents.is_empty() && !self.barred {
            self.recorder.fail(home, "no datasheet was found; a catalog can name start pages, more hosts and synonyms");
        }
        Ok(Some(client))
    }

    /// Verdicts are heard at fixed points, not when they are ready, so the route never depends on the extractor's speed.
    async fn next_step(&mut self) -> Option<(StepId, Step)> {
        self.hear_verdicts(self.unsure.len().saturating_sub(VERDICTS_AHEAD)).await;
        if let Some(next) = self.navigator.next_promising() {
            return Some(next);
        }
        self.hear_verdicts(self.unsure.len()).await;
        self.navigator.next_promising().or_else(|| self.navigator.next_guess())
    }

    async fn hear_verdicts(&mut self, oldest: usize) {
        for (id, verdict) in self.unsure.drain(..oldest) {
            if verdict.await == Ok(true) { self.navigator.confirm(id) } else { self.navigator.reject(id) }
        }
    }

    async fn receive(&mut self, id: StepId, step: &Step, response: Response, client: &mut SiteClient) {
        self.reached = true;
        if step.request.url == self.vendor.home {
            self.navigator.add_sitemaps(client.sitemaps(&response.url));
        }
        let url = &step.request.url;
        let no_datasheet = |cause| self.recorder.skip(url, Skip::NoDatasheet, cause, step.expects_datasheet());
        let arrival = self.navigator.arrive(id, step, &response);
        self.recorder.state(self.navigator.take_statuses());
        if step.matters() && matches!(arrival, Arrival::PageInPlaceOfDatasheet | Arrival::OtherFile) {
            self.recorder.skipped_link(url, false);
        }
        match arrival {
            Arrival::Document { sure } => return self.hand_on(id, response, sure).await,
            Arrival::Contents(sections) => match join_sections(response, &sections, client).await {
                Ok(whole) => return self.hand_on(id, whole, false).await,
                Err(JoinError::Fetch(_, error @ HttpError::Forbidden)) => return self.account_for(id, step, error),
                Err(error) => self.recorder.fail(url, error),
            },
            Arrival::Page => {}
            Arrival::PageInPlaceOfDatasheet => no_datasheet("it gives a web page, not a datasheet"),
            Arrival::Blocked(wall) if step.matters() => self.recorder.fail(url, wall),
            Arrival::Blocked(wall) => self.recorder.skip(url, Skip::FailedGuess, wall, false),
            Arrival::OtherFile => no_datasheet("it is neither PDF nor HTML"),
            Arrival::Unreadable(error) if step.matters() => self.recorder.fail(url, error),
            Arrival::Unreadable(error) => self.recorder.skip(url, Skip::FailedGuess, error, false),
        }
        self.count_page();
    }

    fn count_page(&mut self) {
        self.pages += 1;
        self.recorder.update(|stats| stats.pages = self.pages);
    }

    async fn hand_on(&mut self, id: StepId, response: Response, sure: bool) {
        if !self.contents.insert(Sha256::digest(&response.body).into()) {
            self.count_page();
            self.recorder.skip(&response.url, Skip::Duplicate, "the same file was found before", false);
            return self.sender.submit_duplicate(response).await;
        }
        self.recorder.update(|stats| stats.documents += 1);
        let verdict = self.sender.submit(response).await;
        if sure { self.navigator.confirm(id) } else { self.unsure.push((id, verdict)) }
    }

    fn account_for(&mut self, id: StepId, step: &Step, error: HttpError) {
        let is_gone = error.gone().is_some();
        if step.is_sitemap() && !step.matters() && (is_gone || error == HttpError::Forbidden) {
            return tracing::debug!("no sitemap at {}", step.request.url);
        }
        let skip = match error {
            HttpError::Forbidden => Some(Skip::Forbidden),
            HttpError::OffSite(_) | HttpError::PrivateAddress(_) => Some(Skip::OffSite),
            _ if is_gone => Some(Skip::DeadLink),
            _ => (!step.matters()).then_some(Skip::FailedGuess),
        };
        self.barred |= skip == Some(Skip::Forbidden) && step.matters();
        if skip.is_some_and(|skip| step.matters() || skip == Skip::FailedGuess) {
            self.recorder.skipped_link(&step.request.url, is_gone);
        }
        // A link that may not be followed costs the site nothing, and so costs no patience.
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
