//! Learns which parts of an address only filter or sort a list, from the pages that show nothing new.
//!
//! A link that adds to the address of a list is a *refinement*. It may open a subcategory with parts of its own, or
//! it may be one of a shop's filters, which combine without end. Only trying tells, so a few of each kind are tried.

mod refinement;
mod variant;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

pub(super) use self::refinement::Refinement;
use self::refinement::{List, mark_refinements};
use super::{
    site_rules::SiteRules,
    step::{Goal, Step},
    weights,
};
use crate::page::Page;

/// A part is given up after so many pages in a row with nothing new, or after one if another list has given it up.
const MISSES_TO_GIVE_UP: u32 = 3;
/// A list that shows only its first rows can be had whole only through its filters, so each find buys more tries.
const EXTRA_MISSES_PER_HIT: u32 = 2;

#[derive(Default)]
struct Tries {
    hits: u32,
    /// Since the last hit.
    misses: u32,
}

/// What a page below a list turned out to be.
#[derive(PartialEq)]
enum Yield {
    NewItems,
    NothingNew,
    /// It lists nothing, or may be a category whose parts lie further on.
    Unclear,
}

#[derive(Default)]
pub(super) struct Filters {
    /// The parts and datasheets that the pages so far have listed.
    items: HashSet<String>,
    /// The labels of the refinements that they have offered.
    labels: HashSet<String>,
    /// The same for each list with no filter, by its name. A filtered page offers these again.
    side_bars: HashMap<String, HashSet<String>>,
    /// By the name of the list, and then of the part.
    tries: BTreeMap<String, BTreeMap<String, Tries>>,
    /// The parts that some list has given up.
    given_up: HashSet<String>,
    remembered: BTreeMap<String, BTreeSet<String>>,
    /// The steps that were skipped only because of earlier runs.
    skipped: Vec<Step>,
}

impl Filters {
    pub fn new(remembered: BTreeMap<String, BTreeSet<String>>) -> Self {
        Self { remembered, ..Self::default() }
    }

    /// Learns from the page that `step` has reached, and marks those of its steps that refine a list.
    pub fn sift(&mut self, page: &Page, step: &Step, next_steps: &mut [Step], rules: &SiteRules) {
        let is_on_page = |next: &Step| next.request.url.path() == page.url.path() && !next.expects_datasheet();
        let items = next_steps.iter().filter(|next| next.is_listed_item() && !is_on_page(next));
        let items: Vec<_> = items
            .map(|item| format!("{} {}", item.expects_datasheet(), item.part.as_ref().unwrap_or(&item.key)))
            .collect();
        let has_new_items = items.iter().any(|item| !self.items.contains(item));
        let list = match &step.refinement {
            Some(refinement) => refinement.list.clone(),
            None if items.is_empty() => return,
            None => Arc::new(List::of(page, next_steps, rules)),
        };
        mark_refinements(&list, page, step, next_steps, rules);
        if let Some(refinement) = &step.refinement {
            let outcome = if has_new_items {
                Yield::NewItems
            } else {
                self.judge(page, step, refinement, items.len(), next_steps)
            };
            self.record(refinement, &outcome);
            if !refinement.way.is_empty() && (outcome == Yield::NothingNew || items.is_empty()) {
                self.demote_repeats(&list, next_steps);
            }
        }
        self.items.extend(items);
        let labels = || next_steps.iter().filter(|next| chooses(next)).map(plain_label);
        self.labels.extend(labels());
        if step.refinement.as_ref().is_none_or(|refinement| refinement.way.is_empty()) {
            self.side_bars.entry(list.name.clone()).or_default().extend(labels());
        }
    }

    fn is_in_side_bar(&self, list: &List, step: &Step) -> bool {
        self.side_bars.get(&list.name).is_some_and(|labels| labels.contains(&plain_label(step)))
    }

