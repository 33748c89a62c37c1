//! What can be told from a URL alone.

use std::{borrow::Cow, collections::HashSet};

use advisor_core::model::words::{AddressWords, NavigationWords};
use percent_encoding::percent_decode_str;
use url::{Position, Url};

/// A longer address is not followed.
pub(crate) const MAX_URL_LENGTH: usize = 2000;
/// More repeats of its own segments show that a path was made by a wrong relative link.
const MAX_REPEATED_SEGMENTS: usize = 3;
const SHORTEST_HEX_TOKEN: usize = 8;
const SHORTEST_GENERATED_VALUE: usize = 6;
const SHORTEST_RANDOM_TOKEN: usize = 16;
/// A random token has at least these, or else no capitals at all.
const LEAST_LETTERS_OF_EACH_CASE: usize = 4;

/// Reads addresses with the help of the word lists.
#[derive(Debug, Clone, Copy)]
pub struct UrlRules<'a> {
    words: &'a AddressWords,
}

impl<'a> UrlRules<'a> {
    pub fn new(words: &'a NavigationWords) -> Self {
        Self { words: &words.addresses }
    }

    /// The path and the query's values, as text.
    pub fn text(self, url: &Url) -> String {
        let values = self.query(url).into_iter().map(|(_, value)| value);
        decoded_segments(url).chain(values).collect::<Vec<_>>().join("/")
    }

    /// The text that `url` adds to the address of its page. What they share tells nothing about the link.
    pub fn added_text(self, url: &Url, page: &Url) -> String {
        let shared = self.pieces(page);
        self.pieces(url).into_iter().filter(|piece| !shared.contains(piece)).collect::<Vec<_>>().join("/")
    }

    /// False for pictures, archives and the like, and for the endless paths that a wrong relative link makes.
    pub fn may_be_page_or_datasheet(self, url: &Url) -> bool {
        let repeats = segments(url).count() - segments(url).collect::<HashSet<_>>().len();
        url.as_str().len() <= MAX_URL_LENGTH
            && repeats <= MAX_REPEATED_SEGMENTS
            && !self.words.skipped_extensions.contains(&extension(url))
    }

    /// The pairs of the query and of the path (`;id=1`) that can change what is shown, sorted, with their keys in lower case.
    pub(crate) fn query(self, url: &Url) -> Vec<(String, String)> {
        let mut pairs: Vec<_> = url
            .query_pairs()
            .chain(path_parameters(url))
            .filter(|(key, _)| !self.words.session_keys.contains(key))
            .map(|(key, value)| (key.to_lowercase(), value.into_owned()))
            .collect();
        pairs.sort();
        pairs
    }

    /// The same for all spellings of one address.
    pub(crate) fn identity(self, url: &Url) -> String {
        self.identity_without(url, &HashSet::new())
    }

    /// The identity without the parts in which one site keeps its session.
    pub(crate) fn identity_without(self, url: &Url, session: &HashSet<UrlPart>) -> String {
        let path: Vec<_> =
            segments(url).filter(|segment| !session.contains(&UrlPart::of_segment(segment))).map(decode).collect();
        let mut query = self.query(url);
        query.retain(|(key, _)| !session.contains(&UrlPart::QueryKey(key.clone())));
        let slash = if url.path().ends_with('/') { "/" } else { "" };
        format!("{}/{}{slash}?{query:?}", &url[Position::BeforeHost..Position::AfterPort], path.join("/"))
    }

    /// The same for the pages that one template makes: all months of a calendar, or all products in a folder.
    pub(crate) fn shape(self, url: &Url) -> String {
        let mut keys: Vec<_> = self.query(url).into_iter().map(|(key, _)| key).collect();
        keys.dedup();
        let mut path: Vec<_> = segments(url).map(|segment| if has_digit(segment) { "*" } else { segment }).collect();
        // With a query, the last segment names the template; without one, it names the item.
        if keys.is_empty()
            && let Some(item) = path.last_mut()
        {
            *item = "*";
        }
        format!("{}/{}?{}", url.host_str().unwrap_or_default(), path.join("/"), keys.join("&"))
    }

