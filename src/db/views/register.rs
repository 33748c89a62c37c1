//! What the database knows of a family's model, and which of its columns await their values.

use advisor_core::model::{Characteristic, Family};
use diesel::{ExpressionMethods, QueryDsl, QueryResult, Queryable};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use tracing::warn;

use super::{
    family_schema::{FamilySchema, choices, unit},
    plan::{forerunner, former_name, registered},
};
use crate::db::{
    query,
    schema::{characteristic, family},
};

/// Replaces what the database knows of the family's model.
pub(super) async fn model(conn: &mut AsyncPgConnection, schema: &FamilySchema<'_>) -> QueryResult<()> {
    let name = &schema.family.name;
    let old_columns = registered(conn, name).await?;
    // The sheets of a family that is new to the database were skipped so far, or went to the fallback.
    let sql = "select exists (
        select from store.datasheet
        where family = $1 or $2 and (family is null or family in (select name from store.family where is_fallback))
    )";
    let has_sheets: bool = query::value(conn, sql, &[name, &old_columns.is_empty()]).await?;

    let replaced = diesel::delete(family::table.find(name)).returning((family::former_digests, family::layout_digest));
    let replaced: Vec<(Vec<String>, String)> = replaced.load(conn).await?;
    let mut former: Vec<_> = replaced.into_iter().flat_map(|(former, last)| former.into_iter().chain([last])).collect();
    let digest = schema.digest();
    former.retain(|former| *former != digest);
    let row = (
        family::name.eq(name),
        family::layout_digest.eq(digest),
        family::former_digests.eq(former),
        family::is_fallback.eq(schema.family.is_fallback),
    );
    diesel::insert_into(family::table).values(row).execute(conn).await?;
    for column in &schema.family.characteristics {
        let old = forerunner(schema.family, column, &old_columns);
        let is_filled =
            old.is_some_and(|old| !old.unfilled && old.unit == unit(&column.kind) && old.several == column.several);
        let row = (
            characteristic::family.eq(name),
            characteristic::name.eq(&column.name),
            characteristic::title.eq(&column.title),
            characteristic::unit.eq(unit(&column.kind)),
            characteristic::choices.eq(choices(&column.kind)),
            characteristic::several.eq(column.several),
            characteristic::unfilled.eq(has_sheets && !is_filled),
        );
        diesel::insert_into(characteristic::table).values(row).execute(conn).await?;
    }
    Ok(())
}

pub(super) async fn carry_over_renamed(conn: &mut AsyncPgConnection, family: &Family) -> QueryResult<()> {
    for column in &family.characteristics {
        if let Some(former) = former_name(family, column) {
            let sql = "select store.rename_characteristic($1, $2, $3)";
            query::execute(conn, sql, &[&family.name, &former, &column.name]).await?;
        }
    }
    Ok(())
}

pub(super) async fn refit_corrections(conn: &mut AsyncPgConnection, family: &str) -> QueryResult<()> {
    let count: i64 = query::value(conn, "select store.refit_corrections($1)", &[&family]).await?;
    if count > 0 {
        warn!(
            "{family}: corrections that no longer fit their column are withdrawn ({count}); see the view corrections"
        );
    }
    Ok(())
}

/// Tells a reader why a column is empty, or is not as its model says.
pub(in crate::db) async fn warn_of_empty_columns(conn: &mut AsyncPgConnection, families: &[Family]) -> QueryResult<()> {
    #[derive(Queryable)]
    struct RegisteredColumn {
        family: String,
        name: String,
        unit: Option<String>,
        unfilled: bool,
        several: bool,
    }
    let columns = characteristic::table.order((characteristic::family, characteristic::name));
    let columns = columns.select((
        characteristic::family,
        characteristic::name,
        characteristic::unit,
        characteristic::unfilled,
        characteristic::several,
    ));
    let columns: Vec<RegisteredColumn> = columns.load(conn).await?;
    for of_family in columns.chunk_by(|a, b| a.family == b.family) {
        let family = &of_family[0].family;
        let unfilled: Vec<_> = of_family.iter().filter(|old| old.unfilled).map(|old| old.name.as_str()).collect();
        if unfilled.len() == of_family.len() {
            warn!("{family} is new: `advisor reread`, given its model, finds its parts in the archive");
        } else if !unfilled.is_empty() {
            warn!("{family}: `advisor reread`, given the edited model, has yet to fill {}", unfilled.join(", "));
        }

        let is_in_view = |c: &Characteristic| {
            of_family.iter().any(|old| old.name == c.name && old.unit == unit(&c.kind) && old.several == c.several)
        };
        let modelled = families.iter().filter(|model| model.name == *family).flat_map(|model| &model.characteristics);
        let others: Vec<_> = modelled.filter(|c| !is_in_view(c)).map(|c| c.name.as_str()).collect();
        if !others.is_empty() {
            warn!(
                "{family}: the database was built from another model, which differs in {}; give that with --models, \
                or see `advisor model diff` and apply this one with `advisor reread`",
                others.join(", ")
            );
        }
    }
    Ok(())
}
