//! Something that the navigator could do next, and how much it expects of it.

use std::sync::Arc;

use super::{address, trail::Trail};
use crate::http::Request;

/// A step with at least this score is always taken. One below it is a guess, and guesses are rationed.
pub(super) const PROMISING: f32 = 0.4;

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

/// What a step is expected to reach.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Goal {
    Datasheet,
    /// The page of the part with this number.
    Part(String),
    Page,
    /// The answer of the search form with this signature.
    Results(String),
    Sitemap,
}

/// A step that was taken, by which its outcome can be reported later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StepId(pub(super) usize);

#[derive(Debug, Clone)]
pub struct Step {
    pub request: Request,
    /// The way to a fresh request, if this one may expire.
    pub trail: Option<Trail>,
    /// Steps with one key reach the same thing.
    pub(super) key: String,
    /// The key of the search that it sends, or to whose results it belongs.
    pub(super) search: Option<Arc<str>>,
    /// Whether it leads to another page of the same list.
    pub(super) continues: bool,
    /// From 0 to 1, by the link's words alone. The frontier lowers it on a branch that does not pay.
    pub(super) score: f32,
    pub(super) topic: Topic,
    pub(super) goal: Goal,
    /// The step that reached the link's page; `None` for a start page.
    pub(super) parent: Option<StepId>,
    /// Whether the score is owed only to the page that holds the link, as that of a menu entry would be.
    pub(super) borrowed: bool,
    /// Whether this is the second try.
    pub(super) repeated: bool,
    /// Whether the score is owed to what is known of the site.
    pub(super) learnt: bool,
}

impl Step {
    pub(super) fn new(request: Request, score: f32, topic: Topic, goal: Goal) -> Self {
        let key = address::identity(&request.url);
        Self {
            request,
            trail: None,
            key,
            search: None,
            continues: false,
            score,
            topic,
            goal,
            parent: None,
            borrowed: false,
            repeated: false,
            learnt: false,
        }
    }

    pub fn is_start(&self) -> bool {
        self.parent.is_none() && !self.is_sitemap() && !self.learnt
    }

    pub fn is_sitemap(&self) -> bool {
        self.goal == Goal::Sitemap
    }

    pub fn is_second_try(&self) -> bool {
        self.repeated
    }

    /// Whether it leads to one part or its datasheet.
    pub(super) fn is_item(&self) -> bool {
        matches!(self.goal, Goal::Datasheet | Goal::Part(_))
    }

    pub fn expects_datasheet(&self) -> bool {
        self.goal == Goal::Datasheet
    }

    /// Whether datasheets are probably lost if it fails.
    pub fn matters(&self) -> bool {
        self.score >= PROMISING
    }
}
