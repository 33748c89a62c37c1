//! The full-text search of pages and datasheets, with its results in category folders.

use askama::Template;
use axum::{
    extract::{Query, State},
    response::Response,
};
use serde::Deserialize;

use super::{
    Shared,
    page::{Answer, in_query, json, render},
    paging::{Pager, Paging},
};
use crate::scout::directory::{
    DirectoryError, MOST_RANKED, Tree, find,
    queries::{self, Findings, Shelf},
};

const MOST_JSON_ROWS: usize = 200;

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    q: String,
    #[serde(default)]
    category: String,
    limit: Option<usize>,
}

impl Wanted {
    fn within<'a>(&self, tree: &'a Tree) -> Result<Option<&'a Shelf>, DirectoryError> {
        (!self.category.is_empty()).then(|| tree.get(&self.category)).transpose()
    }
}

#[derive(Template)]
#[template(path = "serve/find.html")]
struct FindPage<'a> {
    words: &'a str,
    /// Empty for the whole directory.
    category: &'a str,
    scope: &'a str,
    /// This search in the whole directory.
    everywhere: String,
    found: Findings,
    mistake: Option<String>,
    first: usize,
    pager: Pager,
}

pub async fn page(State(site): Shared, Query(wanted): Query<Wanted>, Query(paging): Query<Paging>) -> Answer {
    let (tree, words) = (Tree(queries::shelves(&site.db).await?), wanted.q.trim());
    let within = wanted.within(&tree)?;
    let (found, mistake) = match find(&site.db, words, within, paging.offset(), Paging::ROWS).await {
        Ok(found) => (found, None),
        Err(DirectoryError::Database(error)) => return Err(error.into()),
        Err(mistake) => (Findings::default(), Some(mistake.to_string())),
    };
    let (category, scope) = within.map_or(("", "pages and datasheets"), |shelf| (&shelf.name, &shelf.title));
    let everywhere = format!("/find?q={}", in_query(words));
    let pager = paging.pager(&format!("{everywhere}&category={category}&"), found.total.min(MOST_RANKED));
    Ok(render(&FindPage { words, category, scope, everywhere, found, mistake, first: paging.offset() + 1, pager }))
}

pub async fn page_json(State(site): Shared, Query(wanted): Query<Wanted>, Query(paging): Query<Paging>) -> Response {
    let found = async {
        let (tree, limit) = (Tree(queries::shelves(&site.db).await?), wanted.limit.unwrap_or(Paging::ROWS));
        find(&site.db, &wanted.q, wanted.within(&tree)?, paging.offset(), limit.min(MOST_JSON_ROWS)).await
    };
    json(found.await)
}
