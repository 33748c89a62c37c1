//! Finds where in its addresses a site keeps the session, so that a new session does not make old pages new.

use std::collections::{HashMap, HashSet};

use crate::{
    address::{self, UrlPart, UrlRules, is_session_token},
    page::{Link, Page},
};

/// A session is in the links to at least this many paths, and in this share of all links within the site.
const LEAST_PATHS: usize = 3;
const LEAST_PERCENT_OF_LINKS: usize = 80;

/// A link that has a certain query key or path segment, and its value there.
struct Occurrence<'a> {
    link: &'a Link,
    value: String,
}

/// The query keys and path segments that nearly all of a page's links carry with a generated value.
pub(super) fn session_parts(page: &Page, urls: UrlRules) -> Vec<UrlPart> {
    let links: Vec<_> = page.links.iter().filter(|link| link.url.origin() == page.url.origin()).collect();
    let mut parts = HashMap::<UrlPart, Vec<Occurrence>>::new();
    for link in &links {
        for (key, value) in urls.query(&link.url) {
            parts.entry(UrlPart::QueryKey(key)).or_default().push(Occurrence { link, value });
        }
        for token in address::segments(&link.url).filter(|segment| is_session_token(segment)) {
            parts.entry(UrlPart::of_segment(token)).or_default().push(Occurrence { link, value: token.into() });
        }
    }
    parts.retain(|part, occurrences| {
        occurrences.len() * 100 >= links.len() * LEAST_PERCENT_OF_LINKS && looks_like_session(part, occurrences)
    });
    parts.into_keys().collect()
}

fn looks_like_session(part: &UrlPart, occurrences: &[Occurrence]) -> bool {
    let paths: HashSet<_> = occurrences.iter().map(|found| found.link.url.path()).collect();
    if paths.len() < LEAST_PATHS {
        return false;
    }
    let first_value = &occurrences[0].value;
    let is_one_value = occurrences.iter().all(|found| found.value == *first_value);
    let are_tokens = occurrences.iter().all(|found| is_session_token(&found.value));
    // The site's menu has no use for the id of a product or a document.
    let is_in_menu = paths.contains("/") || occurrences.iter().any(|found| found.link.in_boilerplate);
    if is_in_menu {
        are_tokens || (is_one_value && address::has_digit(first_value))
    } else {
        are_tokens && is_one_value && matches!(part, UrlPart::QueryKey(_))
    }
}
