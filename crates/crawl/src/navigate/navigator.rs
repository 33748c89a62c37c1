//! The search of one site: hands out steps, takes in what they gave, and knows when to stop.

use std::collections::{HashSet, VecDeque};

use advisor_core::{
    Format, OverLimit,
    lifecycle::Status,
    model::{Family, Models, Vendor, words::LifecycleWords},
};
use url::Url;

use super::{
    block_page::{BlockPageDetector, Blocked},
    filters::Filters,
    frontier::Frontier,
    history::{HistoryFilter, SiteHistory},
    html_datasheet::HtmlDatasheetDetector,
    leads::{Doubt, DoubtedPage, Leads},
    link_steps::StepFinder,
    memory::SiteMemory,
    score::{self, Scorer},
    scripts::{self, ScriptGuide, ScriptNeed},
    sections::SectionLink,
    site_rules::SiteRules,
    status::listed_statuses,
    step::{Goal, Rating, Step, StepId, Topic},
    tracking::Tracking,
    weights,
};
use crate::{
    http::Request,
    page::{Page, ParsedResponse, sitemap},
};

/// How many guesses in a row may fail before the first datasheet is found.
pub(super) const MAX_GUESSES_BEFORE_FIND: usize = 200;
/// The same afterwards. A site that has given much is large, so it gets one more for every few datasheets.
const MAX_GUESSES_AFTER_FIND: usize = 12;
const FINDS_PER_EXTRA_GUESS: usize = 8;

/// What the response to a step turned out to be.
#[derive(Debug, PartialEq)]
pub enum StepOutcome {
    /// Something for the extractor. Unless the navigator is `sure` of its family, it needs to hear the result:
    /// [`Navigator::confirm`] or [`Navigator::reject`].
    Document {
        sure: bool,
    },
    /// The first page of a datasheet. It and these pages make one document, for a `SectionJoiner` to join.
    TableOfContents(Vec<SectionLink>),
    /// A page, whose links are now among the steps.
    Page,
    /// A page that leads nowhere, where the link promised a datasheet, on the second try too.
    PageInPlaceOfDatasheet,
    /// A login form or a challenge, in place of what the link promised.
    Blocked(Blocked),
    /// Neither a page nor a document.
    OtherFile,
    Unreadable(OverLimit),
    /// A document that an earlier run found in a better state. It is not to be read.
    Doubted(Doubt),
}

/// What a finished search has learned.
pub struct Lessons {
    pub memory: SiteMemory,
    pub doubts: Vec<DoubtedPage>,
    /// By the address of a list, the parts of addresses that only filter or sort it.
    pub filters: Vec<(String, Vec<String>)>,
    /// The keys of addresses that change no page.
    pub tracking: Vec<String>,
}

/// The search of one site for some families.
pub struct Navigator<'a> {
    rules: SiteRules<'a>,
    lifecycle_words: &'a LifecycleWords,
    html_datasheets: HtmlDatasheetDetector<'a>,
    block_pages: BlockPageDetector,
    frontier: Frontier<'a>,
    step_finder: StepFinder,
    history: HistoryFilter<'a>,
    filters: Filters,
    tracking: Tracking<'a>,
    leads: Leads,
    memory: SiteMemory,
    /// Steps that were too slow, and are taken again after all others.
    postponed: VecDeque<(StepId, Step)>,
    /// The parts whose pages have linked to a datasheet.
    parts: HashSet<String>,
    /// The pages that are read as sections of a datasheet.
    sections: HashSet<String>,
    statuses: Vec<Status>,
    /// How many datasheets were confirmed.
    finds: usize,
    guesses_since_find: usize,
    /// Whether the step that was handed out last is a guess.
    is_guessing: bool,
    has_failed_steps: bool,
    /// Whether a page on the way to the datasheets plainly needs a browser, and there is none.
    lacks_browser: bool,
}

