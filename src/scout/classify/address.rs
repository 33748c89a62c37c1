//! Signals from the known items in the folders around a URL.

use std::collections::{HashMap, HashSet};

use super::{
    queries::{self, FolderShare, Item},
    signal::{Signal, counted},
};
use crate::db::{Database, DbError};

/// A family stands for a folder once it has so many of its known items, and such a share. `web.folder` agrees.
const DOMINANT_ITEMS: usize = 3;
const DOMINANT_SHARE: f64 = 0.8;
const DOMINANT_WEIGHT: f64 = 0.9;
const MAJORITY_SHARE: f64 = 0.5;
const MAJORITY_WEIGHT: f64 = 0.4;
/// What is left of a signal from a folder further out, and of one from the whole site.
const OUTER_FOLDER_FACTOR: f64 = 0.6;
const SITE_FACTOR: f64 = 0.15;

/// What is known of the folders of the sites that were met so far.
#[derive(Default)]
pub(super) struct Folders {
    sites: HashSet<String>,
    shares: HashMap<String, Vec<FolderShare>>,
}

impl Folders {
    pub async fn cover(&mut self, db: &Database, items: &[Item]) -> Result<(), DbError> {
        let sites = items.iter().filter_map(|item| item.folders.first());
        let new: Vec<_> = sites.filter(|site| self.sites.insert(site.to_string())).map(String::as_str).collect();
        if !new.is_empty() {
            for share in queries::folder_shares(db, &new).await? {
                self.shares.entry(share.folder.clone()).or_default().push(share);
            }
        }
        Ok(())
    }

    fn datasheets_in(&self, folder: &str) -> usize {
        self.shares.get(folder).into_iter().flatten().map(|share| share.items - share.decided).sum()
    }

    /// Looks outwards from the item's own folder, as far as the first of which enough is known.
    pub fn signals(&self, item: &Item) -> Vec<Signal> {
        let (mut signals, mut met) = (Vec::new(), 0);
        for (depth, folder) in item.folders.iter().enumerate().rev() {
            let Some(shares) = self.shares.get(folder) else { continue };
            let known = shares[0].known.saturating_sub(item.known.iter().len());
            if std::mem::replace(&mut met, known) == known {
                continue;
            }
            // A folder such as `/en/` has all of a site's datasheets, and says as little of a page as the site does.
            let is_like_site = item.datasheet_id.is_none()
                && shares.iter().map(|share| share.decided).sum::<usize>() * 2 < shares[0].known
                && self.datasheets_in(folder) == self.datasheets_in(&item.folders[0]);
            let (place, nearness) = match depth {
                0 => ("site", SITE_FACTOR),
                _ if is_like_site => ("folder", SITE_FACTOR),
                _ if depth + 1 == item.folders.len() => ("folder", 1.0),
                _ => ("folder", OUTER_FOLDER_FACTOR),
            };
            for FolderShare { family, items, .. } in shares {
                let items = items - item.known.iter().filter(|own| own.family == *family).count();
                let share = items as f64 / known as f64;
                let counts = format!("{} among {known} known", counted(items, family, "item"));
                let (weight, reason) = if items >= DOMINANT_ITEMS && share >= DOMINANT_SHARE {
                    (DOMINANT_WEIGHT, format!("its {place} {folder} has {counts}, enough to stand for the {place}"))
                } else {
                    (MAJORITY_WEIGHT, format!("its {place} {folder} has {counts}"))
                };
                if share > MAJORITY_SHARE {
                    signals.push(Signal::new(family.as_deref(), weight * share * nearness, reason));
                }
            }
            if known >= DOMINANT_ITEMS {
                break;
            }
        }
        signals
    }
}
