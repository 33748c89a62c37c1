//! Uploading, checking, costing and saving a bill of materials.

use std::collections::HashMap;

use askama::Template;
use axum::{
    extract::{Multipart, Path, Query, State, multipart::MultipartError},
    http::header,
    response::{IntoResponse, Redirect},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use chrono::{TimeDelta, Utc};

use super::{
    App, Shared, on_own_thread,
    page::{PageResult, Problem, render},
};
use crate::{
    search::Format,
    supply::bom::{
        self, BomFile, CheckedBom, Line, MOST_BOARDS, Options, Totals,
        saved::{self, SavedBom},
    },
};

/// Of the whole form, in which the page sends the file back as Base64.
pub const MOST_UPLOAD_BYTES: usize = 8 << 20;
const CHANGES_SINCE: TimeDelta = TimeDelta::days(90);
const MOST_ALTERNATIVES: u32 = 3;

type Fields = HashMap<String, String>;

#[derive(Template)]
#[template(path = "serve/boms.html")]
struct ListPage {
    saved: Vec<SavedBom>,
}

#[derive(Template)]
#[template(path = "serve/bom.html")]
struct BomPage {
    origin: Origin,
    name: String,
    boards: u64,
    totals: Totals,
    bom: CheckedBom,
}

enum Origin {
    Saved(i64),
    /// The page keeps the file, so that it can be costed again, read otherwise or saved.
    Upload {
        encoded: String,
        columns: String,
        file: BomFile,
    },
}

impl From<MultipartError> for Problem {
    fn from(error: MultipartError) -> Self {
        Self::new(error.status(), format!("cannot take the upload, which may have at most 6 MB: {}", error.body_text()))
    }
}

pub async fn list(State(app): Shared) -> PageResult {
    Ok(render(&ListPage { saved: saved::all(&app.db).await? }))
}

pub async fn show(State(app): Shared, Path(id): Path<i64>, Query(fields): Query<Fields>) -> PageResult {
    let work = move || async move {
        let all = saved::all(&app.db).await?;
        let bom = all.into_iter().find(|bom| bom.id == id).ok_or_else(|| Problem::missing("bill of materials"))?;
        let (boards, lines) = (boards(&fields, bom.boards)?, saved::lines(&app.db, id).await?);
        answer(&app, &lines, boards, &fields, bom.name, Origin::Saved(id)).await
    };
    on_own_thread(work).await
}

pub async fn delete(State(app): Shared, Path(id): Path<i64>) -> PageResult {
    saved::delete(&app.db, id).await?;
    Ok(Redirect::to("/boms").into_response())
}

pub async fn upload(State(app): Shared, mut form: Multipart) -> PageResult {
    let (mut fields, mut bytes) = (Fields::new(), Vec::new());
    while let Some(field) = form.next_field().await? {
        match field.name().unwrap_or_default().to_owned() {
            name if name == "file" => {
                fields.insert("name".into(), field.file_name().unwrap_or_default().to_owned());
                bytes = field.bytes().await?.into();
            }
            name if name == "encoded" => bytes = BASE64_STANDARD.decode(field.bytes().await?).map_err(Problem::bad)?,
            name => _ = fields.insert(name, field.text().await?),
        }
    }
    on_own_thread(move || async move { take_file(&app, &bytes, &fields).await }).await
}

async fn take_file(app: &App, bytes: &[u8], fields: &Fields) -> PageResult {
    let text = |name: &str| fields.get(name).cloned().unwrap_or_default();
    let (columns, name, boards) = (text("columns"), text("name"), boards(fields, 1)?);
    let named = columns.split(';').filter(|column| !column.trim().is_empty()).map(str::parse);
    let named: Vec<_> = named.collect::<Result<_, String>>().map_err(Problem::bad)?;
    let mut file = bom::read(bytes, &app.models.words.supply, &named)
        .map_err(|error| Problem::bad(format!("cannot read {name}: {error}")))?;
    if fields.contains_key("save") {
        let name = saved::parse_name(&name).map_err(Problem::bad)?;
        let id = saved::save(&app.db, &app.models, &name, boards, &file.lines).await?;
        return Ok(Redirect::to(&format!("/boms/{id}")).into_response());
    }
    let lines = std::mem::take(&mut file.lines);
    let origin = Origin::Upload { encoded: BASE64_STANDARD.encode(bytes), columns, file };
    answer(app, &lines, boards, fields, name, origin).await
}

fn boards(fields: &Fields, by_default: u64) -> PageResult<u64> {
    let Some(typed) = fields.get("boards").map(|typed| typed.trim()).filter(|typed| !typed.is_empty()) else {
        return Ok(by_default);
    };
    let boards = typed.parse().ok().filter(|boards| (1..=MOST_BOARDS).contains(boards));
    boards.ok_or_else(|| Problem::bad(format!("the number of boards is a whole number from 1 to {MOST_BOARDS}")))
}

/// The page or, if the fields name a `format`, a download.
async fn answer(app: &App, lines: &[Line], boards: u64, fields: &Fields, name: String, origin: Origin) -> PageResult {
    let named =
        |name: &String| Format::from_extension(name).ok_or_else(|| Problem::bad("the format is csv, json or xlsx"));
    let download = fields.get("format").map(named).transpose()?;
    let options =
        Options { boards: Some(boards), since: Utc::now() - CHANGES_SINCE, most_alternatives: MOST_ALTERNATIVES };
    let bom = bom::check(Some(&app.db), &app.models, lines, &options).await?;
    let Some(format) = download else {
        return Ok(render(&BomPage { origin, name, boards, totals: bom.totals(), bom }));
    };
    let file = match format {
        Format::Csv => bom::as_csv(&bom).map_err(Problem::internal)?,
        Format::Json => bom::as_json(&bom).to_string().into_bytes(),
        Format::Xlsx => bom::as_xlsx(&bom).map_err(Problem::internal)?,
    };
    let disposition = format!("attachment; filename=\"bom.{}\"", format.extension());
    let headers = [(header::CONTENT_TYPE, format.media_type().to_string()), (header::CONTENT_DISPOSITION, disposition)];
    Ok((headers, file).into_response())
}