impl<'a> Navigator<'a> {
    pub fn new(
        models: &'a Models,
        families: &[&'a Family],
        vendor: &'a Vendor,
        history: SiteHistory,
        mut memory: SiteMemory,
    ) -> Self {
        let rules = SiteRules::new(models, families, vendor);
        let mut navigator = Self {
            lifecycle_words: &models.words.lifecycle,
            html_datasheets: HtmlDatasheetDetector { families: families.to_vec() },
            block_pages: BlockPageDetector::new(rules.words),
            frontier: Frontier::new(rules.urls),
            step_finder: StepFinder::default(),
            history: HistoryFilter::new(history, vendor, rules.urls),
            filters: Filters::new(std::mem::take(&mut memory.filters)),
            tracking: Tracking::new(std::mem::take(&mut memory.tracking), rules.urls),
            leads: Leads::new(std::mem::take(&mut memory.leads), memory.today),
            memory,
            postponed: VecDeque::new(),
            rules,
            parts: HashSet::new(),
            sections: HashSet::new(),
            statuses: Vec::new(),
            finds: 0,
            guesses_since_find: 0,
            is_guessing: false,
            has_failed_steps: false,
            lacks_browser: false,
        };
        for (name, url) in &vendor.start {
            if families.iter().any(|family| family.name == *name) {
                navigator.add_start(url, Topic::Wanted);
            }
        }
        for hint in vendor.form_hints() {
            navigator.add_start(&hint.page, Topic::Unknown);
        }
        navigator.add_start(&vendor.home, Topic::Unknown);
        navigator
    }

    fn add_start(&mut self, url: &Url, topic: Topic) {
        let rating = Rating(weights::START, topic);
        self.frontier.add(Step::new(Request::get(url.clone()), rating, Goal::Page, self.rules.urls));
    }

    /// Adds a datasheet that the vendor's part list names.
    pub fn add_listed(&mut self, url: Url) {
        self.add_unless_avoided(url, Rating(weights::DATASHEET, Topic::Wanted), Goal::Datasheet);
    }

    /// Adds the sitemaps that robots.txt names. If it names none, the usual address is a guess.
    pub fn add_sitemaps(&mut self, announced: Vec<Url>) {
        if announced.is_empty()
            && let Ok(usual) = self.rules.vendor.home.join("/sitemap.xml")
        {
            self.add_unless_avoided(usual, Rating(weights::UNANNOUNCED_SITEMAP, Topic::Unknown), Goal::Sitemap);
        }
        for url in announced {
            self.add_unless_avoided(url, Rating(weights::SITEMAP, Topic::Unknown), Goal::Sitemap);
        }
    }

    fn add_unless_avoided(&mut self, url: Url, rating: Rating, goal: Goal) {
        if !self.rules.vendor.avoids(&url) {
            self.frontier.add(Step::new(Request::get(url), rating, goal, self.rules.urls));
        }
    }

    /// The best step that is more than a guess.
    pub fn next_promising(&mut self) -> Option<(StepId, Step)> {
        self.is_guessing = false;
        self.take(weights::PROMISING)
    }

    fn take(&mut self, lowest_score: f32) -> Option<(StepId, Step)> {
        loop {
            let (id, step) = self.frontier.take(lowest_score)?;
            // Links that say nothing would lead through all the news, while the way is known and closed.
            let is_wandering = self.lacks_browser && self.finds == 0 && step.score <= weights::PLAIN;
            if !is_wandering && !self.tracking.repeats(&step) && !self.filters.skips(&step, &self.rules) {
                return Some((id, step));
            }
        }
    }

    /// The way out of a dead end: a guess, or else a page from the site's history, or else one that was skipped.
    pub fn next_guess(&mut self) -> Option<(StepId, Step)> {
        self.next_way_out().or_else(|| self.postponed.pop_front()).or_else(|| self.next_remembered_filter())
    }

    /// If datasheets are missing, a filter that once brought nothing may now be the way to them.
    fn next_remembered_filter(&mut self) -> Option<(StepId, Step)> {
        if self.finds < self.memory.finds {
            self.filters.take_skipped().into_iter().for_each(|step| self.frontier.reopen(step));
        }
        self.next_promising()
    }

    fn next_way_out(&mut self) -> Option<(StepId, Step)> {
        if let Some(guess) = self.guess() {
            return Some(guess);
        }
        self.frontier.add_all(self.history.take_fallback());
        if let Some(from_history) = self.next_promising() {
            return Some(from_history);
        }
        let skipped = self.history.take_skipped(&self.frontier, self.finds > 0)?;
        self.frontier.add_all(skipped);
        self.guesses_since_find = 0;
        self.next_promising().or_else(|| self.guess())
    }

    /// The best of the steps that are not promising, unless too many have failed.
    fn guess(&mut self) -> Option<(StepId, Step)> {
        self.is_guessing = true;
        let (max_guesses, lowest_score) = if self.finds == 0 || self.history.is_recovering(&self.frontier) {
            (MAX_GUESSES_BEFORE_FIND, 0.0)
        } else {
            (MAX_GUESSES_AFTER_FIND + self.finds / FINDS_PER_EXTRA_GUESS, weights::LOWEST_AFTER_FIND)
        };
        if self.guesses_since_find < max_guesses { self.take(lowest_score) } else { None }
    }

    /// Takes in the response to the step that was handed out last.
    pub fn receive(&mut self, id: StepId, step: &Step, parsed: &ParsedResponse) -> StepOutcome {
        let response = parsed.response();
        self.count_guess();
        self.frontier.mark_visited(&response.url);
        self.tracking.learn(step, parsed);
        if response.format() == Some(Format::Pdf) {
            let doubt = self.leads.see(&step.key, &step.request.url, parsed, &[]);
            return doubt.map_or(StepOutcome::Document { sure: step.topic.is_relevant() }, StepOutcome::Doubted);
        }
        self.frontier.record_miss(id);
        if step.is_sitemap() {
            return match sitemap::parse(&response.body, &response.url) {
                Ok(page) => self.explore(id, step, &page, parsed),
                Err(error) => StepOutcome::Unreadable(error),
            };
        }
        match parsed.page() {
            Ok(Some(page)) => self.explore(id, step, page, parsed),
            Ok(None) => {
                self.leads.see(&step.key, &step.request.url, parsed, &[]);
                StepOutcome::OtherFile
            }
            Err(error) => StepOutcome::Unreadable(error),
        }
    }

    /// Takes in the page of a datasheet's section, and tells why it is not to be believed.
    pub fn receive_section(&mut self, url: &Url, parsed: &ParsedResponse) -> Option<Doubt> {
        let key = self.rules.urls.identity(url);
        self.leads.record_document(&key, None);
        self.leads.see(&key, url, parsed, &[])
    }

    /// Puts a step whose transfer was too slow behind all others.
    pub fn postpone(&mut self, id: StepId, step: &Step) {
        self.postponed.push_back((id, Step { is_postponed: true, ..step.clone() }));
    }

    /// Whether the page that a step has reached would show more with its scripts, and the shape of its address.
    pub(crate) fn script_need(&self, step: &Step, page: &Page, is_forced: bool) -> Option<(ScriptNeed, String)> {
        if step.is_sitemap() || !page.scripts.has_code || self.block_pages.detect(page, step.is_item()).is_some() {
            return None;
        }
        let topic = score::topic_of(page, step, &self.rules.vocabulary);
        let scorer = Scorer { rules: &self.rules, page, topic, is_detour: step.expects_datasheet() };
        let next_steps = StepFinder::default().steps(&scorer, step);
        let need =
            if is_forced { ScriptNeed::Plain } else { scripts::need(page, step, topic, &next_steps, &self.rules)? };
        let is_datasheet = self.html_datasheets.is_datasheet(page, step, &next_steps, &self.rules);
        (is_forced || !is_datasheet).then(|| (need, self.rules.urls.shape(&page.url)))
    }

    pub(crate) fn script_guide(&self) -> ScriptGuide<'_> {
        ScriptGuide { rules: &self.rules }
    }

