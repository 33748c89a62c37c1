//! Suggests a family for pages and skipped documents, and learns from what reviewers decide.
//!
//! `profile` counts a text's words once. The four sources, `address`, `links`, `naming` for meta tags and `keywords`,
//! each give signals, and the `classifier` weighs them by the trust that each source has earned.

mod address;
mod classifier;
mod keywords;
mod links;
mod measure;
mod naming;
mod profile;
pub mod queries;
mod review_item;
mod signal;

use std::collections::HashSet;

use advisor_core::model::{Models, Vendor};
use advisor_crawl::navigate::SiteHistory;
use serde_json::json;

use self::{
    classifier::Classifier,
    queries::{State, SuggestionRow},
};
pub use self::{
    measure::measure,
    review_item::{ReviewItem, ReviewerAction, family_named},
    signal::{NONE, name},
};
use crate::db::{Database, DbError};

/// How many items are read from the database at once.
const BATCH: usize = 500;
/// Items that leave a list when they are judged again make room for others, which are then judged too.
const MOST_ROUNDS: usize = 3;

/// Brings the suggestions of one vendor, or of all, up to date.
pub async fn refresh(db: &Database, models: &Models, vendor: Option<&str>) {
    super::log_and_continue("the list of suggested families", suggest_outdated(db, models, vendor).await);
}

/// As [`queries::listed`], with each suggestion made anew, as the item's own page makes it.
pub async fn listed_afresh(
    db: &Database,
    models: &Models,
    state: State,
    family: &str,
    first: i64,
    most: usize,
) -> Result<Vec<SuggestionRow>, DbError> {
    let (mut listed, mut judged) = (queries::listed(db, state, family, first, most).await?, HashSet::new());
    for _ in 0..MOST_ROUNDS {
        let ids: Vec<_> = listed.iter().map(|row| row.id).filter(|id| judged.insert(*id)).collect();
        if ids.is_empty() || state == State::Decided {
            break;
        }
        let suggested = async {
            profile::update(db, &ids).await?;
            suggest(db, models, &ids).await
        };
        suggested.await.or_else(DbError::unless_denial)?;
        listed = queries::listed(db, state, family, first, most).await?;
    }
    Ok(listed)
}

/// What earlier runs and reviewers have found out about a vendor's site, for a search for its families.
pub async fn site_history(db: &Database, models: &Models, vendor: &Vendor) -> Result<SiteHistory, DbError> {
    let sought = models.families.iter().filter(|family| vendor.seeks(family));
    let families: Vec<_> = sought.map(|family| family.name.clone()).collect();
    queries::site_history(db, &vendor.name, &families).await
}

async fn suggest_outdated(db: &Database, models: &Models, vendor: Option<&str>) -> Result<(), DbError> {
    let mut due = Vec::new();
    for vendor in queries::outdated(db, vendor, &models.fingerprint()).await? {
        let items = queries::ids_of(db, &vendor).await?;
        profile::update(db, &items.iter().map(|(id, _)| *id).collect::<Vec<_>>()).await?;
        due.push((vendor, items.into_iter().filter(|(_, placed)| !placed).map(|(id, _)| id).collect::<Vec<_>>()));
    }
    if due.iter().any(|(_, ids)| !ids.is_empty()) {
        suggest(db, models, &due.iter().flat_map(|(_, ids)| ids).copied().collect::<Vec<_>>()).await?;
    }
    for (vendor, ids) in &due {
        queries::close_suggestions(db, vendor, ids).await?;
    }
    Ok(())
}

/// Makes and keeps the suggestions for some items.
async fn suggest(db: &Database, models: &Models, ids: &[i64]) -> Result<(), DbError> {
    let mut classifier = Classifier::new(db, models).await?;
    for batch in ids.chunks(BATCH) {
        let rows = classifier.classify(batch).await?.into_iter().map(|(item, suggestion)| {
            let mut row = json!(suggestion);
            row["page_id"] = json!(item.id);
            row["vendor_id"] = json!(item.vendor_id);
            row["kind"] = json!(if item.datasheet_id.is_some() { "document" } else { "page" });
            row["folder"] = json!(item.folders.last().unwrap_or(&item.url));
            row["url"] = json!(item.url);
            row["title"] = json!(item.title);
            row
        });
        queries::keep_suggestions(db, &rows.collect::<Vec<_>>()).await?;
    }
    Ok(())
}
