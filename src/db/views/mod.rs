//! Keeps each family's table and views in line with its model, and leaves what users built on them standing.

mod alteration;
mod family_schema;
mod grid;
mod held;
mod names;
mod plan;
mod register;
mod rules;

use advisor_core::model::{Family, Models};
use diesel::{ExpressionMethods, OptionalExtension, QueryDsl, QueryResult};
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::Deserialize;
use tracing::{info, warn};

use self::family_schema::{Column, FamilySchema, unit};
pub(super) use self::register::warn_of_empty_columns;
pub use self::{
    alteration::{Alteration, SchemaChange},
    family_schema::search_view,
    grid::{Grid, Limits, Split},
};
use super::{
    Database, DbError, query,
    schema::{family, view},
};

/// Starts a transaction that changes what the models gave. Whichever role runs it, the owner of the rest must own the
/// new objects too. The locks are taken in the order in which a load takes them. Locking the vendors' rows would miss
/// a load that is adding its vendor.
const TAKE_OVER: &str = "
    select set_config('role', pg_get_userbyid(relowner), true) from pg_class where oid = 'store.family'::regclass;
    lock table store.vendor in exclusive mode;
    lock table store.family in exclusive mode;
    set local lock_timeout = '1min'";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Refresh {
    Fully,
    /// For a reader, who may not have been given the models that the data was loaded with.
    OnlyAdding,
}

/// A generated view that is in the database.
#[derive(Deserialize)]
struct Existing {
    name: String,
    product_type: Option<String>,
}

/// The families that have a view.
pub async fn family_names(db: &Database) -> Result<Vec<String>, DbError> {
    db.column("select name from store.family order by name", &[]).await
}

/// The name of the view of a whole family, which is not the family's own if that was taken.
pub async fn family_view(db: &Database, family: &str) -> Result<String, DbError> {
    let sql = "select name from public.family_views where family = $1 and product_type is null";
    let name = db.column(sql, &[&family]).await?.pop();
    name.ok_or_else(|| DbError::Query(format!("the database has no view of `{family}` yet")))
}

/// Whether the database has this grid. It may lack it, or have that of another model, until the next load.
pub async fn has_grid(conn: &mut AsyncPgConnection, grid: &Grid) -> QueryResult<bool> {
    let sql = "select obj_description(to_regclass($1), 'pg_class') is not distinct from $2";
    query::value(conn, query::prepared(sql), &[&grid.tally_view(), &grid.digest()]).await
}

/// What opening the database with this model would do to the family's views.
pub async fn alterations(db: &Database, family: &Family) -> Result<Vec<Alteration>, DbError> {
    let schema = FamilySchema::of(family)?;
    db.with_connection(async |conn| plan::alterations(conn, &schema).await).await
}

/// Notes that the archive has been read with the models of these families.
pub async fn note_columns_filled(db: &Database, families: &[String]) -> Result<(), DbError> {
    let sql = "update store.characteristic set unfilled = false where unfilled and family = any ($1)";
    db.execute(sql, &[&families]).await.map(drop)
}

/// The families whose model in `models` is not the one that the database has, but a built-in one of the same name.
pub async fn without_own_model(db: &Database, models: &Models) -> Result<Vec<String>, DbError> {
    db.with_connection(async |conn| names::without_own_model(conn, models).await).await
}

/// Finds what would keep the views from being built.
pub(super) fn check_names(models: &Models) -> Result<(), DbError> {
    models.families.iter().try_for_each(|family| FamilySchema::of(family).map(drop))
}

/// Families that `models` lacks are left as they are: another process may have their models.
pub(super) async fn refresh(conn: &mut AsyncPgConnection, models: &Models, refresh: Refresh) -> Result<(), DbError> {
    let (families, left_alone) = (&models.families, names::without_own_model(conn, models).await?);
    for family in families {
        if left_alone.contains(&family.name) {
            info!("{}: the database has your own model and not the built-in one; give it with --models", family.name);
            continue;
        }
        let schema = FamilySchema::of(family)?;
        if !is_stale(conn, &schema, refresh).await? {
            rules::refresh_family(conn, family, refresh).await?;
            continue;
        }
        conn.transaction(async |conn| {
            conn.batch_execute(TAKE_OVER).await?;
            if is_stale(conn, &schema, refresh).await? { rebuild(conn, &schema, families).await } else { Ok(()) }
        })
        .await?;
    }
    Ok(rules::refresh_words(conn, &models.words, refresh).await?)
}

async fn existing_views(conn: &mut AsyncPgConnection, family: &str) -> QueryResult<Vec<Existing>> {
    let sql = "select name, product_type from store.view
        where family = $1 and to_regclass('public.' || quote_ident(name)) is not null order by name";
    query::rows(conn, sql, &[&family]).await
}

