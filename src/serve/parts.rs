//! The families, and one part.

use askama::Template;
use axum::{
    extract::{Path, Query, State},
    response::Response,
};
use serde::Serialize;

use super::{
    App, Shared,
    alternatives::{self, AlternativesParams},
    page::{PageResult, Problem, json, render},
    pinouts::ShownPinout,
    statements::Statement,
};
use crate::{
    parts::detail::{self, PartDetail},
    supply::alternatives::{Alternative, Class},
};

impl App {
    /// A part with its entries in the model's order.
    pub(super) async fn part(&self, id: i64) -> PageResult<PartDetail> {
        let mut part = detail::part_detail(&self.db, id).await?.ok_or_else(|| Problem::missing("part"))?;
        if let Some(family) = self.models.family(&part.family) {
            let own = family.characteristics_of(part.product_type.as_deref());
            part.entries.retain(|entry| !entry.is_blank() || own.iter().any(|it| it.name == entry.name));
            part.entries.sort_by_key(|entry| family.position(&entry.name));
        }
        Ok(part)
    }

    async fn family_sizes(&self) -> PageResult<Vec<FamilySize>> {
        let counts = detail::part_counts(&self.db).await?;
        let families = self.models.families.iter().map(|family| {
            let counted = counts.iter().find(|counted| counted.family == family.name);
            let (parts, vendors) = counted.map_or((0, 0), |counted| (counted.parts, counted.vendors));
            FamilySize { name: family.name.clone(), title: family.title.clone(), parts, vendors }
        });
        Ok(families.collect())
    }
}

#[derive(Serialize)]
struct FamilySize {
    name: String,
    title: String,
    parts: u64,
    vendors: u64,
}

#[derive(Template)]
#[template(path = "serve/families.html")]
struct FamiliesPage {
    families: Vec<FamilySize>,
    is_empty: bool,
}

pub async fn families(State(app): Shared) -> PageResult {
    let families = app.family_sizes().await?;
    Ok(render(&FamiliesPage { is_empty: families.iter().all(|family| family.parts == 0), families }))
}

pub async fn families_json(State(app): Shared) -> Response {
    json(app.family_sizes().await)
}

#[derive(Template)]
#[template(path = "serve/part.html")]
struct PartPage<'a> {
    part: &'a PartDetail,
    pinouts: Vec<ShownPinout<'a>>,
    statements: Vec<Statement>,
    view: AlternativesParams,
    alternatives: Result<Vec<Alternative>, String>,
}

impl PartPage<'_> {
    fn titles(&self, characteristics: &[String]) -> String {
        let title = |name: &String| self.part.entry(name).map_or(name, |entry| &entry.title).clone();
        characteristics.iter().map(title).collect::<Vec<_>>().join("; ")
    }
}

pub async fn part(State(app): Shared, Path(id): Path<i64>, Query(view): Query<AlternativesParams>) -> PageResult {
    let part = &app.part(id).await?;
    if !view.code.is_empty() && part.orderables.iter().all(|orderable| orderable.code != view.code) {
        return Err(Problem::missing("order code of this part"));
    }
    let mut pinouts = Vec::new();
    for pinout in part.pinouts.iter().filter(|pinout| pinout.is_given) {
        pinouts.push(ShownPinout::new(&app, part, pinout, 1).await);
    }
    let alternatives = alternatives::of(app.clone(), id, view.clone()).await?;
    let statements = Statement::all_of(&app.db, part).await?;
    Ok(render(&PartPage { part, pinouts, statements, view, alternatives }))
}

pub async fn part_json(State(app): Shared, Path(id): Path<i64>) -> Response {
    json(app.part(id).await)
}