    pub fn set_lacks_browser(&mut self, lacks_browser: bool) {
        self.lacks_browser = lacks_browser;
    }

    pub fn finish(mut self) -> Lessons {
        self.frontier.ways_to_datasheets().for_each(|(page, way)| self.leads.record_way(page, way));
        let (leads, doubts) = self.leads.finish(self.has_failed_steps);
        let mut memory = self.memory;
        (memory.filters, memory.tracking) = (self.filters.finish(), self.tracking.finish());
        (memory.leads, memory.finds) = (leads, self.finds);
        Lessons {
            doubts,
            filters: memory
                .filters
                .iter()
                .map(|(list, parts)| (list.clone(), parts.iter().cloned().collect()))
                .collect(),
            tracking: memory.tracking.iter().cloned().collect(),
            memory,
        }
    }

    /// Notes that the site answered the last step with an error.
    pub fn fail(&mut self, id: StepId, step: &Step) {
        self.count_guess();
        self.has_failed_steps |= step.is_promising();
        // A run of dead links in a good list says nothing about the rest of it.
        if !step.is_item() || !step.is_promising() {
            self.frontier.record_miss(id);
        }
    }

    fn count_guess(&mut self) {
        if self.is_guessing {
            self.guesses_since_find += 1;
        }
    }

