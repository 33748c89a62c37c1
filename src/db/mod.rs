//! PostgreSQL and the datasheet archive: connections, migrations, generated views and users' read-only SQL.
//!
//! Features keep their own queries, and run them in one of two ways: with Diesel's builder, or with the helpers of
//! [`query`].

mod address;
mod archive;
#[cfg(feature = "embedded")]
mod embedded;
mod error;
mod locks;
mod migrate;
mod pool;
pub mod query;
pub(crate) mod schema;
mod server;
mod tls;
mod user_sql;
pub(crate) mod views;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use advisor_core::model::Models;
use diesel::QueryResult;
use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use serde::de::DeserializeOwned;

use self::{archive::Archive, pool::Pool, server::Server, views::Refresh};
pub(crate) use self::{
    archive::Archived,
    locks::{LockKey, LockSession},
    query::storable,
};
pub use self::{
    error::DbError,
    query::Params,
    user_sql::{Cell, Rows},
};

/// A handle to the database and the archive. Its clones share one pool of connections.
#[derive(Clone)]
pub struct Database(Arc<Inner>);

struct Inner {
    archive: Archive,
    pool: Pool,
    needs_vacuum: AtomicBool,
}

/// Names the future of an async closure, so that it can be required to be `Send`, as Diesel's transactions do.
pub trait AsyncWork<Argument, Output>: FnOnce(Argument) -> Self::Future {
    type Future: Future<Output = Output>;
}

impl<Work, Argument, Fut: Future> AsyncWork<Argument, Fut::Output> for Work
where
    Work: FnOnce(Argument) -> Fut,
{
    type Future = Fut;
}

/// Opening and closing.
impl Database {
    /// Connects to `database_url`, or with none starts the embedded server in `data_dir`.
    /// Then migrates the schema and brings the views in line with `models`.
    pub async fn open(data_dir: &Path, database_url: Option<&str>, models: &Models) -> Result<Self, DbError> {
        let db = Self::start(data_dir, database_url).await?;
        let prepared = db.prepare(models, Refresh::Fully).await;
        db.close_on_error(prepared).await
    }

    /// As [`Database::open`], but only ever adds views and columns, and does without if the role may not.
    pub async fn open_for_reading(
        data_dir: &Path,
        database_url: Option<&str>,
        models: &Models,
    ) -> Result<Self, DbError> {
        let db = Self::start(data_dir, database_url).await?;
        let prepared = match db.prepare(models, Refresh::OnlyAdding).await {
            Err(error) if error.is_denial() => Ok(()),
            other => other,
        };
        let db = db.close_on_error(prepared).await?;
        let warned = db.with_connection(async |conn| views::warn_of_empty_columns(conn, &models.families).await).await;
        // The notice is no reason to fail a role that may read only the families' views.
        warned.unwrap_or_else(|error| tracing::debug!("cannot compare the views with the models: {error}"));
        Ok(db)
    }

    /// As [`Database::open`], but makes no database, migrates nothing and leaves the views as they are.
    pub(crate) async fn open_as_it_is(data_dir: &Path, database_url: Option<&str>) -> Result<Self, DbError> {
        if database_url.is_none() && !data_dir.join("postgres").exists() {
            return Err(DbError::Query(format!("there is no database in {}", data_dir.display())));
        }
        let db = Self::start(data_dir, database_url).await?;
        let cause = "nothing was loaded into it yet, or only by an older version; `advisor sql` migrates it";
        let checked = match db.is_migrated().await {
            Ok(false) => Err(DbError::Unsuitable(cause.into())),
            other => other.map(drop),
        };
        db.close_on_error(checked).await
    }

    /// Waits for the queries under way, disconnects, and stops the embedded server. This closes all clones too.
    pub async fn close(&self) -> Result<(), DbError> {
        let mut vacuumed = Ok(());
        if self.0.pool.is_embedded() && self.0.needs_vacuum.swap(false, Ordering::Relaxed) {
            vacuumed = self.with_connection(async |conn| conn.batch_execute("vacuum (analyze)").await).await;
        }
        self.0.pool.close().await.and(vacuumed)
    }

