//! Advisory locks that outlast a transaction. The server frees them when their holder dies.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_postgres::{Client, Row, types::ToSql};

use super::{DbError, error::cause_of};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A process gives up on a silent server well before the server gives up on a silent process.
const SERVER_SILENCE: Duration = Duration::from_secs(60);
const SESSION_SETTINGS: &str = "set idle_session_timeout = '2min'";

/// PostgreSQL keeps the two forms of key apart.
#[derive(Clone, Copy)]
pub enum LockKey {
    Single(i64),
    /// A class of things, and one of them.
    Pair(i32, i32),
}

/// Holds locks until they are released or this is dropped.
pub struct LockSession {
    /// Not from the pool, which replaces a lost connection silently and would lose the locks with it.
    /// `None` on the embedded server: no other process can use that, so every lock is granted.
    client: Option<Client>,
}

impl LockSession {
    pub(super) fn unshared() -> Self {
        Self { client: None }
    }

    pub(super) async fn on(client: Client) -> Result<Self, DbError> {
        client.batch_execute(SESSION_SETTINGS).await.map_err(lost)?;
        Ok(Self { client: Some(client) })
    }

    /// Waits until no other session has the lock.
    pub async fn lock(&self, key: LockKey) -> Result<(), DbError> {
        self.call("pg_advisory_lock", key).await.map(drop)
    }

    /// Gives whether it got the lock.
    pub async fn try_lock(&self, key: LockKey) -> Result<bool, DbError> {
        Ok(self.call("pg_try_advisory_lock", key).await?.is_none_or(|row| row.get(0)))
    }

    pub async fn unlock(&self, key: LockKey) -> Result<(), DbError> {
        self.call("pg_advisory_unlock", key).await.map(drop)
    }

    /// Shares the lock of this class that other sessions hold, or else takes `new_id`. Gives the id that it locked.
    pub async fn join_shared(&self, class: i32, new_id: i32) -> Result<i32, DbError> {
        let sql = "with shared as materialized (
                select coalesce(min(objid::bigint)::integer, $2) as id from pg_locks
                where locktype = 'advisory' and classid = $1::integer::oid and objsubid = 2
                    and database = (select oid from pg_database where datname = current_database())
            )
            select id, pg_advisory_lock_shared($1, id) from shared";
        Ok(self.ask(sql, &[&class, &new_id]).await?.map_or(new_id, |row| row.get(0)))
    }

    /// Keeps the session alive while `work` runs, and drops the work if the locks are lost.
    pub async fn hold_during<T, E: From<DbError>>(&self, work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        tokio::select! {
            result = work => result,
            lost = self.heartbeat() => Err(lost.into()),
        }
    }

    /// Returns only when the session is lost.
    async fn heartbeat(&self) -> DbError {
        loop {
            sleep(HEARTBEAT).await;
            match timeout(SERVER_SILENCE, self.ask("select true", &[])).await {
                Ok(Ok(_)) => {}
                Ok(Err(error)) => return error,
                Err(_) => return DbError::Lost(format!("no answer in {} s", SERVER_SILENCE.as_secs())),
            }
        }
    }

    async fn call(&self, function: &str, key: LockKey) -> Result<Option<Row>, DbError> {
        match key {
            LockKey::Single(key) => self.ask(&format!("select {function}($1)"), &[&key]).await,
            LockKey::Pair(class, id) => self.ask(&format!("select {function}($1, $2)"), &[&class, &id]).await,
        }
    }

    async fn ask(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Option<Row>, DbError> {
        let Some(client) = &self.client else { return Ok(None) };
        client.query_one(sql, params).await.map(Some).map_err(lost)
    }
}

fn lost(error: tokio_postgres::Error) -> DbError {
    DbError::Lost(cause_of(&error))
}
