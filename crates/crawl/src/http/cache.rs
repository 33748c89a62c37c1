//! Conditional requests: the documents that earlier runs kept, and the headers that ask whether they still hold.

use std::{collections::HashMap, path::PathBuf};

use advisor_core::sha256;
use reqwest::{
    RequestBuilder,
    header::{ETAG, HeaderMap, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED},
};
use url::{Position, Url};

use super::Response;

/// A shorter entity tag, with its quotes, may be a counter that many files share.
const SHORTEST_TELLING_ETAG: usize = 10;

/// The headers by which a server knows a version of a file again.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Validators {
    pub etag: Option<String>,
    pub last_modified: Option<String>,
}

impl Validators {
    pub(super) fn of(headers: &HeaderMap) -> Self {
        let text = |name| Some(headers.get(name)?.to_str().ok()?.to_owned());
        Self { etag: text(ETAG), last_modified: text(LAST_MODIFIED) }
    }

    pub fn is_empty(&self) -> bool {
        self.etag.is_none() && self.last_modified.is_none()
    }
}

/// A document on disk, and the answer that brought it.
#[derive(Debug, Clone)]
pub struct CacheEntry {
    pub url: Url,
    pub validators: Validators,
    pub sha256: String,
    pub path: PathBuf,
    /// Higher for a later run.
    pub run: i64,
}

/// What is kept of one vendor's site.
#[derive(Debug, Default)]
pub struct HttpCache {
    kept: Vec<CacheEntry>,
    by_address: HashMap<String, usize>,
    /// Pieces of addresses that belong to one document alone, such as its file name or `id=17`.
    by_piece: HashMap<String, usize>,
}

impl HttpCache {
    pub fn new(mut kept: Vec<CacheEntry>) -> Self {
        kept.retain(|copy| !copy.validators.is_empty());
        kept.sort_by_key(|copy| copy.run);
        let by_address = kept.iter().zip(0..).map(|(copy, index)| (address(&copy.url).to_owned(), index)).collect();
        Self { by_piece: telling_pieces(&kept), by_address, kept }
    }

    /// The copy that may spare the download of `url`, unless its file is lost or damaged.
    pub(super) async fn cached_response(&self, url: &Url) -> Option<StandIn> {
        let (copy, validators) = self.find(url)?;
        let body = tokio::fs::read(&copy.path).await.ok()?;
        let content_type = if copy.path.extension().is_some_and(|end| end == "html") { "text/html" } else { "" };
        (sha256(&body) == copy.sha256)
            .then(|| StandIn(Response { url: url.clone(), content_type: content_type.into(), body, validators }))
    }

    fn find(&self, url: &Url) -> Option<(&CacheEntry, Validators)> {
        if let Some(copy) = self.by_address.get(address(url)).map(|&index| &self.kept[index]) {
            return Some((copy, copy.validators.clone()));
        }
        // The address may hold a ticket or a time. A date says nothing about a file at another address; a tag does.
        let copy = &self.kept[*pieces(url).find_map(|piece| self.by_piece.get(piece))?];
        let validators = Validators { etag: copy.validators.etag.clone(), last_modified: None };
        (copy.url.origin() == url.origin()).then_some((copy, validators))
    }
}

/// The answer to use if the server says that nothing has changed.
pub(super) struct StandIn(pub Response);

impl StandIn {
    pub fn condition(&self, mut request: RequestBuilder) -> RequestBuilder {
        let Validators { etag, last_modified } = &self.0.validators;
        for (name, value) in [(IF_NONE_MATCH, etag), (IF_MODIFIED_SINCE, last_modified)] {
            if let Some(value) = value {
                request = request.header(name, value);
            }
        }
        request
    }
}

fn address(url: &Url) -> &str {
    &url[..Position::AfterQuery]
}

fn pieces(url: &Url) -> impl Iterator<Item = &str> {
    url[Position::BeforePath..Position::AfterQuery].rsplit(['/', '?', '&', ';']).filter(|piece| !piece.is_empty())
}

/// Only for copies whose tags are seen to tell the site's documents apart. `kept` has the latest run last.
fn telling_pieces(kept: &[CacheEntry]) -> HashMap<String, usize> {
    let mut tags = HashMap::<_, Option<&str>>::new();
    let mut owners = HashMap::<_, (usize, bool)>::new();
    for (index, copy) in kept.iter().enumerate() {
        if let Some(etag) = copy.validators.etag.as_deref().filter(|etag| etag.len() >= SHORTEST_TELLING_ETAG) {
            tags.entry(etag).or_insert(Some(&copy.sha256)).take_if(|owner| *owner != copy.sha256);
        }
        for piece in pieces(&copy.url) {
            // A new revision inherits the pieces of the old one.
            let shared = owners.get(piece).is_some_and(|&(other, shared)| {
                kept[other].run == copy.run && (shared || kept[other].sha256 != copy.sha256)
            });
            owners.insert(piece, (index, shared));
        }
    }
    let has_own_tag = |copy: &CacheEntry| copy.validators.etag.as_deref().and_then(|etag| *tags.get(etag)?).is_some();
    let telling = owners.into_iter().filter(|&(_, (index, shared))| !shared && has_own_tag(&kept[index]));
    telling.filter(|_| tags.len() > 1).map(|(piece, (index, _))| (piece.to_owned(), index)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(path: &str) -> Url {
        format!("https://example.com{path}").parse().unwrap()
    }

    /// HttpCache as `(run, path, content, etag)`.
    fn copies(rows: &[(i64, &str, &str, &str)]) -> HttpCache {
        let kept = rows.iter().map(|&(run, path, content, etag)| {
            let validators = Validators { etag: Some(etag.into()), last_modified: Some("then".into()) };
            CacheEntry { url: url(path), validators, sha256: content.into(), path: PathBuf::new(), run }
        });
        HttpCache::new(kept.collect())
    }

    fn found<'a>(copies: &'a HttpCache, path: &str) -> Option<&'a str> {
        copies.find(&url(path)).map(|(copy, _)| &*copy.sha256)
    }

    #[test]
    fn a_changed_address_finds_the_latest_copy_by_what_stayed_and_sends_no_date() {
        let copies = copies(&[
            (2, "/t2/get?id=1&at=20", "new", "tag-of-the-new"),
            (1, "/t1/get?id=1&at=10", "old", "tag-of-the-old"),
            (2, "/t2/get?id=2&at=20", "other", "tag-of-another"),
        ]);
        assert_eq!(found(&copies, "/t3/get?id=1&at=30"), Some("new"));
        assert_eq!(found(&copies, "/t2/get?id=3&at=20"), None);
        assert_eq!(copies.find(&url("/t3/get?id=2")).unwrap().1.last_modified, None);
    }

    #[test]
    fn a_tag_that_other_files_could_have_counts_only_at_its_own_address() {
        for (first, second) in [("one-for-the-site", "one-for-the-site"), ("1", "2")] {
            let copies = copies(&[(1, "/a.pdf?1", "a", first), (1, "/b.pdf?1", "b", second)]);
            assert_eq!((found(&copies, "/a.pdf?1#top"), found(&copies, "/a.pdf?2")), (Some("a"), None));
        }
    }
}
