//! Views that a user's own objects or grants rest on, which change in place and are never dropped.

use advisor_core::model::Family;
use diesel::{QueryResult, pg::sql_state, result::Error::DatabaseError};
use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use postgres_protocol::escape::escape_identifier;
use serde::Deserialize;

use super::{
    define,
    family_schema::{Column, View},
    plan::former_name,
    qualified,
};
use crate::db::query;

pub(super) const RETIRED_COLUMN: &str = "No longer in the model, and always null";

/// A view that could not be dropped, and so keeps its columns in their order.
pub(super) struct Held {
    columns: Vec<Column>,
    pub reason: String,
}

/// Frees the family's table from a view: drops the view, or empties it if a user's object or grant rests on it.
pub(super) async fn release(conn: &mut AsyncPgConnection, name: &str) -> QueryResult<Option<Held>> {
    #[derive(Deserialize)]
    struct Attribute {
        name: String,
        sql_type: String,
        granted: bool,
    }
    let attributes: Vec<Attribute> = query::rows(
        conn,
        "select a.attname::text as name, format_type(a.atttypid, a.atttypmod) as sql_type,
            exists (select from aclexplode(c.relacl || a.attacl) g where g.grantee <> c.relowner) as granted
        from pg_class c join pg_attribute a on a.attrelid = c.oid
        where c.oid = $1::regclass and a.attnum > 0 order by a.attnum",
        &[&qualified(name)],
    )
    .await?;

    let reason = if attributes.iter().any(|attribute| attribute.granted) {
        "privileges are granted on it".to_owned()
    } else {
        let drop = format!("drop view {}", qualified(name));
        match conn.transaction(async |conn| conn.batch_execute(&drop).await).await {
            Ok(()) => return Ok(None),
            Err(DatabaseError(_, refusal)) if refusal.sqlstate() == Some(sql_state::DEPENDENT_OBJECTS_STILL_EXIST) => {
                refusal.details().unwrap_or(refusal.message()).replace('\n', ", ")
            }
            Err(error) => return Err(error),
        }
    };
    let empty = |Attribute { name, sql_type, .. }| Column {
        name,
        expression: format!("null::{sql_type}"),
        sql_type,
        comment: RETIRED_COLUMN.into(),
    };
    let columns: Vec<_> = attributes.into_iter().map(empty).collect();
    conn.batch_execute(&define(name, &columns, "where false", true)).await?;
    Ok(Some(Held { columns, reason }))
}

/// PostgreSQL lets a view in use rename its columns and gain more at its end, but neither lose nor retype any.
pub(super) async fn fit_columns(
    conn: &mut AsyncPgConnection,
    name: &str,
    held: &Held,
    new: &View,
    family: &Family,
) -> QueryResult<Vec<Column>> {
    let (mut columns, mut retired) = (Vec::new(), Vec::new());
    for (old, position) in held.columns.iter().zip(1..) {
        let heir = family.characteristics.iter().find(|heir| former_name(family, heir) == Some(&old.name));
        let successor = new.columns.iter().find(|column| column.name == *heir.map_or(&old.name, |heir| &heir.name));
        let fitted = match successor {
            Some(column) if column.sql_type == old.sql_type => {
                let is_taken = column.name != old.name && held.columns.iter().any(|other| other.name == column.name);
                Column { name: if is_taken { &old.name } else { &column.name }.clone(), ..column.clone() }
            }
            Some(column) if column.name == old.name => {
                retired.push(format!("retired_{position} (the former {})", old.name));
                Column { name: format!("retired_{position}"), ..old.clone() }
            }
            _ => {
                retired.push(old.name.clone());
                old.clone()
            }
        };
        // The views on it know a column by its position, so they go on under their own name for it.
        if fitted.name != old.name {
            let (from, to) = (escape_identifier(&old.name), escape_identifier(&fitted.name));
            conn.batch_execute(&format!("alter view {} rename column {from} to {to}", qualified(name))).await?;
        }
        columns.push(fitted);
    }
    if !retired.is_empty() {
        let (retired, reason) = (retired.join(", "), &held.reason);
        tracing::warn!("the view {name} keeps columns that are now always null, because {reason}: {retired}");
    }
    let added = new.columns.iter().filter(|column| columns.iter().all(|kept| kept.name != column.name));
    let added: Vec<_> = added.cloned().collect();
    Ok([columns, added].concat())
}
