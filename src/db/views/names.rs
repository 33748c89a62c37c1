//! Names for generated views that leave the user's tables, views and families their own.

use advisor_core::model::{Family, Models};
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use postgres_protocol::escape::escape_identifier;
use tracing::warn;

use super::{family_schema::View, qualified};
use crate::db::{
    own_yaml::{Coverage, Unkept},
    query,
};

/// The families that the database has from a user's model, and `models` only as the built-in one of that name.
pub(super) async fn without_own_model(conn: &mut AsyncPgConnection, models: &Models) -> QueryResult<Vec<String>> {
    Ok(Unkept::read(conn).await?.beyond(&Coverage::of(models)).with_own_views())
}

/// The name of the family or type, unless a table, a view or another family has it.
pub(super) async fn free_name(
    conn: &mut AsyncPgConnection,
    family: &str,
    view: &View,
    families: &[Family],
) -> QueryResult<String> {
    let (name, other, is_family) = match &view.product_type {
        Some(kind) => (kind.as_str(), format!("{family}_{kind}"), families.iter().any(|family| family.name == *kind)),
        None => (family, format!("{family}_parts"), false),
    };
    if !is_family {
        take_from_former_type(conn, name, families).await?;
    }
    if is_family || is_taken(conn, name).await? {
        let other = numbered_if_taken(conn, other).await?;
        warn!("the name {name} is taken in the database, so its view is called {other}");
        return Ok(other);
    }
    Ok(name.to_owned())
}

/// Renames the view of a built-in type that has given way to a user's family or type.
async fn take_from_former_type(conn: &mut AsyncPgConnection, name: &str, families: &[Family]) -> QueryResult<()> {
    let lacking = families.iter().filter(|family| family.types.iter().all(|kind| kind.name != name));
    let lacking: Vec<_> = lacking.map(|family| family.name.as_str()).collect();
    let sql = "select family from store.view where name = $1 and product_type = $1 and family = any($2)";
    let Some(owner) = query::column::<String>(conn, sql, &[&name, &lacking]).await?.pop() else { return Ok(()) };
    let other = numbered_if_taken(conn, format!("{owner}_{name}")).await?;
    conn.batch_execute(&format!("alter view if exists {} rename to {}", qualified(name), escape_identifier(&other)))
        .await?;
    query::execute(conn, "update store.view set name = $2 where name = $1", &[&name, &other]).await.map(drop)
}

async fn numbered_if_taken(conn: &mut AsyncPgConnection, wanted: String) -> QueryResult<String> {
    let (mut name, mut number) = (wanted.clone(), 1);
    while is_taken(conn, &name).await? {
        number += 1;
        // The number must come within the length to which PostgreSQL cuts a name.
        name = format!("{wanted:.56}_{number}");
    }
    Ok(name)
}

/// A view needs the name of a type too.
async fn is_taken(conn: &mut AsyncPgConnection, name: &str) -> QueryResult<bool> {
    query::value(conn, "select to_regclass($1) is not null or to_regtype($1) is not null", &[&qualified(name)]).await
}
