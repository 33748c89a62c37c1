//! The directory: its tree, a category's sites, a site's members, and the report on the terms.

use askama::Template;
use axum::{
    extract::{Path, Query, State},
    http::StatusCode,
};

use super::{
    Shared,
    page::{PageResult, Problem, render},
    paging::{Pager, Paging},
};
use crate::scout::directory::{
    DirectoryError, Tree,
    queries::{self, Category, Item, Site, TermUse},
};

impl From<DirectoryError> for Problem {
    fn from(error: DirectoryError) -> Self {
        match error {
            DirectoryError::NoSuchCategory { .. } => Self::new(StatusCode::NOT_FOUND, error),
            DirectoryError::NoWords | DirectoryError::TooLong => Self::bad(error),
            DirectoryError::Database(error) => error.into(),
        }
    }
}

#[derive(Template)]
#[template(path = "serve/directory.html")]
struct TreePage<'a> {
    tree: &'a Tree,
}

#[derive(Template)]
#[template(path = "serve/directory_sites.html")]
struct SitesPage<'a> {
    tree: &'a Tree,
    category: &'a Category,
    sites: Vec<Site>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "serve/directory_site.html")]
struct SitePage<'a> {
    tree: &'a Tree,
    category: &'a Category,
    site: Site,
    items: Vec<Item>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "serve/directory_terms.html")]
struct TermsPage<'a> {
    tree: &'a Tree,
    category: &'a Category,
    terms: Vec<TermUse>,
}

pub async fn tree(State(app): Shared) -> PageResult {
    Ok(render(&TreePage { tree: &Tree(queries::categories(&app.db).await?) }))
}

pub async fn sites(State(app): Shared, Path(name): Path<String>, Query(paging): Query<Paging>) -> PageResult {
    let tree = &Tree(queries::categories(&app.db).await?);
    let category = tree.get(&name)?;
    let sites = queries::sites(&app.db, &category.name, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitesPage { tree, category, sites, pager: paging.pager("?", category.sites) }))
}

pub async fn site(
    State(app): Shared,
    Path((name, id)): Path<(String, i64)>,
    Query(paging): Query<Paging>,
) -> PageResult {
    let tree = &Tree(queries::categories(&app.db).await?);
    let category = tree.get(&name)?;
    let site = queries::site(&app.db, &category.name, id).await?.ok_or_else(|| Problem::missing("site"))?;
    let items = queries::site_items(&app.db, &category.name, id, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitePage { tree, category, pager: paging.pager("?", site.pages + site.documents), site, items }))
}

pub async fn terms(State(app): Shared, Path(name): Path<String>) -> PageResult {
    let tree = &Tree(queries::categories(&app.db).await?);
    let category = tree.get(&name)?;
    Ok(render(&TermsPage { tree, category, terms: queries::term_uses(&app.db, Some(&category.name)).await? }))
}
