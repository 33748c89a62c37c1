//! Keeps to an API's limits. The calls are counted in the database, so the limits hold across runs and processes.

use std::time::Duration;

use chrono::{TimeDelta, Utc};
use tracing::info;

use super::ApiError;
use crate::db::{Database, DbError, query};

const LOCK: i64 = i64::from_be_bytes(*b"advquota");
/// A nightly run finds last night's calls about to lapse, and waits for that. A longer wait ends the run.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// The day is any 24 hours, which is safe whenever the distributor starts its own. A second is added for the way there.
const WAIT: &str = "
    select coalesce(extract(epoch from greatest(
        (select called_at + interval '61 seconds' from store.api_call where distributor = $1 order by called_at desc offset $2 - 1 limit 1),
        (select called_at + interval '24 hours' from store.api_call where distributor = $1 order by called_at desc offset $3 - 1 limit 1),
        (select ends_at from store.api_pause where distributor = $1)
    ) - clock_timestamp()), 0)::float8";

const COUNT: &str = "
    with lapsed as (delete from store.api_call where called_at < now() - interval '24 hours')
    insert into store.api_call (distributor) values ($1)";

/// The most calls. Both are above 0.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub per_minute: u32,
    pub per_day: u32,
}

pub(super) struct Quota {
    db: Database,
    distributor: &'static str,
    limits: Limits,
}

impl Quota {
    pub fn new(db: &Database, distributor: &'static str, limits: Limits) -> Self {
        Self { db: db.clone(), distributor, limits }
    }

    /// Waits until a call may be made, and counts it.
    pub async fn take_turn(&self) -> Result<(), ApiError> {
        let (distributor, [per_minute, per_day]) =
            (self.distributor, [self.limits.per_minute, self.limits.per_day].map(i64::from));
        loop {
            let turn = self.db.transaction(async |conn| {
                query::lock_until_commit(conn, LOCK).await?;
                let seconds: f64 = query::value(conn, WAIT, &[&distributor, &per_minute, &per_day]).await?;
                if seconds <= 0.0 {
                    query::execute(conn, COUNT, &[&distributor]).await?;
                }
                Ok(seconds)
            });
            let seconds = turn.await?;
            if seconds <= 0.0 {
                return Ok(());
            }
            let wait = Duration::from_secs_f64(seconds);
            if wait > LONGEST_WAIT {
                return Err(ApiError::Limit(Utc::now() + TimeDelta::seconds(seconds as i64)));
            } else if wait.as_secs() >= 10 {
                info!("waiting {} s to keep to the limits of {distributor}", wait.as_secs());
            }
            tokio::time::sleep(wait).await;
        }
    }

    /// Holds back all calls, as the API has asked, for a day at most.
    pub async fn pause(&self, pause: Duration) -> Result<(), DbError> {
        let sql = "insert into store.api_pause values ($1, clock_timestamp() + make_interval(secs => $2))
            on conflict (distributor) do update set ends_at = excluded.ends_at";
        self.db.execute(sql, &[&self.distributor, &pause.min(Duration::from_hours(24)).as_secs_f64()]).await.map(drop)
    }
}
