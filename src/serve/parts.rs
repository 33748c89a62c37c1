//! The families, one part, and parts side by side.

use askama::Template;
use axum::{
    extract::{Path, Query, State},
    response::Response,
};
use indexmap::IndexMap;
use serde::Serialize;

use super::{
    Shared, Site, alternatives,
    page::{Answer, Problem, json, render},
};
use crate::{
    parts::detail::{self, Entry, PartDetail},
    supply::alternatives::Alternative,
};

const MOST_COMPARED: usize = 12;

impl Site {
    /// A part with its entries in the model's order.
    pub(super) async fn part(&self, id: i64) -> Answer<PartDetail> {
        let mut part = detail::part_detail(&self.db, id).await?.ok_or_else(|| Problem::missing("part"))?;
        if let Some(family) = self.models.family(&part.family) {
            let own = family.characteristics_of(part.product_type.as_deref());
            part.entries.retain(|entry| !entry.is_blank() || own.iter().any(|it| it.name == entry.name));
            part.entries.sort_by_key(|entry| family.position(&entry.name));
        }
        Ok(part)
    }

    async fn family_sizes(&self) -> Answer<Vec<FamilySize>> {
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

pub async fn families(State(site): Shared) -> Answer {
    let families = site.family_sizes().await?;
    Ok(render(&FamiliesPage { is_empty: families.iter().all(|family| family.parts == 0), families }))
}

pub async fn families_json(State(site): Shared) -> Response {
    json(site.family_sizes().await)
}

#[derive(Template)]
#[template(path = "serve/part.html")]
struct PartPage {
    part: PartDetail,
    alternatives: Result<Vec<Alternative>, String>,
}

pub async fn part(State(site): Shared, Path(id): Path<i64>) -> Answer {
    Ok(render(&PartPage { part: site.part(id).await?, alternatives: alternatives::of(site, id).await? }))
}

pub async fn part_json(State(site): Shared, Path(id): Path<i64>) -> Response {
    json(site.part(id).await)
}

#[derive(Template)]
#[template(path = "serve/compare.html")]
struct ComparePage<'a> {
    parts: &'a [PartDetail],
    rows: Vec<Comparison<'a>>,
}

/// One characteristic of each part.
struct Comparison<'a> {
    title: &'a str,
    cells: Vec<(i64, Option<&'a Entry>)>,
    differs: bool,
}

pub async fn compare(State(site): Shared, Query(fields): Query<Vec<(String, i64)>>) -> Answer {
    if !(1..=MOST_COMPARED).contains(&fields.len()) {
        return Err(Problem::bad(format!("tick between 1 and {MOST_COMPARED} parts to compare")));
    }
    let mut parts = Vec::new();
    for (_, id) in fields {
        parts.push(site.part(id).await?);
    }
    if parts.iter().any(|part| part.family != parts[0].family) {
        return Err(Problem::bad("only parts of one family can be compared"));
    }
    let known = parts.iter().flat_map(|part| &part.entries).filter(|entry| !entry.is_blank());
    let mut titles = Vec::from_iter(known.map(|entry| (&entry.name, &entry.title)).collect::<IndexMap<_, _>>());
    if let Some(family) = site.models.family(&parts[0].family) {
        titles.sort_by_key(|(name, _)| family.position(name));
    }
    let rows = titles.into_iter().map(|(name, title)| {
        let cells: Vec<_> = parts.iter().map(|part| (part.id, part.entry(name))).collect();
        let shown = |entry: Option<&Entry>| Some(entry?.present.as_ref()?.to_string());
        let differs = cells.iter().any(|(_, entry)| shown(*entry) != shown(cells[0].1));
        Comparison { title, cells, differs }
    });
    Ok(render(&ComparePage { parts: &parts, rows: rows.collect() }))
}
