//! The documents that earlier runs have stored, for conditional requests.

use std::{collections::HashMap, path::PathBuf};

use advisor_core::sha256;
use url::{Position, Url};

use super::message::{Response, Validators};
use crate::address::looks_generated;

/// A shorter entity tag, with its quotes, may be a counter that many files share.
const SHORTEST_UNIQUE_ETAG: usize = 10;

/// A document on disk, and the response that brought it.
#[derive(Debug, Clone)]
pub struct CacheEntry {
    pub url: Url,
    pub validators: Validators,
    pub sha256: String,
    pub path: PathBuf,
    /// The Content-Type header, if the document cannot be read without it.
    pub content_type: String,
    /// Higher for a later run.
    pub run: i64,
}

/// The stored documents of one site.
#[derive(Debug, Default)]
pub struct HttpCache {
    entries: Vec<CacheEntry>,
    by_address: HashMap<String, usize>,
    /// Pieces of addresses that belong to one document alone, such as its file name or `id=17`.
    by_piece: HashMap<String, usize>,
}

impl HttpCache {
    pub fn new(mut entries: Vec<CacheEntry>) -> Self {
        entries.retain(|entry| !entry.validators.is_empty());
        entries.sort_by_key(|entry| entry.run);
        let by_address =
            entries.iter().zip(0..).map(|(entry, index)| (address(&entry.url).to_owned(), index)).collect();
        Self { by_piece: unique_pieces(&entries), by_address, entries }
    }

    /// The response to use if the server says that `url` has not changed; `None` also if the file is lost or damaged.
    pub(super) async fn cached_response(&self, url: &Url) -> Option<Response> {
        let (entry, validators) = self.find(url)?;
        let body = tokio::fs::read(&entry.path).await.ok()?;
        let is_html = entry.path.extension().is_some_and(|extension| extension == "html");
        let content_type = if is_html && entry.content_type.is_empty() {
            mime::TEXT_HTML.to_string()
        } else {
            entry.content_type.clone()
        };
        (sha256(&body) == entry.sha256).then(|| Response {
            content_type,
            validators,
            ..Response::saved(url.clone(), body)
        })
    }

    fn find(&self, url: &Url) -> Option<(&CacheEntry, Validators)> {
        if let Some(entry) = self.by_address.get(address(url)).map(|&index| &self.entries[index]) {
            return Some((entry, entry.validators.clone()));
        }
        // The address may hold a session token or a time. A date says nothing about a file at another address,
        // but an entity tag does.
        let entry = &self.entries[*pieces(url).find_map(|piece| self.by_piece.get(piece))?];
        let validators = Validators { etag: entry.validators.etag.clone(), last_modified: None };
        differ_only_in_tokens(&entry.url, url).then_some((entry, validators))
    }
}

fn address(url: &Url) -> &str {
    &url[..Position::AfterQuery]
}

fn pieces(url: &Url) -> impl Iterator<Item = &str> {
    url[Position::BeforePath..Position::AfterQuery].rsplit(['/', '?', '&', ';']).filter(|piece| !piece.is_empty())
}

/// Two files can have one tag, as when they are as large and as old, so the rest of their addresses must agree.
fn differ_only_in_tokens(known: &Url, asked: &Url) -> bool {
    fn name_and_value(piece: &str) -> (&str, &str) {
        piece.split_once('=').unwrap_or(("", piece))
    }
    let are_alike = |(known, asked): (&str, &str)| {
        let ((name, value), (other_name, other_value)) = (name_and_value(known), name_and_value(asked));
        known == asked || name == other_name && looks_generated(value) && looks_generated(other_value)
    };
    known.origin() == asked.origin()
        && pieces(known).count() == pieces(asked).count()
        && pieces(known).zip(pieces(asked)).all(are_alike)
}

/// The latest entry whose address has a certain piece.
struct PieceOwner {
    index: usize,
    /// Whether another document of the same run has it too.
    is_shared: bool,
}

