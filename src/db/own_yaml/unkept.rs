//! What was read by YAML of the user's before databases kept any. It stays as it is until that YAML is given.

use advisor_core::model::{Models, OwnFile};
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use serde::Deserialize;

use crate::db::{Database, DbError, query};

/// What set a family apart from the built-in models.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    /// No built-in family had its name.
    Name,
    Columns,
    /// Some file of the models was the user's, perhaps one of another family.
    Rules,
}

/// The families and vendors that await the user's YAML.
#[derive(Default)]
pub struct Unkept {
    pub families: Vec<(String, Difference)>,
    pub vendors: Vec<String>,
}

/// Which of them the YAML of a process stands for.
#[derive(Default)]
pub struct Coverage {
    families: Vec<String>,
    vendors: Vec<String>,
    has_models: bool,
    has_shared_files: bool,
}

impl Unkept {
    pub async fn of(db: &Database) -> Result<Self, DbError> {
        db.with_connection(async |conn| Self::read(conn).await).await
    }

    pub(in crate::db) async fn read(conn: &mut AsyncPgConnection) -> QueryResult<Self> {
        let families = "select array[name, differs_in] from store.own_family order by name";
        Ok(Self {
            families: query::column(conn, families, &[]).await?,
            vendors: query::column(conn, "select vendor from store.own_catalog order by vendor", &[]).await?,
        })
    }

    pub fn beyond(mut self, coverage: &Coverage) -> Self {
        self.families.retain(|(name, difference)| !coverage.has_family(name, *difference));
        self.vendors.retain(|name| !coverage.has_vendor(name));
        self
    }

    pub fn names(&self) -> Vec<String> {
        self.families.iter().map(|(name, _)| name).chain(&self.vendors).cloned().collect()
    }

    /// The families whose views the built-in model would change.
    pub fn with_own_views(self) -> Vec<String> {
        let families = self.families.into_iter();
        families.filter(|(_, difference)| *difference != Difference::Rules).map(|(name, _)| name).collect()
    }
}

impl Coverage {
    pub fn of(models: &Models) -> Self {
        Self {
            families: models.own_families.clone(),
            vendors: models.own.vendors.iter().filter_map(OwnFile::vendor).collect(),
            has_models: !models.own.models.is_empty(),
            has_shared_files: models.own.models.iter().any(OwnFile::is_shared),
        }
    }

    /// The user has chosen the built-in YAML for these families and vendors.
    pub fn giving_up(mut self, names: &[String]) -> Self {
        self.families.extend_from_slice(names);
        self.vendors.extend_from_slice(names);
        self
    }

    pub fn has_family(&self, name: &str, difference: Difference) -> bool {
        self.families.iter().any(|family| family == name)
            || match difference {
                Difference::Name => false,
                Difference::Columns => self.has_shared_files,
                Difference::Rules => self.has_models,
            }
    }

    pub fn has_vendor(&self, name: &str) -> bool {
        self.vendors.contains(&name.to_lowercase())
    }
}

/// Notes that what `coverage` stands for awaits nothing any more.
pub(super) async fn settle(conn: &mut AsyncPgConnection, coverage: &Coverage) -> QueryResult<()> {
    let Unkept { families, vendors } = Unkept::read(conn).await?.beyond(coverage);
    let families: Vec<_> = families.into_iter().map(|(name, _)| name).collect();
    query::execute(conn, "delete from store.own_family where name <> all($1)", &[&families]).await?;
    query::execute(conn, "delete from store.own_catalog where vendor <> all($1)", &[&vendors]).await.map(drop)
}
