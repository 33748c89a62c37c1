//! A search through the API: a page of rows as JSON, or with `format` all rows as a file.

use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use url::Url;

use super::{PAGE_ROWS, Parameters, SearchState};
use crate::{
    report::is_web,
    search::{self, Format},
    serve::{
        App, Shared,
        auth::text,
        page::{PageResult, Problem},
    },
};

const MOST_EXPORTED_ROWS: u64 = 100_000;

pub async fn export(
    State(app): Shared,
    Path(name): Path<String>,
    headers: HeaderMap,
    parameters: Parameters,
) -> Response {
    exported(&app, &name, &parameters, &origin(&headers)).await.unwrap_or_else(Problem::into_json)
}

/// The site as the visitor reaches it. Behind a proxy, only the page that linked here tells the scheme.
fn origin(headers: &HeaderMap) -> String {
    let host = text(headers, "host").unwrap_or("localhost");
    let referrer = text(headers, "referer").and_then(|address| Url::parse(address).ok());
    let is_secure = referrer.is_some_and(|url| url.scheme() == "https" && url.authority() == host);
    format!("{}://{host}", if is_secure { "https" } else { "http" })
}

async fn exported(app: &App, name: &str, parameters: &[(String, String)], origin: &str) -> PageResult {
    let (SearchState { mut query, .. }, mistakes) = SearchState::read(app, name, parameters).await?;
    if let Some(mistake) = mistakes.into_iter().next() {
        return Err(mistake.into());
    }
    let named =
        |name: &str| Format::from_extension(name).ok_or_else(|| Problem::bad("the format is csv, json or xlsx"));
    let download = parameters.iter().find(|(name, value)| name == "format" && !value.is_empty());
    let download = download.map(|(_, name)| named(name)).transpose()?;
    let wanted = query.limit.unwrap_or(if download.is_some() { u64::MAX } else { PAGE_ROWS });
    query.limit = Some(wanted.min(MOST_EXPORTED_ROWS));
    let mut answer = search::run(&app.db, &query).await?;
    if wanted.min(answer.total.saturating_sub(query.offset)) > MOST_EXPORTED_ROWS {
        return Err(Problem::bad(format!("over {MOST_EXPORTED_ROWS} rows match; add a filter, or use advisor search")));
    }
    // Whoever opens the download cannot open a file of the machine that loaded the datasheet.
    for row in answer.rows.iter_mut().filter(|row| download.is_some() && !is_web(&row.datasheet_url)) {
        row.datasheet_url = format!("{origin}/datasheets/{}", row.datasheet_id);
    }
    let format = download.unwrap_or(Format::Json);
    let file = search::export(&query, &answer, format).map_err(Problem::internal)?;
    let name = format!("attachment; filename=\"{}.{}\"", query.subject.name, format.extension());
    let disposition = download.map(|_| [(header::CONTENT_DISPOSITION, name)]);
    Ok(([(header::CONTENT_TYPE, format.media_type().to_string())], disposition, file).into_response())
}
