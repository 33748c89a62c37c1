//! What can be told from a URL alone.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use percent_encoding::percent_decode_str;
use url::{Position, Url};

use super::page::Link;

const MAX_LENGTH: usize = 2000;
/// Query keys that name the visit or its source, not the page.
const VISIT_KEYS: &[&str] =
    &["phpsessid", "jsessionid", "sessionid", "session_id", "cfid", "cftoken", "gclid", "fbclid"];
/// Query keys that show the same items another way.
const VIEW_KEYS: &[&str] = &["dir", "direction", "view", "layout", "print", "lang", "language", "locale", "currency"];
const PAGE_KEYS: &[&str] = &["page", "pg", "pageno", "pagenum", "paged", "start", "offset", "skip", "seite", "pagina"];
/// Files that are neither pages nor datasheets.
const OTHER_FILES: &str = "png jpg jpeg gif svg webp ico bmp tif tiff css js json xml rss zip gz tgz tar 7z rar exe \
    msi dmg bin mp3 mp4 avi mov wmv webm doc docx xls xlsx csv ppt pptx stp step igs dxf dwg lib ibs ics woff woff2";

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// The path's segments, without parameters such as `;jsessionid=…`.
fn segments(url: &Url) -> impl Iterator<Item = &str> {
    url.path().split('/').filter_map(|segment| segment.split(';').next()).filter(|segment| !segment.is_empty())
}

/// The query's pairs that can change what is shown, in a fixed order.
fn query(url: &Url) -> Vec<(String, String)> {
    let pairs = url.query_pairs().map(|(key, value)| (key.to_lowercase(), value.into_owned()));
    let mut pairs: Vec<_> =
        pairs.filter(|(key, _)| !key.starts_with("utm_") && !VISIT_KEYS.contains(&&**key)).collect();
    pairs.sort();
    pairs
}

