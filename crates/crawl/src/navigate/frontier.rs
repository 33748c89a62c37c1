//! The steps not yet taken, best first, and the memory of which branches pay.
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
    address,
    step::{Goal, Step, StepId},
};

/// This many fruitless pages in a row halve the scores of a group that has never paid.
const TOLERANCE: f32 = 6.0;
/// A trail may be this many pages long with no datasheet; each further page multiplies its scores by the factor.
const FREE_DEPTH: usize = 3;
const DEPTH_FACTOR: f32 = 0.85;
/// Once a form has given a datasheet, its other searches score at least this.
const PROVEN_FORM: f32 = 0.6;
/// Beyond this many waiting steps, only those that matter are added.
const CROWDED: usize = 100_000;

/// Orders by score, and then by age. The bits of a positive float sort as the float does.
type Rank = (u32, Reverse<usize>);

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
    /// What is known to pay starts with a clean record, and a page that a reviewer chose has one of its own.
    Learnt {
        place: String,
    },
    /// Documents of unknown family are judged by the others on their page.
    Unsure {
        page: Option<StepId>,
    },
}

impl GroupKey {
    fn of(step: &Step) -> Self {
        if let Goal::Results(form) = &step.goal {
            return Self::Searches { form: form.clone() };
        }
        let shape = address::shape(&step.request.url);
        if step.learnt {
            return Self::Learnt { place: if step.parent.is_some() { shape } else { step.key.clone() } };
        }
        match (step.expects_datasheet(), step.topic.is_relevant()) {
            (false, _) => Self::Pages { shape },
            (true, true) => Self::Datasheets { shape },
            (true, false) => Self::Unsure { page: step.parent },
        }
    }
}

#[derive(Default)]
struct Group {
    waiting: BTreeMap<Rank, Step>,
    hits: u32,
    /// Fruitless pages since the last hit.
    misses: u32,
}

impl Group {
    /// The rank of its best step, lowered by its record.
    fn best(&self) -> Option<Rank> {
        let (&(score, age), step) = self.waiting.last_key_value()?;
        let is_proven = self.hits > 0 && matches!(step.goal, Goal::Results(_));
        let score = if is_proven { score.max(PROVEN_FORM.to_bits()) } else { score };
        let tolerance = TOLERANCE + 2.0 * self.hits as f32;
        Some(((f32::from_bits(score) * tolerance / (tolerance + self.misses as f32)).to_bits(), age))
    }
}

enum Known {
    Waiting { group: usize, rank: Rank },
    Taken,
}

struct Taken {
    group: usize,
    parent: Option<StepId>,
    has_paid: bool,
}

#[derive(Default)]
pub(super) struct Frontier {
    groups: IndexMap<GroupKey, Group>,
    /// The groups that may have steps waiting.
    active: BTreeSet<usize>,
    known: HashMap<String, Known>,
    taken: Vec<Taken>,
    added: usize,
    waiting: usize,
}

impl Frontier {
    /// Adds a step to an address not seen before, or in place of a waiting one that it is better than.
    pub fn offer(&mut self, step: Step) {
        let score = step.score * DEPTH_FACTOR.powi(self.barren_depth(&step).saturating_sub(FREE_DEPTH) as i32);
        let identity = step.key.clone();
        match self.known.get(&identity) {
            Some(Known::Waiting { rank, .. }) if (score.to_bits() > rank.0 || step.learnt) && !step.borrowed => {
                self.close_key(identity.clone())
            }
            Some(Known::Taken) if step.repeated => {}
            None if self.waiting < CROWDED || step.matters() => {}
            _ => return,
        }
        let entry = self.groups.entry(GroupKey::of(&step));
        let (group, rank) = (entry.index(), (score.to_bits(), Reverse(self.added)));
        entry.or_default().waiting.insert(rank, step);
        self.known.insert(identity, Known::Waiting { group, rank });
        self.active.insert(group);
        self.added += 1;
        self.waiting += 1;
    }

    /// How many pages lie between a step and the last on its trail that led to a datasheet.
    fn barren_depth(&self, step: &Step) -> usize {
        if step.expects_datasheet() || step.learnt {
            0
        } else {
            self.trail(step.parent).take_while(|taken| !taken.has_paid).count()
        }
    }

    fn trail(&self, last: Option<StepId>) -> impl Iterator<Item = &Taken> {
        let get = |id: Option<StepId>| id.map(|id| &self.taken[id.0]);
        std::iter::successors(get(last), move |taken| get(taken.parent))
    }

    /// Removes the best step, if it scores at least `floor`.
    pub fn take(&mut self, floor: f32) -> Option<(StepId, Step)> {
        self.active.retain(|&index| !self.groups[index].waiting.is_empty());
        let bests = self.active.iter().filter_map(|&index| Some((self.groups[index].best()?, index)));
        let (_, group) = bests.max().filter(|((score, _), _)| f32::from_bits(*score) >= floor)?;
        let (_, step) = self.groups[group].waiting.pop_last()?;
        self.waiting -= 1;
        self.known.insert(step.key.clone(), Known::Taken);
        self.taken.push(Taken { group, parent: step.parent, has_paid: false });
        Some((StepId(self.taken.len() - 1), step))
    }

    pub fn has_taken(&self, key: &str) -> bool {
        matches!(self.known.get(key), Some(Known::Taken))
    }

    /// Notes that an address needs no step any more, as when a redirect has reached it.
    pub fn close(&mut self, url: &Url) {
        self.close_key(address::identity(url));
    }

    fn close_key(&mut self, key: String) {
        if let Some(Known::Waiting { group, rank }) = self.known.insert(key, Known::Taken) {
            self.groups[group].waiting.remove(&rank);
            self.waiting -= 1;
        }
    }

    /// Counts a step against its group, until something that it led to pays.
    pub fn miss(&mut self, id: StepId) {
        self.groups[self.taken[id.0].group].misses += 1;
    }

    /// Counts a document of another family against its group. A list that has paid once is mixed, and is read in full.
    pub fn reject(&mut self, id: StepId) {
        if self.groups[self.taken[id.0].group].hits == 0 {
            self.miss(id);
        }
    }

    /// Credits a datasheet to the step that reached it and to the trail before.
    pub fn reward(&mut self, id: StepId) {
        let mut next = Some(id);
        while let Some(taken) = next.map(|id| &mut self.taken[id.0]) {
            let group = &mut self.groups[taken.group];
            group.hits += u32::from(!taken.has_paid);
            group.misses = 0;
            taken.has_paid = true;
            next = taken.parent;
        }
    }
}
