//! Turns a page into steps, and remembers enough of earlier pages to know the same content at a new address.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use super::{
    form_steps::FormSteps,
    replay::{PageAction, Replay, Route},
    score::Scorer,
    session::session_parts,
    step::Step,
    weights,
};
use crate::{
    address::{self, UrlPart},
    http::Request,
    page::{Link, LinkKind, Page},
    text::has_part_number,
};

#[derive(Default)]
pub(super) struct StepFinder {
    /// Where in its addresses this site keeps the session, or notes where a visitor came from.
    pub session_parts: HashSet<UrlPart>,
    /// Hashes of the lists of items that the pages so far have shown.
    seen_lists: HashSet<u64>,
    hasher: RandomState,
}

impl StepFinder {
    /// The steps from the page that `parent` has reached.
    pub fn steps(&mut self, scorer: &Scorer, parent: &Step) -> Vec<Step> {
        let page = scorer.page;
        self.session_parts.extend(session_parts(page, scorer.rules.urls));
        let route = Arc::new(route_to(page, parent));
        let forms = FormSteps { scorer, parent, route: &route };
        let mut steps = self.link_steps(scorer, parent, &route);
        steps.extend(page.forms.iter().flat_map(|form| forms.buttons(form)));
        self.limit_pagination(&mut steps, parent);
        steps.extend(page.forms.iter().flat_map(|form| forms.searches(form)));
        steps
    }

    fn link_steps(&self, scorer: &Scorer, parent: &Step, route: &Arc<Route>) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut label_counts = HashMap::new();
        for link in &scorer.page.links {
            let label = link.label();
            let skip = *label_counts.entry(label.clone()).and_modify(|count| *count += 1).or_insert(0);
            let Some(mut step) = scorer.step(link) else { continue };
            step.key = scorer.rules.urls.identity_without(&link.url, &self.session_parts);
            let is_result = step.is_item() || step.is_pagination || link.kind == LinkKind::Automatic;
            if is_result && let Some(search) = &parent.search {
                // The address of a result may be new with each search, or the same for the results of all.
                if step.is_pagination {
                    step.key = format!("{search} {}", step.key);
                } else if !parent.is_item() && only_label_names_part(link, scorer) {
                    step.key = format!("{label} {skip}");
                }
                step.search = Some(search.clone());
            }
            if step.search.is_some() || (step.is_promising() && address::has_session_token(&link.url)) {
                let action = PageAction::FollowLink { label, skip };
                step.replay = Some(Replay { route: route.clone(), action, needs_fresh_page: false });
            }
            steps.push(step);
        }
        steps
    }

    /// A page that lists what another has listed is a facet, a second search or the end of the pagination.
    fn limit_pagination(&mut self, steps: &mut Vec<Step>, parent: &Step) {
        let items: Vec<_> = steps.iter().filter(|step| step.is_item()).map(|step| &step.key).collect();
        let is_repeat = !items.is_empty() && !self.seen_lists.insert(self.hasher.hash_one(&items));
        if parent.search.is_some() && (is_repeat || items.is_empty()) {
            steps.retain(|step| !step.is_pagination);
        } else if is_repeat && parent.is_pagination {
            for step in steps.iter_mut().filter(|step| step.is_pagination) {
                step.score = step.score.min(weights::DOUBTFUL);
            }
        }
    }
}

/// Within a search, a page can be had again only by repeating the search. Any other is had at its address.
fn route_to(page: &Page, step: &Step) -> Route {
    match &step.replay {
        Some(replay) if step.search.is_some() => replay.route_to_target(),
        _ => Route { start: Request::get(page.url.clone()), actions: Vec::new() },
    }
}

/// Whether a link's words identify a part, and its address does not.
fn only_label_names_part(link: &Link, scorer: &Scorer) -> bool {
    let by_label = has_part_number(&link.text) || has_part_number(&link.row);
    let by_address = !address::has_session_token(&link.url) && has_part_number(&scorer.rules.urls.text(&link.url));
    by_label && !by_address
}
