//! The directory: stored pages and documents in the models' categories, as sites with abstracts, and a search of them.

mod descriptor;
mod menu;
mod reading;
mod sites;
mod summary;

use advisor_core::model::Models;
use tracing::{debug, info, warn};

use self::{menu::Menu, reading::Reading, summary::Summariser};
use crate::store::{
    Store, StoreError,
    directory::{Findings, Shelf},
};

/// The score that a category asks for. Its first term gives 0.77 in a title, 0.57 in a heading and 0.33 in the opening.
const THRESHOLD: f32 = 0.55;
/// The share of its best family's score that a page needs in a further family.
const RIVAL_SHARE: f32 = 0.4;
/// The share of their runs of words that mirrors have in common.
const LIKENESS: f32 = 0.7;
const READ_AT_ONCE: usize = 50;
/// So many entries take long enough that the user should know what is going on.
const SLOW_FROM: usize = 1000;
/// Ranking unpacks all the words of each match.
pub const MOST_RANKED: usize = 2000;
const LONGEST_SEARCH: usize = 300;

/// What a refresh does with the descriptors that are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Descriptors {
    /// Brings them in line with the models.
    Replace,
    /// Only adds those of new families, since a reader's models may not be those of the nightly run.
    Keep,
}

/// Brings the directory up to date. One who keeps the descriptors leaves that to a process that is at it already.
pub async fn refresh(store: &Store, models: &Models, descriptors: Descriptors) {
    let refreshed = async {
        if !store.lock_directory(descriptors == Descriptors::Replace).await? {
            return Ok(());
        }
        let done = async {
            describe(store, models, descriptors).await?;
            file_changes(store).await
        };
        done.await.and(store.unlock_directory().await)
    };
    super::shrug_off("the directory", refreshed.await);
}

async fn describe(store: &Store, models: &Models, descriptors: Descriptors) -> Result<(), StoreError> {
    let (stored, replaces) = (store.described_families().await?, descriptors == Descriptors::Replace);
    let mut categories = descriptor::categories(&models.families);
    categories.retain(|new| match stored.iter().find(|(family, ..)| *family == new.family) {
        Some((_, digest, _)) => replaces && *digest != new.digest,
        None => true,
    });
    let dropped =
        stored.iter().filter(|(family, _, has_view)| replaces && !has_view && models.family(family).is_none());
    let families: Vec<_> =
        categories.iter().map(|new| new.family).chain(dropped.map(|(family, ..)| &**family)).collect();
    if families.is_empty() { Ok(()) } else { store.describe(&families, &categories).await }
}

async fn file_changes(store: &Store) -> Result<(), StoreError> {
    let hosts = store.enter_items().await?;
    if hosts.is_empty() {
        return Ok(());
    }
    match store.entries_due().await? {
        due @ SLOW_FROM.. => info!("bringing the directory up to date: {due} pages and documents are to be filed"),
        _ => debug!("bringing the directory up to date"),
    }
    for host in &hosts {
        read_host(store, host).await?;
    }
    store.file_entries(THRESHOLD, RIVAL_SHARE, LIKENESS).await?;
    let summariser = Summariser::new(store.weighted_terms().await?);
    for host in &hosts {
        let mut sites = sites::cluster(&store.members_on(host).await?, &store.links_on(host).await?);
        for site in &mut sites {
            site.summary = summariser.summarise(&site.category, &store.own_texts(site.best()).await?);
        }
        store.keep_sites(host, &sites).await?;
    }
    store.settle_hosts().await
}

async fn read_host(store: &Store, host: &str) -> Result<(), StoreError> {
    let menu = Menu::of(&store.sample_pages(host).await?);
    store.keep_menu(host, &menu).await?;
    loop {
        let texts = store.unread_entries(host, READ_AT_ONCE).await?;
        if texts.is_empty() {
            return Ok(());
        }
        let readings: Vec<_> = texts.into_iter().map(|text| Reading::of(menu.strip(text))).collect();
        if store.keep_readings(&readings).await.is_ok() {
            continue;
        }
        // One text that PostgreSQL refuses must not hold up the others.
        for reading in readings {
            if let Err(error) = store.keep_readings(&[&reading]).await {
                if error.is_fatal() {
                    return Err(error);
                }
                warn!("the words of `{}` are not in the directory: {error}", reading.title);
                store.keep_readings(&[Reading { page_id: reading.page_id, ..Reading::default() }]).await?;
            }
        }
    }
}

/// A question that the directory cannot answer.
#[derive(Debug, thiserror::Error)]
pub enum DirectoryError {
    #[error("there is no category `{name}`; there are {known}")]
    NoSuchCategory { name: String, known: String },
    #[error("give a word to look for; exclusions and words as common as `the` are not enough")]
    NoWords,
    #[error("a search may have {LONGEST_SEARCH} characters")]
    TooLong,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The categories, family by family, with each type after its parent.
pub struct Tree(pub Vec<Shelf>);

impl Tree {
    pub fn get(&self, name: &str) -> Result<&Shelf, DirectoryError> {
        self.0.iter().find(|shelf| shelf.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<_> = self.0.iter().map(|shelf| &*shelf.name).collect();
            DirectoryError::NoSuchCategory { name: name.into(), known: known.join(", ") }
        })
    }

    /// The categories above one, from its family down.
    pub fn above(&self, shelf: &Shelf) -> Vec<&Shelf> {
        let parent = |child: &Shelf| self.get(child.parent.as_deref()?).ok();
        let mut above: Vec<_> =
            std::iter::successors(parent(shelf), |child| parent(child)).take(self.0.len()).collect();
        above.reverse();
        above
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|shelf| shelf.sites == 0)
    }
}

/// Searches all pages and documents, or those of a category, for words as a web search engine takes them.
pub async fn find(
    store: &Store,
    words: &str,
    within: Option<&Shelf>,
    offset: usize,
    limit: usize,
) -> Result<Findings, DirectoryError> {
    if words.chars().count() > LONGEST_SEARCH {
        return Err(DirectoryError::TooLong);
    }
    let found = store.find_words(words, within.map(|shelf| &*shelf.name), [offset, limit, MOST_RANKED]).await?;
    if found.has_words { Ok(found) } else { Err(DirectoryError::NoWords) }
}
