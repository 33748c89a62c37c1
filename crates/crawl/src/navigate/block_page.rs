//! Recognises the pages that a site sends in place of what was asked for.

use advisor_core::{Format, model::words::NavigationWords};

use super::phrase_matcher::PhraseMatcher;
use crate::page::{Page, ParsedResponse, form::Control};

/// A block page is short. A longer page that uses its words is about something else.
const MOST_LINES: usize = 25;
const MOST_BYTES: usize = 64 << 10;
/// A page with more links is part of the site.
const MOST_LINKS_OF_BARE_PAGE: usize = 2;

/// What keeps this program from a page. It is reported, and never worked around.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Blocked {
    #[error("the site asks for a login")]
    Login,
    #[error("the site blocks robots: it answers with a challenge or a refusal")]
    Challenge,
}

pub struct BlockPageDetector {
    expired: PhraseMatcher,
    challenge: PhraseMatcher,
}

impl BlockPageDetector {
    pub fn new(words: &NavigationWords) -> Self {
        let words = &words.block_pages;
        Self { expired: PhraseMatcher::new(&words.expired), challenge: PhraseMatcher::new(&words.challenge) }
    }

    /// Whether a response says that a link, a token or a session has expired.
    pub fn says_expired(&self, parsed: &ParsedResponse) -> bool {
        let response = parsed.response();
        let is_short_html = response.body.len() <= MOST_BYTES && response.format() == Some(Format::Html);
        is_short_html && matches!(parsed.page(), Ok(Some(page)) if is_short(page) && says(page, &self.expired))
    }

    /// Whether a page with no way onward is a login form or a challenge.
    pub(super) fn detect(&self, page: &Page, expected_item: bool) -> Option<Blocked> {
        let is_bare = page.links.len() <= MOST_LINKS_OF_BARE_PAGE;
        if !is_short(page) || !(expected_item || is_bare) {
            return None;
        }
        let own_forms: Vec<_> = page.forms.iter().filter(|form| !form.in_boilerplate).collect();
        if own_forms.iter().any(|form| form.has(Control::Password)) {
            return Some(Blocked::Login);
        }
        // An ordinary page may have a captcha in one of its forms.
        let is_challenge = says(page, &self.challenge) && (is_bare || own_forms.is_empty())
            || is_bare && page.scripts.reloads_with_cookie;
        is_challenge.then_some(Blocked::Challenge)
    }
}

fn is_short(page: &Page) -> bool {
    page.lines.len() <= MOST_LINES
}

fn says(page: &Page, phrases: &PhraseMatcher) -> bool {
    page.lines.iter().chain([&page.subject]).any(|line| phrases.is_in(line))
}
