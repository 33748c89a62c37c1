//! A pin-out beside its place in the datasheet, and the form that corrects it.

use advisor_extract::document::Rect;
use askama::Template;
use axum::{
    Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::IntoResponse,
};
use indexmap::IndexMap;

use super::{
    App, Shared,
    evidence::{self, EvidenceParams, PageFigure},
    on_own_thread,
    page::{PageResult, Problem, in_query, render},
    pin_drawing::Drawing,
    receipt::{Receipt, UndoForm},
    review::Turn,
    sheets::PageKey,
};
use crate::{
    parts::{
        detail::{PartDetail, PartPinout},
        pinouts::rect,
    },
    review::{
        ReviewError,
        pin_rows::{PIN_TYPES, PinRows},
        pinout::{self, TypedPinout},
    },
};

/// Enough for the largest ball grids.
pub const MOST_FORM_BYTES: usize = 512 << 10;
/// In points: what a close-up shows around the pins.
const MARGIN: f32 = 40.0;

/// A pin-out as a page shows it.
pub struct ShownPinout<'a> {
    pub pinout: &'a PartPinout,
    pub drawing: Drawing,
    /// By page.
    pub figures: Vec<(u32, PageResult<PageFigure>)>,
}

impl<'a> ShownPinout<'a> {
    /// With a close-up of up to `most_pages` of the pages that its pins are on.
    pub async fn new(app: &App, part: &PartDetail, pinout: &'a PartPinout, most_pages: usize) -> Self {
        let mut areas = IndexMap::from([(pinout.present.page, rect(pinout.present.corners))]);
        for pin in pinout.present.pins.iter().filter(|pin| pin.page != pinout.present.page) {
            let bounds = rect(pin.corners);
            areas.entry(pin.page).and_modify(|area| *area = area.union(bounds)).or_insert(bounds);
        }
        let mut figures = Vec::new();
        for (page, Rect { left, top, right, bottom }) in areas.into_iter().take(most_pages) {
            let key = PageKey { datasheet_id: part.datasheet_id, page, ocr: false };
            let figure = evidence::figure(app, key, [left, top, right, bottom]).await.map(|figure| {
                let (right, bottom) =
                    ((right + MARGIN).min(figure.page.right), (bottom + MARGIN).min(figure.page.bottom));
                let close_up = Rect::new((left - MARGIN).max(0.0), (top - MARGIN).max(0.0), right, bottom);
                PageFigure { close_up, ..figure }
            });
            figures.push((page, figure));
        }
        Self { pinout, drawing: Drawing::of(&pinout.present, &app.models.words.layouts), figures }
    }

    pub fn symbol_link(&self, part: &PartDetail) -> String {
        let package = self.pinout.present.package.as_ref().map(|package| format!("?package={}", in_query(package)));
        format!("/parts/{}/symbol.kicad_sym{}", part.id, package.unwrap_or_default())
    }
}

#[derive(Template)]
#[template(path = "serve/pinout.html")]
struct PinoutPage<'a> {
    part: &'a PartDetail,
    shown: ShownPinout<'a>,
    pins: PinRows,
    view: EvidenceParams,
    turn: Turn,
    complaint: Option<String>,
    receipt: Option<Receipt>,
}

fn name_in_queue(position: i32) -> String {
    format!("pinouts/{position}")
}

pub async fn show(
    State(app): Shared,
    Path((id, position)): Path<(i64, i32)>,
    Query(view): Query<EvidenceParams>,
) -> PageResult {
    page(&app, id, position, view, None).await
}

async fn page(
    app: &App,
    id: i64,
    position: i32,
    view: EvidenceParams,
    refusal: Option<(String, TypedPinout)>,
) -> PageResult {
    let part = &app.part(id).await?;
    let pinout = pinout::find(part, position).ok_or_else(|| Problem::missing("pin-out"))?;
    let (complaint, typed) = refusal.unzip();
    // Someone who was overtaken must see the pins as they now are.
    let typed = typed.filter(|typed| typed.check_is_informed(part, pinout).is_ok());
    let pins = typed.map_or_else(|| PinRows::of(&pinout.present), |typed| typed.pins).with_room();
    let shown = ShownPinout::new(app, part, pinout, usize::MAX).await;
    let turn = Turn::at(&app.db, view.queue.as_deref().unwrap_or_default(), id, &name_in_queue(position)).await?;
    let receipt = app.receipts.take(view.receipt);
    Ok(render(&PinoutPage { part, shown, pins, view, turn, complaint, receipt }))
}

pub async fn decide(
    State(app): Shared,
    Path((id, position)): Path<(i64, i32)>,
    Query(view): Query<EvidenceParams>,
    Form(fields): Form<Vec<(String, String)>>,
) -> PageResult {
    let (typed, shared) = (TypedPinout::from_fields(fields), app.clone());
    let typed = match on_own_thread(move || async move { (typed.apply(&shared.db, id, position).await, typed) }).await {
        (Ok(()), typed) => typed,
        (Err(ReviewError::Database(error)), _) => return Err(error.into()),
        (Err(ReviewError::Unfit(complaint)), typed) => {
            let page = page(&app, id, position, view, Some((complaint, typed))).await?;
            return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
        }
    };
    let (name, part) = (name_in_queue(position), &app.part(id).await?);
    let here = view.link(id, &name, 0);
    let next = match &view.queue {
        Some(queue) if !typed.is_undoing() => Turn::at(&app.db, queue, id, &name).await?.next,
        _ => here.clone(),
    };
    let pinout = pinout::find(part, position).ok_or_else(|| Problem::missing("pin-out"))?;
    Ok(app.receipts.redirect(&next, receipt(part, pinout, typed, here)))
}

fn receipt(part: &PartDetail, pinout: &PartPinout, typed: TypedPinout, address: String) -> Receipt {
    let subject = format!("{}: {}", part.name, pinout.title());
    let Some(made) = pinout.decision().filter(|_| !typed.is_undoing()) else {
        return Receipt { message: format!("Undone. {subject}."), undo: None };
    };
    let fields = vec![
        ("action", "withdraw".into()),
        ("author", typed.author),
        ("reading", pinout::reading(part, pinout)),
        ("seen", made.id.to_string()),
    ];
    let message = format!("Stored as {}. {subject}.", pinout.mark().unwrap_or("decided"));
    Receipt { message, undo: Some(UndoForm { address, fields }) }
}
