//! The directory: its tree, a category's sites, a site's members, and the report on the terms.

use askama::Template;
use axum::{
    extract::{Path, Query, State},
    http::StatusCode,
};

use super::{
    Shared,
    page::{Answer, Problem, render},
    paging::{Pager, Paging},
};
use crate::scout::directory::{
    DirectoryError, Tree,
    queries::{self, Item, Shelf, Site, TermUse},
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
    shelf: &'a Shelf,
    sites: Vec<Site>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "serve/directory_site.html")]
struct SitePage<'a> {
    tree: &'a Tree,
    shelf: &'a Shelf,
    site: Site,
    items: Vec<Item>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "serve/directory_terms.html")]
struct TermsPage<'a> {
    tree: &'a Tree,
    shelf: &'a Shelf,
    terms: Vec<TermUse>,
}

pub async fn tree(State(site): Shared) -> Answer {
    Ok(render(&TreePage { tree: &Tree(queries::shelves(&site.db).await?) }))
}

pub async fn sites(State(site): Shared, Path(name): Path<String>, Query(paging): Query<Paging>) -> Answer {
    let tree = &Tree(queries::shelves(&site.db).await?);
    let shelf = tree.get(&name)?;
    let sites = queries::sites(&site.db, &shelf.name, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitesPage { tree, shelf, sites, pager: paging.pager("?", shelf.sites) }))
}

pub async fn site(
    State(shared): Shared,
    Path((name, id)): Path<(String, i64)>,
    Query(paging): Query<Paging>,
) -> Answer {
    let tree = &Tree(queries::shelves(&shared.db).await?);
    let shelf = tree.get(&name)?;
    let site = queries::site(&shared.db, &shelf.name, id).await?.ok_or_else(|| Problem::missing("site"))?;
    let items = queries::site_items(&shared.db, &shelf.name, id, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitePage { tree, shelf, pager: paging.pager("?", site.pages + site.documents), site, items }))
}

pub async fn terms(State(site): Shared, Path(name): Path<String>) -> Answer {
    let tree = &Tree(queries::shelves(&site.db).await?);
    let shelf = tree.get(&name)?;
    Ok(render(&TermsPage { tree, shelf, terms: queries::term_uses(&site.db, Some(&shelf.name)).await? }))
}
