//! Checks that a database suits, and brings its schema up to date.

use diesel::{Connection, connection::SimpleConnection, migration::MigrationSource, pg::Pg};
use diesel_async::{AsyncPgConnection, async_connection_wrapper::AsyncConnectionWrapper};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use serde::Deserialize;

use super::{DbError, query};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();
const OLDEST_SERVER: i32 = 15;
/// The advisory lock under which one process migrates while the others wait.
const LOCK: i64 = i64::from_be_bytes(*b"advisor1");

#[derive(Deserialize)]
struct ServerFacts {
    version: i32,
    encoding: String,
    has_schema: bool,
}

pub(super) async fn run(conn: AsyncPgConnection) -> Result<(), DbError> {
    let migrate = move || {
        let mut conn = AsyncConnectionWrapper::<AsyncPgConnection>::from(conn);
        conn.transaction(|conn| {
            // Diesel keeps its own table in the first schema of the search path.
            conn.batch_execute(&format!(
                "select pg_advisory_xact_lock({LOCK}); create schema if not exists store; set local search_path = store"
            ))?;
            conn.run_pending_migrations(MIGRATIONS).map_err(|error| DbError::Unsuitable(error.to_string()))?;
            Ok(())
        })
    };
    tokio::task::spawn_blocking(migrate).await.expect("migrating does not panic")
}

/// Only reads, so that it works for any role and takes no lock.
pub(super) async fn is_up_to_date(conn: &mut AsyncPgConnection) -> Result<bool, DbError> {
    let ServerFacts { version, encoding, has_schema } = query::row(
        conn,
        "select current_setting('server_version_num')::integer / 10000 as version,
            current_setting('server_encoding') as encoding,
            to_regclass('store.__diesel_schema_migrations') is not null as has_schema",
        &[],
    )
    .await?;
    if version < OLDEST_SERVER {
        return Err(DbError::Unsuitable(format!("it is PostgreSQL {version}; {OLDEST_SERVER} or later is needed")));
    }
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(DbError::Unsuitable(format!("its encoding is {encoding}, and datasheets need UTF8")));
    }
    if !has_schema {
        return Ok(false);
    }

    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).expect("embedded migrations are always there");
    let known: Vec<_> = known.iter().map(|migration| migration.name().version().to_string()).collect();
    let applied: Vec<String> = query::column(conn, "select version from store.__diesel_schema_migrations", &[]).await?;
    if applied.iter().any(|version| !known.contains(version)) {
        return Err(DbError::Unsuitable("a newer version of this program has migrated it".into()));
    }
    Ok(applied.len() == known.len())
}
