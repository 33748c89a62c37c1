//! One value on its datasheet's page.

use advisor_extract::document::Rect;
use askama::Template;
use axum::extract::{Path, Query, State};
use serde::Deserialize;

use super::{
    Shared, Site,
    page::{Answer, Problem, render},
    review::Turn,
    sheets::PageKey,
};
use crate::{
    parts::detail::{Entry, PartDetail, Place},
    review::derived,
};

/// In points: the room around a value in its highlight, and the height of the close-up.
const PADDING: f32 = 2.0;
const CLOSE_UP: f32 = 190.0;

#[derive(Default, Deserialize)]
pub struct View {
    /// Which of a withheld value's candidates is shown.
    #[serde(default)]
    pub candidate: usize,
    /// The family whose queue the visitor is working through; empty for that of all families.
    pub queue: Option<String>,
}

#[derive(Template)]
#[template(path = "serve/evidence.html")]
struct EvidencePage<'a> {
    part: &'a PartDetail,
    entry: &'a Entry,
    place: Option<&'a Place>,
    figure: Option<Answer<Figure>>,
    /// Of a derived value, which has no figure of its own.
    inputs: Vec<(&'a Entry, Option<Answer<Figure>>)>,
    view: View,
    turn: Turn,
    complaint: Option<String>,
}

struct Figure {
    source: String,
    page: Rect,
    close_up: Rect,
    highlight: Rect,
}

pub async fn show(State(site): Shared, Path((id, name)): Path<(i64, String)>, Query(view): Query<View>) -> Answer {
    page(&site, &site.part(id).await?, &name, view, None).await
}

pub fn entry<'a>(part: &'a PartDetail, name: &str) -> Answer<&'a Entry> {
    part.entry(name).ok_or_else(|| Problem::missing("characteristic"))
}

/// `complaint` says why a decision was not taken.
pub async fn page(site: &Site, part: &PartDetail, name: &str, view: View, complaint: Option<String>) -> Answer {
    let entry = entry(part, name)?;
    let place = entry.places.get(view.candidate);
    let mut inputs = Vec::new();
    let family = site.models.family(&part.family);
    for input in family.map(|family| derived::inputs(family, part, entry)).unwrap_or_default() {
        inputs.push((input, figure_of(site, part, input.source()).await));
    }
    let figure = figure_of(site, part, place.filter(|_| inputs.is_empty())).await;
    let turn = Turn::at(&site.db, view.queue.as_deref().unwrap_or_default(), part.id, name).await?;
    Ok(render(&EvidencePage { part, entry, place, figure, inputs, view, turn, complaint }))
}

async fn figure_of(site: &Site, part: &PartDetail, place: Option<&Place>) -> Option<Answer<Figure>> {
    Some(figure(site, part.datasheet_id, place?).await)
}

async fn figure(site: &Site, datasheet_id: i64, place: &Place) -> Answer<Figure> {
    let Place { page, ocr, bounds: [left, top, right, bottom], .. } = *place;
    let picture = site.pictures.get(&site.db, PageKey { datasheet_id, page, ocr }).await?;
    let highlight = Rect::new(left - PADDING, top - PADDING, right + PADDING, bottom + PADDING);
    // Most of the close-up is above the value, where the column's heading is.
    let height = CLOSE_UP.max(2.0 * highlight.height()).min(picture.height);
    let top = (highlight.centre_y() - 0.7 * height).min(picture.height - height).max(0.0);
    Ok(Figure {
        source: format!("/datasheets/{datasheet_id}/pages/{page}{}", if ocr { "?ocr=true" } else { "" }),
        page: Rect::new(0.0, 0.0, picture.width, picture.height),
        close_up: Rect::new(0.0, top, picture.width, top + height),
        highlight,
    })
}
