//! The stored texts that have a keyword.

use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    scout::full_text::tsquery_of_all,
};

/// A page or a document.
#[derive(Deserialize)]
pub struct SampledText {
    pub url: String,
    pub title: String,
    pub contents: String,
    /// Whom a datasheet names as its maker.
    pub maker: Option<String>,
    /// The same for all names of that maker.
    pub maker_key: Option<String>,
    pub is_html: bool,
}

/// The texts that have the words of any of `forms` and all of `focus`; with `among`, only those at these addresses.
/// If the forms name families, a datasheet of another one is left out unless its title has them: what a MOSFET's sheet
/// says of its body diode tells nothing of diodes.
///
/// They come in the order of their digests, which is random, and the same in any database.
pub async fn texts_with(
    db: &Database,
    forms: &[String],
    focus: &str,
    among: Option<&[String]>,
) -> Result<Vec<i64>, DbError> {
    let forms_sql: Vec<_> = (1..=forms.len()).map(|at| format!("plainto_tsquery('english', $3[{at}])")).collect();
    let sql = format!(
        "with named as (
            select c.family from store.term t join store.category c on c.name = t.category
            where t.role in ('name', 'hint') and lower(t.term) = any ($3)
        ), found as (
            select id from store.page where words @@ (({forms}) && plainto_tsquery('english', $1))
            union all
            select page_id from store.wording where words @@ $4::tsquery and own_text is null
        )
        select id from store.item
        where id in (select id from found) and ($2 is null or url = any ($2))
            and (family is null or not exists (select from named) or family in (select family from named)
                or to_tsvector('english', title) @@ ({forms}))
        order by sha256, url",
        forms = forms_sql.join(" || ")
    );
    let in_documents: Vec<_> = forms.iter().map(|form| tsquery_of_all(&format!("{form} {focus}"))).collect();
    db.column(&sql, &[&focus, &among, &forms, &in_documents.join(" | ")]).await
}

pub async fn sampled_texts(db: &Database, ids: &[i64]) -> Result<Vec<SampledText>, DbError> {
    // A server may call a PDF anything, but only a document's text has form feeds.
    let sql = r"select i.url, i.title, i.contents, d.maker, store.maker_key(d.maker),
            p.content_type ~* 'html' or strpos(i.contents, e'\f') = 0 as is_html
        from store.item i join store.page p using (id) left join store.datasheet d on d.id = i.datasheet_id
        where i.id = any ($1)
        order by i.sha256, i.url";
    db.rows(sql, &[&ids]).await
}
