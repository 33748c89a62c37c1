//! The stored texts that have a keyword.

use serde::Deserialize;

use crate::db::{Database, DbError};

/// A page or a document.
#[derive(Deserialize)]
pub struct SampledText {
    pub url: String,
    pub title: String,
    pub contents: String,
    /// Whom a datasheet names as its maker.
    pub maker: Option<String>,
    pub is_html: bool,
}

/// The texts that have the words of any of `forms` and all of `focus`; with `among`, only those at these addresses.
/// They come in the order of their digests, which is random, and the same in any database.
pub async fn texts_with(
    db: &Database,
    forms: &[String],
    focus: &str,
    among: Option<&[String]>,
) -> Result<Vec<i64>, DbError> {
    let forms_sql: Vec<_> = (1..=forms.len()).map(|at| format!("plainto_tsquery('english', $3[{at}])")).collect();
    let sql = format!(
        "select id from store.item
        where words @@ (({}) && plainto_tsquery('english', $1)) and ($2 is null or url = any ($2))
        order by sha256, url",
        forms_sql.join(" || ")
    );
    db.column(&sql, &[&focus, &among, &forms]).await
}

pub async fn sampled_texts(db: &Database, ids: &[i64]) -> Result<Vec<SampledText>, DbError> {
    // A server may call a PDF anything, but only a document's text has form feeds.
    let sql = r"select i.url, i.title, i.contents, d.maker,
            p.content_type ~* 'html' or strpos(i.contents, e'\f') = 0 as is_html
        from store.item i join store.page p using (id) left join store.datasheet d on d.id = i.datasheet_id
        where i.id = any ($1)
        order by i.sha256, i.url";
    db.rows(sql, &[&ids]).await
}
