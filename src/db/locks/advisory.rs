//! The advisory locks of a real server.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_postgres::{Client, Row, types::ToSql};

use super::LockKey;
use crate::db::{DbError, error::cause_of};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A process gives up on a silent server well before the server gives up on a silent process.
const SERVER_SILENCE: Duration = Duration::from_secs(60);
const SESSION_SETTINGS: &str = "set idle_session_timeout = '2min'";

pub(super) struct AdvisoryLocks {
    /// Not from the pool, which replaces a lost connection silently and would lose the locks with it.
    client: Client,
}

impl AdvisoryLocks {
    pub async fn on(client: Client) -> Result<Self, DbError> {
        client.batch_execute(SESSION_SETTINGS).await.map_err(lost)?;
        Ok(Self { client })
    }

    pub async fn lock(&self, key: LockKey) -> Result<(), DbError> {
        self.call("pg_advisory_lock", key).await.map(drop)
    }

    pub async fn try_lock(&self, key: LockKey) -> Result<bool, DbError> {
        Ok(self.call("pg_try_advisory_lock", key).await?.get(0))
    }

    pub async fn unlock(&self, key: LockKey) -> Result<(), DbError> {
        self.call("pg_advisory_unlock", key).await.map(drop)
    }

    pub async fn join_shared(&self, class: i32, new_id: i32) -> Result<i32, DbError> {
        let sql = "with shared as materialized (
                select coalesce(min(objid::bigint)::integer, $2) as id from pg_locks
                where locktype = 'advisory' and classid = $1::integer::oid and objsubid = 2
                    and database = (select oid from pg_database where datname = current_database())
            )
            select id, pg_advisory_lock_shared($1, id) from shared";
        Ok(self.ask(sql, &[&class, &new_id]).await?.get(0))
    }

    /// Returns only when the session is lost.
    pub async fn heartbeat(&self) -> DbError {
        loop {
            sleep(HEARTBEAT).await;
            match timeout(SERVER_SILENCE, self.ask("select true", &[])).await {
                Ok(Ok(_)) => {}
                Ok(Err(error)) => return error,
                Err(_) => return DbError::Lost(format!("no answer in {} s", SERVER_SILENCE.as_secs())),
            }
        }
    }

    async fn call(&self, function: &str, key: LockKey) -> Result<Row, DbError> {
        match key {
            LockKey::Single(key) => self.ask(&format!("select {function}($1)"), &[&key]).await,
            LockKey::Pair(class, id) => self.ask(&format!("select {function}($1, $2)"), &[&class, &id]).await,
        }
    }

    async fn ask(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Row, DbError> {
        self.client.query_one(sql, params).await.map_err(lost)
    }
}

fn lost(error: tokio_postgres::Error) -> DbError {
    DbError::Lost(cause_of(&error))
}
