//! The database as a library in KiCad: the page that explains it, the files to download, and KiCad's own requests.

use std::sync::Arc;

use askama::Template;
use axum::{
    Json, Router,
    body::Body,
    extract::{Path, Query, State},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
    routing::get,
};
use futures::{StreamExt, stream};
use serde::Deserialize;

use super::{
    App, Shared,
    auth::text,
    on_own_thread,
    page::{PageResult, Problem, json, render},
};
use crate::{
    db::DbError,
    kicad::{
        Names, file,
        http::{self, MOST_PARTS_OF_FAMILY, SYMBOL_LIBRARY},
        stored::{self, BATCH, FamilySize},
    },
};

/// Where KiCad's own requests go.
pub const LIBRARY_API: &str = "/kicad/v1/";

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/parts/{id}/symbol.kicad_sym", get(symbol))
        .route("/kicad", get(page))
        .route("/kicad/advisor.kicad_sym", get(library))
        .route("/kicad/advisor-parts.kicad_httplib", get(settings))
        .route(LIBRARY_API, get(async || Json(http::root())))
        .route("/kicad/v1/categories.json", get(categories))
        .route("/kicad/v1/parts/category/{file}", get(category))
        .route("/kicad/v1/parts/{file}", get(part))
}

#[derive(Template)]
#[template(path = "serve/kicad.html")]
struct KicadPage {
    /// Those of which the library has only the first parts.
    large_families: Vec<FamilySize>,
    has_token: bool,
}

async fn page(State(app): Shared) -> PageResult {
    let has_token = !app.auth.is_open();
    let mut large_families =
        on_own_thread(move || async move { stored::family_sizes(&app.db, &app.models).await }).await?;
    large_families.retain(|family| family.parts > MOST_PARTS_OF_FAMILY);
    Ok(render(&KicadPage { large_families, has_token }))
}

#[derive(Deserialize)]
struct InPackage {
    package: Option<String>,
}

async fn symbol(State(app): Shared, Path(id): Path<i64>, Query(InPackage { package }): Query<InPackage>) -> PageResult {
    let db = app.db.clone();
    let component = on_own_thread(move || async move { stored::components(&db, &[id]).await }).await?.pop();
    let component = component.ok_or_else(|| Problem::missing("part"))?;
    let symbols = component.symbols(&app.models, package.as_deref().filter(|package| !package.is_empty()));
    let symbols = symbols.map_err(|why| Problem::missing(&format!("symbol: {why}")))?;
    let name = if let [only] = &symbols[..] { &only.name } else { &component.name };
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c), "-");
    let entries: String = symbols.iter().map(file::entry).collect();
    Ok(download(&format!("{name}.kicad_sym"), [file::START, &entries, file::END].concat()))
}

/// Sent as it is made, so a large library takes little memory. After an error the download breaks off.
async fn library(State(app): Shared) -> PageResult {
    let own = app.clone();
    let ids = on_own_thread(move || async move { http::part_ids(&own.db, &own.models).await }).await?;
    let batches: Vec<_> = ids.chunks(BATCH).map(<[i64]>::to_vec).collect();
    let symbols = stream::iter(batches).then(move |batch| {
        let app = app.clone();
        on_own_thread(move || async move { http::symbols(&app.db, &app.models, &batch).await })
    });
    let mut names = Names::default();
    let entries = symbols.map(move |batch| -> Result<String, DbError> {
        let batch = batch.inspect_err(|error| tracing::warn!("cannot send the library: {error}"))?;
        Ok(batch.into_iter().filter_map(|(_, symbol)| names.entry(symbol)).collect())
    });
    let fixed = |text: &str| stream::iter([Ok(text.to_owned())]);
    let body = Body::from_stream(fixed(file::START).chain(entries).chain(fixed(file::END)));
    Ok(download(&format!("{SYMBOL_LIBRARY}.kicad_sym"), body))
}

/// The file names the site as the browser did, which may be through a proxy.
async fn settings(State(app): Shared, headers: HeaderMap) -> PageResult {
    let host = text(&headers, "host").ok_or_else(|| Problem::bad("the request names no host"))?;
    let scheme = if text(&headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let settings = http::settings(&format!("{scheme}://{host}/kicad"), &app.auth.library_key().unwrap_or_default());
    Ok(download("advisor-parts.kicad_httplib", format!("{settings:#}\n")))
}

fn download(name: &str, body: impl Into<Body>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, mime::TEXT_PLAIN_UTF_8.to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    (headers, body.into()).into_response()
}

async fn categories(State(app): Shared) -> Response {
    json(on_own_thread(move || async move { http::categories(&app.db, &app.models).await }).await)
}

async fn category(State(app): Shared, Path(file): Path<String>) -> Response {
    let parts = move || async move {
        let family = file.strip_suffix(".json").ok_or_else(|| Problem::missing("category"))?;
        PageResult::Ok(http::category(&app.db, &app.models, family).await?)
    };
    json(on_own_thread(parts).await)
}

async fn part(State(app): Shared, Path(file): Path<String>) -> Response {
    let part = move || async move {
        let id = file.strip_suffix(".json").unwrap_or_default();
        http::part(&app.db, &app.models, id).await?.ok_or_else(|| Problem::missing("part"))
    };
    json(on_own_thread(part).await)
}
