//! Suggests a family for pages and skipped documents, and learns from what reviewers decide.
//!
//! `profile` counts a text's words once. The four sources, `address`, `links`, `naming` for meta tags and `keywords`,
//! each give signs, and the `judge` weighs them by the trust that each source has earned.

mod address;
mod case;
mod judge;
mod keywords;
mod links;
mod measure;
mod naming;
mod profile;
mod sign;

use advisor_core::model::Models;
use serde_json::json;

use self::judge::Judge;
pub use self::{
    case::{Case, Choice, family_named},
    measure::measure,
    sign::{NONE, name},
};
use crate::store::{Store, StoreError};

/// How many items are read from the database at once.
const BATCH: usize = 500;

/// Brings the suggestions of one vendor, or of all, up to date.
pub async fn refresh(store: &Store, models: &Models, vendor: Option<&str>) {
    super::shrug_off("the list of suggested families", suggest_outdated(store, models, vendor).await);
}

async fn suggest_outdated(store: &Store, models: &Models, vendor: Option<&str>) -> Result<(), StoreError> {
    let mut due = Vec::new();
    for vendor in store.outdated(vendor, &models.fingerprint()).await? {
        let items = store.ids_of(&vendor).await?;
        profile::update(store, &items.iter().map(|(id, _)| *id).collect::<Vec<_>>()).await?;
        due.push((vendor, items.into_iter().filter(|(_, placed)| !placed).map(|(id, _)| id).collect::<Vec<_>>()));
    }
    if due.iter().any(|(_, ids)| !ids.is_empty()) {
        suggest(store, models, &due.iter().flat_map(|(_, ids)| ids).copied().collect::<Vec<_>>()).await?;
    }
    for (vendor, ids) in &due {
        store.close_suggestions(vendor, ids).await?;
    }
    Ok(())
}

/// Makes and keeps the suggestions for some items.
async fn suggest(store: &Store, models: &Models, ids: &[i64]) -> Result<(), StoreError> {
    let mut judge = Judge::new(store, models).await?;
    for batch in ids.chunks(BATCH) {
        let rows = judge.hear(batch).await?.into_iter().map(|(item, suggestion)| {
            let mut row = json!(suggestion);
            row["page_id"] = json!(item.id);
            row["vendor_id"] = json!(item.vendor_id);
            row["kind"] = json!(if item.datasheet_id.is_some() { "document" } else { "page" });
            row["folder"] = json!(item.folders.last().unwrap_or(&item.url));
            row["url"] = json!(item.url);
            row["title"] = json!(item.title);
            row
        });
        store.keep_suggestions(&rows.collect::<Vec<_>>()).await?;
    }
    Ok(())
}
