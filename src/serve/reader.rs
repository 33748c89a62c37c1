//! A page of a datasheet, or the stored text of a web page, with the words of a search highlighted.

use std::ops::Range;

use advisor_extract::document::Rect;
use askama::Template;
use axum::extract::{Query, State};
use serde::Deserialize;

use super::{
    App, Shared,
    page::{PageResult, Problem, in_query, render},
    sheets::PageKey,
};
use crate::scout::{
    directory::{
        parse_query,
        queries::{self, StoredText},
    },
    full_text::{Marker, SnippetPiece},
};

#[derive(Deserialize)]
pub struct ReaderParams {
    datasheet: Option<i64>,
    url: Option<String>,
    /// By default the first that has the words.
    page: Option<u32>,
    #[serde(default)]
    q: String,
    /// A place to highlight: left, top, right and bottom, with commas between.
    #[serde(rename = "box")]
    bounds: Option<String>,
}

#[derive(Template)]
#[template(path = "serve/reader.html")]
struct ReaderPage<'a> {
    text: &'a StoredText,
    view: &'a ReaderParams,
    page: u32,
    /// The last page whose text is stored.
    last_page: u32,
    pages_with_words: Vec<u32>,
    pieces: Vec<SnippetPiece>,
    sheet: Option<PageResult<MarkedSheet>>,
}

struct MarkedSheet {
    source: String,
    width: f32,
    height: f32,
    highlights: Vec<Rect>,
}

impl ReaderPage<'_> {
    fn link(&self, page: &u32) -> String {
        format!("/read?datasheet={}&page={page}&q={}", self.view.datasheet.unwrap_or_default(), in_query(&self.view.q))
    }

    fn previous(&self) -> Option<String> {
        (self.page > 1).then(|| self.link(&(self.page - 1)))
    }

    fn next(&self) -> Option<String> {
        (self.page < self.last_page).then(|| self.link(&(self.page + 1)))
    }
}

pub async fn show(State(app): Shared, Query(view): Query<ReaderParams>) -> PageResult {
    let text = match (view.datasheet, &view.url) {
        (Some(id), _) => queries::text_of_datasheet(&app.db, id).await?.ok_or_else(|| Problem::missing("datasheet"))?,
        (None, Some(url)) => {
            queries::text_of_page(&app.db, url).await?.ok_or_else(|| Problem::missing("stored page"))?
        }
        (None, None) => return Err(Problem::bad("give the `datasheet` or the `url` to read")),
    };
    let query = parse_query(&view.q, &app.models)?;
    let mut marker = Marker::new(&query);
    let pages: Vec<_> = text.contents.split_terminator('\u{c}').zip(1..).collect();
    let page = view.page.unwrap_or_else(|| marker.snippet(&text.contents).0);
    let pages_with_words =
        pages.iter().filter(|(own, _)| !marker.spans(own).is_empty()).map(|(_, number)| *number).collect();
    let pieces = marker.pieces(pages.iter().find(|(_, number)| *number == page).map_or("", |(own, _)| own));
    let sheet = match view.datasheet {
        Some(datasheet_id) => {
            let key = PageKey { datasheet_id, page, ocr: text.scanned_pages.contains(&page) };
            match marked_sheet(&app, key, &view, &mut marker).await {
                Err(problem) if problem.status.is_client_error() => return Err(problem),
                sheet => Some(sheet),
            }
        }
        None => None,
    };
    Ok(render(&ReaderPage {
        text: &text,
        view: &view,
        page,
        last_page: pages.len() as u32,
        pages_with_words,
        pieces,
        sheet,
    }))
}

async fn marked_sheet(
    app: &App,
    key: PageKey,
    view: &ReaderParams,
    marker: &mut Marker<'_>,
) -> PageResult<MarkedSheet> {
    let picture = app.pictures.get(&app.db, key).await?;
    let mut highlights = Vec::from_iter(view.bounds.as_deref().map(parse_bounds).transpose()?);
    if !view.q.trim().is_empty() && !key.ocr {
        highlights.extend(matching_boxes(&app.pictures.placed_words(&app.db, key).await?, marker));
    }
    Ok(MarkedSheet { source: key.address(), width: picture.width, height: picture.height, highlights })
}

fn parse_bounds(typed: &str) -> PageResult<Rect> {
    let sides: Option<Vec<_>> =
        typed.split(',').map(|side| side.parse::<f32>().ok().filter(|it| it.is_finite())).collect();
    match sides.as_deref() {
        Some(&[left, top, right, bottom]) => Ok(Rect::new(left, top, right, bottom)),
        _ => Err(Problem::bad("`box` must be four numbers with commas between")),
    }
}

fn matching_boxes(words: &[(String, Rect)], marker: &mut Marker) -> Vec<Rect> {
    let (mut text, mut places) = (String::new(), Vec::new());
    for (word, bounds) in words {
        places.push((text.len()..text.len() + word.len(), *bounds));
        text.extend([word, " "]);
    }
    let spans = marker.spans(&text);
    let is_matched = |word: &Range<usize>| spans.iter().any(|span| span.start < word.end && word.start < span.end);
    places.into_iter().filter(|(word, _)| is_matched(word)).map(|(_, bounds)| bounds).collect()
}
