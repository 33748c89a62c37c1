//! Reads the directory: categories, terms, sites, and the entries that have some words.

use serde::{Deserialize, Serialize};

use crate::{
    db::{Database, DbError, Params},
    scout::full_text::{Condition, SnippetPiece, TextQuery},
    wording::count,
};

/// A category, with what is in it and below it.
#[derive(Clone, Deserialize, Serialize)]
pub struct Category {
    pub name: String,
    pub title: String,
    pub family: String,
    pub parent: Option<String>,
    pub sites: usize,
    pub pages: usize,
    pub documents: usize,
}

#[derive(Deserialize, Serialize)]
pub struct TermUse {
    pub category: String,
    pub term: String,
    pub role: String,
    pub weight: f64,
    pub matches: usize,
    pub in_category: usize,
    pub tf_idf: Option<f64>,
    pub verdict: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Site {
    pub site_id: i64,
    /// `None` for loaded files.
    pub host: Option<String>,
    pub vendor: Option<String>,
    pub url: String,
    pub title: String,
    pub score: f64,
    pub pages: usize,
    pub documents: usize,
    #[serde(rename = "abstract")]
    pub summary: String,
    pub mirror_of: Option<String>,
}

impl Category {
    pub fn extent(&self) -> String {
        extent(self.pages, self.documents)
    }
}

impl Site {
    pub fn name(&self) -> String {
        match (&self.vendor, &self.host) {
            (Some(vendor), None) => format!("{vendor}, from files"),
            (vendor, host) => vendor.as_ref().or(host.as_ref()).unwrap_or(&self.url).clone(),
        }
    }

    pub fn extent(&self) -> String {
        extent(self.pages, self.documents)
    }
}

fn extent(pages: usize, documents: usize) -> String {
    match (pages, documents) {
        (_, 0) => count(pages, "page"),
        (0, _) => count(documents, "document"),
        _ => format!("{} and {}", count(pages, "page"), count(documents, "document")),
    }
}

/// A page or a document of a site.
#[derive(Deserialize)]
pub struct Item {
    pub url: String,
    pub title: String,
    pub datasheet_id: Option<i64>,
    pub score: f64,
    pub is_known: bool,
    pub mirror_of: Option<String>,
}

#[derive(Default, Deserialize, Serialize)]
pub struct SearchResults {
    /// How many match in the category that was asked for, and how many in all.
    pub total: usize,
    pub everywhere: usize,
    pub folders: Vec<Folder>,
    pub hits: Vec<Hit>,
}

#[derive(Deserialize, Serialize)]
pub struct Folder {
    pub name: String,
    pub title: String,
    pub count: usize,
}

#[derive(Deserialize, Serialize)]
pub struct Hit {
    pub url: String,
    pub title: String,
    pub vendor: Option<String>,
    pub datasheet_id: Option<i64>,
    /// The page of the datasheet that the snippet is from.
    pub page: Option<u32>,
    #[serde(skip_deserializing)]
    pub snippet: Vec<SnippetPiece>,
    /// What the snippet is taken from.
    #[serde(skip_serializing)]
    pub contents: String,
    pub categories: Vec<String>,
    pub parts: Vec<NamedInHit>,
    pub mirror_of: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub struct NamedInHit {
    pub part_id: i64,
    pub part: String,
}

/// Family by family, with each type after its parent.
pub async fn categories(db: &Database) -> Result<Vec<Category>, DbError> {
    db.rows("select * from web.category order by family, position", &[]).await
}

/// The terms of a category, or of all.
pub async fn term_uses(db: &Database, category: Option<&str>) -> Result<Vec<TermUse>, DbError> {
    let sql = "select t.* from web.term t join store.category c on c.name = t.category where $1 in ('', t.category)
        order by c.family, c.position, t.weight desc, t.tf_idf desc nulls last, t.term";
    db.rows(sql, &[&category.unwrap_or_default()]).await
}

/// Best first, and mirrors last.
pub async fn sites(db: &Database, category: &str, offset: usize, limit: usize) -> Result<Vec<Site>, DbError> {
    let sql = "select * from web.site where category = $1
        order by mirror_of is not null, score desc, site_id offset $2 limit $3";
    db.rows(sql, &[&category, &offset, &limit]).await
}

pub async fn site(db: &Database, category: &str, id: i64) -> Result<Option<Site>, DbError> {
    let sql = "select * from web.site where category = $1 and site_id = $2";
    Ok(db.rows(sql, &[&category, &id]).await?.pop())
}

/// Pages before documents, and the best of each first.
pub async fn site_items(
    db: &Database,
    category: &str,
    id: i64,
    offset: usize,
    limit: usize,
) -> Result<Vec<Item>, DbError> {
    let sql = "select * from web.member where category = $1 and site_id = $2
        order by datasheet_id is not null, score desc, url offset $3 limit $4";
    db.rows(sql, &[&category, &id, &offset, &limit]).await
}

/// Of all that match, `most_ranked` are ranked: first those with one of the words in their title. None has its snippet yet.
pub async fn find_words(
    db: &Database,
    query: &TextQuery,
    category: Option<&str>,
    [offset, limit, most_ranked]: [usize; 3],
) -> Result<SearchResults, DbError> {
    let (offset, limit) = (offset.min(most_ranked), limit.min(most_ranked));
    let (Condition { sql, tsqueries, sequences }, any_word) = (query.condition(), query.any_word());
    let params: Params =
        &[&tsqueries, &sequences, &category.unwrap_or_default(), &offset, &limit, &most_ranked, &any_word];
    Ok(db.rows(&include_str!("find.sql").replace("{condition}", &sql), params).await?.pop().unwrap_or_default())
}
