//! Marks the steps that stay with a list, and what each of them chooses.

use std::{collections::HashSet, sync::Arc};

use url::Url;

use super::variant::{AddressPart, carried, parts_below, stays_in_list};
use crate::{
    address::{self, UrlPart},
    navigate::{
        site_rules::SiteRules,
        step::{Goal, Step},
        weights,
    },
    page::Page,
};

/// The first page of a list, as it is with no filter.
#[derive(Debug)]
pub(super) struct List {
    url: Url,
    /// Its address, without what changes from night to night.
    pub(super) name: String,
    pub(super) subject: String,
    pub(super) is_paged: bool,
}

#[derive(Debug, Clone)]
pub(in crate::navigate) struct Refinement {
    pub(super) list: Arc<List>,
    /// The names of the parts that the link chooses; none for another page of the same rows.
    pub(super) chosen: Vec<String>,
    pub(super) is_in_path: bool,
    /// The same for all links on the way from the list to here.
    pub(super) way: Vec<String>,
}

impl List {
    pub fn of(page: &Page, next_steps: &[Step], rules: &SiteRules) -> Self {
        let mut name = page.url.clone();
        name.set_path(&address::path_without_session_tokens(&page.url));
        name.set_query(None);
        for (key, value) in rules.urls.query(&page.url).iter().filter(|(_, value)| !address::looks_generated(value)) {
            name.query_pairs_mut().append_pair(key, value);
        }
        let is_paged = next_steps.iter().any(|next| next.is_pagination);
        Self { url: page.url.clone(), name: name.into(), subject: page.subject.clone(), is_paged }
    }
}

pub(super) fn mark_refinements(list: &Arc<List>, page: &Page, step: &Step, next_steps: &mut [Step], rules: &SiteRules) {
    let urls = rules.urls;
    let parts_of = |url: &Url| parts_below(url, &list.url, urls);
    let (of_list, of_page) = (parts_of(&list.url).unwrap_or_default(), parts_of(&page.url).unwrap_or_default());
    let is_plain_link = |next: &Step| matches!(next.goal, Goal::Page | Goal::Part(_)) && next.request.body.is_none();
    let parts: Vec<_> =
        next_steps.iter().map(|next| parts_of(&next.request.url).filter(|_| is_plain_link(next))).collect();
    let carried = carried(&parts.iter().flatten().collect::<Vec<_>>(), &of_page);
    let is_renewed = |part: &&AddressPart| address::looks_generated(&part.value) && !part.is_in_path;
    let tokens: HashSet<_> =
        carried.iter().filter(is_renewed).map(|part| UrlPart::QueryKey(part.name.clone())).collect();
    let way = step.refinement.as_ref().map(|refinement| &refinement.way[..]).unwrap_or_default();
    for (next, parts) in next_steps.iter_mut().zip(parts) {
        let Some(parts) = parts.filter(|parts| stays_in_list(parts, &of_list, &carried, urls)) else { continue };
        let is_chosen = |part: &&AddressPart| !next.is_pagination && !of_page.contains(part) && !carried.contains(part);
        let mut chosen: Vec<_> = parts.iter().filter(is_chosen).collect();
        if chosen.iter().any(|part| !is_renewed(part)) {
            chosen.retain(|part| !is_renewed(part));
        }
        if !tokens.is_empty() && next.search.is_none() {
            next.key = urls.identity_without(&next.request.url, &tokens);
        }
        // The list's own pages come first, so that a filter is judged against all that the list shows.
        if chosen.iter().any(|part| !part.is_in_path) {
            next.score = next.score.min(weights::NAMES_FAMILY);
        }
        if matches!(&next.goal, Goal::Part(name) if carried.iter().any(|part| part.value.eq_ignore_ascii_case(name))) {
            next.goal = Goal::Page;
        }
        next.refinement = Some(Refinement {
            list: list.clone(),
            is_in_path: chosen.iter().any(|part| part.is_in_path),
            way: way.iter().chain(chosen.iter().map(|part| &part.name)).cloned().collect(),
            chosen: chosen.into_iter().map(|part| part.name.clone()).collect(),
        });
    }
}