    /// Judges a page that has no new item.
    fn judge(&self, page: &Page, step: &Step, refinement: &Refinement, items: usize, next_steps: &[Step]) -> Yield {
        let list = &refinement.list;
        let is_known = |next: &Step| self.labels.contains(&plain_label(next));
        let offered = || next_steps.iter().filter(|next| chooses(next));
        // Parts share datasheets, and a value such as `SOT-23` looks like a part.
        let is_page_of_part =
            matches!(step.goal, Goal::Part(_)) && (items < 2 || !page.subject.starts_with(&list.subject));
        let is_longer_than_list = !list.is_paged && next_steps.iter().any(|next| next.is_pagination);
        let has_subcategories = offered().any(|next| next.is_promising() && !next.inherits_score && !is_known(next));
        let repeats_side_bar = !refinement.is_in_path || offered().any(|next| self.is_in_side_bar(list, next));
        if items == 0 || is_page_of_part || is_longer_than_list || has_subcategories || !repeats_side_bar {
            Yield::Unclear
        } else {
            Yield::NothingNew
        }
    }

    fn record(&mut self, refinement: &Refinement, outcome: &Yield) {
        for part in &refinement.chosen {
            let tries = self.tries.entry(refinement.list.name.clone()).or_default().entry(part.clone()).or_default();
            match outcome {
                Yield::NewItems => *tries = Tries { hits: tries.hits + 1, misses: 0 },
                Yield::NothingNew => tries.misses += 1,
                Yield::Unclear => {}
            }
            if tries.hits == 0 && tries.misses >= MISSES_TO_GIVE_UP {
                self.given_up.insert(part.clone());
            }
        }
    }

    /// Where a filter has brought nothing, its further pages and its combinations with others are mere guesses.
    fn demote_repeats(&self, list: &List, next_steps: &mut [Step]) {
        for next in next_steps.iter_mut().filter(|next| next.refinement.is_some()) {
            if next.is_pagination || self.is_in_side_bar(list, next) {
                next.score = next.score.min(weights::DOUBTFUL);
            }
        }
    }

    /// Whether a step chooses something that is known only to filter or sort its list.
    pub fn skips(&mut self, step: &Step, rules: &SiteRules) -> bool {
        let Some(Refinement { list, chosen, way, is_in_path }) = &step.refinement else { return false };
        let is_demoted = step.score <= weights::DOUBTFUL;
        let chosen = if is_demoted { way } else { chosen };
        if chosen.is_empty() || rules.retired.is_in(&step.label) && !is_demoted {
            return false;
        }
        let is_given_up = |part: &String| {
            let Some(tries) = self.tries.get(&list.name).and_then(|parts| parts.get(part)) else { return false };
            let allowed = if self.given_up.contains(part) { 1 } else { MISSES_TO_GIVE_UP };
            tries.misses >= allowed + EXTRA_MISSES_PER_HIT * tries.hits
        };
        if chosen.iter().any(is_given_up) {
            return true;
        }
        // In `/volt/60` the first piece names the filter, and earlier runs have tried only a few of its values.
        let names = if *is_in_path && chosen.len() == 2 { &chosen[..1] } else { chosen };
        let is_remembered =
            self.remembered.get(&list.name).is_some_and(|parts| names.iter().all(|it| parts.contains(it)));
        if is_remembered {
            self.skipped.push(step.clone());
        }
        is_remembered
    }

    /// Forgets what earlier runs have learned, and gives the steps that were skipped for it.
    pub fn take_skipped(&mut self) -> Vec<Step> {
        if !self.skipped.is_empty() {
            self.remembered.clear();
        }
        std::mem::take(&mut self.skipped)
    }

    /// By list, the parts that have never brought anything new.
    pub fn finish(mut self) -> BTreeMap<String, BTreeSet<String>> {
        for (list, parts) in self.tries {
            let known = self.remembered.entry(list).or_default();
            known.retain(|part| parts.get(part).is_none_or(|tries| tries.hits == 0));
            known.extend(
                parts.into_iter().filter(|(_, tries)| tries.hits == 0 && tries.misses > 0).map(|(part, _)| part),
            );
        }
        self.remembered.retain(|_, parts| !parts.is_empty());
        self.remembered
    }
}

fn chooses(step: &Step) -> bool {
    step.refinement.as_ref().is_some_and(|refinement| !refinement.chosen.is_empty())
}

/// Without the number of parts that a shop writes after it.
fn plain_label(step: &Step) -> String {
    let is_count = |word: &str| word.trim_matches(['(', ')', '[', ']']).bytes().all(|byte| byte.is_ascii_digit());
    let words = step.label.rsplit_once(' ').filter(|(_, last)| is_count(last)).map_or(&*step.label, |(words, _)| words);
    words.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}
