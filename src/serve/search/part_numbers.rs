//! The search for a part number or order code in all families.

use advisor_core::{model::Family, text::squash};
use askama::Template;
use axum::{
    extract::{self, State},
    response::{IntoResponse, Redirect},
};
use serde::Deserialize;

use super::{PAGE_ROWS, SearchUrl};
use crate::{
    search::{self, PartRow, Query},
    serve::{
        App, Shared,
        page::{PageResult, render},
    },
};

#[derive(Deserialize)]
pub struct NumberParams {
    #[serde(default)]
    number: String,
}

#[derive(Template)]
#[template(path = "serve/search_parts.html")]
struct PartNumbersPage<'a> {
    number: &'a str,
    families: Vec<FamilyMatches<'a>>,
}

/// The matches in one family.
pub struct FamilyMatches<'a> {
    family: &'a Family,
    link: String,
    total: u64,
    pub rows: Vec<PartRow>,
}

impl FamilyMatches<'_> {
    fn type_title(&self, row: &PartRow) -> &str {
        self.family.lineage(row.product_type.as_deref()).next().map_or("", |kind| &kind.title)
    }
}

pub async fn show(State(app): Shared, extract::Query(wanted): extract::Query<NumberParams>) -> PageResult {
    let number = wanted.number.trim();
    if number.is_empty() {
        return Ok(Redirect::to("/").into_response());
    }
    Ok(render(&PartNumbersPage { number, families: find(&app, number, None).await? }))
}

/// In one family or in all. Those that have the very number come first.
pub async fn find<'a>(app: &'a App, number: &str, within: Option<&str>) -> PageResult<Vec<FamilyMatches<'a>>> {
    let mut found = Vec::new();
    for family in &app.models.families {
        if within.is_some_and(|name| name != family.name) {
            continue;
        }
        let query = Query::parse(&app.models, &family.name, [format!("part={number}"), format!("limit={PAGE_ROWS}")])?;
        let search::Answer { total, rows, .. } = search::run(&app.db, &query).await?;
        if total > 0 {
            let link = SearchUrl::new(&family.name).with("part", number).link();
            found.push(FamilyMatches { family, link, total, rows });
        }
    }
    found.sort_by_key(|matches| !matches.rows.iter().any(|row| is_called(row, number)));
    Ok(found)
}

/// Whether this is the row's own number or one of its order codes. A decimal point counts, but no other separator.
pub fn is_called(row: &PartRow, number: &str) -> bool {
    let key = |code: &str| code.split('.').map(squash).collect::<Vec<_>>();
    row.order_codes.iter().chain([&row.name()]).any(|code| key(code) == key(number))
}
