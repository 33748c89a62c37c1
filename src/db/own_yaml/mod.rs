//! The user's models and catalogs, as the database keeps them.

mod unkept;

use advisor_core::model::{Models, OwnFile, OwnYaml};
use diesel::{QueryResult, pg::sql_state};
use diesel_async::AsyncPgConnection;
use serde::Deserialize;

pub use self::unkept::{Coverage, Difference, Unkept};
use super::{Database, DbError, LockKey, query, views};

/// Held from reading the kept YAML until the views follow it, so that no process rebuilds them from older files.
pub const LOCK: LockKey = LockKey::Single(i64::from_be_bytes(*b"advisory"));

const MODELS: &str = "models";
const VENDORS: &str = "vendors";

#[derive(Deserialize)]
struct KeptFile {
    kind: String,
    #[serde(flatten)]
    file: OwnFile,
}

pub async fn kept(db: &Database) -> Result<OwnYaml, DbError> {
    let all = "select kind, name, path, text from store.own_file order by name";
    let models = "select 'models' as kind, name, path, text from public.kept_yaml order by name";
    let mut own = OwnYaml::default();
    for KeptFile { kind, file } in rows_as_permitted(db, [all, models]).await? {
        if kind == MODELS { &mut own.models } else { &mut own.vendors }.push(file);
    }
    Ok(own)
}

/// Changes when the database takes or forgets a file.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Stamp {
    stamp: String,
}

pub async fn stamp(db: &Database) -> Result<Option<Stamp>, DbError> {
    let all = "select concat_ws(' ', count(*), max(kept_at), (select count(*) from store.own_family)) as stamp
        from store.own_file";
    let models = "select concat_ws(' ', count(*), max(kept_at)) as stamp from public.kept_yaml";
    Ok(rows_as_permitted(db, [all, models]).await?.pop())
}

/// Makes the user's files among `models` the ones that are kept. The names `given_up` no longer await any.
pub async fn keep(db: &Database, models: &Models, given_up: &[String]) -> Result<(), DbError> {
    views::check_names(models)?;
    let coverage = Coverage::of(models).giving_up(given_up);
    db.transaction(async |conn| {
        replace(conn, MODELS, &models.own.models).await?;
        replace(conn, VENDORS, &models.own.vendors).await?;
        unkept::settle(conn, &coverage).await
    })
    .await
}

async fn replace(conn: &mut AsyncPgConnection, kind: &str, files: &[OwnFile]) -> QueryResult<()> {
    let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
    let texts: Vec<_> = files.iter().map(|file| file.text.as_str()).collect();
    let paths: Vec<_> = files.iter().map(OwnFile::absolute_path).collect();
    query::execute(conn, "delete from store.own_file where kind = $1 and name <> all($2)", &[&kind, &names]).await?;
    let sql = "insert into store.own_file as kept (kind, name, path, text) select $1, * from unnest($2, $3, $4)
        on conflict (kind, name) do update set (path, text, kept_at) = (excluded.path, excluded.text, excluded.kept_at)
        where (kept.path, kept.text) <> (excluded.path, excluded.text)";
    query::execute(conn, sql, &[&kind, &names, &paths, &texts]).await.map(drop)
}

/// The rows of the first query that the role may run. A database that is yet to be migrated has none.
async fn rows_as_permitted<T: serde::de::DeserializeOwned>(
    db: &Database,
    queries: [&str; 2],
) -> Result<Vec<T>, DbError> {
    for sql in queries {
        match db.rows(sql, &[]).await {
            Err(error) if error.is_denial() || error.is(sql_state::UNDEFINED_TABLE) => {}
            rows => return rows,
        }
    }
    Ok(Vec::new())
}
