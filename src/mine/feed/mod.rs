//! Reads one page of a vendor's part list into entries. Touches neither the network nor the database.

mod json;

use advisor_core::{Format, OverLimit, model::Feed};
use advisor_crawl::http::Response;
use url::Url;

use crate::tabular::{self, Cell, Column, TableError};

/// What exports write in a cell that has no value.
const BLANKS: [&str; 6] = ["", "-", "–", "—", "n/a", "~na~"];

/// What a list says of one part.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedPart {
    pub part: Option<String>,
    /// The lifecycle status, in the vendor's words.
    pub status: Option<String>,
    pub datasheet: Option<Url>,
}

#[derive(Debug)]
pub struct FeedPage {
    pub entries: Vec<ListedPart>,
    /// All its rows, with those that the catalog's `only` leaves out.
    pub rows: Vec<Vec<Cell>>,
    /// The next page, if this one names it.
    pub next: Option<Url>,
}

#[derive(Debug, thiserror::Error)]
pub enum FeedError {
    #[error("the site gives a web page in its place, as it would for a login or a block")]
    WebPage,
    #[error("the page has no script with the id `{0}`")]
    NoScript(String),
    #[error("its JSON is damaged: {0}")]
    Json(#[from] serde_json::Error),
    #[error("its JSON has no list of rows at `{path}`; the top has {found}")]
    NoRows { path: String, found: String },
    #[error("no row has the field `{missing}`; the first has {found}")]
    NoField { missing: String, found: String },
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Page(#[from] OverLimit),
}

/// The content tells the format, since sites label their lists at random. Relative links count from `page.url`.
pub fn read(feed: &Feed, page: &Response) -> Result<FeedPage, FeedError> {
    let columns = feed.columns();
    let text = encoding_rs::UTF_8.decode(&page.body).0;
    let (rows, next) = if let Some(id) = &feed.script {
        json::read(&json::in_script(page, id)?, feed)?
    } else if json::is_json(&text) {
        json::read(&text, feed)?
    } else if text.trim_start().starts_with('<') && page.format() == Some(Format::Html) {
        return Err(FeedError::WebPage);
    } else {
        let wanted: Vec<_> = columns.iter().map(|name| Column { headings: vec![name], required: true }).collect();
        (tabular::read(&page.body, &wanted)?.into_iter().map(|row| row.cells).collect(), None)
    };
    let entries = rows.iter().filter_map(|cells| Fields { columns: &columns, cells }.entry(feed, &page.url)).collect();
    Ok(FeedPage { entries, rows, next: next.and_then(|next| page.url.join(&next).ok()) })
}

/// A row's cells by the names of their columns.
struct Fields<'a> {
    columns: &'a [&'a str],
    cells: &'a [Cell],
}

impl Fields<'_> {
    fn cell(&self, column: &str) -> Option<&Cell> {
        self.cells.get(self.columns.iter().position(|name| *name == column)?)
    }

    /// Some exports end each cell with a comma, as if it were a list.
    fn text(&self, column: &str) -> Option<String> {
        let text = self.cell(column)?.text.trim_end_matches([',', ' ']);
        (!BLANKS.iter().any(|blank| text.eq_ignore_ascii_case(blank))).then(|| text.to_owned())
    }

    fn entry(&self, feed: &Feed, base: &Url) -> Option<ListedPart> {
        let is_met = |(column, values): &(String, Vec<String>)| {
            let text = self.text(column).unwrap_or_default().to_lowercase();
            values.iter().any(|value| value.trim().to_lowercase() == text)
        };
        let address = feed.datasheet.as_ref().and_then(|template| match template.sole_name() {
            Some(column) => self.cell(column)?.link.clone().or_else(|| self.text(column)),
            None => template.fill(|column| self.text(column)),
        });
        feed.only.iter().all(is_met).then(|| ListedPart {
            part: feed.part.as_ref().and_then(|column| self.text(column)),
            status: feed.status.as_ref().and_then(|column| self.text(column)),
            datasheet: address.and_then(|address| base.join(&address).ok()),
        })
    }
}
