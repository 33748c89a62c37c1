//! Archived datasheets, whole and as pictures of their pages.

use std::{collections::VecDeque, sync::Arc};

use advisor_core::{Format, markup};
use advisor_extract::document::{Image, Picture, Rect};
use axum::{
    extract::{Path, Query, State},
    http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::IntoResponse,
};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{
    Shared,
    page::{PageResult, Problem},
};
use crate::{
    db::Database,
    parts,
    worker::{Origin, WorkerPool},
};

const KEPT_PICTURES: usize = 48;

/// A vendor's page gets an origin of its own, runs no script and loads nothing.
const SANDBOX: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

#[derive(Clone, Copy, PartialEq)]
pub struct PageKey {
    pub datasheet_id: i64,
    /// Counted from 1.
    pub page: u32,
    pub ocr: bool,
}

impl PageKey {
    /// That of its picture.
    pub fn address(self) -> String {
        format!("/datasheets/{}/pages/{}{}", self.datasheet_id, self.page, if self.ocr { "?ocr=true" } else { "" })
    }
}

/// Has pages drawn by the capped workers, and keeps the latest.
pub struct Pictures {
    workers: WorkerPool,
    latest: Mutex<VecDeque<(PageKey, Arc<Picture>)>>,
}

impl Pictures {
    pub fn new(workers: WorkerPool) -> Self {
        Self { workers, latest: Mutex::default() }
    }

    pub async fn get(&self, db: &Database, key: PageKey) -> PageResult<Arc<Picture>> {
        if let Some((_, picture)) = self.latest.lock().await.iter().find(|(kept, _)| *kept == key) {
            return Ok(picture.clone());
        }
        let index = key.page.checked_sub(1).ok_or_else(|| Problem::missing("page"))?;
        let (bytes, origin) = read(db, key.datasheet_id).await?;
        let drawn = self.workers.draw(&bytes, &origin, index as usize, key.ocr).await;
        let drawn = drawn.map_err(|error| Problem::internal(format!("cannot draw the datasheet's page: {error}")))?;
        let picture = Arc::new(drawn.ok_or_else(|| Problem::missing("page"))?);
        let mut latest = self.latest.lock().await;
        latest.push_front((key, picture.clone()));
        latest.truncate(KEPT_PICTURES);
        Ok(picture)
    }

    pub async fn placed_words(&self, db: &Database, key: PageKey) -> PageResult<Vec<(String, Rect)>> {
        let (bytes, origin) = read(db, key.datasheet_id).await?;
        let words = self.workers.placed_words(&bytes, &origin, key.page.saturating_sub(1) as usize).await;
        words.map_err(|error| Problem::internal(format!("cannot read the datasheet's page: {error}")))
    }
}

async fn read(db: &Database, datasheet_id: i64) -> PageResult<(Vec<u8>, Origin)> {
    let (path, origin) = parts::archived_file(db, datasheet_id).await?.ok_or_else(|| Problem::missing("datasheet"))?;
    let lost = |error| Problem::internal(format!("cannot read {}: {error}; is --data-dir right?", path.display()));
    Ok((tokio::fs::read(&path).await.map_err(lost)?, origin))
}

pub async fn archived(State(app): Shared, Path(id): Path<i64>) -> PageResult {
    let (bytes, Origin { content_type, .. }) = read(&app.db, id).await?;
    let (kind, policy) = match Format::sniff(&bytes) {
        // Browsers show PDFs apart from the site, and not at all in a sandbox.
        Some(Format::Pdf) => (mime::APPLICATION_PDF.to_string(), "frame-ancestors 'none'"),
        _ if content_type.is_empty() => (mime::TEXT_HTML.to_string(), SANDBOX),
        _ => (format!("text/html; charset={}", markup::encoding(&bytes, &content_type).name()), SANDBOX),
    };
    Ok(([(CONTENT_TYPE, kind.as_str()), (CONTENT_SECURITY_POLICY, policy)], bytes).into_response())
}

#[derive(Deserialize)]
pub struct PageParams {
    #[serde(default)]
    ocr: bool,
}

pub async fn picture(
    State(app): Shared,
    Path((datasheet_id, page)): Path<(i64, u32)>,
    Query(PageParams { ocr }): Query<PageParams>,
) -> PageResult {
    let picture = app.pictures.get(&app.db, PageKey { datasheet_id, page, ocr }).await?;
    let (kind, bytes) = match &picture.image {
        Image::Png(bytes) => (mime::IMAGE_PNG, bytes.clone()),
        Image::Svg(text) => (mime::IMAGE_SVG, text.clone().into_bytes()),
    };
    // Under another database, the same address is another sheet.
    Ok(([(CONTENT_TYPE, kind.as_ref()), (CONTENT_SECURITY_POLICY, SANDBOX), (CACHE_CONTROL, "no-cache")], bytes)
        .into_response())
}
