//! The full-text search of pages and datasheets, with its results in category folders.

use askama::Template;
use axum::{
    extract::{Query, State},
    response::Response,
};
use serde::Deserialize;

use super::{
    Shared,
    page::{PageResult, in_query, json, render},
    paging::{Pager, Paging},
};
use crate::scout::directory::{
    DirectoryError, MOST_RANKED, Tree, find,
    queries::{self, Category, Hit, SearchResults},
};

const MOST_JSON_ROWS: usize = 200;

#[derive(Deserialize)]
pub struct FindParams {
    #[serde(default)]
    q: String,
    #[serde(default)]
    category: String,
    limit: Option<usize>,
}

impl FindParams {
    fn within<'a>(&self, tree: &'a Tree) -> Result<Option<&'a Category>, DirectoryError> {
        (!self.category.is_empty()).then(|| tree.get(&self.category)).transpose()
    }
}

impl Hit {
    /// The page that shows it with the words highlighted.
    fn link(&self, words: &str) -> String {
        match self.datasheet_id.zip(self.page) {
            Some((id, page)) => format!("/read?datasheet={id}&page={page}&q={}", in_query(words)),
            None => format!("/read?url={}&q={}", in_query(&self.url), in_query(words)),
        }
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
    found: SearchResults,
    mistake: Option<String>,
    first: usize,
    pager: Pager,
}

pub async fn page(State(app): Shared, Query(params): Query<FindParams>, Query(paging): Query<Paging>) -> PageResult {
    let (tree, words) = (Tree(queries::categories(&app.db).await?), params.q.trim());
    let within = params.within(&tree)?;
    let (found, mistake) = match find(&app.db, &app.models, words, within, paging.offset(), Paging::ROWS).await {
        Ok(found) => (found, None),
        Err(DirectoryError::Database(error)) => return Err(error.into()),
        Err(mistake) => (SearchResults::default(), Some(mistake.to_string())),
    };
    let (category, scope) = within.map_or(("", "pages and datasheets"), |category| (&category.name, &category.title));
    let everywhere = format!("/find?q={}", in_query(words));
    let pager = paging.pager(&format!("{everywhere}&category={category}&"), found.total.min(MOST_RANKED));
    Ok(render(&FindPage { words, category, scope, everywhere, found, mistake, first: paging.offset() + 1, pager }))
}

pub async fn page_json(State(app): Shared, Query(params): Query<FindParams>, Query(paging): Query<Paging>) -> Response {
    let found = async {
        let (tree, limit) = (Tree(queries::categories(&app.db).await?), params.limit.unwrap_or(Paging::ROWS));
        find(&app.db, &app.models, &params.q, params.within(&tree)?, paging.offset(), limit.min(MOST_JSON_ROWS)).await
    };
    json(found.await)
}
