//! Decides where to go next on a vendor's site. Touches neither the network nor the database.
//!
//! `page` reduces HTML to links with their context, `vocabulary` says what the words mean, `score` turns each link
//! into a [`Step`], `offers` adds those of the forms, and `frontier` hands the steps out best first. The [`Navigator`]
//! holds them together and knows when to stop, and `lessons` bring in what is known of the site.

pub mod address;
mod contents;
mod form;
mod frontier;
mod lessons;
mod notice;
mod offers;
mod page;
mod phrases;
mod score;
mod script;
mod sheet;
mod sitemap;
mod status;
mod step;
#[cfg(test)]
mod tests;
mod trail;
mod vocabulary;
pub mod words_around;

use std::collections::HashSet;

use advisor_core::{
    Format, OverLimit,
    lifecycle::Status,
    model::{Family, Models, Vendor, Words},
};
use url::Url;

pub use self::{
    contents::{Binder, SectionLink},
    lessons::SiteHistory,
    notice::{Blocked, tells_of_expiry},
    step::{Step, StepId},
    trail::{Approach, FreshPage, Trail},
};
use self::{
    frontier::Frontier,
    lessons::Lessons,
    offers::Offers,
    page::Page,
    score::Scorer,
    sheet::SheetSpotter,
    step::{Goal, PROMISING, Topic},
    vocabulary::Vocabulary,
};
use crate::http::{Request, Response};

/// How many guesses in a row may fail before the first datasheet is found.
const PATIENCE_BEFORE_FIND: usize = 200;
/// The same afterwards. A site that has given much is large, so it earns one more for every few datasheets.
const PATIENCE_AFTER_FIND: usize = 12;
const FINDS_PER_EXTRA_GUESS: usize = 8;

/// What a response turned out to be.
#[derive(Debug, PartialEq)]
pub enum Arrival {
    /// Something for the extractor. Unless the navigator is `sure` of it, it waits for the verdict:
    /// [`Navigator::confirm`] or [`Navigator::reject`].
    Document {
        sure: bool,
    },
    /// The table of contents of a datasheet. It and these pages make one document, for a [`Binder`] to join.
    Contents(Vec<SectionLink>),
    /// A page, whose links are now among the steps.
    Page,
    /// A page that leads nowhere, where the link promised a datasheet, on the second try too.
    PageInPlaceOfDatasheet,
    /// A login form or a challenge, in place of what the link promised.
    Blocked(Blocked),
    /// Neither a page nor a document.
    OtherFile,
    Unreadable(OverLimit),
}

/// The search of one site for some families.
pub struct Navigator<'a> {
    words: &'a Words,
    vendor: &'a Vendor,
    vocabulary: Vocabulary,
    spotter: SheetSpotter<'a>,
    frontier: Frontier,
    offers: Offers,
    lessons: Lessons,
    /// The parts whose pages have offered a datasheet.
    parts: HashSet<String>,
    /// The pages that are read as sections of a datasheet.
    sections: HashSet<String>,
    statuses: Vec<Status>,
    finds: usize,
    /// Guesses since the last find.
    guesses: usize,
    guessing: bool,
}

