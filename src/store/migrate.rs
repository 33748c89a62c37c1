//! Checks that a database suits, and brings its schema up to date.

use diesel::{
    Connection, QueryableByName,
    connection::SimpleConnection,
    migration::MigrationSource,
    pg::Pg,
    sql_query,
    sql_types::{Bool, Integer, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl, async_connection_wrapper::AsyncConnectionWrapper};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::StoreError;

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();
const OLDEST_SERVER: i32 = 15;
/// The advisory lock under which one process migrates while the others wait.
const LOCK: i64 = i64::from_be_bytes(*b"advisor1");

#[derive(QueryableByName)]
struct Facts {
    #[diesel(sql_type = Integer)]
    version: i32,
    #[diesel(sql_type = Text)]
    encoding: String,
    #[diesel(sql_type = Bool)]
    has_schema: bool,
}

#[derive(QueryableByName)]
struct Applied {
    #[diesel(sql_type = Text)]
    version: String,
}

pub(super) async fn run(mut db: AsyncPgConnection) -> Result<AsyncPgConnection, StoreError> {
    if is_up_to_date(&mut db).await? {
        return Ok(db);
    }
    let migrate = move || {
        let mut db = AsyncConnectionWrapper::<AsyncPgConnection>::from(db);
        db.transaction(|db| {
            // Diesel keeps its own table in the first schema of the search path.
            db.batch_execute(&format!(
                "select pg_advisory_xact_lock({LOCK}); create schema if not exists store; set search_path = store"
            ))?;
            db.run_pending_migrations(MIGRATIONS).map_err(|error| StoreError::Unsuitable(error.to_string()))?;
            Ok::<_, StoreError>(db.batch_execute("reset search_path")?)
        })?;
        Ok(db.into_inner())
    };
    tokio::task::spawn_blocking(migrate).await.expect("migrating does not panic")
}

/// Only reads, so that it works for any role and takes no lock.
pub(super) async fn is_up_to_date(db: &mut AsyncPgConnection) -> Result<bool, StoreError> {
    let Facts { version, encoding, has_schema } = sql_query(
        "select current_setting('server_version_num')::integer / 10000 as version,
            current_setting('server_encoding') as encoding,
            to_regclass('store.__diesel_schema_migrations') is not null as has_schema",
    )
    .get_result(db)
    .await?;
    if version < OLDEST_SERVER {
        return Err(StoreError::Unsuitable(format!("it is PostgreSQL {version}; {OLDEST_SERVER} or later is needed")));
    }
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(StoreError::Unsuitable(format!("its encoding is {encoding}, and datasheets need UTF8")));
    }
    if !has_schema {
        return Ok(false);
    }

    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).expect("embedded migrations are always there");
    let known: Vec<_> = known.iter().map(|migration| migration.name().version().to_string()).collect();
    let applied: Vec<Applied> =
        sql_query("select version::text from store.__diesel_schema_migrations").load(db).await?;
    if applied.iter().any(|migration| !known.contains(&migration.version)) {
        return Err(StoreError::Unsuitable("a newer version of this program has migrated it".into()));
    }
    Ok(applied.len() == known.len())
}
