//! The directory: stored pages and documents in the models' categories, as sites with abstracts, and a search of them.

mod descriptor;
mod entry_words;
mod menu;
pub mod queries;
mod sites;
mod summary;
mod terms;

use std::{collections::HashMap, slice};

use advisor_core::model::Models;
use tokio::sync::Mutex;
use tracing::{debug, info, warn};

use self::{
    entry_words::EntryWords,
    menu::Menu,
    queries::{Category, SearchResults},
    sites::Cluster,
    summary::Summariser,
    terms::TermCounter,
};
use super::full_text::{Lexer, Marker, Packages, TextQuery};
use crate::db::{Database, DbError, LockKey};

/// The score that a category asks for. Its first term gives 0.77 in a title, 0.57 in a heading and 0.33 in the opening.
const THRESHOLD: f32 = 0.55;
/// The share of its best family's score that a page needs in a further family.
const RIVAL_SHARE: f32 = 0.4;
/// The share of their runs of words that mirrors have in common.
const LIKENESS: f32 = 0.7;
const READ_AT_ONCE: usize = 50;
const SUMMARISED_AT_ONCE: usize = 40;
/// So many entries take long enough that the user should know what is going on.
const SLOW_FROM: usize = 1000;
/// Ranking unpacks all the words of each match.
pub const MOST_RANKED: usize = 2000;
const LONGEST_SEARCH: usize = 300;

/// The lock under which one process refreshes.
const REFRESH_LOCK: LockKey = LockKey::Single(i64::from_be_bytes(*b"advisord"));

/// What a refresh does with the descriptors that are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Descriptors {
    /// Brings them in line with the models.
    Replace,
    /// Only adds those of new families, since a reader's models may not be those of the nightly run.
    Keep,
}

/// Brings the directory up to date. One who keeps the descriptors leaves that to a process that is at it already.
pub async fn refresh(db: &Database, models: &Models, descriptors: Descriptors) {
    super::log_and_continue("the directory", refresh_under_lock(db, models, descriptors).await);
}

async fn refresh_under_lock(db: &Database, models: &Models, descriptors: Descriptors) -> Result<(), DbError> {
    // Within a process each refresh waits for its turn, so that it sees what its caller has just stored.
    static TURN: Mutex<()> = Mutex::const_new(());
    let _turn = TURN.lock().await;
    let locks = db.lock_session().await?;
    if descriptors == Descriptors::Replace {
        locks.lock(REFRESH_LOCK).await?;
    } else if !locks.try_lock(REFRESH_LOCK).await? {
        return Ok(());
    }
    let refreshed = locks
        .hold_during(async {
            describe(db, models, descriptors).await?;
            file_changes(db).await
        })
        .await;
    refreshed.and(locks.unlock(REFRESH_LOCK).await)
}

async fn describe(db: &Database, models: &Models, descriptors: Descriptors) -> Result<(), DbError> {
    let (stored, replaces) = (queries::described_families(db).await?, descriptors == Descriptors::Replace);
    let mut categories = descriptor::categories(&models.families);
    categories.retain(|new| match stored.iter().find(|(family, ..)| *family == new.family) {
        Some((_, digest, _)) => digest.is_empty() || (replaces && *digest != new.digest),
        None => true,
    });
    let dropped =
        stored.iter().filter(|(family, _, has_view)| replaces && !has_view && models.family(family).is_none());
    let families: Vec<_> =
        categories.iter().map(|new| new.family).chain(dropped.map(|(family, ..)| &**family)).collect();
    if families.is_empty() { Ok(()) } else { queries::describe(db, &families, &categories).await }
}

async fn file_changes(db: &Database) -> Result<(), DbError> {
    let hosts = queries::enter_items(db).await?;
    if hosts.is_empty() {
        return Ok(());
    }
    match queries::entries_due(db).await? {
        due @ SLOW_FROM.. => info!("bringing the directory up to date: {due} pages and documents are to be filed"),
        _ => debug!("bringing the directory up to date"),
    }
    let counter = TermCounter::new(queries::signed_terms(db).await?);
    for host in &hosts {
        read_host(db, host, &counter).await?;
    }
    queries::file_entries(db, THRESHOLD, RIVAL_SHARE, LIKENESS).await?;
    let summariser = Summariser::new(queries::weighted_terms(db).await?);
    for host in &hosts {
        let mut sites = sites::cluster(&queries::members_on(db, host).await?, &queries::links_on(db, host).await?);
        for some in sites.chunks_mut(SUMMARISED_AT_ONCE) {
            summarise(db, some, &summariser).await?;
        }
        queries::keep_sites(db, host, &sites).await?;
    }
    queries::mark_hosts_fresh(db).await
}