    /// Notes that a step has reached a new datasheet of a family that is sought.
    pub fn confirm(&mut self, id: StepId, sha256: String) {
        self.frontier.record_hit(id);
        self.leads.record_document(self.frontier.key(id), Some(sha256));
        self.finds += 1;
        self.guesses_since_find = 0;
    }

    /// Notes that a step has reached a document of some other kind.
    pub fn reject(&mut self, id: StepId) {
        self.frontier.record_other_document(id);
    }

    /// What the pages since the last call have said of their parts' lifecycle.
    pub fn take_statuses(&mut self) -> Vec<Status> {
        std::mem::take(&mut self.statuses)
    }

    /// Adds the steps of the page that `step` has reached, and tells what kind of page it is.
    fn explore(&mut self, id: StepId, step: &Step, page: &Page, parsed: &ParsedResponse) -> StepOutcome {
        let topic = self.history.topic(&page.url, score::topic_of(page, step, &self.rules.vocabulary));
        let scorer = Scorer { rules: &self.rules, page, topic, is_detour: step.expects_datasheet() };
        self.step_finder.session_parts.extend(self.tracking.parts());
        let mut next_steps = self.step_finder.steps(&scorer, step);
        self.filters.sift(page, step, &mut next_steps, &self.rules);
        let doubt = self.leads.see(&step.key, &step.request.url, parsed, &next_steps);
        // The last row of a page that is cut short may lack the words that change its status.
        if doubt != Some(Doubt::Cut) {
            self.statuses.extend(listed_statuses(page, self.lifecycle_words));
        }
        // Many parts can share one datasheet, and the pages of the later ones are no dead ends.
        if let Goal::Part(part) = &step.goal
            && has_datasheet(&next_steps)
            && topic.is_relevant()
            && self.parts.insert(part.clone())
        {
            self.frontier.record_hit(id);
        }
        let outcome = self.classify(page, step, topic, &next_steps);
        for next in next_steps {
            self.frontier.add_all(self.history.filter(Step { parent: Some(id), ..next }));
        }
        match outcome {
            StepOutcome::Document { .. } | StepOutcome::TableOfContents(_) if let Some(doubt) = doubt => {
                StepOutcome::Doubted(doubt)
            }
            StepOutcome::TableOfContents(sections) => self.claim_sections(sections),
            // Error pages are often sent as successes.
            StepOutcome::PageInPlaceOfDatasheet if !step.is_retry => {
                self.frontier.add(Step { is_retry: true, score: step.score * weights::RETRY_FACTOR, ..step.clone() });
                StepOutcome::Page
            }
            outcome => outcome,
        }
    }

    fn classify(&self, page: &Page, step: &Step, topic: Topic, next_steps: &[Step]) -> StepOutcome {
        if topic != Topic::Other {
            let sections = self.html_datasheets.sections(page, step, &self.rules);
            if !sections.is_empty() {
                return StepOutcome::TableOfContents(sections);
            }
            if self.html_datasheets.is_datasheet(page, step, next_steps, &self.rules) {
                return StepOutcome::Document { sure: false };
            }
        }
        if has_datasheet(next_steps) || page.has_frames() {
            return StepOutcome::Page;
        }
        let has_way_onward = next_steps.iter().any(|next| next.is_promising() && !next.inherits_score);
        let is_dead_end = step.expects_datasheet() || !has_way_onward;
        if is_dead_end && let Some(blocked) = self.block_pages.detect(page, step.is_item()) {
            StepOutcome::Blocked(blocked)
        } else if step.expects_datasheet() {
            StepOutcome::PageInPlaceOfDatasheet
        } else {
            StepOutcome::Page
        }
    }

    /// Each page of such a datasheet may repeat the table of contents; only the first counts.
    fn claim_sections(&mut self, sections: Vec<SectionLink>) -> StepOutcome {
        let mut has_new_section = false;
        for section in &sections {
            self.frontier.mark_visited(&section.url);
            has_new_section |= self.sections.insert(self.rules.urls.identity(&section.url));
        }
        if has_new_section { StepOutcome::TableOfContents(sections) } else { StepOutcome::Page }
    }
}

fn has_datasheet(steps: &[Step]) -> bool {
    steps.iter().any(|step| step.expects_datasheet() && step.is_promising())
}
