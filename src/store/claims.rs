//! Shares vendors between processes, through advisory locks that the server frees when their holder dies.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_postgres::{Client, types::ToSql};

use super::{Store, StoreError, error::cause_of};

/// The first halves of the locks' keys. The second is a vendor's id, or that of the last run before the night.
const VENDOR_LOCKS: i32 = i32::from_be_bytes(*b"advv");
const NIGHT_LOCKS: i32 = i32::from_be_bytes(*b"advn");

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A process gives up on a silent server well before the server gives up on a silent process.
const SERVER_SILENCE: Duration = Duration::from_secs(60);
const SESSION_SETTINGS: &str = "set idle_session_timeout = '2min'";

/// The vendors that this process is working on. It holds them until this is dropped.
pub struct Claims {
    store: Store,
    /// A session of its own, since the store's reconnects silently and would lose the locks.
    /// `None` on the embedded server, which no other process can use.
    session: Option<Client>,
}

/// The right to write one vendor's data.
#[must_use]
pub struct Claim(i32);

/// The time since the first of the processes that now work together began.
#[derive(Clone, Copy)]
pub struct Night {
    pub(super) after_run: i32,
}

impl Store {
    pub async fn claims(&self) -> Result<Claims, StoreError> {
        let shared = self.0.session.lock().await;
        let server = shared.server()?;
        let session = if server.is_embedded() { None } else { Some(server.connect().await?) };
        if let Some(session) = &session {
            session.batch_execute(SESSION_SETTINGS).await.map_err(lost)?;
        }
        Ok(Claims { store: self.clone(), session })
    }
}

impl Claims {
    /// Joins the night of the processes that are at work, or begins one. Each holds a shared lock whose key names it.
    pub async fn join_night(&self) -> Result<Night, StoreError> {
        let Some(session) = &self.session else { return Ok(Night { after_run: i32::MAX }) };
        let join = "with night as materialized (
                select coalesce(min(objid::bigint), (select max(id) from store.run), 0)::integer as after_run
                from pg_locks
                where locktype = 'advisory' and classid = $1::integer::oid and objsubid = 2
                    and database = (select oid from pg_database where datname = current_database())
            )
            select after_run, pg_advisory_lock_shared($1, after_run) from night";
        Ok(Night { after_run: session.query_one(join, &[&NIGHT_LOCKS]).await.map_err(lost)?.get(0) })
    }

    /// `None` while another process has the vendor.
    pub async fn take(&self, vendor: &str) -> Result<Option<Claim>, StoreError> {
        let id = self.store.vendor_id(vendor).await?;
        Ok(self.ask("select pg_try_advisory_lock($1, $2)", &[&VENDOR_LOCKS, &id]).await?.then_some(Claim(id)))
    }

    pub async fn release(&self, Claim(id): Claim) -> Result<(), StoreError> {
        self.ask("select pg_advisory_unlock($1, $2)", &[&VENDOR_LOCKS, &id]).await.map(drop)
    }

    /// Keeps the claims alive. It returns only when they are lost, and the work on them must stop.
    pub async fn hold(&self) -> StoreError {
        loop {
            sleep(HEARTBEAT).await;
            match timeout(SERVER_SILENCE, self.ask("select true", &[])).await {
                Ok(Ok(_)) => {}
                Ok(Err(error)) => return error,
                Err(_) => return StoreError::Lost(format!("no answer in {} s", SERVER_SILENCE.as_secs())),
            }
        }
    }

    async fn ask(&self, question: &str, values: &[&(dyn ToSql + Sync)]) -> Result<bool, StoreError> {
        let Some(session) = &self.session else { return Ok(true) };
        Ok(session.query_one(question, values).await.map_err(lost)?.get(0))
    }
}

fn lost(error: tokio_postgres::Error) -> StoreError {
    StoreError::Lost(cause_of(&error))
}
