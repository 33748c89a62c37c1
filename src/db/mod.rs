//! PostgreSQL and the datasheet archive: connections, migrations, generated views and users' read-only SQL.
//!
//! Features keep their own queries, and run them in one of two ways: with Diesel's builder, or with the helpers of
//! [`query`].

mod address;
mod archive;
pub(crate) mod backup;
mod embedded;
mod error;
mod locks;
mod migrate;
mod open;
pub(crate) mod own_yaml;
mod params;
mod pool;
pub mod query;
pub(crate) mod schema;
mod server;
mod tls;
pub(crate) mod unit_check;
mod user_sql;
pub(crate) mod views;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use diesel::QueryResult;
use diesel_async::{
    AsyncConnection, AsyncPgConnection, SimpleAsyncConnection, async_connection_wrapper::AsyncConnectionWrapper,
};
use serde::de::DeserializeOwned;

#[cfg(feature = "embedded")]
pub(crate) use self::embedded::host;
pub use self::{
    archive::{Archive, Archived},
    embedded::{HOST_COMMAND, set_host_program},
    error::DbError,
    params::Params,
    user_sql::{Cell, Rows},
};
pub(crate) use self::{
    locks::{LockKey, LockSession},
    migrate::Schema,
    params::storable,
};
use self::{pool::Pool, server::Session};

type BlockingConnection = AsyncConnectionWrapper<AsyncPgConnection>;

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

impl Database {
    /// Waits for the queries under way, and disconnects. This closes all clones too.
    pub async fn close(&self) -> Result<(), DbError> {
        let mut vacuumed = Ok(());
        if self.0.pool.is_embedded() && self.0.needs_vacuum.swap(false, Ordering::Relaxed) {
            vacuumed = self.with_connection(vacuum).await;
        }
        self.0.pool.close().await;
        vacuumed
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

    /// For a process that serves many people at once.
    pub(crate) fn allow_connections(&self, connections: usize) {
        self.0.pool.resize(connections);
    }

    pub(crate) fn is_embedded(&self) -> bool {
        self.0.pool.is_embedded()
    }

    pub fn archive(&self) -> &Archive {
        &self.0.archive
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
        // The embedded server has no process that would write it soon after.
        if self.0.pool.is_embedded() { Ok(()) } else { conn.batch_execute("set local synchronous_commit = off").await }
    }

    /// Runs one statement that returns rows, in a session of its own that cannot write.
    pub async fn run_user_sql(&self, sql: &str) -> Result<Rows, DbError> {
        let server = self.0.pool.server()?;
        user_sql::read(&server.connect().await?.connection, sql).await.map_err(|error| server.explain(error))
    }

    /// Finds the mistakes that [`Database::run_user_sql`] would, without running the statement.
    pub(crate) async fn check_user_sql(&self, sql: &str) -> Result<(), DbError> {
        user_sql::prepare(&self.0.pool.server()?.connect().await?.connection, sql).await.map(drop)
    }

    /// A session for locks that outlast a transaction.
    pub(crate) async fn lock_session(&self) -> Result<LockSession, DbError> {
        LockSession::on(self.0.pool.server()?).await
    }

    /// A transaction on a thread and a connection of its own, for migrations and for work on files.
    async fn in_blocking_transaction<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut BlockingConnection) -> Result<T, DbError> + Send + 'static,
    ) -> Result<T, DbError> {
        let server = self.0.pool.server()?;
        let Session { connection, turn: _turn } = server.connect_diesel().await?;
        let transaction = move || diesel::Connection::transaction(&mut BlockingConnection::from(connection), work);
        let result = tokio::task::spawn_blocking(transaction).await.expect("the work does not panic");
        result.map_err(|error| server.explain(error))
    }
}

/// A quarter of the usual sample of rows tells the planner enough, in half the time.
async fn vacuum(conn: &mut AsyncPgConnection) -> QueryResult<()> {
    conn.batch_execute("set default_statistics_target = 25").await?;
    conn.batch_execute("vacuum (analyze)").await
}
