//! What applying the models would change in the database. Writes nothing.

mod compare;
mod renames;

use std::pin::pin;

use advisor_core::model::Models;
use futures::{StreamExt, stream};
use serde::Serialize;
use tracing::warn;

use self::compare::DocumentDiff;
pub use self::{compare::Change, renames::LikelyRename};
use super::queries;
use crate::{
    db::{
        Database, DbError,
        views::{self, Alteration},
    },
    parts::{self, Fingerprints, OutcomeSummary, read_archived},
    worker::WorkerPool,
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
    /// `given_up` names the families and vendors that are to change to the built-in YAML.
    pub async fn of(
        db: &Database,
        models: &Models,
        given_up: &[String],
        workers: &WorkerPool,
        on_sheet: &dyn Fn(),
    ) -> Result<Self, DbError> {
        let mut diff = Self { families_without_model: views::family_names(db).await?, ..Self::default() };
        let mut left_alone = views::without_own_model(db, models).await?;
        left_alone.retain(|family| !given_up.contains(family));
        diff.families_without_model.retain(|family| models.family(family).is_none() || left_alone.contains(family));
        for family in models.families.iter().filter(|family| !left_alone.contains(&family.name)) {
            diff.views.extend(views::alterations(db, family).await?);
        }
        let fingerprints = Fingerprints::new(models).giving_up(given_up);
        for vendor in parts::outdated_vendors(db, &fingerprints).await? {
            diff.read_vendor(&vendor, db, &fingerprints, workers, on_sheet).await?;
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
        db: &Database,
        fingerprints: &Fingerprints,
        workers: &WorkerPool,
        on_sheet: &dyn Fn(),
    ) -> Result<(), DbError> {
        let outdated =
            parts::stored_documents(db, fingerprints, vendor).await?.into_iter().filter(|stored| stored.is_outdated);
        let readings = stream::iter(outdated).map(async |stored| {
            let (parts, values) = queries::stored_reading(db, stored.datasheet_id).await?;
            let is_superseded =
                matches!(stored.summary, OutcomeSummary::Datasheet { .. }) && !parts.iter().any(|it| it.is_current);
            let reading = if is_superseded { None } else { Some(read_archived(workers, vendor, &stored).await) };
            Ok::<_, DbError>((stored, parts, values, reading))
        });
        let mut readings = pin!(readings.buffered(workers.size() * 2));
        while let Some((stored, parts, values, reading)) = readings.next().await.transpose()? {
            match reading {
                None => continue,
                Some(Ok((_, outcome))) => {
                    let (stored, views) = (&stored, &self.views);
                    let comparison = DocumentDiff { vendor, document: stored, parts: &parts, values: &values, views };
                    self.changes.extend(comparison.with(&outcome));
                    self.read += 1;
                }
                Some(Err(error)) if error.is_by_choice() => {}
                Some(Err(error)) => {
                    warn!("{} ({}): {error}", stored.url, stored.path.display());
                    self.failed += 1;
                }
            }
            on_sheet();
        }
        Ok(())
    }
}
