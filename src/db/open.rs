//! Finds a database or makes one, and brings its schema and its views up to date.

use std::{path::Path, sync::Arc};

use advisor_core::model::Models;

use super::{
    Database, DbError, Inner,
    archive::Archive,
    embedded::DataFolder,
    migrate::{self, Schema},
    pool::Pool,
    server::Server,
    views::{self, Refresh},
};

impl Database {
    /// Connects, migrates the schema and brings the views in line with `models`.
    pub async fn open(data_dir: &Path, database_url: Option<&str>, models: &Models) -> Result<Self, DbError> {
        let db = Self::connect(data_dir, database_url).await?;
        let prepared = async {
            db.migrate().await?;
            db.rebuild_views(models).await
        };
        match prepared.await {
            Ok(()) => Ok(db),
            Err(error) => db.close_after(async { Err(error) }).await,
        }
    }

    /// Reaches the server at `database_url`, or with none the embedded server of `data_dir`, which is made if need be.
    pub async fn connect(data_dir: &Path, database_url: Option<&str>) -> Result<Self, DbError> {
        let pool = Pool::new(Server::start(data_dir, database_url).await?);
        Ok(Self(Arc::new(Inner { archive: Archive::new(data_dir), pool, needs_vacuum: false.into() })))
    }

    /// As [`Database::connect`], but makes nothing.
    pub(crate) async fn connect_if_there(data_dir: &Path, database_url: Option<&str>) -> Result<Option<Self>, DbError> {
        if database_url.is_none() && matches!(DataFolder::new(data_dir)?.cluster().try_exists(), Ok(false)) {
            return Ok(None);
        }
        Self::connect(data_dir, database_url).await.map(Some)
    }

    /// Where it is, for messages.
    pub(crate) fn describe(&self) -> String {
        self.0.pool.server().map(Server::describe).unwrap_or_default()
    }

    pub(crate) async fn schema(&self) -> Result<Schema, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let schema = migrate::examine(lease.connection()).await;
        lease.finish(schema).await
    }

    /// Sets up the parts database, or brings it up to date.
    pub(crate) async fn migrate(&self) -> Result<(), DbError> {
        if self.schema().await? != Schema::Current {
            self.in_blocking_transaction(|conn| migrate::run(conn, |_| true)).await?;
        }
        Ok(())
    }

    pub(crate) async fn rebuild_views(&self, models: &Models) -> Result<(), DbError> {
        self.refresh_views(models, Refresh::Fully).await
    }

    /// Only ever adds views and columns, and does without if the role may not.
    pub(crate) async fn extend_views(&self, models: &Models) -> Result<(), DbError> {
        self.refresh_views(models, Refresh::OnlyAdding).await.or_else(DbError::unless_denial)?;
        let warned = self.with_connection(async |conn| views::warn_of_empty_columns(conn, &models.families).await);
        // The notice is no reason to fail a role that may read only the families' views.
        warned.await.unwrap_or_else(|error| tracing::debug!("cannot compare the views with the models: {error}"));
        Ok(())
    }

    async fn refresh_views(&self, models: &Models, refresh: Refresh) -> Result<(), DbError> {
        let mut lease = self.0.pool.lease().await?;
        let refreshed = views::refresh(lease.connection(), models, refresh).await;
        lease.finish(refreshed).await
    }
}