/// The entry that each piece identifies, if its entity tag is unique too. `entries` has the latest run last.
fn unique_pieces(entries: &[CacheEntry]) -> HashMap<String, usize> {
    let is_unique = etag_uniqueness(entries);
    // With a single tag, nothing shows that the site's tags tell documents apart.
    if is_unique.len() <= 1 {
        return HashMap::new();
    }
    let mut owners = HashMap::<&str, PieceOwner>::new();
    for (index, entry) in entries.iter().enumerate() {
        for piece in pieces(&entry.url) {
            // A new revision inherits the pieces of the old one.
            let is_shared = owners.get(piece).is_some_and(|owner| {
                let other = &entries[owner.index];
                other.run == entry.run && (owner.is_shared || other.sha256 != entry.sha256)
            });
            owners.insert(piece, PieceOwner { index, is_shared });
        }
    }
    owners.retain(|_, owner| {
        let etag = entries[owner.index].validators.etag.as_deref();
        !owner.is_shared && etag.is_some_and(|etag| is_unique.get(etag) == Some(&true))
    });
    owners.into_iter().map(|(piece, owner)| (piece.to_owned(), owner.index)).collect()
}

/// For each entity tag that is long enough, whether all entries with it have the same content.
fn etag_uniqueness(entries: &[CacheEntry]) -> HashMap<&str, bool> {
    let mut first_contents = HashMap::new();
    let mut is_unique = HashMap::new();
    for entry in entries {
        if let Some(etag) = entry.validators.etag.as_deref().filter(|etag| etag.len() >= SHORTEST_UNIQUE_ETAG) {
            let first_content = *first_contents.entry(etag).or_insert(&entry.sha256);
            *is_unique.entry(etag).or_insert(true) &= *first_content == entry.sha256;
        }
    }
    is_unique
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(path: &str) -> Url {
        format!("https://example.com{path}").parse().unwrap()
    }

    /// Each row is `(run, path, content, etag)`.
    fn cache(rows: &[(i64, &str, &str, &str)]) -> HttpCache {
        let entries = rows.iter().map(|&(run, path, content, etag)| {
            let validators = Validators { etag: Some(etag.into()), last_modified: Some("then".into()) };
            CacheEntry {
                url: url(path),
                validators,
                sha256: content.into(),
                path: PathBuf::new(),
                content_type: String::new(),
                run,
            }
        });
        HttpCache::new(entries.collect())
    }

    fn found<'a>(cache: &'a HttpCache, path: &str) -> Option<&'a str> {
        cache.find(&url(path)).map(|(entry, _)| &*entry.sha256)
    }

    #[test]
    fn a_changed_address_finds_the_latest_entry_by_what_stayed_and_sends_no_date() {
        let cache = cache(&[
            (2, "/a1b2c2/get?id=1&at=1700000020", "new", "tag-of-the-new"),
            (1, "/a1b2c1/get?id=1&at=1700000010", "old", "tag-of-the-old"),
            (2, "/a1b2c2/get?id=2&at=1700000020", "other", "tag-of-another"),
        ]);
        assert_eq!(found(&cache, "/a1b2c3/get?id=1&at=1700000030"), Some("new"));
        assert_eq!(found(&cache, "/a1b2c2/get?id=3&at=1700000020"), None);
        assert_eq!(cache.find(&url("/a1b2c3/get?id=2&at=1700000030")).unwrap().1.last_modified, None);
    }

    #[test]
    fn a_file_of_the_same_name_in_another_folder_is_another_file() {
        let cache = cache(&[(1, "/a/datasheet.pdf", "a", "tag-of-the-first"), (1, "/b/b.pdf", "b", "tag-of-another")]);
        assert_eq!(found(&cache, "/c/datasheet.pdf"), None);
    }

    #[test]
    fn a_tag_that_other_files_could_have_counts_only_at_its_own_address() {
        for (first, second) in [("one-for-the-site", "one-for-the-site"), ("1", "2")] {
            let cache = cache(&[(1, "/a.pdf?1", "a", first), (1, "/b.pdf?1", "b", second)]);
            assert_eq!((found(&cache, "/a.pdf?1#top"), found(&cache, "/a.pdf?2")), (Some("a"), None));
        }
    }
}
