//! Checks that a database suits, and brings its schema up to date.

use diesel::{connection::SimpleConnection, migration::MigrationSource, pg::Pg};
use diesel_async::AsyncPgConnection;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use serde::Deserialize;

use super::{BlockingConnection, DbError, query};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();
const OLDEST_SERVER: i32 = 15;
/// The advisory lock under which one process migrates while the others wait.
pub(super) const LOCK: i64 = i64::from_be_bytes(*b"advisor1");

/// What a database holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Schema {
    /// No table or view at all.
    Empty,
    /// Only those of some other program.
    Foreign,
    Outdated,
    /// Also if the role may only read the views, and so cannot tell.
    Current,
}

#[derive(Deserialize)]
struct ServerFacts {
    version: i32,
    encoding: String,
    has_tables: bool,
    /// `None` if there is no table of migrations.
    may_read_migrations: Option<bool>,
}

impl Schema {
    pub fn has_parts(self) -> bool {
        matches!(self, Self::Outdated | Self::Current)
    }
}

/// Runs the pending migrations whose version is wanted. Must run in a transaction.
pub(super) fn run(conn: &mut BlockingConnection, is_wanted: impl Fn(&str) -> bool) -> Result<(), DbError> {
    // Diesel keeps its own table in the first schema of the search path.
    conn.batch_execute(&format!(
        "select pg_advisory_xact_lock({LOCK}); create schema if not exists store; set local search_path = store"
    ))?;
    let failed = |error| DbError::Migration(format!("{error}"));
    let mut pending = conn.pending_migrations(MIGRATIONS).map_err(failed)?;
    pending.retain(|migration| is_wanted(&migration.name().version().to_string()));
    conn.run_migrations(&pending).map(drop).map_err(failed)
}

pub(super) fn known_versions() -> Vec<String> {
    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).expect("embedded migrations are always there");
    known.iter().map(|migration| migration.name().version().to_string()).collect()
}

/// Only reads, so that it works for any role and takes no lock.
pub(super) async fn examine(conn: &mut AsyncPgConnection) -> Result<Schema, DbError> {
    let ServerFacts { version, encoding, has_tables, may_read_migrations } = query::row(
        conn,
        "select current_setting('server_version_num')::integer / 10000 as version,
            current_setting('server_encoding') as encoding,
            exists (
                select from pg_class c join pg_namespace n on n.oid = c.relnamespace
                where c.relkind in ('r', 'p', 'v', 'm') and n.nspname !~ '^(pg_|information_schema$)'
                    and not exists (
                        select from pg_depend where (classid, objid, deptype) = (c.tableoid, c.oid, 'e')
                    )
            ) as has_tables,
            (select has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select')
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where n.nspname = 'store' and c.relname = '__diesel_schema_migrations') as may_read_migrations",
        &[],
    )
    .await?;
    if version < OLDEST_SERVER {
        return Err(DbError::Unsuitable(format!("it is PostgreSQL {version}; {OLDEST_SERVER} or later is needed")));
    }
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(DbError::Unsuitable(format!("its encoding is {encoding}, and datasheets need UTF8")));
    }
    match may_read_migrations {
        None => return Ok(if has_tables { Schema::Foreign } else { Schema::Empty }),
        Some(false) => return Ok(Schema::Current),
        Some(true) => {}
    }

    let known = known_versions();
    let applied: Vec<String> = query::column(conn, "select version from store.__diesel_schema_migrations", &[]).await?;
    if applied.iter().any(|version| !known.contains(version)) {
        return Err(DbError::Unsuitable("a newer version of this program has migrated it".into()));
    }
    Ok(if applied.len() == known.len() { Schema::Current } else { Schema::Outdated })
}
