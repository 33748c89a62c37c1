//! What the queries of classification give. A family that is `None` is the answer "none".

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

/// Words and phrases, with their weighted counts.
pub type Terms = BTreeMap<String, u32>;

#[derive(Deserialize)]
pub struct Unprofiled {
    pub id: i64,
    pub sha256: String,
    pub title: String,
    pub meta: String,
    pub headings: String,
    pub opening: String,
}

#[derive(Serialize)]
pub struct Profile {
    pub page_id: i64,
    pub sha256: String,
    pub stated: String,
    pub terms: Terms,
}

/// A page or a document, with all that a suggestion rests on.
#[derive(Deserialize)]
pub struct Item {
    pub id: i64,
    pub url: String,
    pub vendor_id: Option<i32>,
    pub datasheet_id: Option<i64>,
    /// The family that the extractor gave it.
    pub placed: Option<String>,
    pub skip_reason: Option<String>,
    pub title: String,
    /// From its site inwards.
    pub folders: Vec<String>,
    pub known: Option<KnownFamily>,
    /// Its meta tags and "Keywords:" lines.
    pub stated: String,
    pub terms: Terms,
    pub ties: Vec<LinkedItems>,
    /// The texts of the links to it.
    pub anchors: Vec<String>,
}

#[derive(Deserialize)]
pub struct KnownFamily {
    pub family: Option<String>,
}

/// Known items of one family that links join to an item.
#[derive(Deserialize)]
pub struct LinkedItems {
    pub way: LinkDirection,
    pub family: Option<String>,
    pub count: usize,
    /// One of them, or the page that lists them.
    pub url: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkDirection {
    ToDatasheets,
    ToDecided,
    FromDecided,
    /// A page that links to the document links to these datasheets too.
    Beside,
}

/// A known item, to compare keywords with.
#[derive(Deserialize)]
pub struct Example {
    pub url: String,
    pub family: Option<String>,
    pub decided: bool,
    pub terms: Terms,
}

/// The known items of one family in and below a folder.
#[derive(Deserialize)]
pub struct FolderShare {
    pub folder: String,
    pub family: Option<String>,
    pub items: usize,
    pub decided: usize,
    pub known: usize,
    pub is_code: bool,
}

/// A vendor whose suggestions are out of date. The id 0 stands for the pages of no vendor.
#[derive(Deserialize)]
pub struct Outdated {
    pub vendor_id: i32,
    pub stamp: String,
}

/// A line of a list of suggestions or of decisions.
#[derive(Serialize, Deserialize)]
pub struct SuggestionRow {
    /// Its place in the list's order.
    pub id: i64,
    pub url: String,
    pub vendor: Option<String>,
    pub kind: String,
    pub title: String,
    pub family: Option<String>,
    pub confidence: Option<f32>,
    pub author: Option<String>,
    #[serde(default)]
    pub keywords: Vec<String>,
    #[serde(default)]
    pub reasons: Vec<serde_json::Value>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// In the review queue
    #[default]
    Waiting,
    /// Unsure, but enough like it are waiting
    Held,
    /// Not worth asking about
    Settled,
    /// Given a family, or none, by a reviewer
    Decided,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Waiting, Self::Held, Self::Settled, Self::Decided];

    pub fn name(self) -> &'static str {
        ["waiting", "held", "settled", "decided"][self as usize]
    }
}

/// A decision in force.
#[derive(Serialize, Deserialize)]
pub struct FamilyDecision {
    pub id: i64,
    pub url: String,
    pub family: Option<String>,
    pub author: String,
    pub made_at: DateTime<Utc>,
}
