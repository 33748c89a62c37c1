//! Keeps each family's table and views in line with its model, and leaves what users built on them standing.

use diesel::{
    ExpressionMethods, OptionalExtension, QueryDsl, QueryResult, QueryableByName,
    dsl::sql,
    pg::sql_state,
    result::Error::DatabaseError,
    sql_query,
    sql_types::{Bool, Text},
};
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};

use super::{
    StoreError,
    layout::{Column, Layout, View, identifier, literal, unit},
    schema::{characteristic, family, view},
};
use crate::model::{Family, Kind};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Refresh {
    Fully,
    /// For a reader, who may not have been given the models that the data was loaded with.
    OnlyAdding,
}

/// A generated view that the database knows of.
struct Existing {
    name: String,
    product_type: Option<String>,
    present: bool,
}

/// A view that could not be dropped, and so keeps its columns in their order.
struct Held {
    columns: Vec<Column>,
    reason: String,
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
            db.batch_execute(
                "select set_config('role', pg_get_userbyid(relowner), true)
                from pg_class where oid = 'store.family'::regclass;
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
    let present = sql::<Bool>("to_regclass('public.' || quote_ident(name)) is not null");
    let rows = view::table.filter(view::family.eq(family)).select((view::name, view::product_type, present));
    let rows: Vec<(String, Option<String>, bool)> = rows.load(db).await?;
    Ok(rows.into_iter().map(|(name, product_type, present)| Existing { name, product_type, present }).collect())
}

async fn is_stale(db: &mut AsyncPgConnection, layout: &Layout<'_>, refresh: Refresh) -> QueryResult<bool> {
    let Family { name, characteristics, .. } = layout.family;
    let digest = family::table.find(name).select(family::layout_digest).get_result::<String>(db).await.optional()?;
    let mut views = existing_views(db, name).await?;
    views.retain(|view| view.present);
    if digest == Some(layout.digest()) && views.len() == layout.views.len() {
        return Ok(false);
    }
    if refresh == Refresh::Fully {
        return Ok(true);
    }
    let columns = characteristic::table.filter(characteristic::family.eq(name));
    let columns: Vec<(String, Option<String>)> =
        columns.select((characteristic::name, characteristic::unit)).load(db).await?;
    let keeps_all = columns.iter().all(|old| characteristics.iter().any(|c| c.name == old.0 && unit(&c.kind) == old.1))
        && views.iter().all(|old| layout.views.iter().any(|view| view.product_type == old.product_type));
    Ok(keeps_all && columns.len() + views.len() < characteristics.len() + layout.views.len())
}

async fn rebuild(db: &mut AsyncPgConnection, layout: &Layout<'_>, families: &[Family]) -> QueryResult<()> {
    let family = &layout.family.name;
    let mut old_views = Vec::new();
    for old in existing_views(db, family).await?.into_iter().filter(|old| old.present) {
        let held = release(db, &old.name).await?;
        if let Some(Held { reason, .. }) = &held
            && layout.views.iter().all(|view| view.product_type != old.product_type)
        {
            tracing::warn!("the view {} is no longer in the model; it stays, empty, because {reason}", old.name);
        }
        old_views.push((old, held));
    }

    register(db, layout).await?;
    db.batch_execute(&format!(
        "drop table if exists {table}; {create_table};
        select store.tabulate({family}, array(select id from store.part where family = {family}));
        {create_indexes} analyze {table}",
        table = layout.table,
        family = literal(family),
        create_table = layout.create_table(),
        create_indexes = layout.create_indexes(),
    ))
    .await?;

    for new in &layout.views {
        let (name, columns) = match old_views.iter().find(|(old, _)| old.product_type == new.product_type) {
            Some((old, Some(held))) => (old.name.clone(), fit_columns(db, &old.name, held, new).await?),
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

/// Replaces what the database knows of the family's model.
async fn register(db: &mut AsyncPgConnection, layout: &Layout<'_>) -> QueryResult<()> {
    let name = &layout.family.name;
    diesel::delete(family::table.find(name)).execute(db).await?;
    let row = (family::name.eq(name), family::layout_digest.eq(layout.digest()));
    diesel::insert_into(family::table).values(row).execute(db).await?;
    for column in &layout.family.characteristics {
        let choices = if let Kind::Choice(choices) = &column.kind { Some(choices) } else { None };
        let row = (
            characteristic::family.eq(name),
            characteristic::name.eq(&column.name),
            characteristic::title.eq(&column.title),
            characteristic::unit.eq(unit(&column.kind)),
            characteristic::choices.eq(choices),
        );
        diesel::insert_into(characteristic::table).values(row).execute(db).await?;
    }
    Ok(())
}

/// Frees the family's table from a view: drops the view, or empties it if a user's object or grant rests on it.
async fn release(db: &mut AsyncPgConnection, name: &str) -> QueryResult<Option<Held>> {
    #[derive(QueryableByName)]
    struct Attribute {
        #[diesel(sql_type = Text)]
        name: String,
        #[diesel(sql_type = Text)]
        sql_type: String,
        #[diesel(sql_type = Bool)]
        granted: bool,
    }
    let attributes: Vec<Attribute> = sql_query(
        "select a.attname::text as name, format_type(a.atttypid, a.atttypmod) as sql_type,
            exists (select from aclexplode(c.relacl || a.attacl) g where g.grantee <> c.relowner) as granted
        from pg_class c join pg_attribute a on a.attrelid = c.oid
        where c.oid = $1::regclass and a.attnum > 0 order by a.attnum",
    )
    .bind::<Text, _>(qualified(name))
    .load(db)
    .await?;

    let reason = if attributes.iter().any(|attribute| attribute.granted) {
        "privileges are granted on it".to_owned()
    } else {
        let drop = format!("drop view {}", qualified(name));
        match db.transaction(async |db| db.batch_execute(&drop).await).await {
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
        comment: "No longer in the model, and always null".into(),
    };
    let columns: Vec<_> = attributes.into_iter().map(empty).collect();
    db.batch_execute(&define(name, &columns, "where false", true)).await?;
    Ok(Some(Held { columns, reason }))
}

/// PostgreSQL lets a view in use gain columns at its end, but neither lose nor retype any.
async fn fit_columns(db: &mut AsyncPgConnection, name: &str, held: &Held, new: &View) -> QueryResult<Vec<Column>> {
    let (mut columns, mut retired) = (Vec::new(), Vec::new());
    for (old, position) in held.columns.iter().zip(1..) {
        let mut old = old.clone();
        match new.columns.iter().find(|column| column.name == old.name) {
            Some(column) if column.sql_type == old.sql_type => {
                columns.push(column.clone());
                continue;
            }
            Some(column) => {
                old.name = format!("retired_{position}");
                let (from, to) = (identifier(&column.name), &old.name);
                db.batch_execute(&format!("alter view {} rename column {from} to {to}", qualified(name))).await?;
                retired.push(format!("{to} (the former {})", column.name));
            }
            None => retired.push(old.name.clone()),
        }
        columns.push(old);
    }
    if !retired.is_empty() {
        let (retired, reason) = (retired.join(", "), &held.reason);
        tracing::warn!("the view {name} keeps columns that are now always null, because {reason}: {retired}");
    }
    let added = new.columns.iter().filter(|column| columns.iter().all(|kept| kept.name != column.name));
    let added: Vec<_> = added.cloned().collect();
    Ok([columns, added].concat())
}

/// The name of the family or type, unless a table, a view or another family has it.
async fn free_name(db: &mut AsyncPgConnection, family: &str, view: &View, families: &[Family]) -> QueryResult<String> {
    let (name, other, is_family) = match &view.product_type {
        Some(kind) => (kind.as_str(), format!("{family}_{kind}"), families.iter().any(|family| family.name == *kind)),
        None => (family, format!("{family}_parts"), false),
    };
    let exists = sql::<Bool>("to_regclass(").bind::<Text, _>(qualified(name)).sql(") is not null");
    if is_family || diesel::select(exists).get_result(db).await? {
        tracing::warn!("the name {name} is taken in the database, so its view is called {other}");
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
