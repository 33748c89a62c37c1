//! The account of one vendor's run: what was done, skipped and failed.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
    sync::{Mutex, PoisonError},
};

use advisor_core::lifecycle::Status;
use advisor_crawl::navigate::DoubtedPage;
use url::Url;

use crate::parts::{Failure, Note, SkippedLink};

/// Why something was deliberately left. None of these is a failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Forbidden,
    OffSite,
    DeadLink,
    /// A page that was only a guess gave an error.
    FailedGuess,
    NoDatasheet,
    NeedsOcr,
    NeedsBrowser,
    Duplicate,
}

impl Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Forbidden => "forbidden by robots.txt",
            Self::OffSite => "on other hosts",
            Self::DeadLink => "not found",
            Self::FailedGuess => "unavailable and unpromising",
            Self::NoDatasheet => "not a datasheet",
            Self::NeedsOcr => "in need of OCR",
            Self::NeedsBrowser => "in need of a browser",
            Self::Duplicate => "seen under another address",
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RunStats {
    /// Pages read in search of datasheets.
    pub pages: usize,
    /// Documents handed to the extractor.
    pub documents: usize,
    /// Datasheets that are now in the database.
    pub datasheets: usize,
    /// Those of them that it did not hold before.
    pub new_datasheets: usize,
    /// Those that were found by a search, after their address had gone dead.
    pub moved: usize,
    pub parts: usize,
    pub skips: BTreeMap<Skip, usize>,
    /// What probably cost datasheets.
    pub failures: Vec<Failure>,
    /// What else may hide parts that the vendor still lists.
    pub skipped_links: Vec<SkippedLink>,
    /// What the site or a feed says of its parts.
    pub statuses: Vec<Status>,
    pub notes: Vec<Note>,
    /// The addresses of known datasheets that no longer exist.
    pub dead_datasheets: Vec<String>,
    /// The SHA-256 of those behind pages that are not believed.
    pub hidden_datasheets: Vec<String>,
    /// How many of the pages were shown in the browser.
    pub rendered: usize,
}

/// The counts while the stages write to it. It logs each skip and failure as it happens.
pub(super) struct RunRecorder<'a> {
    stats: Mutex<RunStats>,
    on_change: &'a (dyn Fn(&RunStats) + Sync),
}

impl<'a> RunRecorder<'a> {
    pub fn new(on_change: &'a (dyn Fn(&RunStats) + Sync)) -> Self {
        Self { stats: Mutex::default(), on_change }
    }

    pub fn update(&self, change: impl FnOnce(&mut RunStats)) {
        let mut stats = self.stats.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut stats);
        (self.on_change)(&stats);
    }

    pub fn read<T>(&self, look: impl FnOnce(&RunStats) -> T) -> T {
        look(&self.stats.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A skip is `notable` if it was meant to be a datasheet. The others are named only in verbose output.
    pub fn skip(&self, url: &Url, skip: Skip, cause: impl Display, notable: bool) {
        if notable {
            tracing::info!("skipped {url}: {cause}");
        } else {
            tracing::debug!("skipped {url}: {cause}");
        }
        self.update(|stats| *stats.skips.entry(skip).or_default() += 1);
    }

    pub fn fail(&self, url: &Url, cause: impl Display) {
        tracing::warn!("{url}: {cause}");
        self.update(|stats| stats.failures.push(Failure { url: url.to_string(), cause: cause.to_string() }));
    }

    /// Notes a skipped link that parts may lie behind, so that they are not taken for unlisted.
    pub fn skipped_link(&self, url: &Url, gone: bool) {
        self.update(|stats| stats.skipped_links.push(SkippedLink { url: url.to_string(), gone }));
    }

    /// Names a page whose answer is not believed, and keeps the parts behind it listed.
    pub fn doubt(&self, DoubtedPage { url, doubt, datasheets }: DoubtedPage) {
        let note = format!("{doubt}; this is taken for a passing fault of the site");
        tracing::warn!("{url}: {note}");
        self.update(|stats| {
            stats.hidden_datasheets.extend(datasheets);
            stats.notes.push(Note { url: url.to_string(), note });
        });
    }

    pub fn note(&self, url: impl Display, note: impl Display) {
        tracing::info!("{url}: {note}");
        self.update(|stats| stats.notes.push(Note { url: url.to_string(), note: note.to_string() }));
    }

    pub fn state(&self, statuses: impl IntoIterator<Item = Status>) {
        self.update(|stats| stats.statuses.extend(statuses));
    }

    pub fn close(self) -> RunStats {
        self.stats.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
