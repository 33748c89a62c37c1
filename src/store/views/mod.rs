//! Keeps each family's table and views in line with its model, and leaves what users built on them standing.

mod alteration;
mod held;
mod plan;
mod register;

use advisor_core::model::Family;
use diesel::{
    ExpressionMethods, OptionalExtension, QueryDsl, QueryResult,
    dsl::sql,
    sql_types::{Bool, Nullable, Text},
};
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use tracing::{info, warn};

pub use self::alteration::{Alteration, Step};
pub(super) use self::{
    plan::alterations,
    register::{note_filled, tell_of_gaps},
};
use super::{
    StoreError,
    layout::{Column, Layout, View, identifier, literal, unit},
    schema::{family, view},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Refresh {
    Fully,
    /// For a reader, who may not have been given the models that the data was loaded with.
    OnlyAdding,
}

/// A generated view that is in the database.
struct Existing {
    name: String,
    product_type: Option<String>,
}

/// Families that `families` lacks are left as they are: another process may have their models.
pub(super) async fn refresh(
    db: &mut AsyncPgConnection,
    families: &[Family],
    refresh: Refresh,
) -> Result<(), StoreError> {
    for family in families {
        let layout = Layout::of(family)?;
        if !is_stale(db, &layout, refresh).await? {
            continue;
        }
        db.transaction(async |db| {
            // Whichever role rebuilds, the owner of the rest must own the new objects too.
            // The locks are taken in the order in which a load takes them.
            db.batch_execute(
                "select set_config('role', pg_get_userbyid(relowner), true)
                from pg_class where oid = 'store.family'::regclass;
                select from store.vendor order by id for no key update;
                lock table store.family in exclusive mode;
                set local lock_timeout = '1min'",
            )
            .await?;
            if is_stale(db, &layout, refresh).await? { rebuild(db, &layout, families).await } else { Ok(()) }
        })
        .await?;
    }
    Ok(())
}

async fn existing_views(db: &mut AsyncPgConnection, family: &str) -> QueryResult<Vec<Existing>> {
    let is_present = sql::<Bool>("to_regclass('public.' || quote_ident(name)) is not null");
    let rows = view::table.filter(view::family.eq(family)).filter(is_present).order(view::name);
    let rows: Vec<(String, Option<String>)> = rows.select((view::name, view::product_type)).load(db).await?;
    Ok(rows.into_iter().map(|(name, product_type)| Existing { name, product_type }).collect())
}

async fn is_stale(db: &mut AsyncPgConnection, layout: &Layout<'_>, refresh: Refresh) -> QueryResult<bool> {
    let Family { name, characteristics, .. } = layout.family;
    let digests = family::table.find(name).select((family::layout_digest, family::former_digests));
    let (digest, former): (String, Vec<String>) = digests.get_result(db).await.optional()?.unwrap_or_default();
    let views = existing_views(db, name).await?;
    if digest == layout.digest() && views.len() == layout.views.len() {
        return Ok(false);
    }
    if refresh == Refresh::Fully {
        return Ok(true);
    }
    // A reader rebuilds only for a model that the database has never had, and that adds to it and takes nothing away.
    if former.contains(&layout.digest()) {
        return Ok(false);
    }
    let columns = plan::registered(db, name).await?;
    let stays =
        |old: &plan::Registered| characteristics.iter().any(|c| c.name == old.name && unit(&c.kind) == old.unit);
    if !columns.iter().all(stays) || columns.len() + views.len() >= characteristics.len() + layout.views.len() {
        return Ok(false);
    }
    Ok(alterations(db, layout).await?.iter().all(|it| matches!(it.change, Step::ColumnAdded | Step::ViewAdded)))
}

async fn rebuild(db: &mut AsyncPgConnection, layout: &Layout<'_>, families: &[Family]) -> QueryResult<()> {
    let family = &layout.family.name;
    let mut existing = existing_views(db, family).await?;
    if !existing.is_empty() {
        for alteration in alterations(db, layout).await? {
            if alteration.dependents.is_empty() { info!("{alteration}") } else { warn!("{alteration}") }
        }
    }
    for kind in &layout.family.types {
        existing.extend(retired_view(db, family, &kind.name).await?);
    }
    register::carry_over_renamed(db, layout.family).await?;
    let old_views = release_views(db, layout, existing).await?;

    register::model(db, layout).await?;
    db.batch_execute(&format!("drop table if exists {}; {}", layout.table, layout.create_table())).await?;
    register::refit_corrections(db, family).await?;
    db.batch_execute(&format!(
        "select store.tabulate({family}, array(select id from store.part where family = {family}));
        {create_indexes} analyze {table}",
        table = layout.table,
        family = literal(family),
        create_indexes = layout.create_indexes(),
    ))
    .await?;

    for new in &layout.views {
        let (name, columns) = match old_views.iter().find(|(old, _)| old.product_type == new.product_type) {
            Some((Existing { name, .. }, Some(held))) => {
                (name.clone(), held::fit_columns(db, name, held, new, layout.family).await?)
            }
            Some((old, None)) => (old.name.clone(), new.columns.clone()),
            None => (free_name(db, family, new, families).await?, new.columns.clone()),
        };
        let held = old_views.iter().any(|(old, held)| old.name == name && held.is_some());
        db.batch_execute(&define(&name, &columns, &new.rows, held)).await?;
        db.batch_execute(&comments(&name, &columns, &new.comment)).await?;
        let row = (view::name.eq(&name), view::family.eq(family), view::product_type.eq(&new.product_type));
        diesel::insert_into(view::table).values(row).execute(db).await?;
    }
    Ok(())
}

/// Frees the family's table from its views. Those that cannot be dropped come with what holds them.
async fn release_views(
    db: &mut AsyncPgConnection,
    layout: &Layout<'_>,
    existing: Vec<Existing>,
) -> QueryResult<Vec<(Existing, Option<held::Held>)>> {
    let mut old_views = Vec::new();
    for old in existing {
        let held = held::release(db, &old.name).await?;
        if let (Some(held), Some(kind)) = (&held, &old.product_type)
            && layout.views.iter().all(|view| view.product_type != old.product_type)
        {
            warn!("the view {} is no longer in the model; it stays, empty, because {}", old.name, held.reason);
            db.batch_execute(&comments(&old.name, &[], &retirement(&layout.family.name, kind))).await?;
        }
        old_views.push((old, held));
    }
    Ok(old_views)
}

/// The comment of a view that outlives its type, by which it is known again if the type comes back.
fn retirement(family: &str, product_type: &str) -> String {
    format!("Empty, since the model of {family} no longer has the type {product_type}.")
}

async fn retired_view(db: &mut AsyncPgConnection, family: &str, product_type: &str) -> QueryResult<Option<Existing>> {
    let name = sql::<Nullable<Text>>(
        "(select min(relname::text) from pg_class
        where relnamespace = 'public'::regnamespace and relkind = 'v' and obj_description(oid, 'pg_class') = ",
    );
    let name = name.bind::<Text, _>(retirement(family, product_type)).sql(")");
    let name: Option<String> = diesel::select(name).get_result(db).await?;
    Ok(name.map(|name| Existing { name, product_type: Some(product_type.to_owned()) }))
}

/// The name of the family or type, unless a table, a view or another family has it.
async fn free_name(db: &mut AsyncPgConnection, family: &str, view: &View, families: &[Family]) -> QueryResult<String> {
    let (name, other, is_family) = match &view.product_type {
        Some(kind) => (kind.as_str(), format!("{family}_{kind}"), families.iter().any(|family| family.name == *kind)),
        None => (family, format!("{family}_parts"), false),
    };
    let exists = sql::<Bool>("to_regclass(").bind::<Text, _>(qualified(name)).sql(") is not null");
    if is_family || diesel::select(exists).get_result(db).await? {
        warn!("the name {name} is taken in the database, so its view is called {other}");
        return Ok(other);
    }
    Ok(name.to_owned())
}

fn qualified(name: &str) -> String {
    format!("public.{}", identifier(name))
}

fn define(name: &str, columns: &[Column], rows: &str, replace: bool) -> String {
    let columns: Vec<_> = columns.iter().map(|c| format!("{} as {}", c.expression, identifier(&c.name))).collect();
    let create = if replace { "create or replace" } else { "create" };
    format!("{create} view {} as select {} {rows}", qualified(name), columns.join(", "))
}

fn comments(name: &str, columns: &[Column], comment: &str) -> String {
    let view = qualified(name);
    let on_column =
        |c: &Column| format!("comment on column {view}.{} is {};", identifier(&c.name), literal(&c.comment));
    format!("comment on view {view} is {}; {}", literal(comment), columns.iter().map(on_column).collect::<String>())
}
