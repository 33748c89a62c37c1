//! How a command gets its database, and the models that go with it.

use std::path::{self, Path};

use advisor_core::model::{Models, OwnFile, OwnYaml};
use anyhow::{Context, Result, anyhow, ensure};
use tracing::{info, warn};

use super::Globals;
use crate::{
    db::{
        Database, DbError, Schema,
        own_yaml::{self, Coverage, Unkept},
    },
    shipped,
};

/// What a command may do to the database when it opens it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Access {
    /// Nothing at all.
    Inspect,
    /// Migrate it, and add views and columns.
    Read,
    /// As `Read`, and set up a parts database where there is no table yet. For commands that store no datasheet.
    Annotate,
    /// Migrate it, keep the YAML that was given, and rebuild the views by it.
    Update,
    /// As `Update`, and set up a parts database if there is none.
    Load,
}

impl Globals {
    /// Opens the database, does the work and closes it. The models are the shipped ones, with the YAML that the database
    /// keeps laid over them, and that of `--models` and `--vendors` over both.
    pub async fn with_database<T>(
        &self,
        access: Access,
        work: impl AsyncFnOnce(&Database, &Models) -> Result<T>,
    ) -> Result<T> {
        self.with_database_after(access, |_| Ok(()), async |db, models, ()| work(db, models).await).await
    }

    /// As [`Self::with_database`], but nothing is made or changed unless `check` accepts the command's input.
    pub async fn with_database_after<Checked, T>(
        &self,
        access: Access,
        check: impl FnOnce(&Models) -> Result<Checked>,
        work: impl AsyncFnOnce(&Database, &Models, Checked) -> Result<T>,
    ) -> Result<T> {
        let Some(db) = Database::connect_if_there(self.data_dir(), self.database_url()).await? else {
            if !access.may_set_up(Schema::Empty) {
                return Err(no_parts_database(&self.data_dir().display().to_string()));
            }
            let models = self.models_of_files()?;
            let checked = check(&models)?;
            let db = Database::connect(self.data_dir(), None).await?;
            let opened =
                async { work(&db, &self.prepare(&db, access, models, &OwnYaml::default()).await?, checked).await };
            return db.close_after(opened).await;
        };
        db.close_after(async {
            let schema = db.schema().await?;
            if !schema.has_parts() && !access.may_set_up(schema) {
                return Err(no_parts_database(&db.describe()));
            }
            let kept = own_yaml::kept(&db).await?;
            let models = self.models_over(&kept)?;
            let checked = check(&models)?;
            work(&db, &self.prepare(&db, access, models, &kept).await?, checked).await
        })
        .await
    }

    /// As [`Self::with_database`] to read, but where there is no parts database the work gets `None`, and nothing is made.
    pub async fn with_optional_database<T>(
        &self,
        work: impl AsyncFnOnce(Option<&Database>, &Models) -> Result<T>,
    ) -> Result<T> {
        let Some(db) = Database::connect_if_there(self.data_dir(), self.database_url()).await? else {
            return work(None, &self.models_of_files()?).await;
        };
        db.close_after(async {
            if !db.schema().await?.has_parts() {
                return work(None, &self.models_of_files()?).await;
            }
            let kept = own_yaml::kept(&db).await?;
            work(Some(&db), &self.prepare(&db, Access::Read, self.models_over(&kept)?, &kept).await?).await
        })
        .await
    }

    /// The parts database as it is and without its models, so that it opens even if they have a mistake.
    pub(super) async fn with_bare_database<T>(&self, work: impl AsyncFnOnce(&Database) -> Result<T>) -> Result<T> {
        let db = Database::connect_if_there(self.data_dir(), self.database_url()).await?;
        let db = db.ok_or_else(|| no_parts_database(&self.data_dir().display().to_string()))?;
        db.close_after(async {
            if db.schema().await?.has_parts() { work(&db).await } else { Err(no_parts_database(&db.describe())) }
        })
        .await
    }

    pub(super) fn models_over(&self, kept: &OwnYaml) -> Result<Models> {
        if kept.is_empty() {
            return self.models_of_files();
        }
        let given = self.given_yaml()?;
        let models = shipped::models_with(given.laid_over(kept));
        if !given.is_empty() {
            return Ok(models?);
        }
        models
            .context("the YAML that the database keeps has a mistake; `advisor model files --into DIR` gives it to you")
    }

    /// `models` were laid over `kept`.
    async fn prepare(&self, db: &Database, access: Access, models: Models, kept: &OwnYaml) -> Result<Models> {
        match access {
            Access::Inspect => {
                let cause = "an older version has filled it; `advisor sql 'select 1'` migrates it";
                ensure!(db.schema().await? == Schema::Current, DbError::Unsuitable(cause.into()));
                Ok(models)
            }
            Access::Read | Access::Annotate => {
                if access == Access::Annotate && !db.schema().await?.has_parts() {
                    info!("setting up a new parts database in {}", db.describe());
                }
                match db.migrate().await {
                    Ok(()) => db.extend_views(&models).await?,
                    Err(error) => error.unless_denial()?,
                }
                Ok(models)
            }
            Access::Update | Access::Load => self.apply(db, models, kept).await,
        }
    }

    async fn apply(&self, db: &Database, models: Models, kept: &OwnYaml) -> Result<Models> {
        db.migrate().await?;
        let locks = db.lock_session().await?;
        let applying = async {
            let kept_by_now = own_yaml::kept(db).await?;
            let models = if kept_by_now == *kept { models } else { self.models_over(&kept_by_now)? };
            own_yaml::keep(db, &models, &[]).await?;
            db.rebuild_views(&models).await?;
            anyhow::Ok(models)
        };
        locks.lock(own_yaml::LOCK).await?;
        let models = locks.hold_during(applying).await?;
        warn_of_deleted(&models.own.models, self.models.as_deref());
        warn_of_deleted(&models.own.vendors, self.vendors.as_deref());
        warn_of_unkept(&Unkept::of(db).await?.beyond(&Coverage::of(&models)));
        Ok(models)
    }
}

impl Access {
    fn may_set_up(self, schema: Schema) -> bool {
        self == Self::Load || (self == Self::Annotate && schema == Schema::Empty)
    }
}

fn no_parts_database(place: &str) -> anyhow::Error {
    anyhow!(
        "No parts database here: {place}. Check --data-dir and DATABASE_URL, or make one with `advisor load` or \
         `advisor mine`"
    )
}

/// Deleting a file is not enough to take it out of the database.
fn warn_of_deleted(files: &[OwnFile], given: Option<&Path>) {
    let Some(folder) = given.and_then(|folder| path::absolute(folder).ok()) else { return };
    for OwnFile { name, path, .. } in files {
        if Path::new(path).starts_with(&folder) && !Path::new(path).exists() {
            warn!("{path} is gone, but the database keeps it until `advisor model reset {name}`");
        }
    }
}

fn warn_of_unkept(Unkept { families, vendors }: &Unkept) {
    let families: Vec<_> = families.iter().map(|(name, _)| name.clone()).collect();
    for (names, what, option) in [(&families, "models", "--models"), (vendors, "catalogs", "--vendors")] {
        if !names.is_empty() {
            warn!(
                "the datasheets of {} were read with {what} of your own that the database does not have, so they are \
                 not read again; give {option} once, or see `advisor model reset {}`",
                names.join(", "),
                names.join(" ")
            );
        }
    }
}
