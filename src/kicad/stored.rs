//! Reads components from the database, a batch at a time.

use advisor_core::model::Models;
use serde::Deserialize;

use super::{Component, style};
use crate::{
    db::{Database, DbError},
    parts::pinouts,
    search,
};

/// How many parts are read at once.
pub const BATCH: usize = 500;

/// Each part, and those of its grades that a schematic must tell apart: versions, and grades with pins of their own.
/// `$1` are the families that have versions.
const DISTINCT_PARTS: &str = "p.datasheet_id is not null and (p.grade is null or p.family = any($1)
    or exists (select from store.pinout o where (o.part_id, o.datasheet_id) = (p.id, p.datasheet_id)))";

/// Those that may have a symbol. `$2` are the families that need no pin-out.
const DRAWABLE: &str = "(p.family = any($2)
    or exists (select from store.pinout o where o.part_id in (p.id, p.headline_id) and o.datasheet_id = p.datasheet_id))";

#[derive(Deserialize)]
pub struct FamilySize {
    pub family: String,
    pub parts: usize,
}

/// In the order of `ids`, without those that no datasheet describes.
pub async fn components(db: &Database, ids: &[i64]) -> Result<Vec<Component>, DbError> {
    let mut components: Vec<Component> = search::select(db, include_str!("components.sql"), &[&ids]).await?;
    let pinouts = pinouts::current(db, ids).await?;
    for component in &mut components {
        component.pinouts = component.part_id.and_then(|id| pinouts.get(&id)).cloned().unwrap_or_default();
    }
    Ok(components)
}

/// All parts, by their names.
pub async fn all_ids(db: &Database, models: &Models) -> Result<Vec<i64>, DbError> {
    let sql = format!(
        r#"select id from store.part p where {DISTINCT_PARTS} order by name collate "C", grade collate "C" nulls first, id"#
    );
    db.column(&sql, &[&with_versions(models)]).await
}

/// The first parts of a family that may have a symbol, in the order in which they were stored.
pub async fn drawable_ids(db: &Database, models: &Models, family: &str, most: usize) -> Result<Vec<i64>, DbError> {
    let sql = format!(
        "select id from store.part p where {DISTINCT_PARTS} and {DRAWABLE} and family = $3 order by id limit $4"
    );
    db.column(&sql, &[&with_versions(models), &style::families_without_pinouts(models), &family, &most]).await
}

/// How many parts of each family may have a symbol.
pub async fn family_sizes(db: &Database, models: &Models) -> Result<Vec<FamilySize>, DbError> {
    let sql = format!(
        "select family, count(*) as parts from store.part p where {DISTINCT_PARTS} and {DRAWABLE}
        group by family order by family"
    );
    search::select(db, &sql, &[&with_versions(models), &style::families_without_pinouts(models)]).await
}

fn with_versions(models: &Models) -> Vec<&str> {
    models.families.iter().filter(|family| family.grading().is_some()).map(|family| family.name.as_str()).collect()
}
