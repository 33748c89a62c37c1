//! What applying the models would change in the database. Writes nothing.

mod compare;
mod renames;

use std::pin::pin;

use advisor_core::model::Models;
use futures::{StreamExt, stream};
use serde::Serialize;
use tracing::warn;

use self::compare::Comparison;
pub use self::{compare::Change, renames::LikelyRename};
use crate::{
    mine::read_archived,
    reader::Reader,
    store::{Gist, Store, StoreError, remodel::Alteration},
};

#[derive(Default, Serialize)]
pub struct Diff {
    /// How many documents were read again.
    pub read: usize,
    pub failed: usize,
    pub views: Vec<Alteration>,
    pub likely_renames: Vec<LikelyRename>,
    /// Families in the database that the models lack. They stay as they are.
    pub families_without_model: Vec<String>,
    pub changes: Vec<Change>,
}

impl Diff {
    pub async fn of(store: &Store, models: &Models, reader: &Reader, on_sheet: &dyn Fn()) -> Result<Self, StoreError> {
        let mut diff = Self { families_without_model: store.families().await?, ..Self::default() };
        diff.families_without_model.retain(|family| models.family(family).is_none());
        for family in &models.families {
            diff.views.extend(store.alterations(family).await?);
        }
        for vendor in store.outdated_vendors().await? {
            diff.read_vendor(&vendor, store, reader, on_sheet).await?;
        }
        diff.likely_renames = renames::likely(&diff.views, &diff.changes);
        diff.changes.sort_by_key(|change| change.change);
        Ok(diff)
    }

    /// All families are read first, since an edit to one can take a sheet from another.
    pub fn keep_family(&mut self, family: &str) {
        self.views.retain(|alteration| alteration.family == family);
        self.likely_renames.retain(|rename| rename.family == family);
        self.families_without_model.clear();
        self.changes.retain(|change| change.family == family);
    }

    async fn read_vendor(
        &mut self,
        vendor: &str,
        store: &Store,
        reader: &Reader,
        on_sheet: &dyn Fn(),
    ) -> Result<(), StoreError> {
        let outdated = store.holdings(vendor).await?.into_iter().filter(|holding| holding.is_outdated);
        let readings = stream::iter(outdated).map(async |holding| {
            let (parts, values) = store.stored_reading(holding.datasheet_id).await?;
            let is_superseded = matches!(holding.gist, Gist::Datasheet { .. }) && !parts.iter().any(|it| it.is_current);
            let reading = if is_superseded { None } else { Some(read_archived(reader, vendor, &holding).await) };
            Ok::<_, StoreError>((holding, parts, values, reading))
        });
        let mut readings = pin!(readings.buffered(reader.workers() * 2));
        while let Some((holding, parts, values, reading)) = readings.next().await.transpose()? {
            match reading {
                None => continue,
                Some(Ok((_, outcome))) => {
                    let (holding, views) = (&holding, &self.views);
                    let comparison = Comparison { vendor, holding, parts: &parts, values: &values, views };
                    self.changes.extend(comparison.with(&outcome));
                    self.read += 1;
                }
                Some(Err(error)) if error.is_by_choice() => {}
                Some(Err(error)) => {
                    warn!("{} ({}): {error}", holding.url, holding.path.display());
                    self.failed += 1;
                }
            }
            on_sheet();
        }
        Ok(())
    }
}
