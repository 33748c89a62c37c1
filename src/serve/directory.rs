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
use crate::{
    scout::directory::{DirectoryError, Tree},
    store::directory::{Item, Shelf, Site, TermUse},
};

impl From<DirectoryError> for Problem {
    fn from(error: DirectoryError) -> Self {
        match error {
            DirectoryError::NoSuchCategory { .. } => Self::new(StatusCode::NOT_FOUND, error),
            DirectoryError::NoWords | DirectoryError::TooLong => Self::bad(error),
            DirectoryError::Store(error) => error.into(),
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
    Ok(render(&TreePage { tree: &Tree(site.store.shelves().await?) }))
}

pub async fn sites(State(site): Shared, Path(name): Path<String>, Query(paging): Query<Paging>) -> Answer {
    let tree = &Tree(site.store.shelves().await?);
    let shelf = tree.get(&name)?;
    let sites = site.store.sites(&shelf.name, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitesPage { tree, shelf, sites, pager: paging.pager("?", shelf.sites) }))
}

pub async fn site(
    State(shared): Shared,
    Path((name, id)): Path<(String, i64)>,
    Query(paging): Query<Paging>,
) -> Answer {
    let tree = &Tree(shared.store.shelves().await?);
    let shelf = tree.get(&name)?;
    let site = shared.store.site(&shelf.name, id).await?.ok_or_else(|| Problem::missing("site"))?;
    let items = shared.store.site_items(&shelf.name, id, paging.offset(), Paging::ROWS).await?;
    Ok(render(&SitePage { tree, shelf, pager: paging.pager("?", site.pages + site.documents), site, items }))
}

pub async fn terms(State(site): Shared, Path(name): Path<String>) -> Answer {
    let tree = &Tree(site.store.shelves().await?);
    let shelf = tree.get(&name)?;
    Ok(render(&TermsPage { tree, shelf, terms: site.store.term_uses(Some(&shelf.name)).await? }))
}