async fn is_stale(conn: &mut AsyncPgConnection, schema: &FamilySchema<'_>, refresh: Refresh) -> QueryResult<bool> {
    let Family { name, characteristics, .. } = schema.family;
    let digests = family::table.find(name).select((family::layout_digest, family::former_digests));
    let (digest, former): (String, Vec<String>) = digests.get_result(conn).await.optional()?.unwrap_or_default();
    let views = existing_views(conn, name).await?;
    if digest == schema.digest() && views.len() == schema.views.len() {
        return Ok(false);
    }
    if refresh == Refresh::Fully {
        return Ok(true);
    }
    // A reader rebuilds only for a model that the database has never had, and that adds to it and takes nothing away.
    if former.contains(&schema.digest()) {
        return Ok(false);
    }
    let columns = plan::registered(conn, name).await?;
    let stays = |old: &plan::Registered| {
        characteristics.iter().any(|c| c.name == old.name && unit(&c.kind) == old.unit && c.several == old.several)
    };
    if !columns.iter().all(stays) || columns.len() + views.len() >= characteristics.len() + schema.views.len() {
        return Ok(false);
    }
    Ok(plan::alterations(conn, schema)
        .await?
        .iter()
        .all(|it| matches!(it.change, SchemaChange::ColumnAdded | SchemaChange::ViewAdded)))
}

async fn rebuild(conn: &mut AsyncPgConnection, schema: &FamilySchema<'_>, families: &[Family]) -> QueryResult<()> {
    let family = &schema.family.name;
    let mut existing = existing_views(conn, family).await?;
    if !existing.is_empty() {
        for alteration in plan::alterations(conn, schema).await? {
            if alteration.dependents.is_empty() { info!("{alteration}") } else { warn!("{alteration}") }
        }
    }
    for kind in &schema.family.types {
        existing.extend(retired_view(conn, family, &kind.name).await?);
    }
    conn.batch_execute("set local advisor.is_remodelling = 'on'").await?;
    register::carry_over_renamed(conn, schema.family).await?;
    let old_views = release_views(conn, schema, existing).await?;

    register::model(conn, schema).await?;
    conn.batch_execute(&(schema.drop_table() + &schema.create_table())).await?;
    query::execute(conn, "select store.open_to_search($1)", &[family]).await?;
    register::refit_corrections(conn, family).await?;
    rules::write_family(conn, schema.family).await?;
    let tabulate = "select store.tabulate($1, array(select id from store.part where family = $1))";
    query::execute(conn, tabulate, &[family]).await?;
    conn.batch_execute(&format!("{} analyze {}", schema.create_indexes(), schema.table)).await?;

    for new in &schema.views {
        let (name, columns) = match old_views.iter().find(|(old, _)| old.product_type == new.product_type) {
            Some((Existing { name, .. }, Some(held))) => {
                (name.clone(), held::fit_columns(conn, name, held, new, schema.family).await?)
            }
            Some((old, None)) => (old.name.clone(), new.columns.clone()),
            None => (names::free_name(conn, family, new, families).await?, new.columns.clone()),
        };
        let held = old_views.iter().any(|(old, held)| old.name == name && held.is_some());
        conn.batch_execute(&define(&name, &columns, &new.rows, held)).await?;
        conn.batch_execute(&comments(&name, &columns, &new.comment)).await?;
        let row = (view::name.eq(&name), view::family.eq(family), view::product_type.eq(&new.product_type));
        diesel::insert_into(view::table).values(row).execute(conn).await?;
    }
    Ok(())
}

/// Frees the family's table from its views. Those that cannot be dropped come with what holds them.
async fn release_views(
    conn: &mut AsyncPgConnection,
    schema: &FamilySchema<'_>,
    existing: Vec<Existing>,
) -> QueryResult<Vec<(Existing, Option<held::Held>)>> {
    let mut old_views = Vec::new();
    for old in existing {
        let held = held::release(conn, &old.name).await?;
        if let (Some(held), Some(kind)) = (&held, &old.product_type)
            && schema.views.iter().all(|view| view.product_type != old.product_type)
        {
            warn!("the view {} is no longer in the model; it stays, empty, because {}", old.name, held.reason);
            conn.batch_execute(&comments(&old.name, &[], &retirement(&schema.family.name, kind))).await?;
        }
        old_views.push((old, held));
    }
    Ok(old_views)
}

/// The comment of a view that outlives its type, by which it is known again if the type comes back.
fn retirement(family: &str, product_type: &str) -> String {
    format!("Empty, since the model of {family} no longer has the type {product_type}.")
}

async fn retired_view(conn: &mut AsyncPgConnection, family: &str, product_type: &str) -> QueryResult<Option<Existing>> {
    let sql = "select min(relname::text) from pg_class
        where relnamespace = 'public'::regnamespace and relkind = 'v' and obj_description(oid, 'pg_class') = $1";
    let name: Option<String> = query::value(conn, sql, &[&retirement(family, product_type)]).await?;
    Ok(name.map(|name| Existing { name, product_type: Some(product_type.to_owned()) }))
}

fn qualified(name: &str) -> String {
    format!("public.{}", escape_identifier(name))
}

fn define(name: &str, columns: &[Column], rows: &str, replace: bool) -> String {
    let columns: Vec<_> =
        columns.iter().map(|c| format!("{} as {}", c.expression, escape_identifier(&c.name))).collect();
    let create = if replace { "create or replace" } else { "create" };
    format!("{create} view {} as select {} {rows}", qualified(name), columns.join(", "))
}

fn comments(name: &str, columns: &[Column], comment: &str) -> String {
    let view = qualified(name);
    let on_column = |c: &Column| {
        format!("comment on column {view}.{} is {};", escape_identifier(&c.name), escape_literal(&c.comment))
    };
    format!(
        "comment on view {view} is {}; {}",
        escape_literal(comment),
        columns.iter().map(on_column).collect::<String>()
    )
}
