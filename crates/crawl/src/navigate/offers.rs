//! Turns a page's links and forms into steps, and remembers enough of earlier pages to see through their disguises.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use super::{
    address,
    form::{self, Filling, Form},
    page::{Link, LinkKind, Page},
    score::{self, Scorer},
    step::{Goal, Step, Topic},
    trail::{Act, Approach, Move, Trail},
    vocabulary::{Meaning, part_number},
};
use crate::http::Request;

#[derive(Default)]
pub(super) struct Offers {
    /// Query keys that this site uses to follow a visit.
    visit_keys: HashSet<String>,
    /// Hashes of what the pages so far have shown.
    shown: HashSet<u64>,
    hasher: RandomState,
}

/// A page, and how it was reached.
struct Place<'a> {
    scorer: &'a Scorer<'a>,
    step: &'a Step,
    approach: Arc<Approach>,
}

impl Offers {
    /// The steps from the page that `step` has reached.
    pub fn steps(&mut self, scorer: &Scorer, step: &Step) -> Vec<Step> {
        let page = scorer.page;
        self.visit_keys.extend(address::visit_keys(&page.links, &page.url));
        let lasting = || Approach { start: Request::get(page.url.clone()), moves: Vec::new() };
        let approach = step.trail.as_ref().filter(|_| step.search.is_some()).map_or_else(lasting, Trail::onward);
        let place = Place { scorer, step, approach: Arc::new(approach) };
        let mut labels = HashMap::new();
        let mut steps: Vec<_> = page.links.iter().filter_map(|link| self.follow(&place, link, &mut labels)).collect();
        steps.extend(page.forms.iter().flat_map(|form| place.presses(form)));

        // A page that lists what another has listed is a facet, a second search or the end of the paging.
        let items: Vec<_> = steps.iter().filter(|next| next.is_item()).map(|next| &next.key).collect();
        let is_repeat = !items.is_empty() && !self.shown.insert(self.hasher.hash_one(&items));
        if step.search.is_some() && (is_repeat || items.is_empty()) {
            steps.retain(|next| !next.continues);
        } else if is_repeat && step.continues {
            steps
                .iter_mut()
                .filter(|next| next.continues)
                .for_each(|next| next.score = next.score.min(score::DOUBTFUL));
        }
        steps.extend(page.forms.iter().flat_map(|form| place.searches(form)));
        steps
    }

    /// `labels` counts the page's earlier links by their label.
    fn follow(&self, place: &Place, link: &Link, labels: &mut HashMap<String, usize>) -> Option<Step> {
        let label = link.label();
        let skip = *labels.entry(label.clone()).and_modify(|count| *count += 1).or_default();
        let mut next = place.scorer.step(link)?;
        next.key = address::identity_without(&link.url, &self.visit_keys);
        let has_session_token = address::has_session_token(&link.url);
        let is_result = next.is_item() || next.continues || link.kind == LinkKind::Automatic;
        if let Some(search) = place.step.search.as_ref().filter(|_| is_result) {
            // The address of a result may be new with each search, or the same for the results of all.
            let is_named = part_number(&link.text).or_else(|| part_number(&link.row)).is_some();
            let is_telling = !has_session_token && part_number(&address::words(&link.url)).is_some();
            if next.continues {
                next.key = format!("{search} {}", next.key);
            } else if is_named && !is_telling && !place.step.is_item() {
                next.key = format!("{label} {skip}");
            }
            next.search = Some(search.clone());
        }
        if next.search.is_some() || (has_session_token && next.matters()) {
            let last = Move(Act::Follow { label, skip });
            next.trail = Some(Trail { approach: place.approach.clone(), last, is_stale: false });
        }
        Some(next)
    }
}

impl Place<'_> {
    fn page(&self) -> &Page {
        self.scorer.page
    }

    fn searches(&self, form: &Form) -> Vec<Step> {
        let hinted = form::hinted(form, self.scorer.vendor, self.scorer.vocabulary);
        if hinted.is_empty() && !(form::is_search(form, &self.page().subject) && form.has_inputs()) {
            return Vec::new();
        }
        // The box on every page of a site is one form, whatever it says of the page that it is on.
        let presets = if form.has(form::Control::Text) { String::new() } else { form.presets() };
        let searches = if hinted.is_empty() { form::searches(form, self.scorer.vocabulary) } else { hinted };
        let steps = searches.into_iter().filter_map(|(filling, aim)| {
            let around = if self.step.search.is_some() { Topic::Unknown } else { self.scorer.topic };
            let (score, topic) = score::rate_search(aim, around, form.in_margin);
            let key = format!("{} {presets} {:?}", form.signature(), filling.entries);
            let step = Step::new(Request::get(form.target.url.clone()), score, topic, Goal::Results(form.signature()));
            self.sending(form, filling, Step { search: Some(key.as_str().into()), key, ..step })
        });
        steps.collect()
    }

    /// The buttons that do what a link would: turn the page, open a family's list or give a datasheet.
    fn presses(&self, form: &Form) -> Vec<Step> {
        let harmless = form.buttons.iter().filter(|button| form::is_harmless(form, Some(&button.label)));
        let steps = harmless.filter_map(|button| {
            let meanings = self.scorer.vocabulary.read(&button.label);
            // Results often carry their search along in hidden fields, under a button in any words.
            let resumes = self.step.search.is_some()
                && !form.has_inputs()
                && meanings.is_empty()
                && form.row.is_empty()
                && button.target.url.path() == self.step.request.url.path();
            let kind = if resumes { LinkKind::Next } else { LinkKind::Anchor };
            let link = Link {
                text: button.label.clone(),
                row: form.row.clone(),
                ..Link::bare(button.target.url.clone(), kind)?
            };
            let mut next = self.scorer.step(&Link { in_margin: form.in_margin, ..link })?;
            let opens = !form.has_inputs()
                && (next.expects_datasheet() || meanings.any(&[Meaning::Wanted, Meaning::Datasheet]));
            if !(opens || next.continues || (!form.has_inputs() && form::is_search(form, ""))) {
                return None;
            }
            next.key = format!("{} {} {} {:?}", form.signature(), form.presets(), form.row, button.pairs);
            next.search = self.step.search.clone().or_else(|| Some(next.key.as_str().into()));
            if next.continues {
                // A server may keep the page number to itself, so that only the page's content tells two presses apart.
                let is_numbered = button.label.parse::<u32>().is_ok();
                let place = if is_numbered { 0 } else { self.approach.moves.len() };
                next.key = format!("{:?} {} {place}", next.search, next.key);
            }
            self.sending(form, Filling { entries: Vec::new(), button: Some(button.label.clone()) }, next)
        });
        steps.collect()
    }

    fn sending(&self, form: &Form, filling: Filling, step: Step) -> Option<Step> {
        let request = form.submit(&filling, &self.page().url, self.page().encoding);
        if self.scorer.vendor.avoids(&request.url) {
            return None;
        }
        let last = Move(Act::Send { signature: form.signature(), mark: form.mark(), filling });
        // Fetching a page of results anew would take the whole search, so its token is given a try.
        let is_stale = form.is_perishable() && self.approach.moves.is_empty();
        Some(Step { request, trail: Some(Trail { approach: self.approach.clone(), last, is_stale }), ..step })
    }
}