fn extension(url: &Url) -> String {
    segments(url).last().and_then(|name| name.rsplit_once('.')).map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

/// `url` without its fragment, if it is a web address.
pub fn of_web(mut url: Url) -> Option<Url> {
    url.set_fragment(None);
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// The same for all spellings of one address.
pub(super) fn identity(url: &Url) -> String {
    identity_without(url, &HashSet::new())
}

/// The same, leaving out a site's [`visit_keys`].
pub(super) fn identity_without(url: &Url, visit_keys: &HashSet<String>) -> String {
    let path: Vec<_> =
        segments(url).filter(|segment| !visit_keys.contains(&format!("/{segment}"))).map(decoded).collect();
    let query: Vec<_> = query(url).into_iter().filter(|(key, _)| !visit_keys.contains(key)).collect();
    let folder = if url.path().ends_with('/') { "/" } else { "" };
    format!("{}/{}{folder}?{:?}", &url[Position::BeforeHost..Position::AfterPort], path.join("/"), query)
}

/// The query keys, and the path segments with a `/` before them, that follow a visit: nearly all of a page's links
/// carry them with a made-up value, wherever they lead.
pub(super) fn visit_keys(links: &[Link], page: &Url) -> Vec<String> {
    let links: Vec<_> = links.iter().filter(|link| link.url.origin() == page.origin()).collect();
    let mut carriers = HashMap::<String, Vec<(&Link, String)>>::new();
    for link in &links {
        let tickets = segments(&link.url)
            .filter(|segment| is_ticket(segment))
            .map(|ticket| (format!("/{ticket}"), ticket.to_owned()));
        for (key, value) in query(&link.url).into_iter().chain(tickets) {
            carriers.entry(key).or_default().push((link, value));
        }
    }
    carriers.retain(|key, carriers| {
        let paths: HashSet<_> = carriers.iter().map(|(link, _)| link.url.path()).collect();
        let is_one_value = carriers.iter().all(|(_, value)| *value == carriers[0].1);
        let are_tickets = carriers.iter().all(|(_, value)| is_ticket(value));
        // The site's menu has no use for the id of a product or a document.
        let in_menu = paths.contains("/") || carriers.iter().any(|(link, _)| link.in_margin);
        let is_numbered = carriers[0].1.contains(|c: char| c.is_ascii_digit());
        let follows = if in_menu {
            are_tickets || (is_one_value && is_numbered)
        } else {
            are_tickets && is_one_value && !key.starts_with('/')
        };
        follows && paths.len() >= 3 && carriers.len() * 5 >= links.len() * 4
    });
    carriers.into_keys().collect()
}

/// Whether a value looks made up by a program: a hash, a random word or a time.
pub(super) fn is_ticket(value: &str) -> bool {
    let count = |test: fn(&u8) -> bool| value.bytes().filter(test).count();
    let (digits, upper, lower) =
        (count(u8::is_ascii_digit), count(u8::is_ascii_uppercase), count(u8::is_ascii_lowercase));
    let is_hex = value.len() >= 8 && digits > 0 && value.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let is_random = value.len() >= 16 && digits > 1 && (upper.min(lower) > 3 || digits + lower == value.len());
    is_hex || (is_random && !value.contains(['.', ' ']))
}

/// Whether an address may expire.
pub fn has_session_token(url: &Url) -> bool {
    segments(url).any(is_ticket) || url.query_pairs().any(|(_, value)| is_ticket(&value))
}

pub(super) fn without_tickets(path: &str) -> String {
    path.split('/')
        .filter_map(|segment| segment.split(';').next())
        .filter(|segment| !is_ticket(segment))
        .collect::<Vec<_>>()
        .join("/")
}

/// The address that a viewer or a redirect carries in its query: any whole one, or the path of a PDF.
pub(super) fn wrapped(url: &Url) -> Option<Url> {
    url.query_pairs().find_map(|(_, value)| {
        let inner = url.join(&value).ok()?;
        (value.starts_with("http") && value.contains("://") || value.contains('/') && names_pdf(&inner))
            .then_some(inner)
    })
}

/// The path and the query's values, as text.
pub fn words(url: &Url) -> String {
    let values = query(url).into_iter().map(|(_, value)| value);
    segments(url).map(|segment| decoded(segment).into_owned()).chain(values).collect::<Vec<_>>().join("/")
}

pub(super) fn names_sitemap(url: &Url) -> bool {
    url.path().to_lowercase().contains("sitemap") && matches!(&*extension(url), "xml" | "gz")
}

pub(super) fn names_json(url: &Url) -> bool {
    extension(url) == "json"
}

/// The same for the pages that one template makes: all months of a calendar, or all products in a folder.
pub(super) fn shape(url: &Url) -> String {
    let mut keys: Vec<_> = query(url).into_iter().map(|(key, _)| key).collect();
    keys.dedup();
    let numbered = |segment: &str| segment.contains(|c: char| c.is_ascii_digit());
    let mut path: Vec<_> = segments(url).map(|segment| if numbered(segment) { "*" } else { segment }).collect();
    // With a query, the last segment names the template; without one, it names the item.
    if let Some(item) = path.last_mut().filter(|_| keys.is_empty()) {
        *item = "*";
    }
    format!("{}/{}?{}", url.host_str().unwrap_or_default(), path.join("/"), keys.join("&"))
}

/// The words that `url` adds to the address of its page. Those that they share tell nothing about the link.
pub fn new_words(url: &Url, page: &Url) -> String {
    let pieces = |url: &Url| -> Vec<String> {
        let values = query(url).into_iter().map(|(key, value)| if value.is_empty() { key } else { value });
        segments(url).map(|segment| decoded(segment).into_owned()).chain(values).collect()
    };
    let known = pieces(page);
    pieces(url).into_iter().filter(|piece| !known.contains(piece)).collect::<Vec<_>>().join("/")
}

pub fn names_pdf(url: &Url) -> bool {
    extension(url) == "pdf" || url.query_pairs().any(|(_, value)| value.to_lowercase().ends_with(".pdf"))
}

/// False for pictures, archives and the like, and for the endless paths that a wrong relative link makes.
pub fn may_be_page_or_sheet(url: &Url) -> bool {
    let extension = extension(url);
    let repeats = segments(url).count() - segments(url).collect::<HashSet<_>>().len();
    url.as_str().len() <= MAX_LENGTH && repeats < 4 && !OTHER_FILES.split(' ').any(|other| other == extension)
}

/// The query keys that `url` sets anew, if it has the path of `page`.
fn changed_keys(url: &Url, page: &Url) -> Vec<String> {
    let before = query(page);
    let changed = query(url).into_iter().filter(|pair| url.path() == page.path() && !before.contains(pair));
    changed.map(|(key, _)| key).collect()
}

/// Whether `url` shows the items of `page` in another order or form.
pub(super) fn rearranges(url: &Url, page: &Url) -> bool {
    let is_view = |key: &String| key.contains("sort") || key.starts_with("order") || VIEW_KEYS.contains(&&**key);
    changed_keys(url, page).iter().any(is_view)
}

/// Whether `url` differs from `page` in a page number and nothing else.
pub(super) fn turns_page(url: &Url, page: &Url) -> bool {
    matches!(&changed_keys(url, page)[..], [key] if PAGE_KEYS.contains(&&**key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(path: &str) -> Url {
        Url::parse("https://example.com/").unwrap().join(path).unwrap()
    }

    #[test]
    fn spellings_of_one_address_have_one_identity() {
        let plain = identity(&url("/a b/list?cat=7&page=2"));
        assert_eq!(identity(&url("http://example.com/a%20b/list;jsessionid=9?page=2&utm_source=x&cat=7#top")), plain);
        assert_ne!(identity(&url("/a b/list?cat=7&page=3")), plain);
    }

    #[test]
    fn pages_of_one_template_have_one_shape() {
        assert_eq!(shape(&url("/diary/2024/may")), shape(&url("/diary/1999/june")));
        assert_eq!(shape(&url("/list?cat=1&page=2")), shape(&url("/list?page=9&cat=4")));
        assert_ne!(shape(&url("/list?cat=1")), shape(&url("/list?cat=1&colour=red")));
        assert_ne!(shape(&url("/parts/a")), shape(&url("/diary/a")));
    }

    #[test]
    fn paging_is_told_from_sorting() {
        let page = url("/list?cat=7&sort=name");
        assert!(turns_page(&url("/list?cat=7&sort=name&page=2"), &page));
        assert!(!rearranges(&url("/list?cat=7&sort=name&page=2"), &page));
        assert!(rearranges(&url("/list?cat=7&sort=price&page=1"), &page));
    }

    #[test]
    fn files_of_other_kinds_and_path_loops_are_left() {
        assert!(may_be_page_or_sheet(&url("/parts/xy1.2")) && may_be_page_or_sheet(&url("/parts/")));
        assert!(!may_be_page_or_sheet(&url("/model.ZIP")) && !may_be_page_or_sheet(&url("/a/b/a/b/a/b")));
    }
}
