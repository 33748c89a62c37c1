//! The steps not yet taken, best first, and the record of which branches give datasheets.
//!
//! Steps are grouped by the shape of their address. A group's scores fall with each page of it that has led to no
//! datasheet, and recover when one does. That ends calendars, facets and sort orders without knowing what they are.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use indexmap::IndexMap;
use url::Url;

use super::{
    step::{Goal, Step, StepId},
    weights,
};
use crate::address::UrlRules;

/// This many misses in a row halve the scores of a group. Each hit of the group adds to the number.
const MISSES_TO_HALVE: f32 = 6.0;
const EXTRA_MISSES_PER_HIT: f32 = 2.0;
/// A path may be this many pages long with no datasheet; each further page multiplies its scores by the factor.
const FREE_DEPTH: usize = 3;
const DEPTH_FACTOR: f32 = 0.85;
/// Beyond this many waiting steps, only promising ones are added.
const MAX_WAITING: usize = 100_000;

/// Orders steps by score, and then the earlier first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The bits of a positive float sort as the float does.
    score_bits: u32,
    order: Reverse<usize>,
}

impl Rank {
    fn score(self) -> f32 {
        f32::from_bits(self.score_bits)
    }
}

#[derive(PartialEq, Eq, Hash)]
enum GroupKey {
    Pages {
        shape: String,
    },
    Datasheets {
        shape: String,
    },
    Searches {
        form: String,
    },
    /// Steps from the site's history start with a clean record, and a page that a reviewer chose has one of its own.
    FromHistory {
        shape_or_page: String,
    },
    /// Documents of unknown family are judged by the others on their page.
    UnsureDocuments {
        page: Option<StepId>,
    },
}

impl GroupKey {
    fn of(step: &Step, urls: UrlRules) -> Self {
        if let Goal::SearchResults(form) = &step.goal {
            return Self::Searches { form: form.clone() };
        }
        let shape = urls.shape(&step.request.url);
        if step.from_history {
            Self::FromHistory { shape_or_page: if step.parent.is_some() { shape } else { step.key.clone() } }
        } else if !step.expects_datasheet() {
            Self::Pages { shape }
        } else if step.topic.is_relevant() {
            Self::Datasheets { shape }
        } else {
            Self::UnsureDocuments { page: step.parent }
        }
    }
}

#[derive(Default)]
struct Group {
    waiting: BTreeMap<Rank, Step>,
    /// Its steps that have led to a datasheet.
    hits: u32,
    /// Its steps that have not, since the last hit.
    misses: u32,
}

impl Group {
    /// The rank of its best step, lowered by its misses.
    fn best(&self) -> Option<Rank> {
        let (rank, step) = self.waiting.last_key_value()?;
        let is_proven_form = self.hits > 0 && matches!(step.goal, Goal::SearchResults(_));
        let score = if is_proven_form { rank.score().max(weights::PROVEN_FORM) } else { rank.score() };
        let tolerance = MISSES_TO_HALVE + EXTRA_MISSES_PER_HIT * self.hits as f32;
        let lowered = score * tolerance / (tolerance + self.misses as f32);
        Some(Rank { score_bits: lowered.to_bits(), order: rank.order })
    }
}

enum KeyState {
    Waiting { group: usize, rank: Rank },
    Visited,
}

struct TakenStep {
    key: String,
    group: usize,
    parent: Option<StepId>,
    led_to_datasheet: bool,
}

pub(super) struct Frontier<'a> {
    urls: UrlRules<'a>,
    groups: IndexMap<GroupKey, Group>,
    /// The groups that may have steps waiting.
    active: BTreeSet<usize>,
    /// By the key of a step.
    states: HashMap<String, KeyState>,
    /// By [`StepId`].
    taken: Vec<TakenStep>,
    added_count: usize,
    waiting_count: usize,
}

impl<'a> Frontier<'a> {
    pub fn new(urls: UrlRules<'a>) -> Self {
        Self {
            urls,
            groups: IndexMap::new(),
            active: BTreeSet::new(),
            states: HashMap::new(),
            taken: Vec::new(),
            added_count: 0,
            waiting_count: 0,
        }
    }