    /// Closes when `work` has ended, well or not.
    pub(crate) async fn close_after<T, E: From<DbError>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        let (result, closed) = (work.await, self.close().await);
        let value = result?;
        closed?;
        Ok(value)
    }

    /// Notes that much has changed. The embedded server has no autovacuum, so it is then vacuumed on closing.
    pub(crate) fn request_vacuum(&self) {
        self.0.needs_vacuum.store(true, Ordering::Relaxed);
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.0.archive
    }

    async fn start(data_dir: &Path, database_url: Option<&str>) -> Result<Self, DbError> {
        let pool = Pool::new(Server::start(data_dir, database_url).await?);
        Ok(Self(Arc::new(Inner { archive: Archive::new(data_dir), pool, needs_vacuum: false.into() })))
    }

    async fn prepare(&self, models: &Models, refresh: Refresh) -> Result<(), DbError> {
        if !self.is_migrated().await? {
            let server = self.0.pool.reserve().await?;
            migrate::run(server.connect_diesel().await?).await?;
        }
        let mut lease = self.0.pool.lease().await?;
        let refreshed = views::refresh(lease.connection(), models, refresh).await;
        lease.finish(refreshed).await
    }

    async fn is_migrated(&self) -> Result<bool, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let answer = migrate::is_up_to_date(lease.connection()).await;
        lease.finish(answer).await
    }

    async fn close_on_error(self, result: Result<(), DbError>) -> Result<Self, DbError> {
        if result.is_err() {
            // The first error is the one that explains.
            self.close().await.ok();
        }
        result.map(|()| self)
    }
}

/// Queries. Each call may get another connection, so what is bound to a session belongs in one transaction.
impl Database {
    /// [`query::rows`] on any free connection.
    pub async fn rows<T: DeserializeOwned>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let rows = query::rows(lease.connection(), sql, params).await;
        lease.finish(rows).await
    }

    /// [`query::column`] on any free connection.
    pub async fn column<T: DeserializeOwned>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let values = query::column(lease.connection(), sql, params).await;
        lease.finish(values).await
    }

    /// [`query::execute`] on any free connection.
    pub async fn execute(&self, sql: &str, params: Params<'_>) -> Result<usize, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let changed = query::execute(lease.connection(), sql, params).await;
        lease.finish(changed).await
    }

    /// `work` must use only the connection that it is given: the embedded server has no second one.
    pub(crate) async fn with_connection<T>(
        &self,
        work: impl AsyncFnOnce(&mut AsyncPgConnection) -> QueryResult<T>,
    ) -> Result<T, DbError> {
        let mut lease = self.0.pool.lease().await?;
        let result = work(lease.connection()).await;
        lease.finish(result).await
    }

    /// Commits if `work` succeeds. A call that is cancelled drops its connection, and the transaction with it.
    ///
    /// `work` must use only the connection that it is given: the embedded server has no second one.
    pub async fn transaction<T: Send, Work>(&self, work: Work) -> Result<T, DbError>
    where
        for<'c> Work: AsyncFnOnce(&'c mut AsyncPgConnection) -> QueryResult<T>
            + AsyncWork<&'c mut AsyncPgConnection, QueryResult<T>, Future: Send>
            + Send,
    {
        let mut lease = self.0.pool.lease().await?;
        let result = lease.connection().transaction(work).await;
        lease.finish(result).await
    }

    /// As [`Database::execute`], without waiting for the disk. For what can be fetched or worked out again.
    pub(crate) async fn execute_unsynced(&self, sql: &str, params: Params<'_>) -> Result<usize, DbError> {
        self.transaction(async |conn| {
            self.skip_sync(conn).await?;
            query::execute(conn, sql, params).await
        })
        .await
    }

    /// Lets the transaction on `conn` commit without waiting for the disk.
    pub(crate) async fn skip_sync(&self, conn: &mut AsyncPgConnection) -> QueryResult<()> {
        // The embedded server forgets what is not on disk when another client takes over its one connection.
        if self.0.pool.is_embedded() { Ok(()) } else { conn.batch_execute("set local synchronous_commit = off").await }
    }

    /// Runs one statement that returns rows, in a session of its own that cannot write.
    pub async fn run_user_sql(&self, sql: &str) -> Result<Rows, DbError> {
        let server = self.0.pool.reserve().await?;
        let client = server.connect().await?;
        user_sql::read(&client, sql).await
    }

    /// Finds the mistakes that [`Database::run_user_sql`] would, without running the statement.
    pub(crate) async fn check_user_sql(&self, sql: &str) -> Result<(), DbError> {
        let server = self.0.pool.reserve().await?;
        let client = server.connect().await?;
        user_sql::prepare(&client, sql).await.map(drop)
    }

    /// A session for locks that outlast a transaction.
    pub(crate) async fn lock_session(&self) -> Result<LockSession, DbError> {
        if self.0.pool.is_embedded() {
            return Ok(LockSession::unshared());
        }
        LockSession::on(self.0.pool.reserve().await?.connect().await?).await
    }
}
