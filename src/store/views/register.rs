//! What the database knows of a family's model, and which of its columns await their values.

use advisor_core::model::{Characteristic, Family};
use diesel::{
    ExpressionMethods, QueryDsl, QueryResult, Queryable,
    dsl::sql,
    sql_query,
    sql_types::{Bool, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use tracing::warn;

use super::plan::{Counted, forerunner, former_name, registered};
use crate::store::{
    layout::{Layout, choices, unit},
    schema::{characteristic, family},
};

/// Replaces what the database knows of the family's model.
pub(super) async fn model(db: &mut AsyncPgConnection, layout: &Layout<'_>) -> QueryResult<()> {
    let name = &layout.family.name;
    let old_columns = registered(db, name).await?;
    // The sheets of a family that is new to the database were skipped so far.
    let sheets = if old_columns.is_empty() { "family is null or family = " } else { "family = " };
    let has_sheets = sql::<Bool>(&format!("exists (select from store.datasheet where {sheets}"));
    let has_sheets: bool = diesel::select(has_sheets.bind::<Text, _>(name).sql(")")).get_result(db).await?;

    let replaced = diesel::delete(family::table.find(name)).returning((family::former_digests, family::layout_digest));
    let replaced: Vec<(Vec<String>, String)> = replaced.load(db).await?;
    let mut former: Vec<_> = replaced.into_iter().flat_map(|(former, last)| former.into_iter().chain([last])).collect();
    let digest = layout.digest();
    former.retain(|former| *former != digest);
    let row = (family::name.eq(name), family::layout_digest.eq(digest), family::former_digests.eq(former));
    diesel::insert_into(family::table).values(row).execute(db).await?;
    for column in &layout.family.characteristics {
        let old = forerunner(layout.family, column, &old_columns);
        let is_filled = old.is_some_and(|old| !old.unfilled && old.unit == unit(&column.kind));
        let row = (
            characteristic::family.eq(name),
            characteristic::name.eq(&column.name),
            characteristic::title.eq(&column.title),
            characteristic::unit.eq(unit(&column.kind)),
            characteristic::choices.eq(choices(&column.kind)),
            characteristic::unfilled.eq(has_sheets && !is_filled),
        );
        diesel::insert_into(characteristic::table).values(row).execute(db).await?;
    }
    Ok(())
}

pub(super) async fn carry_over_renamed(db: &mut AsyncPgConnection, family: &Family) -> QueryResult<()> {
    for column in &family.characteristics {
        if let Some(former) = former_name(family, column) {
            let rename = sql_query("select store.rename_characteristic($1, $2, $3)").bind::<Text, _>(&family.name);
            rename.bind::<Text, _>(former).bind::<Text, _>(&column.name).execute(db).await?;
        }
    }
    Ok(())
}

pub(super) async fn refit_corrections(db: &mut AsyncPgConnection, family: &str) -> QueryResult<()> {
    let refit = sql_query("select store.refit_corrections($1) as count").bind::<Text, _>(family);
    let Counted { count } = refit.get_result(db).await?;
    if count > 0 {
        warn!(
            "{family}: corrections that no longer fit their column are withdrawn ({count}); see the view corrections"
        );
    }
    Ok(())
}

/// Notes that the archive has been read with the models of these families.
pub(in crate::store) async fn note_filled(db: &mut AsyncPgConnection, families: &[String]) -> QueryResult<()> {
    let unfilled =
        characteristic::table.filter(characteristic::family.eq_any(families)).filter(characteristic::unfilled);
    diesel::update(unfilled).set(characteristic::unfilled.eq(false)).execute(db).await.map(drop)
}

/// Tells a reader why a column is empty, or is not as its model says.
pub(in crate::store) async fn tell_of_gaps(db: &mut AsyncPgConnection, families: &[Family]) -> QueryResult<()> {
    #[derive(Queryable)]
    struct Known {
        family: String,
        name: String,
        unit: Option<String>,
        unfilled: bool,
    }
    let columns = characteristic::table.order((characteristic::family, characteristic::name));
    let columns =
        columns.select((characteristic::family, characteristic::name, characteristic::unit, characteristic::unfilled));
    let columns: Vec<Known> = columns.load(db).await?;
    for of_family in columns.chunk_by(|a, b| a.family == b.family) {
        let family = &of_family[0].family;
        let unfilled: Vec<_> = of_family.iter().filter(|old| old.unfilled).map(|old| old.name.as_str()).collect();
        if unfilled.len() == of_family.len() {
            warn!("{family} is new: `advisor reread`, given its model, finds its parts in the archive");
        } else if !unfilled.is_empty() {
            warn!("{family}: `advisor reread`, given the edited model, has yet to fill {}", unfilled.join(", "));
        }

        let is_in_view =
            |c: &Characteristic| of_family.iter().any(|old| old.name == c.name && old.unit == unit(&c.kind));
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