    /// Adds a step to an address not seen before, or in place of a waiting one that it is better than.
    pub fn add(&mut self, step: Step) {
        let score =
            step.score * DEPTH_FACTOR.powi(self.depth_without_datasheet(&step).saturating_sub(FREE_DEPTH) as i32);
        let is_accepted = match self.states.get(&step.key) {
            Some(KeyState::Waiting { rank, .. }) => (score > rank.score() || step.from_history) && !step.inherits_score,
            Some(KeyState::Visited) => step.is_retry,
            None => self.waiting_count < MAX_WAITING || step.is_promising(),
        };
        if !is_accepted {
            return;
        }
        let key = step.key.clone();
        let rank = Rank { score_bits: score.to_bits(), order: Reverse(self.added_count) };
        let entry = self.groups.entry(GroupKey::of(&step, self.urls));
        let group = entry.index();
        entry.or_default().waiting.insert(rank, step);
        self.active.insert(group);
        self.added_count += 1;
        self.waiting_count += 1;
        self.set_state(key, KeyState::Waiting { group, rank });
    }

    pub fn add_all(&mut self, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            self.add(step);
        }
    }

    /// How many pages lie between a step and the last of its ancestors that led to a datasheet.
    fn depth_without_datasheet(&self, step: &Step) -> usize {
        if step.expects_datasheet() || step.from_history {
            return 0;
        }
        let ancestors = std::iter::successors(step.parent, |id| self.taken[id.0].parent);
        ancestors.take_while(|id| !self.taken[id.0].led_to_datasheet).count()
    }

    /// Removes the best step, if it scores at least `lowest_score`.
    pub fn take(&mut self, lowest_score: f32) -> Option<(StepId, Step)> {
        self.active.retain(|&group| !self.groups[group].waiting.is_empty());
        let (rank, group) = self.active.iter().filter_map(|&group| Some((self.groups[group].best()?, group))).max()?;
        if rank.score() < lowest_score {
            return None;
        }
        let (_, step) = self.groups[group].waiting.pop_last()?;
        self.waiting_count -= 1;
        self.states.insert(step.key.clone(), KeyState::Visited);
        self.taken.push(TakenStep { key: step.key.clone(), group, parent: step.parent, led_to_datasheet: false });
        Some((StepId(self.taken.len() - 1), step))
    }

    /// Adds a step again that was taken, but not carried out.
    pub fn reopen(&mut self, step: Step) {
        if self.has_visited(&step.key) {
            self.states.remove(&step.key);
        }
        self.add(step);
    }

    pub fn key(&self, id: StepId) -> &str {
        &self.taken[id.0].key
    }

    /// For each step that has led to a datasheet, the key of its parent and its own.
    pub fn ways_to_datasheets(&self) -> impl Iterator<Item = (&str, &str)> {
        let hits = self.taken.iter().filter(|step| step.led_to_datasheet);
        hits.filter_map(|step| Some((self.key(step.parent?), step.key.as_str())))
    }

    pub fn has_visited(&self, key: &str) -> bool {
        matches!(self.states.get(key), Some(KeyState::Visited))
    }

    /// Notes that an address needs no step any more, as when a redirect has reached it.
    pub fn mark_visited(&mut self, url: &Url) {
        self.set_state(self.urls.identity(url), KeyState::Visited);
    }

    /// Also drops the step that was waiting under this key.
    fn set_state(&mut self, key: String, state: KeyState) {
        if let Some(KeyState::Waiting { group, rank }) = self.states.insert(key, state) {
            self.groups[group].waiting.remove(&rank);
            self.waiting_count -= 1;
        }
    }

    /// Counts a step against its group, until it turns out to have led to a datasheet.
    pub fn record_miss(&mut self, id: StepId) {
        self.groups[self.taken[id.0].group].misses += 1;
    }

    /// Counts a document of another family against its group. A list with one hit is mixed, and is read in full.
    pub fn record_other_document(&mut self, id: StepId) {
        if self.groups[self.taken[id.0].group].hits == 0 {
            self.record_miss(id);
        }
    }

    /// Credits a datasheet to the step that reached it and to its ancestors.
    pub fn record_hit(&mut self, id: StepId) {
        let mut next = Some(id);
        while let Some(id) = next {
            let step = &mut self.taken[id.0];
            let group = &mut self.groups[step.group];
            if !step.led_to_datasheet {
                step.led_to_datasheet = true;
                group.hits += 1;
            }
            group.misses = 0;
            next = step.parent;
        }
    }
}