    /// Whether `url` shows the items of `page` in another order or layout.
    pub(crate) fn changes_view(self, url: &Url, page: &Url) -> bool {
        self.changed_keys(url, page).iter().any(|key| self.words.view_keys.contains(key))
    }

    /// Whether a query key is known to page, sort or lay out a list.
    pub(crate) fn is_about_view(self, key: &str) -> bool {
        self.words.view_keys.contains(key) || self.words.page_keys.contains(key)
    }

    pub(crate) fn changes_only_page_number(self, url: &Url, page: &Url) -> bool {
        matches!(&self.changed_keys(url, page)[..], [key] if self.words.page_keys.contains(key))
    }

    /// The query keys to which `url` gives new values, if it has the path of `page`.
    fn changed_keys(self, url: &Url, page: &Url) -> Vec<String> {
        if !segments(url).eq(segments(page)) {
            return Vec::new();
        }
        let before = self.query(page);
        self.query(url).into_iter().filter(|pair| !before.contains(pair)).map(|(key, _)| key).collect()
    }

    /// The path's segments and the query's values. A key that has no value stands for itself.
    fn pieces(self, url: &Url) -> Vec<String> {
        let values = self.query(url).into_iter().map(|(key, value)| if value.is_empty() { key } else { value });
        decoded_segments(url).chain(values).collect()
    }
}

/// A place in an address at which a site may keep its session, or note where a visitor came from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum UrlPart {
    /// Also of a segment such as `ref=menu`.
    QueryKey(String),
    Segment(String),
}

impl UrlPart {
    pub fn of_segment(segment: &str) -> Self {
        match segment.split_once('=') {
            Some((key, value)) if !value.trim_matches('=').is_empty() => Self::QueryKey(key.to_lowercase()),
            _ => Self::Segment(segment.into()),
        }
    }
}

/// Whether an address may expire.
pub fn has_session_token(url: &Url) -> bool {
    segments(url).any(is_session_token) || url.query_pairs().any(|(_, value)| is_session_token(&value))
}

pub fn names_pdf(url: &Url) -> bool {
    extension(url) == "pdf" || url.query_pairs().any(|(_, value)| value.to_lowercase().ends_with(".pdf"))
}

pub(crate) fn names_sitemap(url: &Url) -> bool {
    url.path().to_lowercase().contains("sitemap") && matches!(&*extension(url), "xml" | "gz")
}

pub(crate) fn names_json(url: &Url) -> bool {
    extension(url) == "json"
}

