//! Something that the navigator could do next, and how much it expects of it.

use std::sync::Arc;

use super::{filters::Refinement, replay::Replay, weights};
use crate::{address::UrlRules, http::Request};

/// What a page or a link is about, as far as words tell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Topic {
    /// Its own words name a family that is sought.
    Wanted,
    /// It says nothing, but stands among words that do.
    Likely,
    /// A category or a catalog that may hold such a family.
    Broad,
    Unknown,
    /// Other products, or no products.
    Other,
}

impl Topic {
    pub fn is_relevant(self) -> bool {
        matches!(self, Self::Wanted | Self::Likely)
    }
}

/// One of the weights, and what the link is taken to be about.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rating(pub f32, pub Topic);

/// What a step is expected to reach.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Goal {
    Datasheet,
    /// The page of the part with this number.
    Part(String),
    Page,
    /// The answer of the search form with this signature.
    SearchResults(String),
    Sitemap,
}

/// A step that was taken, by which its outcome can be reported later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StepId(pub(super) usize);

#[derive(Debug, Clone)]
pub struct Step {
    pub request: Request,
    /// How to get a fresh request, if this one may expire.
    pub replay: Option<Replay>,
    /// Steps with one key reach the same thing.
    pub(super) key: String,
    /// The key of the search that it sends, or to whose results it belongs.
    pub(super) search: Option<Arc<str>>,
    /// From 0 to 1, by the link's words alone. The frontier lowers it on a branch that gives no datasheets.
    pub(super) score: f32,
    pub(super) topic: Topic,
    pub(super) goal: Goal,
    /// The step that reached the link's page; `None` for a start page.
    pub(super) parent: Option<StepId>,
    /// Whether it leads to another page of the same list.
    pub(super) is_pagination: bool,
    /// Whether the score comes only from the page that holds the link, as that of a menu entry would.
    pub(super) inherits_score: bool,
    /// Whether the score comes from the site's history.
    pub(super) from_history: bool,
    pub(super) is_retry: bool,
    /// Whether its first try was too slow, and gave way to the other steps.
    pub(super) is_postponed: bool,
    /// The text of its link.
    pub(super) label: String,
    /// The part number in its link or in the link's row.
    pub(super) part: Option<String>,
    pub(super) in_boilerplate: bool,
    /// Set if its address is that of a list, with something added.
    pub(super) refinement: Option<Refinement>,
}

impl Step {
    pub(super) fn new(request: Request, Rating(score, topic): Rating, goal: Goal, urls: UrlRules) -> Self {
        Self {
            key: urls.identity(&request.url),
            request,
            replay: None,
            search: None,
            score,
            topic,
            goal,
            parent: None,
            is_pagination: false,
            inherits_score: false,
            from_history: false,
            is_retry: false,
            is_postponed: false,
            label: String::new(),
            part: None,
            in_boilerplate: false,
            refinement: None,
        }
    }

    pub fn is_start(&self) -> bool {
        self.parent.is_none() && !self.is_sitemap() && !self.from_history
    }

    pub fn is_sitemap(&self) -> bool {
        self.goal == Goal::Sitemap
    }

    /// Whether the first try gave a page in place of the datasheet.
    pub fn is_retry(&self) -> bool {
        self.is_retry
    }

    pub fn is_postponed(&self) -> bool {
        self.is_postponed
    }

    /// Tells the answer to a form from the others that its address gives.
    pub fn fragment(&self) -> String {
        format!("form-{}", super::memory::digest(&self.key))
    }

    /// Whether it is an entry of the page's own list of parts or datasheets.
    pub(super) fn is_listed_item(&self) -> bool {
        self.is_item() && !self.in_boilerplate && self.score >= weights::UNSURE_PART
    }

    /// Whether it leads to one part or its datasheet.
    pub(super) fn is_item(&self) -> bool {
        matches!(self.goal, Goal::Datasheet | Goal::Part(_))
    }

    pub fn expects_datasheet(&self) -> bool {
        self.goal == Goal::Datasheet
    }

    /// Whether datasheets are probably lost if it fails.
    pub fn is_promising(&self) -> bool {
        self.score >= weights::PROMISING
    }
}
