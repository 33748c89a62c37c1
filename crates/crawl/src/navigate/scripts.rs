//! Tells which pages need their scripts, and what may be pressed and asked for while those run.

use url::Url;

use super::{
    site_rules::SiteRules,
    step::{Step, Topic},
    vocabulary::Meaning::*,
    weights,
};
use crate::{
    address,
    page::{LinkKind, Page},
    text::has_part_number,
};

/// A page with no more links of its own than this is only a frame for what a script draws.
const MOST_LINKS_OF_SHELL: usize = 2;
/// A longer label is no button's.
const MOST_LABEL_WORDS: usize = 6;
const FORWARD_ARROWS: [&str; 5] = [">", "»", "›", "→", "❯"];

/// How much speaks for running a page's scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ScriptNeed {
    /// It shows too little, or may load more as it is scrolled.
    Possible,
    /// It has a place for a list and no list, or a button for more.
    Plain,
}

/// What a button or a link without an address does, in the order in which they are pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ControlKind {
    /// Opens one part or its datasheet.
    Item,
    /// Shows more of the list, and can be pressed again.
    More,
    PageNumber(u32),
    /// Opens a category, a tab or a folded section.
    Section,
}

pub(super) fn need(
    page: &Page,
    step: &Step,
    topic: Topic,
    next_steps: &[Step],
    rules: &SiteRules,
) -> Option<ScriptNeed> {
    let own_links = || page.links.iter().filter(|link| !link.in_boilerplate && link.kind != LinkKind::Scripted);
    let is_bare = own_links().count() <= MOST_LINKS_OF_SHELL;
    if !page.scripts.has_code || topic == Topic::Other || is_bare && page.has_frames() {
        return None;
    }
    let items = || next_steps.iter().filter(|next| next.is_listed_item());
    let has_way_onward =
        next_steps.iter().any(|next| next.is_promising() && !next.inherits_score && !next.in_boilerplate);
    let is_shell = page.scripts.has_empty_container && items().next().is_none() && !has_way_onward;
    let if_lacking = if is_shell { ScriptNeed::Plain } else { ScriptNeed::Possible };
    if step.is_item() || has_part_number(&page.subject) {
        let lacks_datasheet = !items().any(Step::expects_datasheet);
        return (lacks_datasheet && (topic.is_relevant() || is_shell && is_bare)).then_some(if_lacking);
    }
    let guide = ScriptGuide { rules };
    let is_paged = next_steps.iter().any(|next| next.is_pagination);
    let turns_pages =
        |label: &String| matches!(guide.control(label, ""), Some(ControlKind::More | ControlKind::PageNumber(_)));
    if topic.is_relevant() && !is_paged {
        let has_button = page.scripts.controls.iter().any(turns_pages) && (is_shell || items().next().is_some());
        return Some(if has_button { ScriptNeed::Plain } else { if_lacking });
    }
    let is_on_the_way = step.is_start() || topic == Topic::Broad || step.score >= weights::IN_CATALOG;
    let has_sections =
        || page.scripts.controls.iter().any(|label| guide.control(label, "") == Some(ControlKind::Section));
    if !is_on_the_way || is_paged || has_way_onward {
        None
    } else if is_shell && is_bare {
        Some(ScriptNeed::Plain)
    } else {
        (is_shell || is_bare || has_sections()).then_some(ScriptNeed::Possible)
    }
}

/// The navigator's judgement, for the browser.
pub(crate) struct ScriptGuide<'a> {
    pub(super) rules: &'a SiteRules<'a>,
}

impl ScriptGuide<'_> {
    /// `None` for a control that is not pressed. `row` is the text around it.
    pub fn control(&self, label: &str, row: &str) -> Option<ControlKind> {
        let meanings = self.rules.vocabulary.read(label);
        let does_something = meanings.has(Action) || self.rules.forms.names_side_effect(label);
        let is_unwanted = meanings.is_off_topic() || meanings.is_only_other_products() && !meanings.has(Wanted);
        if does_something || is_unwanted || label.split(' ').count() > MOST_LABEL_WORDS {
            return None;
        }
        let is_of_other_product = self.rules.vocabulary.read(row).is_only_other_products();
        if meanings.any(&[Datasheet, File]) || has_part_number(label) {
            (!is_of_other_product || self.rules.vocabulary.read(row).has(Wanted)).then_some(ControlKind::Item)
        } else if self.rules.more.is_in(label) || FORWARD_ARROWS.contains(&label) {
            Some(ControlKind::More)
        } else if let Ok(number) = label.parse() {
            // A row of numbers may also be the stars of a rating.
            (number > 1 && !self.rules.forms.names_side_effect(row)).then_some(ControlKind::PageNumber(number))
        } else {
            meanings.any(&[Wanted, Category, Catalog]).then_some(ControlKind::Section)
        }
    }

    /// Whether a link that a script has drawn is about products, so that it is worth asking for more.
    pub fn is_about_products(&self, url: &str, label: &str, row: &str) -> bool {
        let names_file = Url::parse(url).is_ok_and(|url| address::names_pdf(&url));
        let names_part =
            [label, row, url.rsplit(['/', '=']).next().unwrap_or_default()].into_iter().any(has_part_number);
        names_file || names_part || self.rules.vocabulary.read(label).any(&[Wanted, Category, Datasheet])
    }

    /// Whether a script may ask for an address, as far as the address tells what that does.
    pub fn allows_request(&self, url: &Url, sends_data: bool) -> bool {
        let has_side_effect = sends_data
            && (self.rules.forms.names_side_effect(url.path()) || self.rules.vocabulary.read(url.path()).has(Action));
        !has_side_effect && !self.rules.vendor.avoids(url) && !self.rules.challenge_addresses.is_in(url.as_str())
    }
}