async fn summarise(db: &Database, sites: &mut [Cluster], summariser: &Summariser) -> Result<(), DbError> {
    let best: Vec<_> = sites.iter().flat_map(Cluster::best).copied().collect();
    let texts: HashMap<_, _> =
        queries::own_texts(db, &best).await?.into_iter().map(|text| (text.page_id, text)).collect();
    for site in sites {
        let own: Vec<_> = site.best().iter().filter_map(|id| texts.get(id).cloned()).collect();
        site.summary = summariser.summarise(&site.category, &own);
    }
    Ok(())
}

async fn read_host(db: &Database, host: &str, counter: &TermCounter) -> Result<(), DbError> {
    let menu = Menu::of(&queries::sample_pages(db, host).await?);
    queries::keep_menu(db, host, &menu).await?;
    loop {
        let texts = queries::unread_entries(db, host, READ_AT_ONCE).await?;
        if texts.is_empty() {
            return Ok(());
        }
        let mut lexer = Lexer::default();
        let entries: Vec<_> =
            texts.into_iter().map(|text| EntryWords::of(menu.strip(text), &mut lexer, counter)).collect();
        if queries::keep_entry_words(db, &entries).await.is_ok() {
            continue;
        }
        // One text that PostgreSQL refuses must not hold up the others.
        for entry in entries {
            if let Err(error) = queries::keep_entry_words(db, slice::from_ref(&entry)).await {
                if error.is_fatal() {
                    return Err(error);
                }
                warn!("the words of `{}` are not in the directory: {error}", entry.caption);
                queries::keep_entry_words(db, &[EntryWords { page_id: entry.page_id, ..EntryWords::default() }])
                    .await?;
            }
        }
    }
}

/// A question that the directory cannot answer.
#[derive(Debug, thiserror::Error)]
pub enum DirectoryError {
    #[error("there is no category `{name}`; there are {known}")]
    NoSuchCategory { name: String, known: String },
    #[error("give a word to look for; exclusions and marks are not enough")]
    NoWords,
    #[error("a search may have {LONGEST_SEARCH} characters")]
    TooLong,
    #[error(transparent)]
    Database(#[from] DbError),
}

/// The categories, family by family, with each type after its parent.
pub struct Tree(pub Vec<Category>);

impl Tree {
    pub fn get(&self, name: &str) -> Result<&Category, DirectoryError> {
        self.0.iter().find(|category| category.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<_> = self.0.iter().map(|category| &*category.name).collect();
            DirectoryError::NoSuchCategory { name: name.into(), known: known.join(", ") }
        })
    }

    /// The categories above one, from its family down.
    pub fn above(&self, category: &Category) -> Vec<&Category> {
        let parent = |child: &Category| self.get(child.parent.as_deref()?).ok();
        let mut above: Vec<_> =
            std::iter::successors(parent(category), |child| parent(child)).take(self.0.len()).collect();
        above.reverse();
        above
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|category| category.sites == 0)
    }
}

/// Reads words as a web search engine takes them.
pub fn parse_query(words: &str, models: &Models) -> Result<TextQuery, DirectoryError> {
    if words.chars().count() > LONGEST_SEARCH {
        return Err(DirectoryError::TooLong);
    }
    Ok(TextQuery::parse(words, &Packages::of(models)))
}

/// Searches all pages and documents, or those of a category.
pub async fn find(
    db: &Database,
    models: &Models,
    words: &str,
    within: Option<&Category>,
    offset: usize,
    limit: usize,
) -> Result<SearchResults, DirectoryError> {
    let query = parse_query(words, models)?;
    if query.is_empty() {
        return Err(DirectoryError::NoWords);
    }
    let category = within.map(|category| &*category.name);
    let mut found = queries::find_words(db, &query, category, [offset, limit, MOST_RANKED]).await?;
    let mut marker = Marker::new(&query);
    for hit in &mut found.hits {
        let (page, snippet) = marker.snippet(&hit.contents);
        (hit.page, hit.snippet) = (hit.datasheet_id.map(|_| page), snippet);
    }
    Ok(found)
}