/// `url` without its fragment, if it is a web address.
pub(crate) fn web_url(mut url: Url) -> Option<Url> {
    url.set_fragment(None);
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// Whether a value looks generated by a program: a hash, a random word or a time.
pub(crate) fn is_session_token(value: &str) -> bool {
    let digits = value.bytes().filter(u8::is_ascii_digit).count();
    let upper = value.bytes().filter(u8::is_ascii_uppercase).count();
    let lower = value.bytes().filter(u8::is_ascii_lowercase).count();
    let is_hex =
        value.len() >= SHORTEST_HEX_TOKEN && digits > 0 && value.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let has_random_letters = upper.min(lower) >= LEAST_LETTERS_OF_EACH_CASE || digits + lower == value.len();
    let is_random = value.len() >= SHORTEST_RANDOM_TOKEN && digits > 1 && has_random_letters;
    is_hex || (is_random && !value.contains(['.', ' ']))
}

/// A looser test than [`is_session_token`], for values that are also seen to change by themselves.
pub(crate) fn looks_generated(value: &str) -> bool {
    let is_hex = value.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_mixed = value.contains(char::is_uppercase) && value.contains(char::is_lowercase) && !value.contains('.');
    is_session_token(value) || value.len() >= SHORTEST_GENERATED_VALUE && (is_hex || is_mixed && has_digit(value))
}

pub(crate) fn path_without_session_tokens(url: &Url) -> String {
    let segments = url.path().split('/').map(without_parameters);
    segments.filter(|segment| !is_session_token(segment)).collect::<Vec<_>>().join("/")
}

/// The address that a viewer or a redirect carries in its query: any whole one, or the path of a PDF.
pub(crate) fn embedded_url(url: &Url) -> Option<Url> {
    url.query_pairs().find_map(|(_, value)| {
        let inner = url.join(&value).ok()?;
        let is_whole = value.starts_with("http") && value.contains("://");
        let is_pdf_path = value.contains('/') && names_pdf(&inner);
        (is_whole || is_pdf_path).then_some(inner)
    })
}

/// The path's segments, without parameters such as `;jsessionid=…`.
pub(crate) fn segments(url: &Url) -> impl Iterator<Item = &str> {
    url.path().split('/').map(without_parameters).filter(|segment| !segment.is_empty())
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Without `;sid=…` and the like, in which servers keep a session.
fn path_parameters(url: &Url) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let parameters = url.path().split('/').flat_map(|segment| segment.split(';').skip(1));
    let pairs = parameters.map(|parameter| parameter.split_once('=').unwrap_or((parameter, "")));
    let is_session = |key: &str, value: &str| {
        value.len() >= SHORTEST_RANDOM_TOKEN && is_session_token(value) && key.to_lowercase().starts_with('s')
    };
    pairs.filter(move |(key, value)| !is_session(key, value)).map(|(key, value)| (decode(key), decode(value)))
}

fn without_parameters(segment: &str) -> &str {
    segment.split_once(';').map_or(segment, |(name, _)| name)
}

fn decoded_segments(url: &Url) -> impl Iterator<Item = String> {
    segments(url).map(|segment| decode(segment).into_owned())
}

pub(crate) fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

fn extension(url: &Url) -> String {
    segments(url).last().and_then(|name| name.rsplit_once('.')).map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules() -> UrlRules<'static> {
        UrlRules::new(&advisor_testkit::models().words.navigation)
    }

    fn url(path: &str) -> Url {
        Url::parse("https://example.com/").unwrap().join(path).unwrap()
    }

    #[test]
    fn spellings_of_one_address_have_one_identity() {
        let plain = rules().identity(&url("/a b/list?cat=7&page=2"));
        assert_eq!(
            rules().identity(&url("http://example.com/a%20b/list;jsessionid=9?page=2&utm_source=x&cat=7#top")),
            plain
        );
        assert_ne!(rules().identity(&url("/a b/list?cat=7&page=3")), plain);
        assert_ne!(rules().identity(&url("/get;id=1")), rules().identity(&url("/get;id=2")));
    }

    #[test]
    fn pages_of_one_template_have_one_shape() {
        assert_eq!(rules().shape(&url("/diary/2024/may")), rules().shape(&url("/diary/1999/june")));
        assert_eq!(rules().shape(&url("/list?cat=1&page=2")), rules().shape(&url("/list?page=9&cat=4")));
        assert_ne!(rules().shape(&url("/list?cat=1")), rules().shape(&url("/list?cat=1&colour=red")));
        assert_ne!(rules().shape(&url("/parts/a")), rules().shape(&url("/diary/a")));
    }

    #[test]
    fn paging_is_told_from_sorting() {
        let page = url("/list?cat=7&sort=name");
        assert!(rules().changes_only_page_number(&url("/list?cat=7&sort=name&page=2"), &page));
        assert!(!rules().changes_view(&url("/list?cat=7&sort=name&page=2"), &page));
        assert!(rules().changes_view(&url("/list?cat=7&sort=price&page=1"), &page));
    }

    #[test]
    fn files_of_other_kinds_and_path_loops_are_skipped() {
        assert!(
            rules().may_be_page_or_datasheet(&url("/parts/xy1.2")) && rules().may_be_page_or_datasheet(&url("/parts/"))
        );
        assert!(
            !rules().may_be_page_or_datasheet(&url("/model.ZIP"))
                && !rules().may_be_page_or_datasheet(&url("/a/b/a/b/a/b"))
        );
    }
}
