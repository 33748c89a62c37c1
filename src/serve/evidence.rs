//! One value on its datasheet's page.

use advisor_extract::document::Rect;
use askama::Template;
use axum::extract::{Path, Query, State};
use serde::Deserialize;

use super::{
    App, Shared,
    page::{PageResult, Problem, in_query, render},
    receipt::Receipt,
    review::Turn,
    sheets::PageKey,
};
use crate::{
    parts::detail::{Basis, Evidence, PartCharacteristic, PartDetail},
    review::derived,
};

/// In points: the room around a value in its highlight, and the height of the close-up.
const PADDING: f32 = 2.0;
const CLOSE_UP: f32 = 190.0;
/// Most of the close-up is above the value, where the column's heading is.
const SHARE_ABOVE: f32 = 0.7;

#[derive(Default, Deserialize)]
pub struct EvidenceParams {
    /// Which of a withheld value's candidates is shown.
    #[serde(default)]
    pub candidate: usize,
    /// The family whose queue the visitor is working through; empty for that of all families.
    pub queue: Option<String>,
    pub receipt: Option<u64>,
}

impl EvidenceParams {
    /// The address of a value or a pin-out of a part, within the same queue.
    pub fn link(&self, part_id: i64, name: &str, candidate: usize) -> String {
        let queue = self.queue.as_ref().map(|queue| format!("&queue={}", in_query(queue))).unwrap_or_default();
        format!("/parts/{part_id}/{name}?candidate={candidate}{queue}")
    }
}

#[derive(Template)]
#[template(path = "serve/evidence.html")]
struct EvidencePage<'a> {
    part: &'a PartDetail,
    entry: &'a PartCharacteristic,
    place: Option<&'a Evidence>,
    figure: Option<PageResult<PageFigure>>,
    /// Of a derived value, which has no figure of its own.
    inputs: Vec<(&'a PartCharacteristic, Option<PageResult<PageFigure>>)>,
    view: EvidenceParams,
    turn: Turn,
    refusal: Option<Refusal>,
    receipt: Option<Receipt>,
}

/// Why a decision was not taken, and the value that was typed for it.
pub struct Refusal {
    pub complaint: String,
    /// `None` if the field played no part.
    pub typed: Option<String>,
}

pub struct PageFigure {
    pub source: String,
    pub page: Rect,
    pub close_up: Rect,
    pub highlight: Rect,
}

pub async fn show(
    State(app): Shared,
    Path((id, name)): Path<(i64, String)>,
    Query(view): Query<EvidenceParams>,
) -> PageResult {
    page(&app, &app.part(id).await?, &name, view, None).await
}

pub fn entry<'a>(part: &'a PartDetail, name: &str) -> PageResult<&'a PartCharacteristic> {
    part.entry(name).ok_or_else(|| Problem::missing("characteristic"))
}

pub async fn page(
    app: &App,
    part: &PartDetail,
    name: &str,
    view: EvidenceParams,
    refusal: Option<Refusal>,
) -> PageResult {
    let entry = entry(part, name)?;
    let place = if entry.is_recomputed() { entry.source() } else { entry.places.get(view.candidate) };
    let mut inputs = Vec::new();
    let family = app.models.family(&part.family);
    for input in family.map(|family| derived::inputs(family, part, entry)).unwrap_or_default() {
        inputs.push((input, figure_of(app, part, input.source()).await));
    }
    let figure = figure_of(app, part, place.filter(|_| inputs.is_empty())).await;
    let turn = Turn::at(&app.db, view.queue.as_deref().unwrap_or_default(), part.id, name).await?;
    let receipt = app.receipts.take(view.receipt);
    Ok(render(&EvidencePage { part, entry, place, figure, inputs, view, turn, refusal, receipt }))
}

async fn figure_of(app: &App, part: &PartDetail, place: Option<&Evidence>) -> Option<PageResult<PageFigure>> {
    let &Evidence { page, ocr, bounds, .. } = place?;
    Some(figure(app, PageKey { datasheet_id: part.datasheet_id, page, ocr }, bounds).await)
}

pub async fn figure(app: &App, key: PageKey, [left, top, right, bottom]: [f32; 4]) -> PageResult<PageFigure> {
    let picture = app.pictures.get(&app.db, key).await?;
    let highlight = Rect::new(left - PADDING, top - PADDING, right + PADDING, bottom + PADDING);
    let height = CLOSE_UP.max(2.0 * highlight.height()).min(picture.height);
    let top = (highlight.centre_y() - SHARE_ABOVE * height).min(picture.height - height).max(0.0);
    Ok(PageFigure {
        source: key.address(),
        page: Rect::new(0.0, 0.0, picture.width, picture.height),
        close_up: Rect::new(0.0, top, picture.width, top + height),
        highlight,
    })
}