impl<'a> Navigator<'a> {
    pub fn new(models: &'a Models, families: &[&'a Family], vendor: &'a Vendor, lore: SiteHistory) -> Self {
        let mut frontier = Frontier::default();
        let is_sought = |name: &String| families.iter().any(|family| family.name == *name);
        let lists = vendor.start.iter().filter(|(family, _)| is_sought(family)).map(|(_, url)| (url, Topic::Wanted));
        let vocabulary = Vocabulary::new(models, families, vendor);
        let forms = vendor.form_hints().map(|hint| (&hint.page, Topic::Unknown));
        for (url, topic) in lists.chain(forms).chain([(&vendor.home, Topic::Unknown)]) {
            frontier.offer(Step::new(Request::get(url.clone()), score::START, topic, Goal::Page));
        }
        let spotter = SheetSpotter { families: families.to_vec() };
        let (offers, parts, sections, statuses) = Default::default();
        Self {
            words: &models.words,
            vendor,
            vocabulary,
            spotter,
            frontier,
            offers,
            lessons: Lessons::new(lore, vendor),
            parts,
            sections,
            statuses,
            finds: 0,
            guesses: 0,
            guessing: false,
        }
    }

    /// Adds a datasheet that the vendor's part list names.
    pub fn add_listed(&mut self, url: Url) {
        if !self.vendor.avoids(&url) {
            self.frontier.offer(Step::new(Request::get(url), score::DATASHEET, Topic::Wanted, Goal::Datasheet));
        }
    }

    /// The best step that words or experience speak for.
    pub fn next_promising(&mut self) -> Option<(StepId, Step)> {
        self.guessing = false;
        self.frontier.take(PROMISING)
    }

    /// A guess, or else what is known to pay, or else what was put aside. This is how the search backs out of a dead end.
    pub fn next_guess(&mut self) -> Option<(StepId, Step)> {
        if let Some(guess) = self.guess() {
            return Some(guess);
        }
        self.lessons.take_reserve().into_iter().for_each(|step| self.frontier.offer(step));
        self.next_promising().or_else(|| {
            self.lessons.relent(&self.frontier, self.finds > 0)?.into_iter().for_each(|step| self.frontier.offer(step));
            self.guesses = 0;
            self.next_promising().or_else(|| self.guess())
        })
    }

    /// The best of the steps that are not promising, while patience lasts.
    fn guess(&mut self) -> Option<(StepId, Step)> {
        self.guessing = true;
        let (patience, floor) = if self.finds == 0 || self.lessons.is_making_up(&self.frontier) {
            (PATIENCE_BEFORE_FIND, 0.0)
        } else {
            (PATIENCE_AFTER_FIND + self.finds / FINDS_PER_EXTRA_GUESS, score::LAST_RESORT * 2.0)
        };
        if self.guesses < patience { self.frontier.take(floor) } else { None }
    }

    /// Takes in the answer to the step that was handed out last.
    pub fn arrive(&mut self, id: StepId, step: &Step, response: &Response) -> Arrival {
        self.guesses += usize::from(self.guessing);
        self.frontier.close(&response.url);
        if response.format() == Some(Format::Pdf) {
            return Arrival::Document { sure: step.topic.is_relevant() };
        }
        self.frontier.miss(id);
        let listing =
            || sitemap::entries(&response.body, &response.url).map(|links| Page::listing(&response.url, links));
        match if step.is_sitemap() { Some(listing()) } else { Page::of(response) } {
            Some(Ok(page)) => self.explore(id, step, &page),
            Some(Err(error)) => Arrival::Unreadable(error),
            None => Arrival::OtherFile,
        }
    }

    /// Takes in the sitemaps that robots.txt names. If it names none, the usual address is a guess.
    pub fn add_sitemaps(&mut self, announced: Vec<Url>) {
        let usual = self.vendor.home.join("/sitemap.xml").ok().filter(|_| announced.is_empty());
        let announced = announced.into_iter().map(|url| (url, score::SITEMAP));
        for (url, score) in announced.chain(usual.map(|url| (url, score::UNANNOUNCED_SITEMAP))) {
            if !self.vendor.avoids(&url) {
                self.frontier.offer(Step::new(Request::get(url), score, Topic::Unknown, Goal::Sitemap));
            }
        }
    }

    /// Notes that the site answered the last step with an error.
    pub fn fail(&mut self, id: StepId, step: &Step) {
        self.guesses += usize::from(self.guessing);
        // A run of dead links in a good list says nothing about the rest of it.
        if !step.is_item() || !step.matters() {
            self.frontier.miss(id);
        }
    }

    /// Notes that a step has reached a new datasheet of a family that is sought.
    pub fn confirm(&mut self, id: StepId) {
        self.frontier.reward(id);
        self.finds += 1;
        self.guesses = 0;
    }

    /// Notes that a step has reached a document of some other kind.
    pub fn reject(&mut self, id: StepId) {
        self.frontier.reject(id);
    }

    /// What the pages since the last call have said of their parts' lifecycle.
    pub fn take_statuses(&mut self) -> Vec<Status> {
        std::mem::take(&mut self.statuses)
    }

    fn explore(&mut self, id: StepId, step: &Step, page: &Page) -> Arrival {
        self.statuses.extend(status::stated(page, &self.words.lifecycle));
        let topic = self.lessons.topic(&page.url, score::topic_of(page, step, &self.vocabulary));
        let scorer = Scorer { vocabulary: &self.vocabulary, vendor: self.vendor, page, topic };
        let steps = self.offers.steps(&scorer, step).into_iter();
        let steps: Vec<_> = steps.map(|next| Step { parent: Some(id), ..next }).collect();
        let offers_datasheet = steps.iter().any(|next| next.expects_datasheet() && next.matters());
        // Many parts can share one datasheet, and the pages of the later ones are no dead ends.
        if let Goal::Part(part) = &step.goal
            && offers_datasheet
            && topic.is_relevant()
            && self.parts.insert(part.clone())
        {
            self.frontier.reward(id);
        }
        let sections =
            if topic == Topic::Other { Vec::new() } else { self.spotter.sections(page, step, &self.vocabulary) };
        let is_datasheet = topic != Topic::Other && self.spotter.is_datasheet(page, step, &steps, &self.vocabulary);
        let leads_on = offers_datasheet || page.has_frames();
        let is_dead_end =
            !leads_on && (step.expects_datasheet() || !steps.iter().any(|next| next.matters() && !next.borrowed));
        steps.into_iter().filter_map(|next| self.lessons.screen(next)).for_each(|next| self.frontier.offer(next));
        if !sections.is_empty() {
            self.take_sections(sections)
        } else if is_datasheet {
            Arrival::Document { sure: false }
        } else if let Some(wall) =
            notice::wall(page).filter(|_| is_dead_end && (step.is_item() || page.links.len() < 3))
        {
            Arrival::Blocked(wall)
        } else if leads_on || !step.expects_datasheet() {
            Arrival::Page
        } else if step.repeated {
            Arrival::PageInPlaceOfDatasheet
        } else {
            // Error pages are often sent as successes. The second try comes after the other datasheets.
            self.frontier.offer(Step { repeated: true, score: step.score * 0.99, ..step.clone() });
            Arrival::Page
        }
    }

    /// Each page of such a sheet may repeat the table of contents; only the first counts.
    fn take_sections(&mut self, sections: Vec<SectionLink>) -> Arrival {
        let known = self.sections.len();
        for section in &sections {
            self.frontier.close(&section.url);
            self.sections.insert(address::identity(&section.url));
        }
        if self.sections.len() > known { Arrival::Contents(sections) } else { Arrival::Page }
    }
}
